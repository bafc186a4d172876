//! What a player hasn't asked for is less likely to be in their hand.
//!
//! Others are taken to take an open hit as often as they have been seen to, and otherwise to ask at random.

use super::beliefs::Beliefs;
use super::habits::Habits;
use super::hand::Time;
use super::memory::Memory;
use super::movement::Movement;
use crate::card::{Card, CardSet};
use crate::game::{Ask, Event, EventIndex, Phase, Player, View};
use crate::rules::MustHold;

/// A hand has about so many kinds of card for each card.
const KINDS_PER_CARD: f64 = 0.75;

/// Where one asks within a family, each further member held takes away this share of a kind's asks.
const ASKS_LOST_PER_MEMBER: f64 = 0.4;

/// There, how often a player passes by a family that someone else is known to hold part of.
const OVERLOOKING_A_FAMILY: f64 = 0.7;

struct HeardAsk {
    /// By the asker's own clock.
    time: Time,
    /// About how many kinds of card the asker could ask for.
    kinds: f64,
    /// Every card of the kinds that they were known to hold, or were about to part with.
    held: CardSet,
    /// The same for the others, so that any of these would have been a hit. None if the ask took one.
    overlooked: Option<CardSet>,
}

/// All that a seat has heard, with each player's asks.
pub struct Silences<'a> {
    view: View<'a>,
    pub beliefs: Beliefs,
    asks: Vec<Vec<HeardAsk>>,
}

impl<'a> Silences<'a> {
    pub fn hear(view: View<'a>, me: Player) -> Self {
        let beliefs = Beliefs::new(view, me, Memory::Perfect, Some(Habits::new(view, me)));
        let asks = view.players().map(|_| Vec::new()).collect();
        let mut silences = Self { view, beliefs, asks };
        for event in view.events_since(EventIndex::default()) {
            if let Event::Asked { player, ask, phase } = *event {
                silences.hear_ask(player, ask, view.setup().phase(phase));
            } else if let Some(Movement { from: Some(giver), cards: Some(cards), .. }) =
                Movement::of(event, view)
                && let Some(last) = silences.asks[giver.index()].last_mut()
            {
                add_kinds(&mut last.held, cards.iter().copied(), view.phase());
            }
            silences.beliefs.hear(view, event);
        }
        silences
    }

    fn hear_ask(&mut self, asker: Player, ask: Ask, phase: &Phase) {
        let (Some(required), Some(habits)) = (phase.required(ask.value), &self.beliefs.habits)
        else {
            return;
        };
        let open = habits.shown_by_others(asker);
        let overlooked = (!phase.wanted(ask.value).cards.meets(&open)).then_some(open);

        let hand = self.beliefs.hand_mut(asker);
        let mut held = hand.required_cards.clone();
        held.insert_all(required);
        add_kinds(&mut held, hand.seen.iter(), phase);
        let cards = hand.seen.iter().count() + hand.unknown_count();
        let kinds = 1.0 + KINDS_PER_CARD * cards as f64;
        self.asks[asker.index()].push(HeardAsk { time: hand.tick(), kinds, held, overlooked });
    }

    /// How much likelier the player's asks were if they have held this card since that time.
    pub fn likelihood(&self, player: Player, came: Time, card: Card) -> f64 {
        let is_by_family = self.view.phase().rules.ask.must_hold != MustHold::Named;
        let overlooking = match &self.beliefs.habits {
            Some(habits) if !is_by_family => habits.chance_of_overlooking(player),
            _ => OVERLOOKING_A_FAMILY,
        };
        let mut likelihood = 1.0;
        let mut had_its_kind = false;
        for ask in self.asks[player.index()].iter().rev().take_while(|ask| ask.time >= came) {
            had_its_kind |= ask.held.contains(card);
            likelihood *= match &ask.overlooked {
                _ if had_its_kind && is_by_family => 1.0 + ASKS_LOST_PER_MEMBER / ask.kinds,
                _ if had_its_kind => 1.0,
                None => 1.0,
                Some(open) if open.contains(card) => overlooking * (1.0 - 1.0 / ask.kinds),
                Some(_) => 1.0 - 1.0 / ask.kinds,
            };
        }
        likelihood
    }
}

/// Adds every card that would allow the same asks as one of these.
fn add_kinds(kinds: &mut CardSet, cards: impl Iterator<Item = Card>, phase: &Phase) {
    for kind in cards.filter_map(|card| phase.required(phase.asks.of(card)?)) {
        kinds.insert_all(kind);
    }
}
