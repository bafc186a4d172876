//! What holds of every game, whatever its rules.

use std::cell::RefCell;
use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::cases::{self, Case};
use super::{holds, variants};
use crate::bot::{Bot, Level};
use crate::card::{Card, GroupId};
use crate::game::{
    Ask, AwaitedSeat, Decision, DecisionError, Event, EventIndex, Game, Location, Mode, Outcome,
    Player, Seed, Stream, Transfer, TransferReason, View,
};
use crate::rules::{Draw, Facing, MustHold, Who};
use crate::ruleset::Selection;

/// Tries so many generated rulesets, as many variants, and each shipped ruleset at three table sizes.
pub fn for_every_case(generated: u32, property: impl Fn(&Case)) {
    for_cases(generated, cases::shipped_at_three_sizes(), property);
}

fn for_cases(generated: u32, shipped: Vec<Case>, property: impl Fn(&Case)) {
    holds(generated, &cases::generated(), |case| property(&case));
    holds(generated, &variants::of(cases::generated()), |case| property(&case));
    for case in shipped {
        holds(1, &Just(case), |case| property(&case));
    }
}

/// Plays a game at random to its end, and looks at it before each decision and after the last.
fn play(case: &Case, mode: Mode, mut look: impl FnMut(&mut Game)) -> Game {
    let mut game = case.deal(&case.binding(), mode);
    loop {
        look(&mut game);
        let Some(mut options) = AwaitedSeat::of(&mut game) else { return game };
        let decision = Bot::new(Level::Random, case.seed, options.player()).decide(&mut options);
        game.decide(&decision.unwrap()).unwrap();
    }
}

#[test]
fn no_card_is_made_or_lost_and_every_game_ends_or_stalls() {
    for_cases(300, cases::shipped(), |case| {
        let game = play(case, Mode::Table, |game| {
            let view = game.view(None);
            let state = game.state();
            let held = view.players().flat_map(|player| state.hand(player).iter());
            let piled = view.setup().piles().flat_map(|pile| state.pile(pile));
            let booked = view.players().flat_map(|player| state.books(player));
            let booked: Vec<Card> = booked.flat_map(|book| book.cards.clone()).collect();
            let mut cards: Vec<Card> = held.chain(piled).chain(booked.clone()).collect();
            cards.sort_unstable();
            assert!(cards.into_iter().eq(view.setup().deck.cards()));

            let face_up = view.setup().piles().filter_map(|pile| view.pile(pile)).flatten();
            assert_eq!(*view.out(), face_up.chain(booked).collect());
            for player in view.players() {
                assert_eq!(state.hand(player).iter().count(), state.hand_size(player));
            }
        });
        let limit = game.view(None).phase().rules.end.max_moves;
        assert!(game.view(None).decisions() <= limit);
        assert!(game.outcome() != Some(Outcome::Stalled) || game.view(None).decisions() == limit);
    });
}

#[test]
fn no_variant_of_a_game_that_ends_goes_on_forever() {
    let games = (select(&["standard", "pairs", "hard", "easy"][..]), 2..=6_usize, any::<u32>());
    let games = games.prop_map(|(name, players, seed)| {
        Case::new(&Selection::of(name), players, Seed(seed.into())).unwrap()
    });
    holds(300, &variants::of(games), |case| {
        assert_ne!(play(&case, Mode::ResultOnly, |_| {}).outcome(), Some(Outcome::Stalled));
    });
}

/// Bluffs, and asks of empty hands.
#[derive(Clone, Copy, PartialEq)]
enum SureMisses {
    Barred,
    AsTheKeysSay,
}

/// The rule as it is written, card by card.
fn is_legal_by_the_keys(game: &Game, ask: Ask, sure_misses: SureMisses) -> bool {
    let view = game.view(None);
    let state = game.state();
    let asker = state.turn();
    let deck = &view.setup().deck;
    let rules = &view.phase().rules.ask;
    let hand = state.hand(asker);
    let named = &view.phase().asks[ask.value].cards;
    let may_miss = sure_misses == SureMisses::AsTheKeysSay;
    let holds_cards = |target: Player| state.hand_size(target) > 0;
    let leftward =
        asker.round(state.players()).skip(1).filter(|other| view.active().contains(*other));
    let mut others = leftward.filter(|other| rules.empty_target || holds_cards(*other));
    let team = |player: Player| player.index() % view.setup().teams.unwrap_or(state.players());
    let has_target = match (rules.who, ask.target) {
        (Who::Everyone, None) => others.any(|other| may_miss || holds_cards(other)),
        (Who::Everyone | Who::Nobody, _) | (_, None) => false,
        (_, Some(target)) if !may_miss && !holds_cards(target) => false,
        (Who::Anyone, Some(target)) => others.any(|other| other == target),
        (Who::Opponents, Some(target)) => {
            others.any(|other| other == target && team(other) != team(asker))
        }
        (Who::Left, target) => others.next() == target,
        (Who::Right, target) => others.last() == target,
    };
    if !has_target {
        return false;
    }

    let first_named = named.iter().next().unwrap();
    let attributes: Vec<_> = rules.by.iter().map(|name| deck.attribute(name).unwrap()).collect();
    let is_fetched = |card: &Card| {
        attributes
            .iter()
            .all(|attribute| attribute.index_of(*card) == attribute.index_of(first_named))
    };
    let is_at_large = |card| !hand.contains(card) && !view.out().contains(card);
    let has_required = match &rules.must_hold {
        MustHold::Nothing => true,
        MustHold::Named => named.iter().any(|card| hand.contains(card)),
        MustHold::Sharing(name) => {
            let attribute = deck.attribute(name).unwrap();
            let value = |card| attribute.index_of(card);
            hand.iter().any(|held| {
                named.iter().any(|card| value(card).is_some() && value(card) == value(held))
            })
        }
    };
    (state.hand_size(asker) > 0 || rules.empty_handed)
        && has_required
        && (may_miss && rules.bluff || deck.cards().filter(is_fetched).any(is_at_large))
}

