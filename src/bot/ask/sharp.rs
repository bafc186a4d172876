//! How the sharp and the casual bot weigh an ask.

use super::ranking::ScoredAsk;
use crate::bot::belief::Beliefs;
use crate::bot::book_values::{BookValues, is_race_to_empty};
use crate::bot::reason::Reason;
use crate::game::{Ask, Menu, View};

/// The score of a sure hit, to which its book's value is added. A guess scores zero.
const SURE_HIT: f64 = 1.0;

/// The score of a sure hit that would do the bot harm.
const UNWELCOME_HIT: f64 = -0.5;

/// The score of an ask for cards that have just been denied.
const SURE_MISS: f64 = -1.0;

/// Scores the few asks about which something is known: the sure hits, and the bot's last ask.
#[inline]
pub fn rank(view: View, menu: &Menu, beliefs: &Beliefs, values: &BookValues) -> Vec<ScoredAsk> {
    let phase = view.phase();
    let last_ask = beliefs.own_last_ask(view.phase_id());
    let last_target = last_ask.map(|ask| ask.target);
    let last_match = last_ask.map(|ask| phase.match_of(ask.value));
    let known = beliefs.known_cards();
    let mut few = Vec::new();
    for value in menu.values() {
        let matching = phase.match_of(value);
        let was_just_asked = last_match == Some(matching);
        if !was_just_asked && !phase.matches[matching].cards.meets(&known) {
            continue;
        }
        for target in menu.targets() {
            let ask = Ask { target, value };
            let is_repeat = was_just_asked && last_target == Some(target);
            if let Some(score) = score(view, ask, is_repeat, beliefs, values) {
                few.push(ScoredAsk { ask, score, reason: Reason::Guess });
            }
        }
    }
    few
}

/// None if the ask is no better and no worse than a guess.
#[inline]
fn score(
    view: View,
    ask: Ask,
    is_repeat: bool,
    beliefs: &Beliefs,
    values: &BookValues,
) -> Option<f64> {
    let phase = view.phase();
    let players = view.setup().players;
    let wanted = &phase.wanted(ask.value).cards;
    let mut targets = ask.targets(view.turn(), players);
    let sure_cards: usize = match ask.target {
        Some(target) => beliefs.sure_count(view, target, wanted),
        None => targets.clone().map(|target| beliefs.sure_count(view, target, wanted)).sum(),
    };
    if sure_cards == 0 && !is_repeat {
        return None;
    }
    let book = wanted.iter().find_map(|card| phase.books.of(card));
    let book_value = book.map_or(values.usual(), |book| values.of(book));
    if book_value >= 0.0 && targets.all(|target| beliefs.hand(target).has_denied(wanted)) {
        return Some(SURE_MISS);
    }
    if sure_cards == 0 {
        return None;
    }
    // Between two players who race to an empty hand, a hit that completes no book just relieves the
    // rival of cards.
    let completes =
        |book| phase.books[book].cards.count_in(&view.hand()) + sure_cards >= phase.book_size(book);
    let helps_rival = players == 2 && is_race_to_empty(view) && !book.is_some_and(completes);
    Some(if book_value < 0.0 || helps_rival { UNWELCOME_HIT } else { SURE_HIT + book_value })
}
