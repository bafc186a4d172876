//! Dealing the unseen cards at random, in a way that fits a bot's beliefs.

use crate::bot::belief::{Beliefs, KnownHand, Movement, Time};
use crate::card::{Card, CardSet, Mask};
use crate::game::{
    Event, EventIndex, Hook, Location, Phase, PileId, Placement, Player, Rng, Transfer,
    TransferReason, View,
};
use crate::rules::Facing;

/// How many passes are made over the cards that don't fit. One that still doesn't stays where it is.
const MOST_PASSES: usize = 8;

/// A card that has been drawn from the pond during the move under way.
struct Draw {
    player: Player,
    /// None until it has been seen.
    card: Option<Card>,
}

/// Deals the cards as they may have lain at the start of the move under way, given all that the move
/// has shown since.
pub struct DealSampler {
    beliefs: Beliefs,
    /// In order from the top of the pond.
    draws: Vec<Draw>,
}

impl DealSampler {
    /// `view` and `beliefs` are as at `start`.
    pub fn new(view: View, mut beliefs: Beliefs, start: EventIndex) -> Self {
        let mut events = view.events_since(start).peekable();
        // Until a card moves, an ask or a miss tells of the hands as they were at the start.
        let changes_nothing =
            |event: &&Event| Movement::of(event, view).is_none() && event.phase_started().is_none();
        while let Some(event) = events.next_if(changes_nothing) {
            beliefs.hear(view, event);
        }
        let mut known = beliefs.placed(view);
        let mut sampler = Self { beliefs, draws: Vec::new() };
        for event in events.take_while(|event| !matches!(event, Event::Redealt { .. })) {
            sampler.learn_from(view, event, &mut known);
        }
        sampler
    }

    /// Works out where the cards that an event shows were at the start. Those in `known` need no tracing.
    fn learn_from(&mut self, view: View, event: &Event, known: &mut CardSet) {
        let (holder, shown) = match (event, Movement::of(event, view)) {
            (Event::Lucky { player, cards }, _) => (Some(*player), &cards[..]),
            (_, Some(movement)) => (movement.from, movement.cards.unwrap_or_default()),
            _ => return,
        };
        if let Event::Transfer(Transfer {
            to: Location::Hand(player),
            cards,
            why: TransferReason::Draw(_),
            ..
        }) = event
        {
            for position in 0..cards.len() {
                let card = shown.get(position).copied().filter(|card| !known.contains(*card));
                self.draws.push(Draw { player: *player, card });
            }
        }
        let is_lucky_draw = matches!(event, Event::Lucky { .. });
        for &card in shown {
            if let Some(holder) = holder
                && !known.contains(card)
            {
                self.trace(view, card, holder, is_lucky_draw);
            }
            known.insert(card);
        }
    }

    /// A card has been seen in a hand. It was there at the start, or else has been drawn since.
    fn trace(&mut self, view: View, card: Card, holder: Player, is_lucky_draw: bool) {
        let hand = self.beliefs.hand_mut(holder);
        let is_required =
            hand.required.iter().any(|required| required.cards(view.setup()).contains(card));
        let may_have_been_held = is_required || hand.first_that_may_be(card) < hand.unseen.len();
        let unseen_draw =
            self.draws.iter_mut().rfind(|draw| draw.player == holder && draw.card.is_none());
        if let Some(draw) = unseen_draw
            && (is_lucky_draw || !may_have_been_held)
        {
            draw.card = Some(card);
        } else if is_required || !hand.unseen.is_empty() {
            hand.show(card, view.setup());
        }
    }

    /// Every hidden card, somewhere that it might have been. None if the beliefs don't add up.
    pub fn sample(&self, view: View, rng: &mut Rng) -> Option<Vec<Placement>> {
        let mut placed = self.beliefs.placed(view);
        let PartialDeal { mut placements, gaps } = self.partial_deal(view, &mut placed);
        let mut cards: Vec<Card> =
            view.setup().deck.cards().filter(|card| !placed.contains(*card)).collect();
        if cards.len() != gaps.len() {
            return None;
        }
        rng.shuffle(&mut cards);
        Filling::new(view, &self.beliefs, &gaps, &mut cards).mend(rng);
        for (gap, card) in gaps.iter().zip(cards) {
            placements[gap.index].1 = card;
        }
        Some(placements)
    }