#[test]
fn just_the_legal_asks_are_offered_and_no_hand_keeps_a_book() {
    for_cases(200, cases::shipped(), |case| {
        play(case, Mode::ResultOnly, |game| {
            if game.outcome().is_some() || game.is_mid_move() {
                return;
            }
            let binding = game.binding().clone();
            let phase = binding.setup.phase(game.view(None).phase_id());
            let players = game.view(None).players();
            for player in players.clone() {
                for (id, group) in phase.books.iter() {
                    assert!(group.cards.count_in(game.state().hand(player)) < phase.book_size(id));
                }
            }
            let offered: Vec<Ask> = AwaitedSeat::of(game).unwrap().menu().asks().collect();
            let targets = players.map(Some).chain([None]);
            let all: Vec<Ask> = targets
                .flat_map(|target| phase.asks.iter().map(move |(value, _)| Ask { target, value }))
                .collect();
            let would_draw = !game.pond().is_empty() && phase.rules.turn.draw != Draw::Cards(0);
            let could_hit = |ask: &Ask| is_legal_by_the_keys(game, *ask, SureMisses::Barred);
            let may_miss = would_draw || all.iter().any(could_hit);
            let is_legal =
                |ask: &Ask| may_miss && is_legal_by_the_keys(game, *ask, SureMisses::AsTheKeysSay);
            let legal: Vec<Ask> = all.into_iter().filter(is_legal).collect();
            assert_eq!(offered, legal);
        });
    });
}

#[test]
fn a_refused_decision_changes_nothing() {
    for_every_case(100, |case| {
        let mut rng = case.seed.rng(Stream::Dealer);
        play(case, Mode::Table, |game| {
            // A fingerprint is dear, so only one position in eight is tried.
            if rng.below(8) > 0 {
                return;
            }
            let target = (rng.below(4) > 0).then(|| Player::new(rng.below(case.players + 1)));
            let value = GroupId::new(rng.below(game.view(None).phase().asks.len() + 1));
            let index = rng.below(4);
            let decision = match rng.below(5) {
                0 => Decision::Move(index),
                1 => Decision::Answer(vec![index]),
                _ => Decision::Ask(Ask { target, value }),
            };
            let is_legal = AwaitedSeat::of(game)
                .is_some_and(|mut seat| seat.legal().unwrap().contains(&decision));
            if !is_legal {
                let before = game.fingerprint();
                assert!(matches!(game.decide(&decision), Err(DecisionError::Refused(_))));
                assert_eq!(game.fingerprint(), before);
            }
        });
    });
}

#[test]
fn the_same_seed_gives_the_same_game_watched_or_not_and_dealt_anew_or_again() {
    for_every_case(100, |case| {
        let mut game = play(case, Mode::Table, |_| {});
        assert_eq!(game.events(), play(case, Mode::Table, |_| {}).events());
        let unwatched = play(case, Mode::ResultOnly, |_| {});
        assert_eq!(game.outcome(), unwatched.outcome());
        assert_eq!(game.view(None).decisions(), unwatched.view(None).decisions());

        let fresh = case.deal(game.binding(), Mode::Table);
        game.deal_again(case.seed, fresh.deal().dealer).unwrap();
        assert_eq!(game.events(), fresh.events());
        assert_eq!(game.pond(), fresh.pond());
    });
}

#[test]
fn no_event_or_view_shows_a_card_to_someone_who_should_not_see_it() {
    let kinds_seen = RefCell::new(HashSet::new());
    for_every_case(150, |case| {
        let game = play(case, Mode::Table, |_| {});
        kinds_seen.borrow_mut().extend(game.events().iter().map(kind_of));
        for viewer in game.view(None).players().map(Some).chain([None]) {
            assert_events_keep_secrets(&game, viewer);
            assert_view_keeps_secrets(&game, viewer);
        }
    });
    let transfers = ["Give", "PutBack", "Take", "Put", "AddToBook"];
    let others = ["Shuffled", "Retired", "Shown", "Redealt", "Chose"];
    for kind in transfers.into_iter().chain(others) {
        assert!(kinds_seen.borrow().contains(kind), "no case has the event {kind}");
    }
}

