//! What holds of every bot: it knows only what it has seen, and what it is sure of is true.

use std::cell::Cell;

use super::cases::Case;
use super::invariants::for_every_case;
use crate::bot::{Bot, Level, Reason};
use crate::game::{
    AwaitedSeat, Deal, Decision, Event, EventIndex, Game, Mode, Player, PrintSink, Rng, Seed,
    Stream, View,
};
use crate::language::Language;
use crate::ruleset::Selection;
use crate::seat::{Describer, SeatView};
use crate::wording::Narrator;

const LEVELS: [Level; 4] = [Level::Random, Level::Casual, Level::Sharp, Level::Expert];

/// What the awaited player is shown, and what each level of bot would do in their place.
fn outlook(game: &mut Game, case: &Case) -> (SeatView, [Decision; 4]) {
    let legal = game.legal().unwrap();
    let mut seat = AwaitedSeat::of(game).unwrap();
    let view = seat.view();
    let describer = Describer::new(view, Language::ENGLISH);
    let news = describer.news(EventIndex::default(), view.event_index());
    let shown = SeatView::new(describer, news, describer.prompt(&legal));
    let decide = |level| Bot::new(level, case.seed, seat.player()).decide(&mut seat).unwrap();
    (shown, LEVELS.map(decide))
}

#[test]
fn rearranging_unseen_cards_changes_neither_a_bots_decision_nor_the_screen() {
    for_every_case(150, |case| {
        let mut rng: Rng = case.seed.rng(Stream::Dealer);
        let mut game = case.deal(&case.binding(), Mode::Table);
        for _ in 0..rng.below(40) {
            let Some(mut awaited) = AwaitedSeat::of(&mut game) else { return };
            let decision = Bot::new(Level::Sharp, case.seed, awaited.player()).decide(&mut awaited);
            game.decide(&decision.unwrap()).unwrap();
        }
        let Some(player) = game.awaited() else { return };
        let before = outlook(&mut game, case);
        game.rearrange_unseen(player, &mut rng);
        assert_eq!(outlook(&mut game, case), before);
    });
}

#[test]
fn a_bot_that_joins_late_does_what_one_that_sat_through_would() {
    for_every_case(40, |case| {
        let mut game = case.deal(&case.binding(), Mode::Table);
        let level = |seat: Player| LEVELS[(seat.index() + case.seed.0 as usize) % 4];
        let mut bots: Vec<Bot> =
            Player::all(case.players).map(|seat| Bot::new(level(seat), case.seed, seat)).collect();
        for _ in 0..40 {
            let Some(mut awaited) = AwaitedSeat::of(&mut game) else { return };
            let seat = awaited.player();
            let decision = bots[seat.index()].decide(&mut awaited).unwrap();
            assert_eq!(
                Bot::new(level(seat), case.seed, seat).decide(&mut awaited),
                Ok(decision.clone())
            );
            game.decide(&decision).unwrap();
        }
    });
}

/// Plays with careful asks, which make for sure hits, and a script's decisions at random, which stir
/// the cards most. `look` may make a decision of its own.
fn play(case: &Case, mut look: impl FnMut(&mut Game, &mut [Bot]) -> Option<Decision>) {
    let mut game = case.deal(&case.binding(), Mode::Table);
    let level = |seat: Player| [Level::Expert, Level::Casual][seat.index() % 2];
    let mut bots: Vec<Bot> =
        Player::all(case.players).map(|seat| Bot::new(level(seat), case.seed, seat)).collect();
    while game.outcome().is_none() && game.view(None).decisions() < 150 {
        let decision = look(&mut game, &mut bots).unwrap_or_else(|| {
            let mut awaited = AwaitedSeat::of(&mut game).unwrap();
            Bot::new(Level::Random, case.seed, awaited.player()).decide(&mut awaited).unwrap()
        });
        game.decide(&decision).unwrap();
    }
}

fn hint_in_words(view: View, decision: Decision, reason: Reason) -> String {
    let describer = Describer::new(view, Language::ENGLISH);
    let legal = [decision];
    let hint = describer.hint(&legal[0], reason, &legal).unwrap();
    let shown = SeatView::new(describer, Vec::new(), describer.prompt(&legal));
    Narrator::plain(&shown).hint(&hint)
}

