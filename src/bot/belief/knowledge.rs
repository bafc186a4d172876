//! All that follows from a bot's beliefs, card by card, for a script's bot hooks to read.

use super::beliefs::Beliefs;
use super::hand::{KnownHand, Required};
use super::odds::Odds;
use crate::card::{Card, CardSet};
use crate::game::{Knowledge, Player, View};

/// Each round of elimination may make more cards sure, but hardly ever after this many.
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
    let placed = beliefs.placed(view);
    let sure = sure_hands(view, &beliefs);
    let odds = Odds::new(view, &beliefs, &placed);
    let chances_of = |player: Player| {
        let possible = possible_cards(view, beliefs.hand(player), &placed);
        let percent = |card| {
            if sure[player.index()].contains(card) {
                100
            } else if possible.contains(card) {
                uncertain_percent(odds.of_one_card(player, view.phase().matches.of(card)))
            } else {
                0
            }
        };
        view.setup().deck.cards().map(percent).collect()
    };
    let chances = view.players().map(chances_of).collect();
    Knowledge { sure, chances }
}

/// Scripts are told 0 or 100 only of what is certain.
#[expect(clippy::cast_sign_loss, reason = "it is clamped")]
fn uncertain_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// The cards that each player is sure to hold.
pub fn sure_hands(view: View, beliefs: &Beliefs) -> Vec<CardSet> {
    let sure_hand = |player| {
        if Some(player) == view.viewer() {
            return view.hand();
        }
        // A book that a script has just laid is out of play before its event is heard.
        beliefs.hand(player).seen.iter().filter(|card| !view.out().contains(*card)).collect()
    };
    view.players().map(sure_hand).collect()
}

/// Every card that one of the hand's unknown cards could be.
fn possible_cards(view: View, hand: &KnownHand, placed: &CardSet) -> CardSet {
    let mut possible = CardSet::default();
    // The newest unseen card could be anything that an older one could.
    if let Some(&newest) = hand.unseen.last() {
        let unplaced = view.setup().deck.cards().filter(|card| !placed.contains(*card));
        possible.extend(unplaced.filter(|card| hand.can_be(newest, *card)));
    }
    for required in &hand.required {
        possible.extend(hand.candidates(*required, view.setup(), placed));
    }
    possible
}

/// Cards that haven't been seen in a hand, but must be there.
fn found_by_elimination(view: View, beliefs: &Beliefs) -> Vec<(Player, Card)> {
    let is_up_to_date = |(player, hand): (Player, &KnownHand)| {
        hand.seen.iter().count() + hand.unknown_count() == view.hand_size(player)
    };
    if !beliefs.others().all(is_up_to_date) {
        return Vec::new();
    }
    let placed = beliefs.placed(view);
    let possible_by_player: Vec<(Player, CardSet)> = beliefs
        .others()
        .map(|(player, hand)| (player, possible_cards(view, hand, &placed)))
        .collect();

    let mut found = Vec::new();
    for (player, possible) in &possible_by_player {
        let hand = beliefs.hand(*player);
        let must_hold_all = possible.iter().count() == hand.unknown_count();
        let is_nowhere_else = |card: Card| {
            let mut others = possible_by_player.iter().filter(|(other, _)| other != player);
            view.face_down_size() == 0 && others.all(|(_, cards)| !cards.contains(card))
        };
        let mut sure: CardSet =
            possible.iter().filter(|card| must_hold_all || is_nowhere_else(*card)).collect();
        for required in &hand.required {
            if let Some(card) = only_candidate(view, hand, *required, &placed) {
                sure.insert(card);
            }
        }
        found.extend(sure.iter().map(|card| (*player, card)));
    }
    found
}

/// The card that a required one must be, if there is just one that it could be.
fn only_candidate(
    view: View,
    hand: &KnownHand,
    required: Required,
    placed: &CardSet,
) -> Option<Card> {
    let mut candidates = hand.candidates(required, view.setup(), placed);
    let first = candidates.next()?;
    if candidates.next().is_none() { Some(first) } else { None }
}