/// The name of an event's variant, or of a transfer's reason.
fn kind_of(event: &Event) -> String {
    let text = match event {
        Event::Transfer(transfer) => format!("{:?}", transfer.why),
        other => format!("{other:?}"),
    };
    text.chars().take_while(char::is_ascii_alphabetic).collect()
}

fn assert_events_keep_secrets(game: &Game, viewer: Option<Player>) {
    let view = game.view(viewer);
    let mut asked = None;
    let mut drawn: &[Card] = &[];
    let events: Vec<&Event> = view.events_since(EventIndex::default()).collect();
    for (at, event) in events.iter().enumerate() {
        match event {
            Event::Asked { ask, phase, .. } => {
                asked = Some((view.setup().phase(*phase), ask.value));
            }
            Event::Transfer(transfer) => {
                assert_eq!(view.open(&transfer.cards).is_some(), may_see(view, transfer));
                let cards = game.uncover(&transfer.cards);
                match (transfer.why, transfer.to) {
                    (TransferReason::Answer, _) => {
                        let (phase, value) = asked.unwrap();
                        assert!(cards.iter().all(|card| phase.wanted(value).cards.contains(*card)));
                    }
                    (TransferReason::Contribute, Location::Hand(layer)) => {
                        assert!(lays_before_next_move(layer, cards, &events[at..]));
                    }
                    (TransferReason::Draw(_), _) => drawn = cards,
                    _ => {}
                }
            }
            Event::Lucky { cards, .. } => {
                assert!(cards.iter().all(|card| drawn.contains(card)));
            }
            Event::Chose { player, .. }
            | Event::Quizzed { player, .. }
            | Event::Said { to: Some(player), .. }
            | Event::Shown { to: Some(player), .. } => {
                assert_eq!(viewer, Some(*player));
            }
            Event::Redealt { deck, .. } => assert!(view.open(deck).is_none()),
            Event::Shown { to: None, .. }
            | Event::Canceled { .. }
            | Event::Shuffled { .. }
            | Event::Retired { .. }
            | Event::Said { to: None, .. }
            | Event::Laid { .. }
            | Event::Passed { .. }
            | Event::Moved { .. }
            | Event::BookMoved { .. }
            | Event::Scored { .. }
            | Event::Revealed { .. }
            | Event::PhaseStarted { .. }
            | Event::Ended { .. } => {}
        }
    }
}

/// Whether the rules let the viewer see the cards of a transfer.
fn may_see(view: View, transfer: &Transfer) -> bool {
    let is_own_hand = |place| view.viewer().map(Location::Hand) == Some(place);
    let can_see_into = |place| match place {
        Location::Hand(_) => is_own_hand(place),
        Location::Pile(pile) => view.setup().facing(pile) == Facing::Up,
        Location::Book(_) => panic!("cards go to and from books for reasons of their own"),
    };
    match transfer.why {
        TransferReason::Answer
        | TransferReason::Contribute
        | TransferReason::AddToBook { .. }
        | TransferReason::Discard => true,
        TransferReason::Deal | TransferReason::Draw(_) | TransferReason::TakeBack => {
            is_own_hand(transfer.to)
        }
        TransferReason::PutBack => is_own_hand(transfer.from),
        TransferReason::Give | TransferReason::Take | TransferReason::Put(_) => {
            can_see_into(transfer.from) || can_see_into(transfer.to)
        }
    }
}

fn assert_view_keeps_secrets(game: &Game, viewer: Option<Player>) {
    let view = game.view(viewer);
    let events: Vec<&Event> = view.events_since(EventIndex::default()).collect();
    assert_eq!(
        view.hand(),
        viewer.map(|player| game.state().hand(player).clone()).unwrap_or_default()
    );
    for (label, value) in view.shown() {
        assert!(events.iter().any(|event| matches!(event,
                    Event::Shown { label: shown, value: Some(text), .. } if shown == label && text == value)));
    }
    let is_face_down = view.phase().rules.book.face == Facing::Down;
    assert!(
        view.players()
            .flat_map(|player| view.books(player))
            .all(|book| book.is_none() == is_face_down)
    );
}

fn lays_before_next_move(player: Player, given: &[Card], events: &[&Event]) -> bool {
    let is_move = |event: &Event| matches!(event, Event::Asked { .. } | Event::Moved { .. });
    events.iter().take_while(|event| !is_move(event)).any(|event| {
        matches!(event, Event::Laid { player: owner, cards, .. }
            if *owner == player && given.iter().all(|card| cards.contains(card)))
    })
}
