//! Running one of a ruleset's own tests: stack the cards, then type the moves.

use std::borrow::Cow;

use super::expect::{self, Played};
use super::test_layout;
use crate::diagnostic::{Blame, Code, Diagnostic, Problems};
use crate::game::{DecisionError, EventIndex, Game, Mode, PrintSink};
use crate::language::Language;
use crate::parse::{self, ParseError, TypedAhead, TypedMove};
use crate::rules::MAX_PLAYERS;
use crate::ruleset::{self, FileKind, FileSource, Ruleset, Test};
use crate::seat::{Describer, Prompt, SeatView};
use crate::text::{self, quote};
use crate::wording::Narrator;

const MOST_LINES_ADVISED: usize = 4;

pub fn run(ruleset: &Ruleset, test: &Test, file_source: FileSource) -> Result<(), Problems> {
    let ruleset = with_options(ruleset, test, file_source)?;
    let in_test = |fault: Diagnostic| {
        let fault = fault.note(format!("in the test {}", quote(&test.name)));
        let command = format!("gofish check {}", text::shell_word(&ruleset.selection.ruleset));
        if fault.code.is_met_in_play() {
            fault.note(format!("to repeat it: {command}"))
        } else {
            fault
        }
    };
    let mut game = deal(&ruleset, test)
        .map_err(|problems| problems.into_iter().map(in_test).collect::<Problems>())?;

    let mut played = Played { test, steps: story(&game, EventIndex::default()), refusal: None };
    let mut ahead = TypedAhead::default();
    for (line, number) in test.moves.iter().zip(1..) {
        let start = game.view(None).event_index();
        let may_be_refused = number == test.moves.len() && expect::expects_refusal(test);
        let complaint = match type_line(&mut game, &mut ahead, &line.text) {
            Ok(()) => {
                let story = story(&game, start).join(" ");
                played.steps.push(format!("{number}. {}: {story}", quote(&line.text)));
                continue;
            }
            Err(Unplayed::Refused(why)) if may_be_refused => {
                played.refusal = Some(why);
                continue;
            }
            Err(Unplayed::Refused(why)) => format!("move {number} is refused. {why}"),
            Err(Unplayed::NotUnderstood(why)) => format!("move {number} isn't understood. {why}"),
            Err(Unplayed::Fault(fault)) => return Err(in_test(fault).into()),
        };
        return Err(played.failure(&complaint).at(&line.place).help(advice(&game)).into());
    }
    played.compare(&game)
}

/// Why a test's line wasn't played.
enum Unplayed {
    NotUnderstood(String),
    Refused(String),
    Fault(Diagnostic),
}

fn type_line(game: &mut Game, ahead: &mut TypedAhead, line: &str) -> Result<(), Unplayed> {
    let typed = match parse::understand(game, Language::ENGLISH, line) {
        // A test has no secrets from its author, and mustn't pass with words left out.
        Ok(TypedMove { misfit: Some(why), .. }) | Err(ParseError::BadAnswer(why)) => {
            return Err(Unplayed::Refused(why));
        }
        Ok(typed) => typed,
        Err(ParseError::Fault(fault)) => return Err(Unplayed::Fault(fault)),
        Err(ParseError::NotUnderstood(why) | ParseError::Incomplete(why, _)) => {
            return Err(Unplayed::NotUnderstood(why));
        }
    };
    let first = typed.decisions[0].clone();
    ahead.play(game, typed).map_err(|error| match error {
        DecisionError::Refused(why) => {
            let refusal =
                Describer::new(game.view(game.awaited()), Language::ENGLISH).refusal(why, &first);
            Unplayed::Refused(Narrator::plain(&awaited_view(game)).refusal(&refusal))
        }
        DecisionError::Fault(fault) => Unplayed::Fault(fault),
    })
}

/// As an onlooker is told it.
fn story(game: &Game, since: EventIndex) -> Vec<String> {
    let view = game.view(None);
    let describer = Describer::new(view, Language::ENGLISH);
    let news = describer.news(since, view.event_index());
    Narrator::plain(&SeatView::new(describer, news, Prompt::Waiting)).story()
}

fn awaited_view(game: &Game) -> SeatView {
    let view = game.view(game.awaited());
    let describer = Describer::new(view, Language::ENGLISH);
    let prompt = game.legal().map_or(Prompt::Fault, |legal| describer.prompt(&legal));
    SeatView::new(describer, Vec::new(), prompt)
}

/// Whose move it is, and something that they could do.
fn advice(game: &Game) -> String {
    let Some(player) = game.awaited() else { return "the game is already over".to_owned() };
    let view = awaited_view(game);
    let lines = text::some_of(view.legal().iter().map(|(_, line)| quote(line)), MOST_LINES_ADVISED);
    format!("it is for {} to move, and these are legal: {lines}", view.name(player))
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
    let covered = |reselected: Ruleset| Cow::Owned(reselected.covered_by(ruleset.coverage.clone()));
    ruleset.reselect(&selection, file_source).map(covered).map_err(|problems| {
        let relocate = |problem: Diagnostic| match problem.place.clone() {
            Some(place) if place.is_on_command_line() => {
                let written = test
                    .with
                    .iter()
                    .chain(&test.set)
                    .find(|option| place.text().ends_with(&option.text));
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
    if players == 1 && !ruleset.rules.players.allows(1) {
        return Err(Diagnostic::new(
            Code::BadTest,
            "this test needs the hands of at least two players",
        )
        .at(&test.place)
        .help("add another hand, or for a game that is played alone, set `players.min = 1`")
        .into());
    }
    let scripts = ruleset.interpreter(PrintSink::On)?;
    let setup = ruleset.setup_undealt(&scripts, players)?.for_any_layout();

    let deal = test_layout::deal(test, &setup)?;
    let names: Vec<String> = test.hands.iter().map(|(player, _)| player.text.clone()).collect();
    Ok(Game::new(&ruleset.bind(scripts, setup, &names), deal, Mode::Table, PrintSink::On)?)
}
