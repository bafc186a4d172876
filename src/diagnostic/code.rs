//! The stable name of each kind of problem. `docs/diagnostics.md` explains them.

/// Whether a problem stops play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

macro_rules! codes {
    ($($severity:ident { $($code:ident = $name:literal,)* })*) => {
        /// A kind of problem.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[expect(clippy::enum_variant_names, reason = "each is named as it is printed")]
        pub enum Code {
            $($($code,)*)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$code,)*)*];

            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$code => $name,)*)*
                }
            }

            pub fn severity(self) -> Severity {
                match self {
                    $($(Self::$code)|* => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Error {
        UnreadableFile = "unreadable-file",
        BadEncoding = "bad-encoding",
        TomlSyntax = "toml-syntax",
        OverLimit = "over-limit",
        NewerFormat = "newer-format",
        UnknownKey = "unknown-key",
        WrongType = "wrong-type",
        BadValue = "bad-value",
        UnknownRuleset = "unknown-ruleset",
        ExtendsCycle = "extends-cycle",
        Conflict = "conflict",
        ClashingKeys = "clashing-keys",
        BadDeck = "bad-deck",
        UnknownAttribute = "unknown-attribute",
        RemovesNothing = "removes-nothing",
        TableSize = "table-size",
        CannotDeal = "cannot-deal",
        ScriptSyntax = "script-syntax",
        HookArguments = "hook-arguments",
        UnknownFunction = "unknown-function",
        UnknownProperty = "unknown-property",
        UnknownVariable = "unknown-variable",
        UnknownPhase = "unknown-phase",
        ForbiddenChange = "forbidden-change",
        ScriptError = "script-error",
        ScriptRunaway = "script-runaway",
        AlwaysStalls = "always-stalls",
        NoDecisions = "no-decisions",
        BadTest = "bad-test",
        TestFailed = "test-failed",
    }
    Warning {
        SometimesStalls = "sometimes-stalls",
        StarterCannotLose = "starter-cannot-lose",
        UnbookableCards = "unbookable-cards",
        UnusedColour = "unused-colour",
        UnknownCode = "unknown-code",
        MisnamedHook = "misnamed-hook",
        ShadowedFunction = "shadowed-function",
        TextVsNumber = "text-vs-number",
        MisspelledValue = "misspelled-value",
        UnfilledText = "unfilled-text",
        ReadsOtherHand = "reads-other-hand",
        EditsCopy = "edits-copy",
        UnknownParam = "unknown-param",
        MisusedResult = "misused-result",
        UnsetData = "unset-data",
        UnreadData = "unread-data",
        UnusedParam = "unused-param",
        UnusedPhase = "unused-phase",
    }
}

impl Code {
    /// Whether it is a fault of a running script, which some command will repeat.
    pub fn is_met_in_play(self) -> bool {
        matches!(self, Self::ScriptError | Self::ScriptRunaway)
    }
}
