//! What a bot plays for.

use crate::game::{Hook, View};
use crate::rules::TieBreak;

/// What wins, as far as the keys say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Books,
    EmptyHand,
    NoBooks,
}

impl Aim {
    pub fn of(view: View) -> Self {
        let rules = &view.phase().rules;
        match rules.end.winner.first() {
            _ if view.has_hook(Hook::Winners) => Self::Books,
            // With more players, books are the quickest way out too.
            Some(TieBreak::FewestCards) if view.setup().players == 2 => Self::EmptyHand,
            Some(TieBreak::FewestPoints) if rules.book.points > 0 => Self::NoBooks,
            Some(TieBreak::MostPoints) if rules.book.points < 0 => Self::NoBooks,
            _ => Self::Books,
        }
    }
}
