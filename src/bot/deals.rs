//! Dealing the unseen cards at random, in a way that fits a bot's beliefs.

use super::beliefs::Beliefs;
use super::hand::{Hand, Time};
use super::movement::Movement;
use crate::card::{Card, CardSet, Mask};
use crate::game::{Event, EventIndex, Hook, Location, Phase, PileId, Placement, Player, Rng, View};
use crate::rules::Facing;

/// Times over the cards that don't fit. One that still doesn't stays where it is.
const ROUNDS: usize = 8;

/// Room for one card that hasn't been seen.
#[derive(Clone, Copy)]
struct Gap<'a> {
    /// Its position among all the hidden cards.
    index: usize,
    /// Whose hand it is in, and when the card came there. None in a pile.
    held: Option<(Player, &'a Hand, Time)>,
    among: Option<&'a Mask>,
}

impl Gap<'_> {
    fn fits(self, card: Card) -> bool {
        self.held.is_none_or(|(_, hand, came)| hand.may_be(came, card))
            && self.among.is_none_or(|cards| cards.contains(card))
    }
}

/// What is known of the start of a move, given what the move has shown so far.
pub struct Hindsight {
    beliefs: Beliefs,
    /// From the top of the pond, who has drawn each card, and the card if it has been seen.
    drawn: Vec<(Player, Option<Card>)>,
}

impl Hindsight {
    /// `view` and `beliefs` are as at `start`.
    pub fn new(view: View, mut beliefs: Beliefs, start: EventIndex) -> Self {
        let mut events = view.events_since(start).peekable();
        // An ask, and a miss, tell of the hands as they were.
        while let Some(event) =
            events.next_if(|it| Movement::of(it, view).is_none() && it.phase_started().is_none())
        {
            beliefs.hear(view, event);
        }
        let mut known = beliefs.placed(view);
        let mut hindsight = Self { beliefs, drawn: Vec::new() };
        for event in events.take_while(|event| !matches!(event, Event::Redealt { .. })) {
            let movement = Movement::of(event, view);
            let (holder, cards) = match (event, movement) {
                (Event::Lucky { player, cards }, _) => (Some(*player), &cards[..]),
                (_, Some(Movement { from, cards, .. })) => (from, cards.unwrap_or_default()),
                _ => continue,
            };
            if let Event::Drew { player, cards: drawn, .. } = event {
                let card = |at| cards.get(at).copied().filter(|card| !known.contains(*card));
                hindsight.drawn.extend((0..drawn.len()).map(|at| (*player, card(at))));
            }
            for &card in cards {
                if let Some(holder) = holder.filter(|_| !known.contains(card)) {
                    hindsight.trace(view, card, holder, matches!(event, Event::Lucky { .. }));
                }
                known.insert(card);
            }
        }
        hindsight
    }

    /// A card has been seen in a hand. It was there at the start, or else has been drawn since.
    fn trace(&mut self, view: View, card: Card, holder: Player, is_drawn: bool) {
        let hand = self.beliefs.hand_mut(holder);
        let is_required = hand.required.iter().any(|it| it.cards(view.setup()).contains(card));
        let has_room = is_required || !hand.unseen.is_empty();
        let drawn = self.drawn.iter_mut().rfind(|it| **it == (holder, None));
        match drawn.filter(|_| {
            is_drawn
                || !has_room
                || hand.first_that_may_be(card) >= hand.unseen.len() && !is_required
        }) {
            Some((_, drawn)) => *drawn = Some(card),
            None if has_room => hand.show(card, view.setup()),
            None => {}
        }
    }

