//! How the sharp and the casual bot weigh an ask.

use super::beliefs::Beliefs;
use super::ranking::Scored;
use super::reason::Reason;
use super::worth::{Worth, is_race_to_empty};
use crate::game::{Ask, Menu, View};

/// A sure hit is best, unless its book is unwelcome, and an ask that was just answered is worst.
/// Between two players who race to an empty hand, only a hit that completes a book is welcome: any
/// other just relieves the rival of cards.
#[inline]
pub fn rank(view: View, menu: &Menu, beliefs: &Beliefs, worth: &Worth) -> Vec<Scored> {
    let (phase, mut few) = (view.phase(), Vec::new());
    let last =
        beliefs.own_last_ask(view.phase_id()).map(|ask| (ask.target, phase.match_of(ask.value)));
    let known = beliefs.known_cards();
    for value in menu.values() {
        let matching = phase.match_of(value);
        let is_last = last.is_some_and(|(_, last)| last == matching);
        if !is_last && !phase.matches[matching].cards.meets(&known) {
            continue;
        }
        for target in menu.targets() {
            let ask = Ask { target, value };
            if let Some(score) = score(view, ask, last == Some((target, matching)), beliefs, worth)
            {
                few.push(Scored { ask, score, reason: Reason::Guess });
            }
        }
    }
    few
}

#[inline]
fn score(view: View, ask: Ask, is_repeat: bool, beliefs: &Beliefs, worth: &Worth) -> Option<f64> {
    let (phase, players) = (view.phase(), view.setup().players);
    let (wanted, mut targets) = (&phase.wanted(ask.value).cards, ask.targets(view.turn(), players));
    let coming: usize = match ask.target {
        Some(target) => beliefs.sure_count(view, target, wanted),
        None => targets.clone().map(|it| beliefs.sure_count(view, it, wanted)).sum(),
    };
    if coming == 0 && !is_repeat {
        return None;
    }
    let book = wanted.iter().find_map(|card| phase.books.of(card));
    let worth = book.map_or(worth.usual(), |book| worth.of(book));
    let completes =
        |book| phase.books[book].cards.count_in(&view.hand()) + coming >= phase.book_size(book);
    if worth >= 0.0 && targets.all(|it| beliefs.hand(it).has_denied(wanted)) {
        Some(-1.0)
    } else if worth < 0.0 || players == 2 && is_race_to_empty(view) && !book.is_some_and(completes)
    {
        (coming > 0).then_some(-0.5)
    } else {
        (coming > 0).then_some(1.0 + worth)
    }
}
