//! The answers that Tab may put after a move's label, without giving anything away.

use indexmap::IndexSet;

use crate::card::Attribute;
use crate::game::{AwaitedSeat, Choice, Decision, Game, Player, Question, View};
use crate::language::Language;
use crate::seat::Describer;
use crate::text;

/// What Tab may put right after a move's label, or None if the move puts no question to its player.
///
/// The choices may be secrets until the move is made, and so may their kind. So the move is tried
/// with the unseen cards dealt afresh, and this gives all of that kind that the player can see.
pub fn opening_answers(game: &Game, language: Language, label: usize) -> Option<Vec<String>> {
    let view = game.view(game.awaited());
    let describer = Describer::new(view, language);
    let mut imagined = AwaitedSeat::of(&mut game.clone())?.imagine_any_deal();
    imagined.decide(&Decision::Move(label)).ok()?;
    let question = imagined.view(view.viewer()).question()?;
    let has_cards = question.choices.iter().any(|choice| matches!(choice, Choice::Card(_)));
    Some(match question.choices.first()? {
        Choice::Player(_) => players_for(view, question),
        _ if has_cards => cards_in_sight(describer),
        _ => values_for(describer, question),
    })
}

/// What Tab may put further on in a move: the players, and the cards that the viewer can see.
pub fn known_answers(describer: Describer) -> Vec<String> {
    let view = describer.view;
    view.players()
        .map(|player| view.name(player).to_owned())
        .chain(cards_in_sight(describer))
        .collect()
}

/// Everyone else, and the player too if they are among the choices.
fn players_for(view: View, question: &Question) -> Vec<String> {
    let is_listed = |player: &Player| {
        *player != question.player || question.choices.contains(&Choice::Player(*player))
    };
    view.players().filter(is_listed).map(|player| view.name(player).to_owned()).collect()
}

fn cards_in_sight(describer: Describer) -> Vec<String> {
    let view = describer.view;
    let face_up = view.setup().piles().filter_map(|pile| view.pile(pile)).flatten();
    let cards = describer.cards(view.hand().iter().chain(face_up));
    cards.into_iter().map(|card| card.name).collect()
}

/// All the values of the first attribute that has every one of the choices.
fn values_for(describer: Describer, question: &Question) -> Vec<String> {
    let deck = &describer.view.setup().deck;
    let values_of = |attribute: &Attribute| -> IndexSet<String> {
        deck.cards().filter_map(|card| Some(describer.deck().value(attribute.of(card)?))).collect()
    };
    let labels: Vec<String> =
        question.choices.iter().map(|choice| describer.label(choice)).collect();
    let has_all = |values: &IndexSet<String>| {
        labels.iter().all(|label| values.iter().any(|value| text::same(value, label)))
    };
    let mut values =
        Vec::from_iter(deck.attributes().map(values_of).find(has_all).unwrap_or_default());
    describer.hide_order(&mut values, String::clone);
    values
}
