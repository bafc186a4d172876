//! How the sharp and the casual bot weigh an ask.

use std::cmp::Ordering;

use super::aim::Aim;
use super::beliefs::Beliefs;
use super::expert::Reason;
use crate::game::{Ask, View};

/// Sure hits first, and the rest in the order given. Where the aim is an empty hand, only a hit that
/// completes a book is welcome: any other just relieves a rival of cards.
pub fn rank(view: View, beliefs: &Beliefs, mut asks: Vec<Ask>) -> Vec<(Ask, Reason)> {
    let (sure, phase, hand, aim) =
        (beliefs.sure_cards(view), view.phase(), view.hand(), Aim::of(view));
    asks.sort_by_cached_key(|ask| {
        let targets = ask.targets(view.turn(), view.setup().players);
        let coming: usize = targets.map(|target| sure.get(target, phase.match_of(ask.value))).sum();
        let mut books =
            phase.wanted(ask.value).cards.iter().filter_map(|card| phase.books.of(card));
        let completes =
            |book| phase.books[book].cards.count_in(&hand) + coming >= phase.book_size(book);
        match aim {
            _ if coming == 0 => Ordering::Equal,
            Aim::Books => Ordering::Less,
            Aim::EmptyHand if books.any(completes) => Ordering::Less,
            Aim::EmptyHand | Aim::NoBooks => Ordering::Greater,
        }
    });
    asks.into_iter().map(|ask| (ask, Reason::Guess)).collect()
}
