//! How the expert weighs an ask.

use std::cell::OnceCell;

use super::beliefs::Beliefs;
use super::habits::{Habits, Recall};
use super::odds::Odds;
use super::ranking::Scored;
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

pub fn rank_all(view: View, menu: &Menu, beliefs: &Beliefs, worth: &Worth) -> Vec<Scored> {
    Expert::new(view, beliefs, worth).weigh(menu, |_, _| true)
}

/// Those that may be the best.
pub fn rank(view: View, menu: &Menu, beliefs: &Beliefs, worth: &Worth) -> Vec<Scored> {
    let expert = Expert::new(view, beliefs, worth);
    // The odds are most of the work, and a sure hit that can't be forbidden needs none.
    let known = beliefs.known_cards();
    let is_sure = |ask: Ask, wanted: &Mask| {
        wanted.meets(&known)
            && expert.targets(ask).any(|it| beliefs.sure_count(view, it, wanted) > 0)
    };
    let sure_hits = expert.weigh(menu, is_sure);
    if !view.has_hook(Hook::CanAsk) && sure_hits.iter().any(|it| it.score > SURE_HIT / 2.0) {
        return sure_hits;
    }
    expert.weigh(menu, |_, _| true)
}

struct Expert<'a> {
    view: View<'a>,
    beliefs: &'a Beliefs,
    worth: &'a Worth,
    me: Player,
    phase: &'a Phase,
    hand: CardSet,
    placed: CardSet,
    odds: OnceCell<Odds>,
    temperament: Temperament,
}

/// What the cards of an ask go toward.
#[derive(Debug, Clone, Copy)]
enum Goal {
    NoBook,
    Book(Progress),
    ManyBooks,
}

#[derive(Debug, Clone, Copy)]
struct Progress {
    size: usize,
    worth: f64,
    held: usize,
    /// The cards of it that a run of sure hits would bring in.
    within_reach: usize,
    /// To ask would tell the table something of the expert's hand.
    is_secret: bool,
}

impl<'a> Expert<'a> {
    #[inline(always)]
    fn new(view: View<'a>, beliefs: &'a Beliefs, worth: &'a Worth) -> Self {
        let (me, phase, placed) = (view.turn(), view.phase(), beliefs.placed(view));
        let recall = beliefs.habits.as_ref().map_or(Recall::Good, |it| it.recall(me));
        let (hand, temperament) = (view.hand(), Temperament::of(view, recall));
        Self { view, beliefs, worth, me, phase, hand, placed, odds: OnceCell::new(), temperament }
    }

    fn targets(&self, ask: Ask) -> impl Iterator<Item = Player> + use<> {
        ask.targets(self.me, self.view.setup().players)
    }

    fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| Odds::new(self.view, self.beliefs, &self.placed))
    }

    fn weigh(&self, menu: &Menu, is_wanted: impl Fn(Ask, &Mask) -> bool) -> Vec<Scored> {
        let (phase, mut ranking) = (self.phase, Vec::with_capacity(32));
        for value in menu.values() {
            let (wanted, mut goal) = (&phase.wanted(value).cards, None);
            for target in menu.targets() {
                let ask = Ask { target, value };
                if is_wanted(ask, wanted) {
                    let (score, reason) = match *goal.get_or_insert_with(|| self.goal(value)) {
                        Goal::Book(progress) => self.toward_one_book(ask, Some(progress)),
                        Goal::NoBook => self.toward_one_book(ask, None),
                        Goal::ManyBooks => self.toward_many_books(ask),
                    };
                    ranking.push(Scored { ask, score, reason });
                }
            }
        }
        ranking
    }

    fn goal(&self, value: GroupId) -> Goal {
        let mut books =
            self.phase.wanted(value).cards.iter().filter_map(|it| self.phase.books.of(it));
        match books.next() {
            Some(first) if books.all(|book| book == first) => {
                Goal::Book(self.progress(value, first))
            }
            Some(_) => Goal::ManyBooks,
            None => Goal::NoBook,
        }
    }

    fn progress(&self, value: GroupId, book: GroupId) -> Progress {
        let cards = &self.phase.books[book].cards;
        let has_shown = |habits: &Habits| habits.has_shown(self.me, cards);
        // To know that someone has part of a book is no help unless one ask fetches any part.
        let is_whole = self.phase.wanted(value).cards.len() >= cards.len();
        let sure = self.beliefs.others().map(|(player, hand)| {
            if is_whole {
                self.beliefs.sure_count(self.view, player, cards)
            } else {
                cards.count_in(&hand.seen)
            }
        });
        Progress {
            size: self.phase.book_size(book),
            worth: self.worth.of(book),
            held: cards.count_in(&self.hand),
            within_reach: if self.phase.rules.turn.after_hit == AfterHit::Again {
                sure.sum()
            } else {
                0
            },
            is_secret: self.phase.required(value).is_some()
                && !self.beliefs.habits.as_ref().is_some_and(has_shown),
        }
    }

    /// How many cards an ask is known to be answerable with, and its chance of a hit.
    #[inline]
    fn prospects(&self, ask: Ask) -> (usize, f64) {
        let (value, wanted) = (self.phase.match_of(ask.value), &self.phase.wanted(ask.value).cards);
        let (mut sure, mut miss) = (0, 1.0);
        for target in self.targets(ask) {
            miss *= match self.beliefs.sure_count(self.view, target, wanted) {
                0 => 1.0 - self.odds().any(target, value),
                _ if self.beliefs.hand(target).has_denied(wanted) => 1.0 - CHANCE_OF_RELENTING,
                cards => {
                    sure += cards.min(self.phase.rules.ask.give.unwrap_or(cards));
                    0.0
                }
            };
        }
        (sure, 1.0 - miss)
    }

    fn toward_one_book(&self, ask: Ask, progress: Option<Progress>) -> (f64, Reason) {
        let (sure, chance) = self.prospects(ask);
        let is_certain = !self.view.has_hook(Hook::Answer);
        let hit = if is_certain { Reason::SureHit } else { Reason::Held };
        let Some(Progress { size, worth, held, within_reach, is_secret }) = progress else {
            return if sure > 0 {
                (SURE_HIT, hit)
            } else {
                (chance, Reason::Promising { chance, held: 0 })
            };
        };
        if worth < 0.0 {
            let nearness = (held + sure.max(1)) as f64 / size as f64;
            return (worth * (chance + 0.05) * nearness * nearness - 2.0, Reason::Harmless);
        }
        let Temperament { per_card_held, secrecy, puts_off, idling } = self.temperament;
        let score = (chance + per_card_held * held as f64) * f64::midpoint(1.0, worth)
            - if is_secret { secrecy } else { 0.0 };
        let gathered = held + within_reach.max(sure);
        // Asking would invite the others to take the lot back. Later it may finish the book.
        let waits = is_secret && gathered > held && gathered < size && gathered <= puts_off;
        let promising = Reason::Promising { chance, held };
        match sure {
            // An ask that can't hit only tells the others what is held.
            0 if chance <= 0.0 || waits => {
                (score / 8.0 - if is_secret { 1.0 } else { idling }, promising)
            }
            0 => (score, promising),
            _ if waits => (0.0, hit),
            _ if held + sure >= size && is_certain && !self.view.has_hook(Hook::Books) => {
                (score + SURE_BOOK, Reason::SureBook)
            }
            _ if gathered >= size => (score + SURE_BOOK, hit),
            _ => (score + SURE_HIT, hit),
        }
    }

    /// Where an ask names a broad kind of card, what counts is how many books it may complete.
    fn toward_many_books(&self, ask: Ask) -> (f64, Reason) {
        let mut score = 0.0;
        for card in self.phase.wanted(ask.value).cards.iter() {
            let Some(book) = self.phase.books.of(card) else { continue };
            let with = |target: Player| match self.beliefs.hand(target).seen.contains(card) {
                true => 1.0,
                false if self.placed.contains(card) => 0.0,
                false => self.odds().each(target, Some(self.phase.match_of(ask.value))),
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