    /// Every hidden card, somewhere that it might have been. None if the beliefs don't add up.
    pub fn deal(&self, view: View, rng: &mut Rng) -> Option<Vec<Placement>> {
        let (setup, mut placed) = (view.setup(), self.beliefs.placed(view));
        let (mut hidden, mut gaps) = (Vec::with_capacity(setup.deck.len()), Vec::new());
        let mut add = |location, card: Option<Card>, held, among| {
            gaps.extend(card.is_none().then_some(Gap { index: hidden.len(), held, among }));
            hidden.push((location, card.unwrap_or(Card::new(0))));
        };
        for (player, hand) in self.beliefs.others() {
            let location = Location::Hand(player);
            hand.seen.iter().for_each(|card| add(location, Some(card), None, None));
            hand.required.iter().for_each(|it| {
                add(location, None, Some((player, hand, it.came)), Some(it.cards(setup)));
            });
            hand.unseen
                .iter()
                .for_each(|came| add(location, None, Some((player, hand, *came)), None));
        }
        for pile in setup.piles().filter(|pile| setup.facing(*pile) == Facing::Down) {
            for depth in 0..view.pile_size(pile) {
                let drawn =
                    self.drawn.get(depth).filter(|_| pile == PileId::POND).and_then(|it| it.1);
                placed.extend(drawn);
                add(Location::Pile(pile), drawn, None, None);
            }
        }
        let mut cards: Vec<Card> =
            setup.deck.cards().filter(|card| !placed.contains(*card)).collect();
        if cards.len() != gaps.len() {
            return None;
        }
        rng.shuffle(&mut cards);
        let mut hands: Vec<CardSet> =
            view.players().map(|it| self.beliefs.hand(it).seen.clone()).collect();
        for (gap, card) in gaps.iter().zip(&cards) {
            gap.held.iter().for_each(|(player, ..)| hands[player.index()].insert(*card));
        }
        let phase = Some(view.phase()).filter(|_| !view.has_hook(Hook::Books));
        Filling { gaps: &gaps, cards: &mut cards, hands, phase }.mend(rng);
        gaps.iter().zip(cards).for_each(|(gap, card)| hidden[gap.index].1 = card);
        Some(hidden)
    }
}

/// A card for each gap.
struct Filling<'a> {
    gaps: &'a [Gap<'a>],
    cards: &'a mut [Card],
    /// The other hands that this makes.
    hands: Vec<CardSet>,
    /// If its books are laid as soon as they are held, so that no hand has one.
    phase: Option<&'a Phase>,
}

impl Filling<'_> {
    /// Whether a gap could take this card in place of the one that it has.
    fn fits(&self, at: usize, card: Card) -> bool {
        let makes_book = |(player, ..): (Player, _, _)| {
            let (phase, hand) = (self.phase?, &self.hands[player.index()]);
            let book = phase.books.of(card)?;
            let leaving = usize::from(phase.books.of(self.cards[at]) == Some(book));
            let coming = usize::from(card == self.cards[at] || !hand.contains(card));
            Some(phase.books[book].cards.count_in(hand) + coming - leaving >= phase.book_size(book))
        };
        self.gaps[at].fits(card) && self.gaps[at].held.and_then(makes_book) != Some(true)
    }

    /// Swaps each card that doesn't fit its gap with one that does, best with one that it can replace.
    fn mend(&mut self, rng: &mut Rng) {
        for _ in 0..ROUNDS {
            let mut is_mended = true;
            for at in 0..self.gaps.len() {
                if self.fits(at, self.cards[at]) {
                    continue;
                }
                let start = rng.below(self.gaps.len());
                let others = (start..self.gaps.len()).chain(0..start);
                let mut fitting = others.filter(|other| self.fits(at, self.cards[*other]));
                let even_swap = fitting.clone().find(|other| self.fits(*other, self.cards[at]));
                is_mended &= even_swap.is_some();
                if let Some(other) = even_swap.or_else(|| fitting.next()) {
                    self.swap(at, other);
                }
            }
            if is_mended {
                break;
            }
        }
    }

    fn swap(&mut self, a: usize, b: usize) {
        let holders = [a, b].map(|at| Some((self.gaps[at].held?.0.index(), at)));
        holders.iter().flatten().for_each(|(hand, at)| self.hands[*hand].remove(self.cards[*at]));
        self.cards.swap(a, b);
        holders.iter().flatten().for_each(|(hand, at)| self.hands[*hand].insert(self.cards[*at]));
    }
}
