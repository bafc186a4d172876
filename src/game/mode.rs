//! What a game is being run for.

use std::rc::Rc;

/// By player and then by card, the chance in percent that the one holds the other.
pub type Chances = Vec<Vec<u8>>;

#[derive(Debug, Clone, Default)]
pub enum Mode {
    /// People may be playing. A script's fault leaves the game as it was, and each move has a fresh
    /// budget of work.
    #[default]
    Table,
    /// Bots play alone. A fault ends the game, and one budget lasts for all of it, since nobody is
    /// there to give up on a slow game.
    Unattended,
    /// The same, but only the result counts, so no event is built.
    ResultOnly,
    /// A bot's guess at how play might go, with the unseen cards dealt afresh.
    Imagined,
    /// What one seat knows of a game. Hands hold only the cards that the seat is sure of.
    AsKnown(Rc<Chances>),
}

impl Mode {
    /// Whether the game is really being played, and isn't just in a bot's head.
    pub fn is_real(&self) -> bool {
        matches!(self, Self::Table | Self::Unattended | Self::ResultOnly)
    }

    pub fn keeps_events(&self) -> bool {
        matches!(self, Self::Table | Self::Unattended)
    }

    pub fn is_table(&self) -> bool {
        matches!(self, Self::Table)
    }

    pub fn chances(&self) -> Option<&Chances> {
        match self {
            Self::AsKnown(chances) => Some(chances),
            Self::Table | Self::Unattended | Self::ResultOnly | Self::Imagined => None,
        }
    }
}