    /// The cards that are known to have been in the pond are added to `placed`.
    fn partial_deal<'a>(&'a self, view: View<'a>, placed: &mut CardSet) -> PartialDeal<'a> {
        let setup = view.setup();
        let mut deal =
            PartialDeal { placements: Vec::with_capacity(setup.deck.len()), gaps: Vec::new() };
        for (player, hand) in self.beliefs.others() {
            let location = Location::Hand(player);
            for card in hand.seen.iter() {
                deal.placements.push((location, card));
            }
            for required in &hand.required {
                let among = Some(required.cards(setup));
                deal.add_gap(location, Some(Holder { player, hand, came: required.came, among }));
            }
            for &came in &hand.unseen {
                deal.add_gap(location, Some(Holder { player, hand, came, among: None }));
            }
        }
        for pile in setup.piles().filter(|pile| setup.facing(*pile) == Facing::Down) {
            let location = Location::Pile(pile);
            for depth in 0..view.pile_size(pile) {
                if pile == PileId::POND
                    && let Some(card) = self.draws.get(depth).and_then(|draw| draw.card)
                {
                    placed.insert(card);
                    deal.placements.push((location, card));
                } else {
                    deal.add_gap(location, None);
                }
            }
        }
        deal
    }
}

/// A place for every hidden card, with those that are known already in theirs.
struct PartialDeal<'a> {
    placements: Vec<Placement>,
    gaps: Vec<Gap<'a>>,
}

impl<'a> PartialDeal<'a> {
    fn add_gap(&mut self, location: Location, holder: Option<Holder<'a>>) {
        self.gaps.push(Gap { index: self.placements.len(), holder });
        let placeholder = Card::new(0);
        self.placements.push((location, placeholder));
    }
}

/// Room for one card that hasn't been seen.
#[derive(Clone, Copy)]
struct Gap<'a> {
    /// Its position among the placements.
    index: usize,
    /// None in a pile, where any card fits.
    holder: Option<Holder<'a>>,
}

/// Whose hand a gap is in, and what that says about its card.
#[derive(Clone, Copy)]
struct Holder<'a> {
    player: Player,
    hand: &'a KnownHand,
    came: Time,
    /// If an ask required the card, it is one of these.
    among: Option<&'a Mask>,
}

/// A card for each gap.
struct Filling<'a> {
    gaps: &'a [Gap<'a>],
    cards: &'a mut [Card],
    /// The hand that this gives each other player.
    hands: Vec<CardSet>,
    /// The phase, if its books are laid as soon as they are held, so that no hand can have one.
    phase: Option<&'a Phase>,
}

impl<'a> Filling<'a> {
    fn new(view: View<'a>, beliefs: &Beliefs, gaps: &'a [Gap<'a>], cards: &'a mut [Card]) -> Self {
        let mut hands: Vec<CardSet> =
            view.players().map(|player| beliefs.hand(player).seen.clone()).collect();
        for (gap, card) in gaps.iter().zip(&*cards) {
            if let Some(holder) = gap.holder {
                hands[holder.player.index()].insert(*card);
            }
        }
        let phase = if view.has_hook(Hook::Books) { None } else { Some(view.phase()) };
        Self { gaps, cards, hands, phase }
    }

    /// Whether a gap could take this card in place of the one that it has.
    fn fits(&self, gap: usize, card: Card) -> bool {
        let Some(holder) = &self.gaps[gap].holder else { return true };
        holder.hand.is_undenied(holder.came, card)
            && holder.among.is_none_or(|cards| cards.contains(card))
            && !self.would_make_book(holder.player, self.cards[gap], card)
    }

    fn would_make_book(&self, player: Player, old_card: Card, new_card: Card) -> bool {
        let Some(phase) = self.phase else { return false };
        let Some(book) = phase.books.of(new_card) else { return false };
        let hand = &self.hands[player.index()];
        let coming = usize::from(new_card == old_card || !hand.contains(new_card));
        let leaving = usize::from(phase.books.of(old_card) == Some(book));
        phase.books[book].cards.count_in(hand) + coming - leaving >= phase.book_size(book)
    }

    /// Swaps each card that doesn't fit its gap for one that does, and if possible so that both fit.
    fn mend(&mut self, rng: &mut Rng) {
        let count = self.gaps.len();
        for _ in 0..MOST_PASSES {
            let mut is_mended = true;
            for gap in 0..count {
                let misfit = self.cards[gap];
                if self.fits(gap, misfit) {
                    continue;
                }
                let start = rng.below(count);
                let others = (start..count).chain(0..start);
                let mut donors = others.filter(|other| self.fits(gap, self.cards[*other]));
                if let Some(other) = donors.clone().find(|other| self.fits(*other, misfit)) {
                    self.swap(gap, other);
                    continue;
                }
                is_mended = false;
                if let Some(other) = donors.next() {
                    self.swap(gap, other);
                }
            }
            if is_mended {
                break;
            }
        }
    }

    fn swap(&mut self, first: usize, second: usize) {
        for gap in [first, second] {
            if let Some(holder) = &self.gaps[gap].holder {
                self.hands[holder.player.index()].remove(self.cards[gap]);
            }
        }
        self.cards.swap(first, second);
        for gap in [first, second] {
            if let Some(holder) = &self.gaps[gap].holder {
                self.hands[holder.player.index()].insert(self.cards[gap]);
            }
        }
    }
}
