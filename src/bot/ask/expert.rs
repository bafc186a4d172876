//! How the expert weighs an ask.

use std::cell::OnceCell;

use super::ranking::ScoredAsk;
use super::temperament::Temperament;
use crate::bot::belief::{Beliefs, Habits, Odds, Recall};
use crate::bot::book_values::BookValues;
use crate::bot::reason::Reason;
use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{Ask, Goal, Hook, Menu, Phase, Player, View};
use crate::rules::AfterHit;

/// Any sure hit outweighs any mere chance, and a sure book outweighs both.
const SURE_HIT: f64 = 1e4;
const SURE_BOOK: f64 = 1e5;

/// The chance that a player who has refused cards will now hand them over.
const CHANCE_OF_RELENTING: f64 = 0.05;

/// An ask toward a book that counts against its owner loses this much, so that it comes last.
const HARMFUL_BOOK_COST: f64 = 2.0;

/// This is added to the chance of such an ask, so that those that can't hit are still told apart.
const HARMFUL_BOOK_RISK: f64 = 0.05;

/// An ask that isn't meant to hit has its score divided by this.
const IDLE_DIVISOR: f64 = 8.0;

/// What it costs to reveal a secret by an ask that isn't meant to hit.
const WASTED_SECRET_COST: f64 = 1.0;

/// How much a step toward a book counts, against the card that completes one.
const PARTIAL_BOOK_WEIGHT: f64 = 0.3;

/// Scores every ask on the menu.
pub fn rank_all(view: View, menu: &Menu, beliefs: &Beliefs, values: &BookValues) -> Vec<ScoredAsk> {
    Expert::new(view, beliefs, values).score_asks(menu, menu.values(), |_, _| true)
}

/// Scores at least the asks that may be the best.
pub fn rank(view: View, menu: &Menu, beliefs: &Beliefs, values: &BookValues) -> Vec<ScoredAsk> {
    let expert = Expert::new(view, beliefs, values);
    // The odds are most of the work, and a sure hit that can't be forbidden needs none.
    if !view.has_hook(Hook::CanAsk) {
        let is_known = |value: &GroupId| expert.is_known(*value);
        let is_sure = |ask: Ask, wanted: &Mask| {
            expert.targets(ask).any(|target| beliefs.sure_count(view, target, wanted) > 0)
        };
        let sure_hits = expert.score_asks(menu, menu.values().filter(is_known), is_sure);
        let is_welcome = |scored: &ScoredAsk| scored.score > SURE_HIT / 2.0;
        if sure_hits.iter().any(is_welcome) {
            return sure_hits;
        }
    }
    expert.score_asks(menu, menu.values(), |_, _| true)
}

struct Expert<'a> {
    view: View<'a>,
    beliefs: &'a Beliefs,
    values: &'a BookValues,
    me: Player,
    phase: &'a Phase,
    hand: CardSet,
    /// Every card that has been seen in another hand, or may be one that an ask required.
    known: CardSet,
    placed: CardSet,
    odds: OnceCell<Odds>,
    temperament: Temperament,
}

#[derive(Debug, Clone, Copy)]
struct BookProgress {
    size: usize,
    value: f64,
    held: usize,
    /// How many of its cards a run of sure hits would bring in.
    within_reach: usize,
    /// Whether to ask would tell the table something new about the expert's hand.
    is_secret: bool,
}

/// What an ask is likely to bring.
#[derive(Debug, Clone, Copy)]
struct Prospects {
    sure_cards: usize,
    chance_of_hit: f64,
}

impl<'a> Expert<'a> {
    #[inline]
    fn new(view: View<'a>, beliefs: &'a Beliefs, values: &'a BookValues) -> Self {
        let me = view.turn();
        let recall = beliefs.habits.as_ref().map_or(Recall::Good, Habits::recall);
        Self {
            view,
            beliefs,
            values,
            me,
            phase: view.phase(),
            hand: view.hand(),
            known: beliefs.known_cards(),
            placed: beliefs.placed(view),
            odds: OnceCell::new(),
            temperament: Temperament::of(view, recall),
        }
    }

    fn targets(&self, ask: Ask) -> impl Iterator<Item = Player> + use<> {
        ask.targets(self.me, self.view.setup().players)
    }

    /// Whether any of the cards that an ask fetches may be known to be in a hand.
    fn is_known(&self, value: GroupId) -> bool {
        self.phase.wanted(value).cards.meets(&self.known)
    }

    fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| Odds::new(self.view, self.beliefs, &self.placed))
    }

    /// `is_included` is given each ask with the cards that it would fetch.
    fn score_asks(
        &self,
        menu: &Menu,
        values: impl Iterator<Item = GroupId>,
        is_included: impl Fn(Ask, &Mask) -> bool,
    ) -> Vec<ScoredAsk> {
        let mut asks = Vec::with_capacity(menu.len());
        for value in values {
            let wanted = &self.phase.wanted(value).cards;
            // This is the same for every target, and is worked out only if it is needed.
            let mut progress = None;
            for target in menu.targets() {
                let ask = Ask { target, value };
                if !is_included(ask, wanted) {
                    continue;
                }
                let (score, reason) = match self.phase.goal(value) {
                    Goal::NoBook => self.toward_no_book(ask),
                    Goal::Book(book) => {
                        let progress = progress.get_or_insert_with(|| self.progress(value, book));
                        self.toward_one_book(ask, *progress)
                    }
                    Goal::ManyBooks => self.toward_many_books(ask),
                };
                asks.push(ScoredAsk { ask, score, reason });
            }
        }
        asks
    }

    fn progress(&self, value: GroupId, book: GroupId) -> BookProgress {
        let cards = &self.phase.books[book].cards;
        let habits = self.beliefs.habits.as_ref();
        let has_shown = habits.is_some_and(|habits| habits.has_shown(self.me, cards));
        BookProgress {
            size: self.phase.book_size(book),
            value: self.values.of(book),
            held: cards.count_in(&self.hand),
            within_reach: self.within_reach(value, cards),
            is_secret: self.phase.required(value).is_some() && !has_shown,
        }
    }

    /// How many of a book's cards a run of sure hits would bring in.
    fn within_reach(&self, value: GroupId, cards: &Mask) -> usize {
        if self.phase.rules.turn.after_hit != AfterHit::Again || !cards.meets(&self.known) {
            return 0;
        }
        // To know that someone has part of a book is no help unless one ask fetches any part.
        let fetches_any_part = self.phase.wanted(value).cards.len() >= cards.len();
        let sure_counts = self.beliefs.others().map(|(player, hand)| {
            if fetches_any_part {
                self.beliefs.sure_count(self.view, player, cards)
            } else {
                cards.count_in(&hand.seen)
            }
        });
        sure_counts.sum()
    }

    #[inline]
    fn prospects(&self, ask: Ask) -> Prospects {
        let matching = self.phase.match_of(ask.value);
        let wanted = &self.phase.wanted(ask.value).cards;
        let mut sure_cards = 0;
        let mut chance_of_miss = 1.0;
        for target in self.targets(ask) {
            let held = self.beliefs.sure_count(self.view, target, wanted);
            if held == 0 {
                chance_of_miss *= 1.0 - self.odds().of_any_card(target, matching);
            } else if self.beliefs.hand(target).has_denied(wanted) {
                chance_of_miss *= 1.0 - CHANCE_OF_RELENTING;
            } else {
                sure_cards += self.phase.rules.ask.give.map_or(held, |most| held.min(most));
                chance_of_miss = 0.0;
            }
        }
        Prospects { sure_cards, chance_of_hit: 1.0 - chance_of_miss }
    }

    /// The reason to ask for cards that are known to be there. A script may yet withhold them.
    fn reason_for_known_cards(&self) -> Reason {
        if self.view.may_thwart_asks() { Reason::Held } else { Reason::SureHit }
    }

    fn toward_no_book(&self, ask: Ask) -> (f64, Reason) {
        let Prospects { sure_cards, chance_of_hit: chance } = self.prospects(ask);
        if sure_cards > 0 {
            (SURE_HIT, self.reason_for_known_cards())
        } else {
            (chance, Reason::Promising { chance, held: 0 })
        }
    }

    fn toward_one_book(&self, ask: Ask, book: BookProgress) -> (f64, Reason) {
        let Prospects { sure_cards, chance_of_hit: chance } = self.prospects(ask);
        let BookProgress { size, value, held, within_reach, is_secret } = book;
        if value < 0.0 {
            let nearness = (held + sure_cards.max(1)) as f64 / size as f64;
            let harm = value * (chance + HARMFUL_BOOK_RISK) * nearness * nearness;
            return (harm - HARMFUL_BOOK_COST, Reason::Harmless);
        }

        let temperament = self.temperament;
        let mut score =
            (chance + temperament.per_card_held * held as f64) * f64::midpoint(1.0, value);
        if is_secret {
            score -= temperament.cost_of_revealing;
        }
        // To gather part of a book invites the others to take the lot back. If the expert waits, the
        // same hits may finish the book later.
        let gathered = held + within_reach.max(sure_cards);
        let should_wait =
            is_secret && gathered > held && gathered < size && gathered <= temperament.waits_up_to;

        if sure_cards == 0 {
            // An ask that can't hit only tells the others what is held.
            if chance <= 0.0 || should_wait {
                let cost = if is_secret { WASTED_SECRET_COST } else { temperament.cost_of_idling };
                score = score / IDLE_DIVISOR - cost;
            }
            return (score, Reason::Promising { chance, held });
        }
        let may_be_thwarted = self.view.may_thwart_asks() || self.view.has_hook(Hook::Books);
        if should_wait {
            (0.0, self.reason_for_known_cards())
        } else if held + sure_cards >= size && !may_be_thwarted {
            (score + SURE_BOOK, Reason::SureBook)
        } else if gathered >= size {
            (score + SURE_BOOK, self.reason_for_known_cards())
        } else {
            (score + SURE_HIT, self.reason_for_known_cards())
        }
    }

    /// Where an ask names a broad kind of card, what counts is how many books it may complete.
    fn toward_many_books(&self, ask: Ask) -> (f64, Reason) {
        let matching = self.phase.match_of(ask.value);
        let mut score = 0.0;
        for card in self.phase.wanted(ask.value).cards.iter() {
            let Some(book) = self.phase.books.of(card) else { continue };
            let size = self.phase.book_size(book);
            let held_after = self.phase.books[book].cards.count_in(&self.hand) + 1;
            let progress = if held_after >= size {
                1.0
            } else {
                PARTIAL_BOOK_WEIGHT * held_after as f64 / size as f64
            };
            let chances = self.targets(ask).map(|target| self.chance_of(card, matching, target));
            score += chances.sum::<f64>() * progress * self.values.of(book);
        }
        let reason = if self.values.usual() < 0.0 { Reason::Harmless } else { Reason::Matching };
        (score, reason)
    }

    /// The chance that a player holds a card, which is of the value `matching`.
    fn chance_of(&self, card: Card, matching: GroupId, player: Player) -> f64 {
        if self.beliefs.hand(player).seen.contains(card) {
            1.0
        } else if self.placed.contains(card) {
            0.0
        } else {
            self.odds().of_one_card(player, Some(matching))
        }
    }
}
