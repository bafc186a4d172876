//! Saving, loading and undoing all come back to the same game.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;

use super::cases::{self, Case};
use super::{holds, variants};
use crate::bot::{Bot, Level};
use crate::file::Durability;
use crate::game::{AwaitedSeat, Decision};
use crate::record::RecordedGame;

/// Lets the bots make up to so many decisions, and returns the last.
pub fn play(recorded: &mut RecordedGame, decisions: usize) -> Option<Decision> {
    let seed = recorded.save().seed;
    let mut last = None;
    for _ in 0..decisions {
        let Some(mut awaited) = AwaitedSeat::of(&mut recorded.game) else { break };
        let decision =
            Bot::new(Level::Casual, seed, awaited.player()).decide(&mut awaited).unwrap();
        recorded.play(&decision).unwrap();
        last = Some(decision);
    }
    last
}

fn points() -> impl Strategy<Value = (Case, usize)> {
    let shipped = cases::shipped();
    let puts_questions =
        |case: &&Case| ["liar", "literature"].contains(&case.ruleset.selection.ruleset.as_str());
    let asking = shipped.iter().filter(puts_questions);
    let asking = select(asking.cloned().collect::<Vec<_>>());
    let case = prop_oneof![
        1 => select(shipped),
        1 => asking,
        1 => cases::generated(),
        3 => variants::of(cases::generated()),
    ];
    (case, 0..60_usize)
}

#[test]
fn a_game_saved_and_loaded_at_any_point_goes_on_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let mid_move = Cell::new(0);
    let redealt = Cell::new(0);
    holds(300, &points(), |(case, decisions)| {
        let mut original = case.seat(0);
        play(&mut original, decisions);
        mid_move.update(|count| count + u32::from(original.game.is_mid_move()));
        redealt.update(|count| count + u32::from(original.game.state().deal() > 1));
        original.save().write(&path, Durability::Kill).unwrap();
        let mut loaded = RecordedGame::open(&path).unwrap();
        assert_eq!(loaded.game.fingerprint(), original.game.fingerprint());

        assert_eq!(play(&mut loaded, 30), play(&mut original, 30));
        assert_eq!(loaded.game.events(), original.game.events());
        assert_eq!(loaded.save(), original.save());
    });
    assert!(mid_move.get() > 10, "too few cases stopped at a question");
    assert!(redealt.get() > 10, "too few cases reached a second deal");
}

#[test]
fn undo_and_the_same_move_go_on_the_same() {
    holds(150, &points(), |(case, decisions)| {
        let mut original = case.seat(0);
        let Some(last) = play(&mut original, decisions) else { return };
        let mut undone = original.rewound(original.save().moves.len() - 1).unwrap();
        undone.play(&last).unwrap();

        assert_eq!(play(&mut undone, 30), play(&mut original, 30));
        assert_eq!(undone.game.fingerprint(), original.game.fingerprint());
    });
}
