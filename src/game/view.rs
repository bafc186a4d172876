//! What one player may know of a game.

use indexmap::IndexMap;

use super::binding::Binding;
use super::decision::{Outcome, Question};
use super::event::{Event, EventIndex, Hidden};
use super::hooks::Hook;
use super::player::{Player, PlayerSet};
use super::runtime::{Runtime, Status};
use super::setup::{Phase, PhaseId, Setup};
use super::state::PileId;
use super::state::State;
use crate::card::{Card, CardSet};
use crate::rules::Facing;

/// A game as one player, or an onlooker, sees it. No other hand, nor the pond's order, can be
/// reached from it, unless it was made open, which takes the whole game.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) binding: &'a Binding,
    pub(super) runtime: &'a Runtime,
    /// The runtime's own, unless this is a look back at the start of the move under way.
    pub(super) state: &'a State,
    pub(super) viewer: Option<Player>,
    pub(super) is_open: bool,
}

impl<'a> View<'a> {
    /// None for an onlooker.
    pub fn viewer(self) -> Option<Player> {
        self.viewer
    }

    /// Whether it shows every player's secrets.
    pub fn is_open(self) -> bool {
        self.is_open
    }

    pub fn setup(self) -> &'a Setup {
        &self.binding.setup
    }

    pub fn has_hook(self, hook: Hook) -> bool {
        self.binding.defined.contains(hook)
    }

    /// Whether a script may keep an asker from cards that the target holds.
    pub fn may_thwart_asks(self) -> bool {
        self.has_hook(Hook::Answer) || self.has_hook(Hook::OnAskStart)
    }

    /// Whether any script has a say once the cards are dealt.
    pub fn has_scripts(self) -> bool {
        self.binding.hooks.is_some()
    }

    pub fn players(self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::all(self.setup().players)
    }

    pub fn name(self, player: Player) -> &'a str {
        &self.binding.names[player.index()]
    }

    pub fn phase_id(self) -> PhaseId {
        self.state.phase
    }

    pub fn phase(self) -> &'a Phase {
        self.setup().phase(self.phase_id())
    }

    /// The phase that play was in at a point in its events.
    pub fn phase_at(self, event_index: EventIndex) -> &'a Phase {
        if let [only] = self.setup().phases() {
            return only;
        }
        let earlier = self.runtime.events().iter().take(event_index.0);
        self.setup().phase(earlier.rev().find_map(Event::phase_started).unwrap_or_default())
    }

    pub fn turn(self) -> Player {
        self.state.turn
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.runtime.outcome()
    }

    /// How many decisions the game has taken.
    pub fn decisions(self) -> usize {
        self.runtime.decisions
    }

    /// The viewer's own cards.
    #[inline]
    pub fn hand(self) -> CardSet {
        self.viewer.map(|viewer| self.state.hand(viewer).clone()).unwrap_or_default()
    }

    /// A player's cards, if the viewer can see them.
    pub fn hand_of(self, player: Player) -> Option<&'a CardSet> {
        (self.is_open || self.viewer == Some(player)).then(|| self.state.hand(player))
    }

    pub fn hand_size(self, player: Player) -> usize {
        self.state.hand_size(player)
    }

    pub fn points(self, player: Player) -> i64 {
        self.state.points(player)
    }

    pub fn pond_size(self) -> usize {
        self.state.pond_size()
    }

    pub fn pile_size(self, pile: PileId) -> usize {
        self.state.pile(pile).len()
    }

    /// How many cards lie in face-down piles, the pond included.
    pub fn face_down_size(self) -> usize {
        let face_down = self.state.piles.iter().filter(|pile| pile.facing == Facing::Down);
        face_down.map(|pile| pile.cards.len()).sum()
    }

    /// A pile's cards from the top, if it lies face up.
    pub fn pile(self, pile: PileId) -> Option<Vec<Card>> {
        (self.setup().facing(pile) == Facing::Up).then(|| self.state.pile(pile).collect())
    }

    /// Which deal of the match this is, from 1.
    pub fn deal(self) -> usize {
        self.state.deal
    }

    /// The players who haven't retired.
    pub fn active(self) -> PlayerSet {
        self.state.active
    }

    /// The lines that scripts keep on the table for the viewer: values by label.
    pub fn shown(self) -> IndexMap<&'a str, &'a str> {
        self.state.script.shown.seen_by(self.viewer)
    }

    /// The cards that are in books or face-up piles. Everyone saw them go.
    pub fn out(self) -> &'a CardSet {
        &self.state.out
    }

    /// A player's books: the cards of those that lie face up, and None for the others.
    pub fn books(self, player: Player) -> impl Iterator<Item = Option<&'a [Card]>> {
        self.state.books(player).map(move |book| {
            let is_visible = self.is_open || book.facing == Facing::Up;
            is_visible.then_some(&book.cards[..])
        })
    }

    pub fn book_sizes(self, player: Player) -> impl Iterator<Item = usize> {
        self.state.books(player).map(|book| book.cards.len())
    }

    /// The question that is put to the viewer, if one is.
    #[inline]
    pub fn question(self) -> Option<&'a Question> {
        match self.runtime.status {
            Status::Question(player) if Some(player) == self.viewer => {
                self.runtime.question.as_deref()
            }
            _ => None,
        }
    }

    /// The scripts' own moves that the viewer may make now.
    pub fn moves(self) -> &'a [String] {
        let is_mine =
            matches!(self.runtime.status, Status::Move) && Some(self.turn()) == self.viewer;
        if is_mine { &self.state.menu.moves } else { &[] }
    }

    /// Where to pick up with [`Self::events_since`] after what has happened so far.
    pub fn event_index(self) -> EventIndex {
        self.runtime.event_index()
    }

    /// Just before the player's last move, or with None before anyone's. If there was none, the start.
    pub fn last_move_of(self, mover: Option<Player>) -> EventIndex {
        let is_their_move = |event: &Event| match event {
            Event::Asked { player, .. } | Event::Moved { player, .. } => {
                mover.is_none_or(|mover| mover == *player)
            }
            _ => false,
        };
        EventIndex(self.runtime.events().iter().rposition(is_their_move).unwrap_or(0))
    }

    /// The events that the viewer knows of.
    pub fn events_since(self, event_index: EventIndex) -> impl Iterator<Item = &'a Event> {
        self.events_between(event_index, self.event_index())
    }

    #[inline]
    pub fn events_between(
        self,
        from: EventIndex,
        to: EventIndex,
    ) -> impl Iterator<Item = &'a Event> {
        let events = self.runtime.events().get(from.0..to.0).unwrap_or_default().iter();
        // Only a script makes events that some players know nothing of.
        let knows_all = self.is_open || !self.has_scripts();
        events.filter(move |event| knows_all || event.audience().includes(self.viewer))
    }

    /// The cards, if the viewer saw them.
    pub fn open(self, hidden: &Hidden) -> Option<&[Card]> {
        if self.is_open { Some(&hidden.cards) } else { hidden.open(self.viewer) }
    }
}
