//! How the sharp and the casual bot weigh an ask.

use super::beliefs::Beliefs;
use super::ranking::{Ranking, Scored};
use super::reason::Reason;
use super::worth::{Worth, is_race_to_empty};
use crate::game::{Ask, Menu, View};

/// A sure hit is best, unless its book is unwelcome, and an ask that was just answered is worst.
/// Between two players who race to an empty hand, only a hit that completes a book is welcome: any
/// other just relieves the rival of cards.
pub fn rank(view: View, menu: &Menu, beliefs: &Beliefs, worth: &Worth) -> Ranking {
    let (sure, phase, players) = (beliefs.sure_cards(view), view.phase(), view.setup().players);
    let is_race = players == 2 && is_race_to_empty(view);
    let last =
        beliefs.own_last_ask(view.phase_id()).map(|ask| (ask.target, phase.match_of(ask.value)));
    let mut ranking = Ranking::new();
    for value in menu.values() {
        let (matching, wanted) = (phase.match_of(value), &phase.wanted(value).cards);
        for target in menu.targets() {
            let ask = Ask { target, value };
            let targets = ask.targets(view.turn(), players);
            let coming: usize = targets.clone().map(|it| usize::from(sure.get(it, matching))).sum();
            let mut score = 0.0;
            if coming > 0 || last == Some((target, matching)) {
                let book = wanted.iter().find_map(|card| phase.books.of(card));
                let worth = book.map_or(worth.usual(), |book| worth.of(book));
                let completes = |book| {
                    phase.books[book].cards.count_in(&view.hand()) + coming >= phase.book_size(book)
                };
                let is_denied = targets
                    .clone()
                    .all(|it| wanted.iter().all(|card| beliefs.hand(it).has_denied(card)));
                score = match coming {
                    _ if is_denied && worth >= 0.0 => -1.0,
                    0 => 0.0,
                    _ if worth < 0.0 || is_race && !book.is_some_and(completes) => -0.5,
                    _ => 1.0 + worth,
                };
            }
            ranking.push(Scored { ask, score, reason: Reason::Guess });
        }
    }
    ranking
}
