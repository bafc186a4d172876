//! The things that a script may read of a game: who knows each, and what it comes to.

use rhai::{Dynamic, ImmutableString};

use super::data_store::DataStore;
use crate::card::CardSet;
use crate::game::{PileId, Player, PlayerSet, Setup, State};
use crate::rules::Facing;

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Phase,
    Dealer,
    Turn,
    PondSize,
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

/// What a fact came to, in a form that the memo can compare.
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
        let data_known_by = |key| {
            DataStore::of(&state.script).map_or(PlayerSet::EVERYONE, |data| data.known_by(key))
        };
        match self {
            Self::Hand(player) | Self::Count { player, .. } => PlayerSet::only(*player),
            Self::Pile(pile) if setup.facing(*pile) == Facing::Down => PlayerSet::NOBODY,
            Self::Everything => PlayerSet::NOBODY,
            Self::Data(key) => data_known_by(Some(key)),
            Self::AllData => data_known_by(None),
            Self::Phase
            | Self::Dealer
            | Self::Turn
            | Self::PondSize
            | Self::HandSize(_)
            | Self::Points(_)
            | Self::Pile(_)
            | Self::Table => PlayerSet::EVERYONE,
        }
    }

    /// None if the fact is too large, or too rarely the same, to be worth remembering.
    pub fn reading(&self, state: &State, setup: &Setup) -> Option<Reading> {
        Some(match *self {
            Self::Phase => Reading::Index(state.phase().index()),
            Self::Dealer => Reading::Index(state.dealer().index()),
            Self::Turn => Reading::Index(state.turn().index()),
            Self::PondSize => Reading::Index(state.pond_size()),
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
            return Some(Self::Missing);
        }
        value.as_int().map(Self::Number).or_else(|_| value.as_bool().map(Self::Flag)).ok()
    }
}
