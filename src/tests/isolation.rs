//! Bots, hints and the memo never change a game: the same decisions give the same events.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::holds;
use crate::bot::{Bot, Level};
use crate::file::Durability;
use crate::game::{AwaitedSeat, Deal, Decision, Hook, PrintSink, Seed};
use crate::record::RecordedGame;
use crate::ruleset::{FileSource, Ruleset, Selection};
use crate::script::{described_calls, without_memo};
use crate::simulate::Plan;

const PLAYERS: usize = 3;
const DECISIONS: usize = 24;

/// Every way to read the game. `p` is a player.
const READS: &[&str] = &[
    "game.players",
    "game.active",
    "game.teammates(p)",
    "game.dealer",
    "game.turn",
    "game.next",
    "game.left(p)",
    "game.right(p)",
    "game.name(p)",
    "game.leaders",
    "game.phase",
    "game.deal",
    "game.deck[p]",
    "game.pond_size",
    "game.pile_size(\"discards\")",
    "game.pile(`pond`)",
    "game.pile(`pond`).len()",
    "game.pile(`chest`).len()",
    "game.pile(`discards`)",
    "game.hand(p)",
    "game.hand(game.left(p)).len()",
    "game.hand_size(p)",
    "game.count(game.right(p), `suit`, `hearts`)",
    "game.holds(p, `rank`, `A`)",
    "game.holder(game.deck[0])",
    "game.move",
    "game.books(p)",
    "game.points(p)",
    "game.data.count",
    "game.data.flag",
    "game.data.list",
    "game.data",
    "game",
];

/// Each `@` becomes a number that depends on all of one read.
const HOOKS: &[&str] = &[
    "fn can_ask(game, ask) { let p = ask.player; (@ + ask.target) % 5 != 0 }",
    "fn answer(game, ask, cards) { let p = ask.target; if @ % 4 == 0 { [] } }",
    "fn books(game, p, books) { if @ % 4 == 0 { [] } }",
    "fn points(game, book, points) { let p = book.player; @ + @ }",
    "fn moves(game, p, moves) { if @ % 2 == 0 { [`dig`] } }",
    "fn is_over(game, over) { let p = 1; over || @ == 7 }",
    "fn winners(game, winners) { let p = 2; [@ % 3] }",
    "fn on_start(game) { let p = 0; game.data.count = @; }",
    "fn on_turn(game, p) { game.data.flag = @ % 2 == 0; }",
    "fn on_ask_start(game, ask) { let p = ask.player; if @ % 7 == 0 && game.random(2) == 0 { game.cancel_ask(); } }",
    "fn on_ask(game, ask) { let p = ask.player; game.data.count = @ % 3; }",
    "fn on_book(game, book) { let p = book.player; game.data.list = [@]; game.say(@); }",
    "fn on_move(game, p, label) {
        game.add_points(p, game.choose(p, `How many?`, [@, @ + 1]));
        game.put([`chest`, `discards`][game.random(2)], game.draw(p, 1));
    }",
    "fn on_pass(game, p) { game.say(@); }",
    "fn on_end(game) { let p = 0; game.add_points(p, @); }",
    "fn bot_move(game, p, moves) { if @ % 3 == 0 { moves.get(0) } }",
    "fn bot_choose(game, p, question, choices) { choices[@ % 2] }",
];

const DIGEST: &str = "fn digest(value) {
    let text = value.to_debug();
    let sum = text.len();
    for letter in text.sub_string(0, 12).chars() { sum = (sum * 31 + letter.to_int()) % 101; }
    sum
}";

const KEYS: &str = "piles.chest = 'down'
deck.remove = [{ rank = ['2', '3', '4', '5', '6', '7', '8'] }]
deal.cards = 3
book.size = 2
script = 'rule.rhai'";

fn script() -> impl Strategy<Value = String> {
    let hook = |form: &'static str| {
        let filled = [select(READS), select(READS)].prop_map(move |reads| {
            let fill = |form: String, read| form.replacen('@', &format!("digest({read})"), 1);
            reads.into_iter().fold(form.to_owned(), fill)
        });
        prop::option::weighted(0.7, filled)
    };
    let hooks: Vec<_> = HOOKS.iter().copied().map(hook).collect();
    hooks.prop_map(|hooks| hooks.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

/// A game with scripts of its own, which remember nothing yet.
fn begin(folder: &Path, seed: Seed) -> RecordedGame {
    let ruleset = Ruleset::load(&Selection::of("rule.toml"), FileSource::Disk(folder)).unwrap();
    let binding = ruleset.binding(&Plan::names(PLAYERS), PrintSink::Off).unwrap();
    let mut seats = crate::table::seats(&[], &[Level::Casual; PLAYERS], &binding.setup.deck);
    for (seat, name) in seats.iter_mut().zip(binding.names.iter()) {
        seat.name.clone_from(name);
    }
    let deal = Deal::first(&binding.setup, seed);
    RecordedGame::begin(ruleset, &binding, folder, seats, deal, PrintSink::Off).unwrap()
}

/// Lets thinking bots play, with a hint before some of their decisions.
fn play_with_hints(recorded: &mut RecordedGame, seed: Seed) -> Vec<Decision> {
    let mut decisions = Vec::new();
    while decisions.len() < DECISIONS
        && let Some(mut options) = AwaitedSeat::of(&mut recorded.game)
    {
        let player = options.player();
        if decisions.len() % 8 == 0 {
            Bot::new(Level::Expert, seed, player).advise(&mut options).unwrap();
        }
        let decision = Bot::new(Level::Casual, seed, player).decide(&mut options).unwrap();
        recorded.play(&decision).unwrap();
        decisions.push(decision);
    }
    decisions
}

#[test]
fn the_same_decisions_give_the_same_events_whatever_bots_have_thought() {
    let decided = Cell::new(0);
    holds(60, &(script(), any::<u32>()), |(script, seed)| {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("rule.toml"), KEYS).unwrap();
        fs::write(folder.join("rule.rhai"), format!("{DIGEST}\n{script}")).unwrap();
        let seed = Seed(seed.into());

        let mut live = begin(folder, seed);
        let decisions = play_with_hints(&mut live, seed);
        decided.update(|count| count + decisions.len());

        let replay = || {
            let mut replayed = begin(folder, seed);
            replayed.play_line(&decisions).unwrap();
            replayed
        };
        live.save().write(&folder.join("save.json"), Durability::Kill).unwrap();
        let loaded = RecordedGame::open(&folder.join("save.json")).unwrap();
        for other in [replay(), without_memo(replay), loaded] {
            assert_eq!(other.game.events(), live.game.events());
            assert_eq!(other.game.fingerprint(), live.game.fingerprint());
        }
    });
    assert!(decided.get() > 600, "the games were too short: {} decisions", decided.get());
}

#[test]
fn the_generated_scripts_have_every_read_and_every_hook_of_play() {
    for hook in Hook::all().iter().filter(|hook| hook.is_of_play()) {
        let start = format!("fn {}(", hook.name());
        assert!(HOOKS.iter().any(|form| form.starts_with(&start)), "{start}");
    }
    let reads_of_game = described_calls().filter(|call| call.only_reads);
    for call in reads_of_game.filter(|call| call.usage.starts_with("game.")) {
        let name = call.usage.split('(').next().unwrap();
        assert!(READS.iter().any(|read| read.starts_with(name)), "{name}");
    }
}
