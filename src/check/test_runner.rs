//! Running one of a ruleset's own tests: stack the cards, then type the moves.

use std::borrow::Cow;

use super::expect::{self, Played};
use super::test_layout;
use crate::diagnostic::{Blame, Code, Diagnostic, Problems, Provenance};
use crate::game::{AwaitedSeat, DecisionError, EventIndex, Game, Mode, PrintSink};
use crate::parse::{self, Line, ParseError};
use crate::rules::MAX_PLAYERS;
use crate::ruleset::{self, FileKind, FileSource, Ruleset, Test};
use crate::text::{self, quote};
use crate::wording::Narrator;

pub fn run(ruleset: &Ruleset, test: &Test, file_source: FileSource) -> Result<(), Problems> {
    let ruleset = with_options(ruleset, test, file_source)?;
    let in_test = |fault: Diagnostic| {
        let again =
            format!("to repeat it: gofish check {}", text::shell_word(&ruleset.selection.ruleset));
        let fault = fault.note(format!("in the test {}", quote(&test.name)));
        if fault.code.is_met_in_play() { fault.note(again) } else { fault }
    };
    let mut game = deal(&ruleset, test)
        .map_err(|problems| problems.into_iter().map(in_test).collect::<Problems>())?;

    let mut played = Played {
        test,
        steps: Narrator::plain(game.view(None)).story(EventIndex::default()),
        refusal: None,
    };
    let mut ahead = parse::TypedAhead::default();
    for (line, number) in test.moves.iter().zip(1..) {
        let (event_index, speaker) = (game.view(None).event_index(), game.awaited());
        let fails = |message: String| played.failure(&message).at(&line.place);
        let refusal = match parse::understand(&mut game, &line.text) {
            // A test has no secrets from its author, and mustn't pass with words left out.
            Ok(Line { misfit: Some(why), .. }) | Err(ParseError::BadAnswer(why)) => Some(why),
            Ok(understood) => match ahead.play(&mut game, understood) {
                Ok(()) => None,
                Err(DecisionError::Refused(it)) => {
                    Some(Narrator::plain(game.view(speaker)).refusal(&it))
                }
                Err(DecisionError::Fault(fault)) => return Err(in_test(fault).into()),
            },
            Err(ParseError::Fault(fault)) => return Err(in_test(fault).into()),
            Err(ParseError::NotUnderstood(why) | ParseError::Incomplete(why, _)) => {
                return Err(fails(format!("move {number} isn't understood. {why}"))
                    .help(advice(&mut game))
                    .into());
            }
        };
        match refusal {
            None => {
                let story = Narrator::plain(game.view(None)).story(event_index).join(" ");
                played.steps.push(format!("{number}. {}: {story}", quote(&line.text)));
            }
            Some(reason) if number < test.moves.len() || !expect::expects_refusal(test) => {
                return Err(fails(format!("move {number} is refused. {reason}"))
                    .help(advice(&mut game))
                    .into());
            }
            reason => played.refusal = reason,
        }
    }
    played.compare(&game)
}

/// Whose move it is, and something that they could do.
fn advice(game: &mut Game) -> String {
    let legal =
        AwaitedSeat::of(game).and_then(|mut options| options.legal().ok()).unwrap_or_default();
    let Some(player) = game.awaited() else { return "the game is already over".to_owned() };
    let narrator = Narrator::plain(game.view(Some(player)));
    let lines = text::some_of(legal.iter().map(|decision| quote(narrator.typed(decision))), 4);
    format!("it is for {} to move, and these are legal: {lines}", narrator.view.name(player))
}

/// The ruleset under the test's own `with` and `set`. Paths there are relative to the test's file.
fn with_options<'a>(
    ruleset: &'a Ruleset,
    test: &Test,
    file_source: FileSource,
) -> Result<Cow<'a, Ruleset>, Problems> {
    let Some(first) = test.with.first().or(test.set.first()) else {
        return Ok(Cow::Borrowed(ruleset));
    };
    let mut selection = ruleset.selection.clone();
    selection.with.extend(test.with.iter().map(|with| match FileKind::of(&with.text) {
        Some(_) => ruleset::beside(&test.place.source.name, &with.text),
        None => with.text.clone(),
    }));
    selection.set.extend(test.set.iter().map(|setting| setting.text.clone()));
    let covered = |it: Ruleset| Cow::Owned(it.covered_by(ruleset.coverage.clone()));
    ruleset.reselect(&selection, file_source).map(covered).map_err(|problems| {
        let relocate = |problem: Diagnostic| match problem.place.clone() {
            Some(place) if place.source.provenance == Provenance::CommandLine => {
                let written =
                    test.with.iter().chain(&test.set).find(|it| place.text().ends_with(&it.text));
                problem.at(&written.unwrap_or(first).place).blaming(Blame::File)
            }
            _ => problem,
        };
        problems.into_iter().map(relocate).collect()
    })
}

fn deal(ruleset: &Ruleset, test: &Test) -> Result<Game, Problems> {
    let players = test.hands.len();
    if players > MAX_PLAYERS {
        let message = format!("this test seats {players}; the limit is {MAX_PLAYERS} players");
        return Err(Diagnostic::new(Code::OverLimit, message)
            .at(&test.place)
            .help("list fewer hands")
            .into());
    }
    let scripts = ruleset.interpreter(PrintSink::On)?;
    let setup = ruleset.setup_undealt(&scripts, players)?.for_any_layout();

    let deal = test_layout::deal(test, &setup)?;
    let names: Vec<String> = test.hands.iter().map(|(player, _)| player.text.clone()).collect();
    Ok(Game::new(&ruleset.bind(scripts, setup, &names), deal, Mode::Table, PrintSink::On)?)
}
