//! The answers that Tab may put after a move's label, without giving anything away.

use indexmap::IndexSet;

use crate::card::Attribute;
use crate::game::{AwaitedSeat, Choice, Decision, Game, View};
use crate::text;
use crate::wording::Narrator;

/// What Tab may put right after a move's label, or None if the move puts no question to its player.
///
/// The choices may be secrets until the move is made, and so may their kind. So the move is tried
/// with the unseen cards dealt afresh, and this gives all of that kind that the player can see.
pub fn opening_answers(game: &Game, label: usize) -> Option<Vec<String>> {
    let view = game.view(game.awaited());
    let mut trial = AwaitedSeat::of(&mut game.clone())?.imagine_any_deal();
    trial.decide(&Decision::Move(label)).ok()?;
    let question = trial.view(view.viewer()).question()?;
    Some(match question.choices.first()? {
        Choice::Player(_) => {
            let is_named =
                |it: &_| *it != question.player || question.choices.contains(&Choice::Player(*it));
            view.players().filter(is_named).map(|player| view.name(player).to_owned()).collect()
        }
        _ if question.choices.iter().any(|choice| matches!(choice, Choice::Card(_))) => {
            cards_in_sight(view)
        }
        _ => {
            let deck = &view.setup().deck;
            let values = |attribute: &Attribute| -> IndexSet<String> {
                deck.cards().filter_map(|card| Some(attribute.of(card)?.to_string())).collect()
            };
            let choices = Narrator::plain(view).choices(question);
            let has_all = |values: &IndexSet<String>| {
                choices.iter().all(|choice| values.iter().any(|it| text::same(it, choice)))
            };
            let values = deck.attributes().map(values).find(has_all).unwrap_or_default();
            Narrator::plain(view).arranged(values.into_iter().collect(), |_, value| value.clone())
        }
    })
}

/// What Tab may put further on in a move: the players, and the cards that the viewer can see.
pub fn known_answers(view: View) -> Vec<String> {
    view.players().map(|player| view.name(player).to_owned()).chain(cards_in_sight(view)).collect()
}

fn cards_in_sight(view: View) -> Vec<String> {
    let (narrator, hand) = (Narrator::plain(view), view.hand());
    let face_up = view.setup().piles().filter_map(|pile| view.pile(pile)).flatten();
    let cards = narrator.arranged_cards(hand.iter().chain(face_up));
    cards.into_iter().map(|card| narrator.card(card)).collect()
}
