//! The levels of play.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::Mode;

/// How well a bot plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Picks uniformly among the legal decisions.
    Random,
    /// Plays as `Sharp` does, but forgets about half of what it hears.
    #[default]
    Casual,
    /// Remembers who holds what, takes a sure hit, and otherwise asks at random.
    Sharp,
    /// Plays to win.
    Expert,
}

impl Level {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Sharp => "sharp",
            Self::Expert => "expert",
        }
    }

    /// How often it knows the answer to a quiz.
    pub(super) fn percent_right(self) -> usize {
        match self {
            Self::Random => 25,
            Self::Casual => 70,
            Self::Sharp => 90,
            Self::Expert => 100,
        }
    }

    /// What a game must keep for bots of these levels to play it.
    pub(crate) fn mode(levels: &[Self]) -> Mode {
        if levels.iter().all(|level| *level == Self::Random) {
            Mode::ResultOnly
        } else {
            Mode::Unattended
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
