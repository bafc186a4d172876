//! All that follows from a bot's beliefs, card by card, for a script's bot hooks to read.

use super::beliefs::Beliefs;
use super::hand::Hand;
use super::odds::Odds;
use crate::card::{Card, CardSet};
use crate::game::{Knowledge, Player, View};

/// Each round may make more cards sure, but hardly ever after so many.
const MOST_ROUNDS: usize = 8;

pub fn deduce(view: View, mut beliefs: Beliefs) -> Knowledge {
    for _ in 0..MOST_ROUNDS {
        let found = found_by_elimination(view, &beliefs);
        if found.is_empty() {
            break;
        }
        for (player, card) in found {
            beliefs.hand_mut(player).show(card, view.setup());
        }
    }
    let (placed, sure) = (beliefs.placed(view), sure_hands(view, &beliefs));
    let odds = Odds::new(view, &beliefs, &placed);
    let of_player = |(player, sure): (Player, &CardSet)| {
        let possible = possible_cards(view, beliefs.hand(player), &placed);
        let percent = |card| match odds.each(player, view.phase().matches.of(card)) {
            _ if sure.contains(card) => 100,
            #[expect(clippy::cast_sign_loss, reason = "it is clamped")]
            chance if possible.contains(card) => (chance * 100.0).round().clamp(1.0, 99.0) as u8,
            _ => 0,
        };
        view.setup().deck.cards().map(percent).collect()
    };
    Knowledge { chances: view.players().zip(&sure).map(of_player).collect(), sure }
}

/// By player.
pub fn sure_hands(view: View, beliefs: &Beliefs) -> Vec<CardSet> {
    // A book that a script has just laid is out before it is told of.
    let others =
        |player| beliefs.hand(player).seen.iter().filter(|card| !view.out().contains(*card));
    let hand =
        |player| if Some(player) == view.viewer() { view.hand() } else { others(player).collect() };
    view.players().map(hand).collect()
}

fn possible_cards(view: View, hand: &Hand, placed: &CardSet) -> CardSet {
    let unseen = view
        .setup()
        .deck
        .cards()
        .filter(|card| hand.unseen.last().is_some_and(|came| hand.can_be(*came, *card)));
    let required = hand
        .required
        .iter()
        .flat_map(|it| it.cards(view.setup()).iter().filter(|card| hand.can_be(it.came, *card)));
    unseen.chain(required).filter(|card| !placed.contains(*card)).collect()
}

fn found_by_elimination(view: View, beliefs: &Beliefs) -> Vec<(Player, Card)> {
    let (placed, mut found) = (beliefs.placed(view), Vec::new());
    let is_up_to_date = |(player, hand): (Player, &Hand)| {
        hand.seen.iter().count() + hand.required.len() + hand.unseen.len() == view.hand_size(player)
    };
    if !beliefs.others().all(is_up_to_date) {
        return found;
    }
    let possible: Vec<_> =
        beliefs.others().map(|(player, it)| (player, possible_cards(view, it, &placed))).collect();
    for ((player, hand), (_, cards)) in beliefs.others().zip(&possible) {
        let has_no_choice = cards.iter().count() == hand.required.len() + hand.unseen.len();
        let is_nowhere_else = |card: Card| {
            view.face_down_size() == 0
                && possible.iter().all(|(it, cards)| *it == player || !cards.contains(card))
        };
        let mut sure: CardSet =
            cards.iter().filter(|card| has_no_choice || is_nowhere_else(*card)).collect();
        for required in &hand.required {
            let seat = required.cards(view.setup()).iter();
            let mut seat =
                seat.filter(|card| !placed.contains(*card) && hand.can_be(required.came, *card));
            sure.extend(seat.next().filter(|_| seat.next().is_none()));
        }
        found.extend(sure.iter().map(|card| (player, card)));
    }
    found
}
