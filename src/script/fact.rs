//! The small things that a hook may read of a game, each of which comes to one number.

use rhai::ImmutableString;

use super::entries::Entries;
use crate::game::{Player, Setup, State};

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Phase,
    Dealer,
    Turn,
    PondSize,
    HandSize(Player),
    Points(Player),
    /// Which of these sixty-four cards a player holds.
    Hand {
        player: Player,
        word: usize,
    },
    /// How many cards a player has with the value at this position of the attribute at that.
    Count {
        player: Player,
        attribute: usize,
        value: usize,
    },
    /// A key of `game.data`, while it is a number, a flag or missing.
    Data(ImmutableString),
}

/// Wide enough for any number of a script's, and for the three values that aren't numbers.
pub type Reading = i128;

impl Fact {
    #[inline]
    pub fn read(&self, state: &State, setup: &Setup) -> Option<Reading> {
        let number = match *self {
            Self::Phase => state.phase().index(),
            Self::Dealer => state.dealer().index(),
            Self::Turn => state.turn().index(),
            Self::PondSize => state.pond_size(),
            Self::HandSize(player) => state.hand_size(player),
            Self::Count { player, attribute, value } => {
                let attribute = setup.deck.attribute_at(attribute);
                state
                    .hand(player)
                    .iter()
                    .filter(|it| attribute.index_of(*it) == Some(value))
                    .count()
            }
            Self::Points(player) => return Some(state.points(player).into()),
            Self::Hand { player, word } => return Some(state.hand(player).word(word).into()),
            Self::Data(ref key) => return data(state, key),
        };
        Some(number as Reading)
    }
}

fn data(state: &State, key: &str) -> Option<Reading> {
    let value = Entries::of(&state.script).and_then(|data| data.get(key));
    let Some(value) = value.filter(|value| !value.is_unit()) else { return Some(Reading::MIN) };
    let flag = || value.as_bool().ok().map(|flag| Reading::MAX - Reading::from(flag));
    value.as_int().ok().map(Reading::from).or_else(flag)
}
