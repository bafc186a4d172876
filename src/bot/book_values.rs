//! What each book is worth to a bot.

use super::belief::{Beliefs, sure_hands};
use crate::card::{Card, CardSet, GroupId};
use crate::game::{AwaitedSeat, Hook, View};
use crate::rules::TieBreak;

/// Values are in units of a usual book. A book that counts against its owner has a negative one.
#[derive(Debug)]
pub struct BookValues {
    /// The value of each group, where a script scores books. Only those within reach are priced.
    priced: Vec<Option<f64>>,
    usual: f64,
    /// What a point is worth.
    pub point: f64,
    /// What it took to price the books, in a script's operations.
    pub effort: u64,
}

impl BookValues {
    #[inline]
    pub fn new(seat: &AwaitedSeat, beliefs: &Beliefs) -> Self {
        let view = seat.view();
        let sign = if is_won_by(view, TieBreak::FewestPoints) { -1.0 } else { 1.0 };
        if view.has_hook(Hook::Points) {
            return Self::by_script(seat, beliefs, sign);
        }
        let points = view.phase().rules.book.points;
        let point = sign / (points as f64).abs().max(1.0);
        // Books that score nothing are still worth making, since they move the game on.
        let usual = if points == 0 { 1.0 } else { points as f64 * point };
        Self { priced: Vec::new(), usual, point, effort: 0 }
    }

    fn by_script(seat: &AwaitedSeat, beliefs: &Beliefs, sign: f64) -> Self {
        let view = seat.view();
        let hand = view.hand();
        let groups = groups_within_reach(seat, &hand);
        let books: Vec<Vec<Card>> =
            groups.iter().map(|group| likeliest_book(view, &hand, *group)).collect();
        let (scores, work) = seat.price_books(sure_hands(view, beliefs), &books);

        let count = scores.len().max(1) as f64;
        let mean = scores.iter().map(|score| *score as f64).sum::<f64>() / count;
        let mean_size = scores.iter().map(|score| (*score as f64).abs()).sum::<f64>() / count;
        let point = sign / mean_size.max(1.0);
        let mut priced = vec![None; view.phase().books.len()];
        for (group, score) in groups.iter().zip(&scores) {
            priced[group.index()] = Some(*score as f64 * point);
        }
        Self { priced, usual: mean * point, point, effort: work.total() }
    }

    #[inline]
    pub fn of(&self, book: GroupId) -> f64 {
        self.priced.get(book.index()).copied().flatten().unwrap_or(self.usual)
    }

    pub fn usual(&self) -> f64 {
        self.usual
    }
}

/// The groups of which the bot holds a card, or could ask for one now.
fn groups_within_reach(seat: &AwaitedSeat, hand: &CardSet) -> Vec<GroupId> {
    let view = seat.view();
    let phase = view.phase();
    let mut groups: Vec<GroupId> = hand.iter().filter_map(|card| phase.books.of(card)).collect();
    if view.question().is_none() {
        for value in seat.menu().values() {
            groups.extend(phase.wanted(value).cards.iter().filter_map(|card| phase.books.of(card)));
        }
    }
    groups.sort_unstable();
    groups.dedup();
    groups
}

/// The book that the bot would make of a group: its own cards first, then others still in play.
fn likeliest_book(view: View, hand: &CardSet, group: GroupId) -> Vec<Card> {
    let phase = view.phase();
    let mut cards: Vec<Card> = phase.books[group].cards.iter().collect();
    cards.sort_by_key(|card| (view.out().contains(*card), !hand.contains(*card)));
    cards.truncate(phase.book_size(group));
    cards.sort_unstable();
    cards
}

/// Whether the aim of the game is to be rid of one's cards.
pub fn is_race_to_empty(view: View) -> bool {
    is_won_by(view, TieBreak::FewestCards)
}

/// Whether the keys make any book, and any card toward one, a gain.
#[inline]
pub fn is_every_book_welcome(view: View) -> bool {
    view.phase().rules.book.points >= 0
        && !is_won_by(view, TieBreak::FewestPoints)
        && !is_race_to_empty(view)
}

/// Whether this is the first test of who wins, with no script to overrule it.
fn is_won_by(view: View, test: TieBreak) -> bool {
    view.phase().rules.end.winner.first() == Some(&test) && !view.has_hook(Hook::Winners)
}
