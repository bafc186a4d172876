//! The stable name of each kind of problem. `docs/reference/diagnostics.md` explains them.

/// Whether a problem stops play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

macro_rules! codes {
    ($($severity:ident { $($code:ident,)* })*) => {
        /// A kind of problem.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        #[expect(clippy::enum_variant_names, reason = "each is named as it is printed")]
        pub enum Code {
            $($($code,)*)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$code,)*)*];

            pub fn name(self) -> &'static str {
                self.into()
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
        UnreadableFile,
        BadEncoding,
        TomlSyntax,
        OverLimit,
        NewerFormat,
        UnknownKey,
        WrongType,
        BadValue,
        UnknownRuleset,
        ExtendsCycle,
        Conflict,
        ClashingKeys,
        BadDeck,
        UnknownAttribute,
        RemovesNothing,
        TableSize,
        CannotDeal,
        ScriptSyntax,
        HookArguments,
        UnknownFunction,
        UnknownProperty,
        UnknownVariable,
        UnknownPhase,
        UnknownPile,
        ForbiddenChange,
        ScriptError,
        ScriptRunaway,
        AlwaysStalls,
        NoDecisions,
        BadTest,
        TestFailed,
    }
    Warning {
        SometimesStalls,
        StarterCannotLose,
        UnbookableCards,
        UnusedColour,
        MergedNames,
        DoubtfulCell,
        UnknownCode,
        MisnamedHook,
        ShadowedFunction,
        TextVsNumber,
        UnlikeKinds,
        DecimalText,
        IndexedNumber,
        UnknownMapKey,
        CapturedLoopVariable,
        MisspelledValue,
        UnfilledText,
        ReadsOtherHand,
        EditsCopy,
        UnknownParam,
        MisusedResult,
        UnsetData,
        UnreadData,
        UnusedParam,
        UnusedPhase,
        UnusedTranslation,
    }
}

impl Code {
    /// Whether it is a fault of a running script, so that a command can be given to reproduce it.
    pub fn is_met_in_play(self) -> bool {
        matches!(self, Self::ScriptError | Self::ScriptRunaway)
    }
}
