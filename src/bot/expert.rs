//! How the expert weighs an ask.

use std::cell::LazyCell;

use super::beliefs::Beliefs;
use super::grid::Grid;
use super::habits::{Habits, Recall};
use super::odds::Odds;
use super::ranking::{Ranking, Scored};
use super::reason::Reason;
use super::worth::Worth;
use crate::card::{CardSet, GroupId, Mask};
use crate::game::{Ask, Hook, Menu, Phase, Player, View};
use crate::rules::AfterHit;

/// Any sure hit outweighs any mere chance, and a sure book outweighs both.
const SURE_HIT: f64 = 1e4;
const SURE_BOOK: f64 = 1e5;

/// That a player who has refused cards will now hand them over.
const CHANCE_OF_RELENTING: f64 = 0.05;

/// How much the expert minds what its asks give away. The numbers were found by simulation.
#[derive(Debug, Clone, Copy)]
struct Temperament {
    /// What each card held toward a book is worth, against a certain hit.
    per_card_held: f64,
    /// What it costs to let on that it holds something.
    secrecy: f64,
    /// It puts off a sure hit that would give away a secret, and leave it with at most so many.
    puts_off: usize,
    /// What it costs to make an ask that can't hit, even if that gives nothing away.
    idling: f64,
}

impl Temperament {
    const DUEL: Self = Self { per_card_held: 0.45, secrecy: 0.0, puts_off: 2, idling: 1.0 };
    const OPEN: Self = Self { per_card_held: 0.1, secrecy: 0.0, puts_off: 0, idling: 1.0 };
    const GUARDED: Self =
        Self { per_card_held: 0.45, secrecy: 0.25, puts_off: usize::MAX, idling: 0.0 };

    /// A secret is worth keeping only while there are cards to draw, and from players who remember.
    fn of(view: View, recall: Recall) -> Self {
        match (view.setup().players, view.pond_size(), recall) {
            (2, ..=8, _) => Self { puts_off: 0, ..Self::DUEL },
            (2, ..) => Self::DUEL,
            (3, ..=4, _) | (_, ..=3, _) | (.., Recall::Poor) => Self::OPEN,
            (.., Recall::Untested) => Self { puts_off: 2, ..Self::GUARDED },
            (.., Recall::Good) => Self::GUARDED,
        }
    }
}

pub fn rank(view: View, menu: &Menu, beliefs: &Beliefs, worth: &Worth) -> Ranking {
    let (me, placed) = (view.turn(), beliefs.placed(view));
    let expert = Expert {
        view,
        beliefs,
        worth,
        me,
        phase: view.phase(),
        hand: view.hand(),
        sure: beliefs.sure_cards(view),
        odds: LazyCell::new(|| Odds::new(view, beliefs, &placed)),
        placed: &placed,
        temperament: Temperament::of(
            view,
            beliefs.habits.as_ref().map_or(Recall::Good, |it| it.recall(me)),
        ),
    };
    let mut ranking = Ranking::new();
    for value in menu.values() {
        expert.weigh(value, menu, &mut ranking);
    }
    ranking
}

struct Expert<'a, F> {
    view: View<'a>,
    beliefs: &'a Beliefs,
    worth: &'a Worth,
    me: Player,
    phase: &'a Phase,
    hand: CardSet,
    placed: &'a CardSet,
    sure: Grid<u16>,
    odds: LazyCell<Odds, F>,
    temperament: Temperament,
}

