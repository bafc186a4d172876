//! What holds of the seat model, on which every front end stands.

use std::cell::Cell;
use std::thread;

use super::cases::Case;
use super::invariants::for_every_case;
use super::saving::play;
use crate::game::{Player, Seed, Stream};
use crate::language::Language;
use crate::ruleset::Selection;
use crate::seat::{Action, Hint, Prompt, Refusal, SeatView};
use crate::table::{Cursor, Table};

/// More than any game here lasts, so that one that never ends fails its test.
const MOST_STEPS: usize = 2000;

fn as_sent(view: &SeatView) -> String {
    serde_json::to_string(view).unwrap()
}

fn table_of(rules: &str, people: usize, seed: u64) -> Table {
    Table::new(Case::new(&Selection::of(rules), 3, Seed(seed)).unwrap().seat(people), None)
}

/// The awaited person, and what a hint would have them do.
fn advice(table: &mut Table) -> (Player, Action) {
    let person = table.person_awaited().unwrap();
    let Some(Hint::Advice(advice)) = table.hint(person, Language::ENGLISH).unwrap() else {
        panic!("these games have no quiz");
    };
    (person, advice.action)
}

/// Lets a bot move, or else the awaited person follow a hint.
fn step(table: &mut Table) {
    if !table.step_bot() {
        let (person, action) = advice(table);
        table.act(person, table.prompt_id(person), &action, Language::ENGLISH).unwrap();
    }
}

#[test]
fn no_seats_view_changes_when_the_cards_that_it_has_not_seen_are_swapped() {
    let changed_games = Cell::new(0);
    for_every_case(60, |case| {
        let mut rng = case.seed.rng(Stream::Dealer);
        let mut recorded = case.seat(case.players);
        play(&mut recorded, rng.below(40));
        let table = Table::new(recorded.clone(), None);
        for seat in Player::all(case.players) {
            let mut swapped = recorded.clone();
            swapped.game.rearrange_unseen(seat, &mut rng);
            let swapped = Table::new(swapped, None);
            let [before, after] = [&table, &swapped]
                .map(|table| table.view(Some(seat), Cursor::default(), Language::ENGLISH));
            assert_eq!(as_sent(&after), as_sent(&before));

            let [before, after] = [&table, &swapped]
                .map(|table| table.open_view(None, table.now(), Language::ENGLISH));
            changed_games.update(|count| count + usize::from(before != after));
        }
    });
    assert!(changed_games.get() > 500, "{changed_games:?} swaps are too few to tell");
}

#[test]
fn only_the_awaited_seat_is_prompted_and_all_that_it_is_offered_is_taken() {
    for_every_case(20, |case| {
        let mut recorded = case.seat(case.players);
        play(&mut recorded, case.seed.rng(Stream::Dealer).below(20));
        let table = Table::new(recorded, None);
        let Some(awaited) = table.person_awaited() else { return };

        let seats = Player::all(case.players).map(Some).chain([None]);
        for seat in seats.filter(|seat| *seat != Some(awaited)) {
            assert_eq!(table.view(seat, table.now(), Language::ENGLISH).prompt, Prompt::Waiting);
        }
        let offered = table.view(Some(awaited), table.now(), Language::ENGLISH).legal();
        assert!(!offered.is_empty());
        for (action, line) in offered.iter().step_by(offered.len().div_ceil(5)) {
            assert_eq!(
                table.copy().act(awaited, table.prompt_id(awaited), action, Language::ENGLISH),
                Ok(()),
                "{line}"
            );
        }
    });
}

#[test]
fn an_action_from_another_seat_or_for_an_old_prompt_changes_nothing() {
    let mut table = table_of("standard", 3, 1);
    let (person, action) = advice(&mut table);
    let first_prompt = table.prompt_id(person);
    let start = table.now();

    let other = person.after(1, 3);
    assert_eq!(
        table.act(other, table.prompt_id(other), &action, Language::ENGLISH),
        Err(Refusal::OutOfTurn)
    );
    let unoffered = [
        Action::Ask { option: 99, target: Some(other) },
        Action::Ask { option: 0, target: Some(person) },
        Action::Move(0),
        Action::Reply("seven".to_owned()),
        Action::Answer(vec![0]),
    ];
    for action in unoffered {
        let refusal = table.act(person, first_prompt, &action, Language::ENGLISH);
        assert!(matches!(refusal, Err(Refusal::Illegal { .. })), "{action:?}: {refusal:?}");
    }
    assert_eq!(table.now(), start);

    table.act(person, first_prompt, &action, Language::ENGLISH).unwrap();
    let undo = table.prepare_undo().unwrap();
    table.apply(undo);
    assert_eq!(
        table.act(person, first_prompt, &action, Language::ENGLISH),
        Err(Refusal::StalePrompt)
    );
    assert_eq!(table.now(), start);
}

#[test]
fn a_prompt_is_answered_only_once() {
    let mut table = table_of("standard", 1, 1);
    while table.step_bot() {}
    let (person, action) = advice(&mut table);
    let prompt = table.prompt_id(person);
    table.act(person, prompt, &action, Language::ENGLISH).unwrap();
    while table.step_bot() {}
    assert_eq!(table.act(person, prompt, &action, Language::ENGLISH), Err(Refusal::StalePrompt));
}

/// Plays at all the tables by turns, and returns each one's story.
fn play_together(seeds: &[u64]) -> Vec<SeatView> {
    let mut tables: Vec<Table> = seeds.iter().map(|seed| table_of("liar", 1, *seed)).collect();
    for _ in 0..MOST_STEPS {
        tables.iter_mut().filter(|table| !table.is_over()).for_each(step);
    }
    assert!(tables.iter().all(Table::is_over));
    tables.iter().map(|table| table.view(None, Cursor::default(), Language::ENGLISH)).collect()
}

#[test]
fn tables_in_one_process_leave_each_other_alone() {
    let alone = [1, 2, 3, 4].map(|seed| play_together(&[seed]).remove(0));
    let threads = [[1, 2], [3, 4]].map(|seeds| thread::spawn(move || play_together(&seeds)));
    let together = threads.map(|thread| thread.join().unwrap()).concat();
    assert_eq!(together, alone);
    assert_ne!(alone[0], alone[1]);
}
