//! What each book is worth to a bot.

use super::beliefs::Beliefs;
use super::knowledge::sure_hands;
use crate::card::{Card, GroupId};
use crate::game::{AwaitedSeat, Hook, View};
use crate::rules::TieBreak;

/// In units of a usual book. A book that counts against its owner is worth less than nothing.
#[derive(Debug)]
pub struct Worth {
    /// By group, where a script scores books. Only those within the bot's reach are priced.
    priced: Vec<Option<f64>>,
    usual: f64,
    /// What a point is worth.
    pub point: f64,
}

impl Worth {
    /// `effort` is increased by what the script takes.
    #[inline]
    pub fn new(seat: &AwaitedSeat, beliefs: &Beliefs, effort: &mut u64) -> Self {
        let view = seat.view();
        let rules = &view.phase().rules;
        let is_reversed = rules.end.winner.first() == Some(&TieBreak::FewestPoints)
            && !view.has_hook(Hook::Winners);
        let direction = if is_reversed { -1.0 } else { 1.0 };
        if view.has_hook(Hook::Points) {
            return Self::by_script(seat, beliefs, direction, effort);
        }
        let point = direction / (rules.book.points as f64).abs().max(1.0);
        // Where books score nothing, they are still the way on.
        let usual = if rules.book.points == 0 { 1.0 } else { rules.book.points as f64 * point };
        Self { priced: Vec::new(), usual, point }
    }

    #[inline(never)]
    fn by_script(seat: &AwaitedSeat, beliefs: &Beliefs, direction: f64, effort: &mut u64) -> Self {
        let view = seat.view();
        let (phase, hand) = (view.phase(), view.hand());
        let asks = view.question().is_none().then(|| seat.menu().values()).into_iter().flatten();
        let wanted = asks.flat_map(|ask| phase.wanted(ask).cards.iter());
        let mut groups: Vec<GroupId> =
            hand.iter().chain(wanted).filter_map(|card| phase.books.of(card)).collect();
        groups.sort_unstable();
        groups.dedup();
        let likeliest_book = |group: &GroupId| {
            let mut cards: Vec<Card> = phase.books[*group].cards.iter().collect();
            cards.sort_by_key(|card| (view.out().contains(*card), !hand.contains(*card)));
            cards.truncate(phase.book_size(*group));
            cards.sort_unstable();
            cards
        };
        let books: Vec<Vec<Card>> = groups.iter().map(likeliest_book).collect();
        let (points, work) = seat.price_books(sure_hands(view, beliefs), &books);
        *effort += work.total();

        let mean = |of: fn(f64) -> f64| {
            points.iter().map(|it| of(*it as f64)).sum::<f64>() / points.len().max(1) as f64
        };
        let point = direction / mean(f64::abs).max(1.0);
        let mut priced = vec![None; phase.books.len()];
        for (group, points) in groups.iter().zip(&points) {
            priced[group.index()] = Some(*points as f64 * point);
        }
        Self { priced, usual: mean(|points| points) * point, point }
    }

    #[inline]
    pub fn of(&self, book: GroupId) -> f64 {
        self.priced.get(book.index()).copied().flatten().unwrap_or(self.usual)
    }

    pub fn usual(&self) -> f64 {
        self.usual
    }
}

/// Whether the first tie-break is to be rid of one's cards.
pub fn is_race_to_empty(view: View) -> bool {
    view.phase().rules.end.winner.first() == Some(&TieBreak::FewestCards)
        && !view.has_hook(Hook::Winners)
}
