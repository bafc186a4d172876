//! The functions that a script may define.

use enumset::{EnumSet, EnumSetType};

/// What a hook is for, which decides what it may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Refines an answer before there is a game.
    Setup,
    /// Refines an answer, and only reads the game.
    Rule,
    /// Allows or forbids, and only reads the game.
    Veto,
    /// Refines an answer, and may change the game.
    Reply,
    /// Is told what has happened, and may change the game.
    Event,
    /// Advises a bot, and reads only what that bot knows.
    Bot,
}

/// What a hook is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    Game,
    Ask,
    Book,
    Player,
    Players,
    Cards,
    /// Cards as plain maps, before there is a deck.
    Faces,
    Books,
    Label,
    Labels,
    Choices,
    Number,
    Flag,
}

macro_rules! hooks {
    ($($(#[doc = $doc:literal])+ $role:ident $hook:ident($($name:ident: $parameter:ident),*);)*) => {
        /// A function that a script may define.
        #[derive(Debug, Hash, EnumSetType, strum::EnumString, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum Hook {
            $($(#[doc = $doc])+ $hook,)*
        }

        impl Hook {
            pub fn parameters(self) -> &'static [(&'static str, Parameter)] {
                match self {
                    $(Self::$hook => &[$((stringify!($name), Parameter::$parameter)),*],)*
                }
            }

            fn role(self) -> Role {
                match self {
                    $(Self::$hook => Role::$role,)*
                }
            }

            /// What the reference says of it.
            #[cfg(test)]
            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$hook => concat!($($doc),+),)*
                }
            }
        }
    };
}

hooks! {
    /// The deck. `players` is a count, and each card is a plain map with a `name`, free to edit.
    /// `throw "reason"` refuses that table size
    Setup Deck(players: Number, cards: Faces);
    /// The cards dealt to each
    Setup DealSize(players: Number, count: Number);
    /// `true` or nothing to allow it; `false`, or a reason for the player to read. It only narrows
    /// what the keys allow, and every script must agree
    Veto CanAsk(game: Game, ask: Ask);
    /// The cards that the target hands over, from their hand. None is a miss
    Reply Answer(game: Game, ask: Ask, cards: Cards);
    /// The books to lay now: lists of cards from that hand. It is called again until it returns an
    /// empty list
    Rule Books(game: Game, player: Player, books: Books);
    /// The book's score. The book isn't yet among `game.books(player)`
    Rule Points(game: Game, book: Book, points: Number);
    /// Labels of further moves, offered beside the asks. A player who has one never passes,
    /// so a move that is always on offer keeps the game from ending
    Rule Moves(game: Game, player: Player, moves: Labels);
    /// Whether play is over. It can't prolong a game that is played out
    Rule IsOver(game: Game, over: Flag);
    /// A list of players
    Rule Winners(game: Game, winners: Players);

    /// After the deal, before any book is laid
    Event OnStart(game: Game);
    /// At a new turn. Asking again is the same turn
    Event OnTurn(game: Game, player: Player);
    /// After an ask is spoken, and before it is answered
    Event OnAskStart(game: Game, ask: Ask);
    /// After an ask, its draw, and the books and refills that it led to
    Event OnAsk(game: Game, ask: Ask);
    /// After a book is laid and scored
    Event OnBook(game: Game, book: Book);
    /// A move from `moves` was made. Every script sees every label
    Event OnMove(game: Game, player: Player, label: Label);
    /// A player had no move
    Event OnPass(game: Game, player: Player);
    /// Play is over. Starting a phase here plays on
    Event OnEnd(game: Game);

    /// A label, to make that move; `false`, to ask instead if there is an ask; or nothing, to leave
    /// it to the bot
    Bot BotMove(game: Game, player: Player, moves: Labels);
    /// The pick, which is a list for `choose_cards`; `false`, to decline an offer; or nothing, to
    /// leave it to the bot
    Bot BotChoose(game: Game, player: Player, question: Label, choices: Choices);
}

impl Hook {
    pub fn all() -> EnumSet<Self> {
        EnumSet::all()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// As a script would write it, without `fn`.
    pub fn signature(self) -> String {
        let names: Vec<&str> = self.parameters().iter().map(|(name, _)| *name).collect();
        format!("{}({})", self.name(), names.join(", "))
    }

    /// Whether it runs once the cards are dealt.
    pub fn is_of_play(self) -> bool {
        self.role() != Role::Setup
    }

    /// Whether its last argument is the answer so far.
    pub fn refines_an_answer(self) -> bool {
        match self.role() {
            Role::Setup | Role::Rule | Role::Reply => true,
            Role::Veto | Role::Event | Role::Bot => false,
        }
    }

    pub fn may_change_game(self) -> bool {
        match self.role() {
            Role::Reply | Role::Event => true,
            Role::Setup | Role::Rule | Role::Veto | Role::Bot => false,
        }
    }

    pub fn advises_bot(self) -> bool {
        self.role() == Role::Bot
    }
}
