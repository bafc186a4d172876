//! How the expert weighs an ask.

use std::collections::BTreeSet;

use super::aim::Aim;
use super::beliefs::Beliefs;
use super::grid::Grid;
use super::odds::{self, Odds};
use crate::card::{CardSet, GroupId};
use crate::game::{Ask, Phase, Player, View};
use crate::rules::AfterHit;

/// Why a bot decides as it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reason {
    /// It has nothing to go on.
    Guess,
    SureBook,
    SureHit,
    /// The best mix of the chance of a hit and the cards held toward the book.
    Promising {
        chance: f64,
        held: usize,
    },
    /// The ask that is expected to complete most books.
    Matching,
    /// Books count against a player, and this ask is the least likely to make one.
    Harmless,
}

/// What differs between a game of two and a larger one.
struct Temperament {
    /// What each card held toward a book is worth, against a certain hit.
    per_card_held: f64,
    /// A sure hit may be put off while the pond is larger than this.
    patience: usize,
}

const DUEL: Temperament = Temperament { per_card_held: 0.45, patience: 8 };
const CROWD: Temperament = Temperament { per_card_held: 0.3, patience: 4 };

/// Any sure hit outweighs any mere chance, and a sure book outweighs both.
const SURE_HIT: f64 = 1e4;
const SURE_BOOK: f64 = 1e5;

/// The asks, best first. Equals keep their order.
pub fn rank(view: View, beliefs: &Beliefs, asks: Vec<Ask>) -> Vec<(Ask, Reason)> {
    let expert = Expert {
        view,
        beliefs,
        me: view.turn(),
        phase: view.phase(),
        hand: view.hand(),
        placed: beliefs.placed(view),
        sure: beliefs.sure_cards(view),
        odds: odds::estimate(view, beliefs),
    };
    let mut weighed: Vec<_> = asks.into_iter().map(|ask| (ask, expert.weigh(ask))).collect();
    weighed.sort_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a));
    if Aim::of(view) == Aim::NoBooks {
        return weighed.into_iter().rev().map(|(ask, _)| (ask, Reason::Harmless)).collect();
    }
    weighed.into_iter().map(|(ask, (_, reason))| (ask, reason)).collect()
}

struct Expert<'a> {
    view: View<'a>,
    beliefs: &'a Beliefs,
    me: Player,
    phase: &'a Phase,
    hand: CardSet,
    placed: CardSet,
    sure: Grid<usize>,
    odds: Grid<Odds>,
}

impl Expert<'_> {
    fn targets(&self, ask: Ask) -> impl Iterator<Item = Player> {
        ask.targets(self.me, self.view.setup().players)
    }

    fn weigh(&self, ask: Ask) -> (f64, Reason) {
        let sure: usize = self
            .targets(ask)
            .map(|target| self.sure.get(target, self.phase.match_of(ask.value)))
            .sum();
        let miss: f64 = self
            .targets(ask)
            .map(|target| 1.0 - self.odds.get(target, self.phase.match_of(ask.value)).any)
            .product();
        let chance = if sure > 0 { 1.0 } else { 1.0 - miss };

        let mut books =
            self.phase.wanted(ask.value).cards.iter().filter_map(|card| self.phase.books.of(card));
        match books.next() {
            Some(first) if books.all(|book| book == first) => {
                self.toward_one_book(ask, first, sure, chance)
            }
            Some(_) => self.toward_many_books(ask),
            None if sure > 0 => (SURE_HIT, Reason::SureHit),
            None => (chance, Reason::Promising { chance, held: 0 }),
        }
    }

    fn toward_one_book(&self, ask: Ask, book: GroupId, sure: usize, chance: f64) -> (f64, Reason) {
        let is_duel = self.view.setup().players == 2;
        let temperament = if is_duel { DUEL } else { CROWD };
        let cards = &self.phase.books[book].cards;
        let held = cards.count_in(&self.hand);
        let score = chance + temperament.per_card_held * held as f64;
        if sure == 0 {
            // An ask that can't hit only tells the others what is held.
            return (
                if chance > 0.0 { score } else { score / 8.0 - 1.0 },
                Reason::Promising { chance, held },
            );
        }
        let within_reach = match self.phase.rules.turn.after_hit {
            AfterHit::Again => self.sure_anywhere(book).max(sure),
            AfterHit::Pass => sure,
        };
        if held + within_reach >= self.phase.book_size(book) {
            return (score + SURE_BOOK, Reason::SureBook);
        }
        // Asking would show a secret, and invite the others to take the lot back.
        let is_secret = self.phase.required(ask.value).is_some()
            && !self.beliefs.hand(self.me).holds_one_of(cards, self.view.setup());
        let waits = is_secret
            && self.view.pond_size() > temperament.patience
            && (!is_duel || held == 1 && sure == 1);
        (if waits { 0.0 } else { score + SURE_HIT }, Reason::SureHit)
    }

    /// The cards of a book that a run of sure hits would bring in.
    fn sure_anywhere(&self, book: GroupId) -> usize {
        let values: BTreeSet<GroupId> = self.phase.books[book]
            .cards
            .iter()
            .filter_map(|card| self.phase.matches.of(card))
            .collect();
        let others = self.view.players().filter(|player| *player != self.me);
        others
            .map(|player| values.iter().map(|value| self.sure.get(player, *value)).sum::<usize>())
            .sum()
    }

    /// Where an ask names a broad kind of card, what counts is how many books it may complete.
    fn toward_many_books(&self, ask: Ask) -> (f64, Reason) {
        let (mut completed, mut begun) = (0.0, 0.0);
        for card in self.phase.wanted(ask.value).cards.iter() {
            let Some(book) = self.phase.books.of(card) else { continue };
            let with = |target: Player| match self.beliefs.hand(target).seen.contains(card) {
                true => 1.0,
                false if self.placed.contains(card) => 0.0,
                false => self.odds.get(target, self.phase.match_of(ask.value)).each,
            };
            let comes: f64 = self.targets(ask).map(with).sum();
            let held = self.phase.books[book].cards.count_in(&self.hand);
            if held + 1 >= self.phase.book_size(book) {
                completed += comes;
            } else {
                begun += comes * (held + 1) as f64 / self.phase.book_size(book) as f64;
            }
        }
        (completed + 0.3 * begun, Reason::Matching)
    }
}
