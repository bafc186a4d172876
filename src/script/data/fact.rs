//! The things that a script may read of a game: who knows each, and its present value.

use rhai::{Dynamic, ImmutableString};

use super::store::DataStore;
use crate::card::CardSet;
use crate::game::{PileId, Player, PlayerSet, Setup, State};
use crate::rules::Facing;

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Phase,
    Dealer,
    Turn,
    PileSize(PileId),
    HandSize(Player),
    Points(Player),
    Hand(Player),
    /// How many cards a player has with one value of one attribute. Both are given by position.
    Count {
        player: Player,
        attribute: usize,
        value: usize,
    },
    Pile(PileId),
    /// One key of `game.data`.
    Data(ImmutableString),
    AllData,
    /// Anything else that everyone at the table can see.
    Table,
    /// Anything at all, however hidden.
    Everything,
}

/// The value of a fact, in a form that the memo can compare.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Reading {
    Missing,
    Flag(bool),
    Number(i64),
    /// A count, or a position among the players or the phases.
    Index(usize),
    Cards(CardSet),
}

impl Fact {
    pub fn known_by(&self, state: &State, setup: &Setup) -> PlayerSet {
        let data = || DataStore::of(&state.script);
        match self {
            Self::Hand(player) | Self::Count { player, .. } => PlayerSet::only(*player),
            Self::Pile(pile) if setup.facing(*pile) == Facing::Down => PlayerSet::NOBODY,
            Self::Everything => PlayerSet::NOBODY,
            Self::Data(key) => data().map_or(PlayerSet::EVERYONE, |data| data.key_known_by(key)),
            Self::AllData => data().map_or(PlayerSet::EVERYONE, DataStore::all_known_by),
            Self::Phase
            | Self::Dealer
            | Self::Turn
            | Self::PileSize(_)
            | Self::HandSize(_)
            | Self::Points(_)
            | Self::Pile(_)
            | Self::Table => PlayerSet::EVERYONE,
        }
    }

    /// The fact's value, or None if it is too large, or too rarely the same, to be worth
    /// remembering.
    pub fn reading(&self, state: &State, setup: &Setup) -> Option<Reading> {
        Some(match *self {
            Self::Phase => Reading::Index(state.phase().index()),
            Self::Dealer => Reading::Index(state.dealer().index()),
            Self::Turn => Reading::Index(state.turn().index()),
            Self::PileSize(pile) => Reading::Index(state.pile(pile).len()),
            Self::HandSize(player) => Reading::Index(state.hand_size(player)),
            Self::Points(player) => Reading::Number(state.points(player)),
            Self::Hand(player) => Reading::Cards(state.hand(player).clone()),
            Self::Count { player, attribute, value } => {
                let attribute = setup.deck.attribute_at(attribute);
                Reading::Index(attribute.count_in(state.hand(player), value))
            }
            Self::Data(ref key) => {
                match DataStore::of(&state.script).and_then(|data| data.get(key)) {
                    Some(value) => Reading::of_value(value)?,
                    None => Reading::Missing,
                }
            }
            Self::Pile(_) | Self::AllData | Self::Table | Self::Everything => return None,
        })
    }
}

impl Reading {
    fn of_value(value: &Dynamic) -> Option<Self> {
        if value.is_unit() {
            Some(Self::Missing)
        } else if let Ok(number) = value.as_int() {
            Some(Self::Number(number))
        } else {
            value.as_bool().ok().map(Self::Flag)
        }
    }
}
