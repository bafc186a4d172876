//! The name of each rule that a ruleset can state.

macro_rules! keys {
    ($($key:ident = $section:literal . $name:literal,)*) => {
        /// One rule.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $($key,)*
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            pub fn section(self) -> &'static str {
                match self {
                    $(Self::$key => $section,)*
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                }
            }
        }
    };
}

keys! {
    PlayersMin = "players"."min",
    PlayersMax = "players"."max",
    PlayersDefault = "players"."default",
    DeckCards = "deck"."cards",
    DeckCopies = "deck"."copies",
    DeckJokers = "deck"."jokers",
    DeckRemove = "deck"."remove",
    DealCards = "deal"."cards",
    AskBy = "ask"."by",
    AskMustHold = "ask"."must_hold",
    AskEmptyHanded = "ask"."empty_handed",
    AskWho = "ask"."who",
    AskGive = "ask"."give",
    BookBy = "book"."by",
    BookSize = "book"."size",
    BookFace = "book"."face",
    BookPoints = "book"."points",
    TurnAfterHit = "turn"."after_hit",
    TurnDraw = "turn"."draw",
    TurnLucky = "turn"."lucky",
    TurnNext = "turn"."next",
    RefillBelow = "refill"."below",
    RefillTo = "refill"."to",
    RefillWhen = "refill"."when",
    EndWhen = "end"."when",
    EndWinner = "end"."winner",
    EndMaxMoves = "end"."max_moves",
    TextPond = "text"."pond",
    TextMiss = "text"."miss",
    TextBook = "text"."book",
    TextBooks = "text"."books",
    TableHistory = "table"."history",
}

impl Key {
    /// Whether a phase may change it. The others have done their work once the cards are dealt.
    pub fn is_of_play(self) -> bool {
        self > Self::DealCards
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.section(), self.name())
    }
}