#[test]
fn a_hint_that_says_sure_never_misses() {
    let hits = Cell::new(0);
    let books = Cell::new(0);
    for_every_case(200, |case| {
        play(case, |game, bots| {
            let mut awaited = AwaitedSeat::of(game).unwrap();
            let me = awaited.player();
            let event_index = awaited.view().event_index();
            let (ask, reason) = bots[me.index()].ask(&mut awaited).unwrap()?;
            let hint = hint_in_words(awaited.view(), Decision::Ask(ask), reason);
            if !hint.contains("sure") {
                return None;
            }
            let mut after = game.clone();
            after.decide(&Decision::Ask(ask)).unwrap();
            let mut events = after.view(None).events_since(event_index);
            assert!(events.any(Event::is_hit), "{hint}");
            hits.update(|count| count + 1);
            if reason == Reason::SureBook {
                assert!(
                    events
                        .any(|event| matches!(event, Event::Laid { player, .. } if *player == me))
                );
                books.update(|count| count + 1);
            }
            // Some are left, so that knowledge has time to go stale.
            (hits.get() % 3 > 0).then_some(Decision::Ask(ask))
        });
    });
    assert!(hits.get() > 1000 && books.get() > 200, "{hits:?} and {books:?} are too few to tell");
}

#[test]
fn a_hit_that_only_the_careful_odds_call_sure_never_misses() {
    let hits = Cell::new(0);
    for_every_case(60, |case| {
        play(case, |game, _| {
            let mut awaited = AwaitedSeat::of(game).unwrap();
            if !awaited.is_plain_ask() {
                return None;
            }
            let event_index = awaited.view().event_index();
            let mut expert = Bot::new(Level::Expert, case.seed, awaited.player());
            let (ask, at_a_glance) = expert.advise(&mut awaited).unwrap();
            let (_, with_care) = expert.explain(&mut awaited).unwrap();
            if with_care == Reason::SureHit && at_a_glance != with_care {
                let mut after = game.clone();
                after.decide(&ask).unwrap();
                assert!(after.view(None).events_since(event_index).any(Event::is_hit));
                hits.update(|count| count + 1);
            }
            Some(ask)
        });
    });
    assert!(hits.get() > 20, "{hits:?} are too few to tell");
}

#[test]
fn a_chance_is_0_or_100_only_when_that_is_certain() {
    let sure = Cell::new(0);
    for_every_case(100, |case| {
        play(case, |game, bots| {
            let awaited = AwaitedSeat::of(game).unwrap();
            let me = awaited.player();
            // Without a script there is no hook to show it to, so only an expert keeps count.
            let mut expert = Bot::new(Level::Expert, case.seed, me);
            let bot =
                if awaited.view().has_scripts() { &mut bots[me.index()] } else { &mut expert };
            let knowledge = bot.knowledge(&awaited);
            for player in Player::all(case.players) {
                for card in game.view(None).setup().deck.cards() {
                    let is_held = game.state().hand(player).contains(card);
                    let chance = knowledge.chances[player.index()][card.index()];
                    assert_ne!(chance, if is_held { 0 } else { 100 }, "{card:?} and {player:?}");
                    assert_eq!(knowledge.sure[player.index()].contains(card), chance == 100);
                    sure.update(|count| count + usize::from(player != me && chance == 100));
                }
            }
            None
        });
    });
    assert!(sure.get() > 10_000, "{sure:?} are too few to tell");
}

#[test]
fn other_rolls_change_no_decision_until_they_are_seen() {
    let ways_to_keep_a_coin = [
        "game.data.coin = game.random(2);",
        "game.data.coin = 0; if game.random(2) == 1 { game.data.coin = 1; }",
        "game.data = #{ coin: game.random(2) };",
        "game.data.all = [0]; game.data.all[0] = game.random(2);",
        "game.data.heads = 1; if game.random(2) == 1 { game.data.remove(`heads`); }",
    ];
    let folder = tempfile::tempdir().unwrap();
    for keep in ways_to_keep_a_coin {
        let path = folder.path().join("coin.rhai");
        let script = format!(
            "fn on_start(game) {{ {keep} }}
            fn moves(game, p, moves) {{ [`0`, `1`] }}
            fn on_move(game, p, label) {{
                let coin = game.data.coin ?? game.data.all?[0] ?? game.data.heads ?? 0;
                game.add_points(p, if label == `${{coin}}` {{ 5 }} else {{ -1 }});
            }}"
        );
        std::fs::write(&path, script).unwrap();
        let case = Case::new(&Selection::of(path.to_str().unwrap()), 3, Seed(1)).unwrap();
        let binding = case.binding();
        let decisions = (0..8).map(|seed| {
            let deal = Deal { seed: Seed(seed), ..Deal::first(&binding.setup, case.seed) };
            outlook(&mut Game::new(&binding, deal, Mode::Table, PrintSink::Off).unwrap(), &case)
        });
        assert!(decisions.collect::<Vec<_>>().windows(2).all(|pair| pair[0] == pair[1]), "{keep}");
    }
}
