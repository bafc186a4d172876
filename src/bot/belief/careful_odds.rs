//! The chance that one ask hits, worked out from whole deals. It is too slow for choosing an ask,
//! and is for telling a person.
//!
//! Each unseen card lies in one place, and each place can hold only some cards. One way to fill the
//! places is found by matching, and further ways by swapping two cards at a time.

use super::silence::Silences;
use crate::card::{Card, CardSet, Mask};
use crate::game::{Ask, Player, Rng, View};
use crate::rules::MustHold;

/// How many deals are counted. Each is a round of swaps away from the last.
const DEALS: usize = 1000;

/// So many come first and aren't counted, since the matching is no fair deal.
const WARM_UP_DEALS: usize = 50;

/// How often an ask within a family hits when the deals say 0%, 10%, 20% and so on. This was counted
/// in games in which one asks for an exact card.
const HITS_WITHIN_A_FAMILY: [f64; 11] =
    [0.0, 0.09, 0.17, 0.25, 0.35, 0.51, 0.66, 0.79, 0.89, 0.96, 1.0];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Chance {
    Certain,
    Estimate(f64),
}

/// Where one unseen card lies.
#[derive(Clone)]
struct Place {
    /// None in a face-down pile.
    holder: Option<Player>,
    may_hold: CardSet,
    /// By card, how well it would fit what the holder has asked for since it came.
    likelihoods: Vec<f64>,
    /// Whether this is a card that its holder needed for an ask.
    is_required: bool,
}

/// None where players may lie, or the beliefs don't add up.
pub fn chance_of_hit(view: View, ask: Ask, rng: &mut Rng) -> Option<Chance> {
    let silences = Silences::hear(view, view.viewer()?);
    let beliefs = &silences.beliefs;
    if !beliefs.others().all(|(_, hand)| hand.is_truthful()) {
        return None;
    }
    let known = beliefs.placed(view);
    let unseen: CardSet = view.setup().deck.cards().filter(|card| !known.contains(*card)).collect();
    let places = places(view, &silences, &known, &unseen);
    let mut cards = matching(&places, &unseen)?;

    let wanted = &view.phase().wanted(ask.value).cards;
    let targets = ask.targets(view.turn(), view.setup().players);
    let is_targets = |place: &Place| targets.clone().any(|target| place.holder == Some(target));
    if matching(&without(wanted, &places, is_targets), &unseen).is_none() {
        return Some(Chance::Certain);
    }

    let mut hits = 0.0;
    let mut all = 0.0;
    for deal in 0..WARM_UP_DEALS + DEALS {
        stir(&places, &mut cards, rng);
        if deal >= WARM_UP_DEALS {
            let weight = weight(&places, &cards);
            let mut filled = places.iter().zip(&cards);
            all += weight;
            if filled.any(|(place, card)| is_targets(place) && wanted.contains(*card)) {
                hits += weight;
            }
        }
    }
    let is_by_family = matches!(view.phase().rules.ask.must_hold, MustHold::Sharing(_));
    Some(Chance::Estimate(if is_by_family { sharpened(hits / all) } else { hits / all }))
}

/// Where one asks within a family, the beliefs forget how long its members may have been held, and so
/// put each chance too near the middle.
#[expect(clippy::cast_sign_loss, reason = "a chance is never negative")]
fn sharpened(chance: f64) -> f64 {
    let tenths = chance * 10.0;
    let step = (tenths as usize).min(9);
    let below = HITS_WITHIN_A_FAMILY[step];
    let above = HITS_WITHIN_A_FAMILY[step + 1];
    below + (above - below) * (tenths - step as f64)
}

fn places(view: View, silences: &Silences, known: &CardSet, unseen: &CardSet) -> Vec<Place> {
    let mut places = Vec::new();
    let deck = &view.setup().deck;
    let even = vec![1.0; deck.len()];
    for (player, hand) in silences.beliefs.others() {
        for required in &hand.required {
            let may_hold = hand.candidates(*required, view.setup(), known).collect();
            places.push(Place {
                holder: Some(player),
                may_hold,
                likelihoods: even.clone(),
                is_required: true,
            });
        }
        for came in &hand.unseen {
            let may_hold = unseen.iter().filter(|card| hand.can_be(*came, *card)).collect();
            let likelihood = |card| silences.likelihood(player, *came, card);
            let likelihoods = deck.cards().map(likelihood).collect();
            places.push(Place { holder: Some(player), may_hold, likelihoods, is_required: false });
        }
    }
    let in_pile =
        Place { holder: None, may_hold: unseen.clone(), likelihoods: even, is_required: false };
    places.extend(std::iter::repeat_n(in_pile, view.face_down_size()));
    places
}

/// The places, with some of them unable to hold these cards.
fn without(cards: &Mask, places: &[Place], is_changed: impl Fn(&Place) -> bool) -> Vec<Place> {
    let mut places = places.to_vec();
    for place in places.iter_mut().filter(|place| is_changed(place)) {
        place.may_hold.remove_all(cards);
    }
    places
}

/// A card for each place, if every card can have one.
fn matching(places: &[Place], cards: &CardSet) -> Option<Vec<Card>> {
    let mut filled = vec![None; places.len()];
    for card in cards.iter() {
        if !make_room(card, places, &mut filled, &mut vec![false; places.len()]) {
            return None;
        }
    }
    filled.into_iter().collect()
}

/// Puts the card in a free place, or else in one whose own card can be moved on in the same way.
fn make_room(
    card: Card,
    places: &[Place],
    filled: &mut [Option<Card>],
    tried: &mut [bool],
) -> bool {
    let mut fitting = (0..places.len()).filter(|place| places[*place].may_hold.contains(card));
    let free = fitting.clone().find(|place| filled[*place].is_none());
    let found = free.or_else(|| {
        fitting.find(|place| {
            !std::mem::replace(&mut tried[*place], true)
                && filled[*place].is_some_and(|other| make_room(other, places, filled, tried))
        })
    });
    if let Some(place) = found {
        filled[place] = Some(card);
    }
    found.is_some()
}

/// Offers each place a swap with another, which is taken as often as it makes the deal likelier.
fn stir(places: &[Place], cards: &mut [Card], rng: &mut Rng) {
    for first in 0..places.len() {
        let second = rng.below(places.len());
        let fit = |place: usize, card: Card| {
            let Place { may_hold, likelihoods, .. } = &places[place];
            if may_hold.contains(card) { likelihoods[card.index()] } else { 0.0 }
        };
        let as_is = fit(first, cards[first]) * fit(second, cards[second]);
        let swapped = fit(first, cards[second]) * fit(second, cards[first]);
        if swapped > as_is * rng.fraction() {
            cards.swap(first, second);
        }
    }
}

/// A hand with several cards that would have allowed an ask can be laid in the places in as many
/// ways, and must count only once.
fn weight(places: &[Place], cards: &[Card]) -> f64 {
    let ways = |required: &Place| {
        let filled = places.iter().zip(cards);
        let in_hand = filled.filter(|(place, _)| place.holder == required.holder);
        in_hand.filter(|(_, card)| required.may_hold.contains(**card)).count() as f64
    };
    places.iter().filter(|place| place.is_required).map(ways).product::<f64>().recip()
}