impl<F: FnOnce() -> Odds> Expert<'_, F> {
    fn targets(&self, ask: Ask) -> impl Iterator<Item = Player> + Clone + use<F> {
        ask.targets(self.me, self.view.setup().players)
    }

    /// Scores every ask for one value.
    fn weigh(&self, value: GroupId, menu: &Menu, ranking: &mut Ranking) {
        let mut books =
            self.phase.wanted(value).cards.iter().filter_map(|card| self.phase.books.of(card));
        let first = books.next();
        let is_one_book = books.all(|book| Some(book) == first);
        for target in menu.targets() {
            let ask = Ask { target, value };
            let (score, reason) = if is_one_book {
                self.toward_one_book(ask, first)
            } else {
                self.toward_many_books(ask)
            };
            ranking.push(Scored { ask, score, reason });
        }
    }

    /// How many cards an ask is known to be answerable with, and its chance of a hit.
    fn prospects(&self, ask: Ask) -> (usize, f64) {
        let (value, wanted) = (self.phase.match_of(ask.value), &self.phase.wanted(ask.value).cards);
        let most = self.phase.rules.ask.give.unwrap_or(usize::MAX);
        let (mut sure, mut miss) = (0, 1.0);
        for target in self.targets(ask) {
            miss *= match usize::from(self.sure.get(target, value)) {
                0 => 1.0 - self.odds.any(target, value),
                _ if wanted.iter().all(|card| self.beliefs.hand(target).has_denied(card)) => {
                    1.0 - CHANCE_OF_RELENTING
                }
                cards => {
                    sure += cards.min(most);
                    0.0
                }
            };
        }
        (sure, 1.0 - miss)
    }

    fn toward_one_book(&self, ask: Ask, book: Option<GroupId>) -> (f64, Reason) {
        let (sure, chance) = self.prospects(ask);
        let is_certain = !self.view.has_hook(Hook::Answer);
        let hit = if is_certain { Reason::SureHit } else { Reason::Held };
        let Some(book) = book else {
            return if sure > 0 {
                (SURE_HIT, hit)
            } else {
                (chance, Reason::Promising { chance, held: 0 })
            };
        };
        let (cards, size, worth) =
            (&self.phase.books[book].cards, self.phase.book_size(book), self.worth.of(book));
        let held = cards.count_in(&self.hand);
        if worth < 0.0 {
            let nearness = (held + sure.max(1)) as f64 / size as f64;
            return (worth * (chance + 0.05) * nearness * nearness - 2.0, Reason::Harmless);
        }
        let Temperament { per_card_held, secrecy, puts_off, idling } = self.temperament;
        let is_secret = self.is_secret(ask, cards);
        let score = (chance + per_card_held * held as f64) * f64::midpoint(1.0, worth)
            - if is_secret { secrecy } else { 0.0 };
        let within_reach = match self.phase.rules.turn.after_hit {
            AfterHit::Again => self.sure_anywhere(cards).max(sure),
            AfterHit::Pass => sure,
        };
        // Asking would invite the others to take the lot back. Later it may finish the book.
        let waits = is_secret
            && within_reach > 0
            && held + within_reach < size
            && held + within_reach <= puts_off;
        let promising = Reason::Promising { chance, held };
        match sure {
            // An ask that can't hit only tells the others what is held.
            0 if chance <= 0.0 || waits => {
                (score / 8.0 - if is_secret || waits { 1.0 } else { idling }, promising)
            }
            0 => (score, promising),
            _ if waits => (0.0, hit),
            _ if held + sure >= size && is_certain && !self.view.has_hook(Hook::Books) => {
                (score + SURE_BOOK, Reason::SureBook)
            }
            _ if held + within_reach >= size => (score + SURE_BOOK, hit),
            _ => (score + SURE_HIT, hit),
        }
    }

    /// Whether the ask would tell the table something of the expert's hand.
    fn is_secret(&self, ask: Ask, book: &Mask) -> bool {
        let has_shown = |habits: &Habits| habits.has_shown(self.me, book);
        self.phase.required(ask.value).is_some()
            && !self.beliefs.habits.as_ref().is_some_and(has_shown)
    }

    /// The cards of a book that a run of sure hits would bring in.
    fn sure_anywhere(&self, book: &Mask) -> usize {
        let mut values: Vec<GroupId> =
            book.iter().filter_map(|card| self.phase.matches.of(card)).collect();
        values.sort_unstable();
        values.dedup();
        let of = |(player, _)| {
            values.iter().map(move |value| usize::from(self.sure.get(player, *value)))
        };
        self.beliefs.others().flat_map(of).sum()
    }

    /// Where an ask names a broad kind of card, what counts is how many books it may complete.
    fn toward_many_books(&self, ask: Ask) -> (f64, Reason) {
        let mut score = 0.0;
        for card in self.phase.wanted(ask.value).cards.iter() {
            let Some(book) = self.phase.books.of(card) else { continue };
            let with = |target: Player| match self.beliefs.hand(target).seen.contains(card) {
                true => 1.0,
                false if self.placed.contains(card) => 0.0,
                false => self.odds.each(target, Some(self.phase.match_of(ask.value))),
            };
            let (held, size) =
                (self.phase.books[book].cards.count_in(&self.hand), self.phase.book_size(book));
            let progress =
                if held + 1 >= size { 1.0 } else { 0.3 * (held + 1) as f64 / size as f64 };
            score += self.targets(ask).map(with).sum::<f64>() * progress * self.worth.of(book);
        }
        (score, if self.worth.usual() < 0.0 { Reason::Harmless } else { Reason::Matching })
    }
}
