//! Rules made ready for one table size: attributes are checked and masks are built.

mod hand_tables;
mod phase;

use std::sync::Arc;

pub use phase::{Goal, Phase};

use super::player::{Player, PlayerSet};
use super::state::PileId;
use crate::card::{Card, Deck, Detail};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::{Facing, Key, MatchEnd, Rules, Translations};
use crate::text::{self, quote};

/// How many cards each player is dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandSize {
    Each(usize),
    /// The whole deck, so hands may differ by a card.
    All,
}

impl HandSize {
    pub fn largest(self, cards: usize, players: usize) -> usize {
        match self {
            Self::Each(count) => count,
            Self::All => cards.div_ceil(players),
        }
    }

    pub fn total(self, cards: usize, players: usize) -> usize {
        match self {
            Self::Each(count) => count.saturating_mul(players),
            Self::All => cards,
        }
    }
}

/// A phase's position in its [`Setup`]. The default is the main phase.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PhaseId(usize);

impl PhaseId {
    pub fn index(self) -> usize {
        self.0
    }
}

/// Everything about a game that never changes. Play relies on it without checking again.
#[derive(Debug, Clone)]
pub struct Setup {
    pub players: usize,
    pub deck: Deck,
    /// The positions of the attributes that are written on the cards.
    pub shown: Vec<usize>,
    pub hand_size: HandSize,
    pub teams: Option<usize>,
    pub match_end: MatchEnd,
    /// They are only for showing. Play never reads them.
    pub translations: Arc<Translations>,
    /// The pond, the discards, and then the ruleset's own.
    piles: Vec<(String, Facing)>,
    phases: Vec<Phase>,
}

impl Setup {
    /// Whether so many cards can be dealt is for the caller to check: a test stacks its own hands.
    pub fn new(
        rules: &Rules,
        players: usize,
        deck: Deck,
        hand_size: HandSize,
    ) -> Result<Self, Problems> {
        let dealt = hand_size.largest(deck.len(), players);
        let mut problems = Problems::default();
        let mut phases = Vec::new();
        for (name, play) in rules.all_phases() {
            phases.extend(problems.ok_or_record(Phase::new(name, play, rules, &deck, dealt)));
        }
        let shown = problems.ok_or_record(shown_attributes(rules, &deck)).unwrap_or_default();
        problems.into_result(Self {
            players,
            shown,
            deck,
            hand_size,
            teams: rules.players.teams,
            match_end: rules.match_end,
            translations: Arc::clone(&rules.translations),
            piles: rules.all_piles().map(|(name, facing)| (name.to_owned(), facing)).collect(),
            phases,
        })
    }

    /// What `deck.show` writes on a card.
    pub fn details(&self, card: Card) -> Box<[Detail]> {
        let attributes = self.shown.iter().map(|position| self.deck.attribute_at(*position));
        attributes.filter_map(|attribute| Detail::of(attribute, card)).collect()
    }

    /// Without the shortcuts that rest on the cards having been dealt and played.
    pub fn for_any_layout(mut self) -> Self {
        for phase in &mut self.phases {
            phase.books_what_is_asked = false;
        }
        self
    }

    /// The player and any teammates.
    #[inline]
    pub fn team(&self, player: Player) -> PlayerSet {
        let Some(teams) = self.teams else { return PlayerSet::only(player) };
        Player::all(self.players).skip(player.index() % teams).step_by(teams).collect()
    }

    /// Whether the game is won or lost by the whole table: one player, or one team.
    pub fn has_one_side(&self) -> bool {
        self.teams.unwrap_or(self.players) == 1
    }

    /// Each team, or without teams each player alone.
    pub fn sides(&self) -> impl Iterator<Item = PlayerSet> {
        let sides = self.teams.unwrap_or(self.players).min(self.players);
        Player::all(sides).map(|first_member| self.team(first_member))
    }

    pub fn piles(&self) -> impl Iterator<Item = PileId> + use<> {
        (0..self.piles.len()).map(PileId::new)
    }

    pub fn pile_name(&self, pile: PileId) -> &str {
        &self.piles[pile.index()].0
    }

    pub fn facing(&self, pile: PileId) -> Facing {
        self.piles[pile.index()].1
    }

    pub fn find_pile(&self, name: &str) -> Option<PileId> {
        self.piles().find(|pile| text::same(self.pile_name(*pile), name))
    }

    pub fn phase(&self, id: PhaseId) -> &Phase {
        &self.phases[id.0]
    }

    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    pub fn find_phase(&self, name: &str) -> Option<PhaseId> {
        self.phases.iter().position(|phase| text::same(&phase.name, name)).map(PhaseId)
    }

    pub fn cards_dealt(&self) -> usize {
        self.hand_size.total(self.deck.len(), self.players)
    }
}

/// An inherited `deck.show` may name what a later layer's cards lack, and is then passed over.
fn shown_attributes(rules: &Rules, deck: &Deck) -> Result<Vec<usize>, Diagnostic> {
    let place = rules.place(Key::DeckShow);
    let mut positions = Vec::new();
    for name in &rules.deck.show {
        match deck.attribute(name) {
            Some(attribute) if positions.contains(&attribute.position) => {}
            Some(attribute) => positions.push(attribute.position),
            None if place.is_some_and(Place::is_embedded) => {}
            None => {
                let message = format!("no card has the attribute {}", quote(name));
                let problem = Diagnostic::new(Code::UnknownAttribute, message).at(place);
                return Err(problem.help(deck.suggest_attribute(name)));
            }
        }
    }
    Ok(positions)
}
