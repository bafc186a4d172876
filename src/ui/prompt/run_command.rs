//! What each command does.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use super::command::{Command, NonMove};
use super::phrases::{self, Listed};
use super::queries;
use super::screen::Screen;
use crate::language::say;
use crate::seat::Hint;
use crate::table::{Change, ChangeError, Cursor, DEFAULT_SAVE, Loss, Overwrite};
use crate::text;
use crate::wording;

/// It breaks when the person is leaving.
pub fn run(command: Command, screen: &mut Screen) -> io::Result<ControlFlow<()>> {
    match command {
        Command::Quit => return Ok(ControlFlow::Break(())),
        Command::SaveAndQuit(path) => {
            if save(screen, path.as_deref())? {
                return Ok(ControlFlow::Break(()));
            }
        }
        Command::GiveUp => {
            if confirm_or_play_on(screen, &say!(screen.theme(), "confirm-quit"))? {
                return Ok(ControlFlow::Break(()));
            }
        }
        Command::Save(path) => drop(save(screen, path.as_deref())?),
        Command::Hand if screen.awaits_hand_over() => screen.confirm_hand_over("hand")?,
        Command::Hint if screen.awaits_hand_over() => screen.confirm_hand_over("hint")?,
        Command::Hand => hand(screen)?,
        Command::Hint => hint(screen)?,
        Command::Table => screen.show_standings(&screen.view())?,
        Command::History => history(screen)?,
        Command::Cancel => cancel(screen)?,
        Command::Undo => undo(screen)?,
        Command::Rules => rules(screen)?,
        Command::Load(path) => load(screen, path.as_deref())?,
        Command::Reload => reload(screen)?,
        Command::Deal => deal(screen)?,
        Command::Help => help(screen)?,
        Command::Review => review(screen)?,
        Command::Query(query) => queries::answer(&query, screen)?,
        Command::NonMove(non_move) => explain(non_move, screen)?,
    }
    Ok(ControlFlow::Continue(()))
}

fn hand(screen: &mut Screen) -> io::Result<()> {
    let view = screen.view();
    if view.you.is_none() {
        return screen.console.say(&say!(screen.theme(), "turn-of-nobody"));
    }
    screen.show_hand(&view)?;
    screen.console.list(screen.narrator(&view).offers())
}

fn rules(screen: &Screen) -> io::Result<()> {
    let console = &screen.console;
    let summary = screen.table.summary();
    console.show(&wording::manual(summary.ruleset, summary.setup, console.theme(), console.width()))
}

fn help(screen: &Screen) -> io::Result<()> {
    let console = &screen.console;
    console.say(&screen.narrator(&screen.view()).how_to_move())?;
    let mut commands = phrases::listed(screen.language());
    // Only the author of a ruleset has files to read again.
    let is_shipped = screen.table.summary().ruleset.is_shipped();
    commands.retain(|listed| !(is_shipped && listed.command == Command::Reload));

    let file = say!(screen.theme(), "help-file");
    let usage = |Listed { command, name, .. }: &Listed| match command {
        Command::Save(_) => format!("{name} [{file}]"),
        Command::Load(_) => format!("{name} {file}"),
        _ => name.clone(),
    };
    let columns = commands.iter().map(|listed| text::width(&usage(listed))).max().unwrap_or(0) + 2;
    for listed in &commands {
        let usage = usage(listed);
        let summary = &listed.summary;
        console.show(&if screen.theme().is_spoken() {
            text::wrap(&format!("{usage}: {summary}."), console.width(), "")
        } else {
            let line = format!("  {}{summary}", text::pad(&usage, columns));
            text::wrap(&line, console.width(), &" ".repeat(columns + 2))
        })?;
    }
    Ok(())
}

fn review(screen: &Screen) -> io::Result<()> {
    let people = screen.table.people();
    if !screen.table.is_over() {
        return screen.console.say(&say!(screen.theme(), "review-too-early"));
    }
    for person in people.iter() {
        let view = screen.table.view(Some(person), screen.table.now(), screen.language());
        if people.len() > 1 {
            screen.console.say(&screen.console.theme().bold(&say!(
                screen.theme(),
                "review-for",
                player = view.name(person),
                who = "other"
            )))?;
        }
        if let Some(review) = screen.table.review(person, view.language) {
            screen.console.list(screen.narrator(&view).review(&review))?;
        }
    }
    Ok(())
}

fn explain(non_move: NonMove, screen: &mut Screen) -> io::Result<()> {
    let view = screen.view();
    let asking = view.rules.asking.as_ref();
    let theme = screen.theme();
    let why = match non_move {
        NonMove::Back if screen.table.prepare_cancel().is_ok() => return cancel(screen),
        NonMove::Back if screen.table.last_to_move().is_none() => say!(theme, "undo-nothing"),
        NonMove::Back => {
            let means_undo = confirm_or_play_on(screen, &say!(theme, "confirm-undo"))?;
            return if means_undo { undo(screen) } else { Ok(()) };
        }
        _ if screen.table.is_over() => {
            say!(theme, "game-is-over", game = screen.narrator(&view).hand_or_match())
        }
        NonMove::GoFish if asking.is_some_and(|asking| asking.is_answered_by_script) => {
            say!(theme, "go-fish-by-script")
        }
        NonMove::GoFish if asking.is_some() => say!(theme, "go-fish-by-table"),
        NonMove::Draw if asking.is_some_and(|asking| asking.draws_on_miss) => {
            say!(theme, "draw-by-table")
        }
        NonMove::GoFish | NonMove::Draw => say!(theme, "draw-nothing"),
        NonMove::Pass => say!(theme, "pass-by-table"),
    };
    let advice = screen.narrator(&view).advice(None);
    screen.console.say(format!("{why} {advice}").trim_end())
}

fn history(screen: &Screen) -> io::Result<()> {
    let view = screen.keyboard.history(screen.table);
    screen.console.list(screen.narrator(&view).story())?;
    if view.rules.hides_history {
        screen.console.say(&say!(screen.theme(), "history-hidden"))
    } else if view.news.is_empty() {
        screen.console.say(&say!(screen.theme(), "nothing-yet"))
    } else {
        Ok(())
    }
}

fn hint(screen: &mut Screen) -> io::Result<()> {
    let language = screen.language();
    let hint = screen.table.person_awaited().map(|person| screen.table.hint(person, language));
    let hint = match hint {
        Some(Ok(Some(hint))) => hint,
        Some(Err(fault)) => return screen.report(fault, "hint"),
        Some(Ok(None)) | None => return screen.console.say(&say!(language, "hint-none")),
    };
    let view = screen.view();
    if view.rules.hides_history {
        let whole_game = screen.keyboard.view_since(screen.table, Cursor::default());
        screen.console.list(screen.narrator(&whole_game).recollection())?;
    }
    if let Hint::Advice(advice) = &hint {
        screen.suggest(advice.typed.clone());
    }
    screen.console.say(&screen.narrator(&view).hint(&hint))
}

fn cancel(screen: &mut Screen) -> io::Result<()> {
    if make_change(screen, screen.table.prepare_cancel(), "cancel")? {
        screen.console.say(&say!(screen.theme(), "canceled"))?;
    }
    Ok(())
}

fn undo(screen: &mut Screen) -> io::Result<()> {
    let person = screen.table.last_to_move();
    if !make_change(screen, screen.table.prepare_undo(), "undo")? {
        return Ok(());
    }
    let view = screen.keyboard.common_view(screen.table);
    screen
        .console
        .list(person.map(|person| say!(screen.narrator(&view).about(person), "undone")))?;
    // The move before it is told again next, and would otherwise look like a new one.
    if screen.table.people().len() == 1 {
        screen.console.say(&say!(screen.theme(), "undone-recap"))?;
    }
    Ok(())
}

fn deal(screen: &mut Screen) -> io::Result<()> {
    if make_change(screen, screen.table.prepare_deal(), "deal")? {
        screen.introduce(&[])?;
    }
    Ok(())
}

fn load(screen: &mut Screen, path: Option<&Path>) -> io::Result<()> {
    let Some(path) = path else {
        return screen.console.say(&say!(screen.theme(), "load-which", file = DEFAULT_SAVE));
    };
    if make_change(screen, screen.table.prepare_load(path), "load")? {
        screen.introduce(&[])?;
    }
    Ok(())
}

fn reload(screen: &mut Screen) -> io::Result<()> {
    let change = screen.table.prepare_reload();
    let replayed = change.as_ref().map_or(0, Change::decision_count);
    if make_change(screen, change, "reload")? {
        screen.console.say(&say!(screen.theme(), "reloaded", count = replayed))?;
    }
    Ok(())
}

/// Applies a change once any loss is confirmed, or says why not. Returns whether it was applied.
fn make_change(
    screen: &mut Screen,
    change: Result<Change, ChangeError>,
    typed: &str,
) -> io::Result<bool> {
    let change = match change {
        Ok(change) => change,
        Err(error) => return say_why_not(screen, error, typed).map(|()| false),
    };
    screen.console.eprint(&change.warnings.styled());
    if let Some(loss) = &change.loss
        && !confirm(screen, loss)?
    {
        return Ok(false);
    }
    screen.apply(change)?;
    Ok(true)
}

fn say_why_not(screen: &mut Screen, error: ChangeError, typed: &str) -> io::Result<()> {
    let theme = screen.theme();
    let why = match error {
        ChangeError::NoMoveToUndo => say!(theme, "undo-nothing"),
        ChangeError::CannotRewind => say!(theme, "undo-too-far"),
        ChangeError::NoMoveToCancel => say!(theme, "cancel-nothing"),
        ChangeError::TooLateToCancel => {
            let advice = screen.narrator(&screen.view()).advice(None);
            [say!(theme, "cancel-too-late"), advice].join(" ")
        }
        ChangeError::Fault(fault) => return screen.report(fault, typed),
        ChangeError::BadSave(error) => {
            return screen.console.show(&say!(theme, "load-failed", error = error.to_string()));
        }
        ChangeError::BadRuleset(problems) => {
            screen.console.eprint(&problems.styled());
            say!(theme, "rules-unchanged")
        }
    };
    screen.console.say(&why)
}

fn confirm(screen: &mut Screen, loss: &Loss) -> io::Result<bool> {
    let view = screen.view();
    let narrator = screen.narrator(&view);
    let Loss::Moves { number, mover, later, fault } = loss else {
        let question = say!(narrator, "confirm-deal", game = narrator.hand_or_match());
        return confirm_or_play_on(screen, &question);
    };
    if let Some(fault) = fault {
        screen.console.eprint(&fault.styled());
    }
    let question = say!(narrator.about(*mover), "confirm-drop", number = number, later = later);
    let is_confirmed = screen.console.confirm(&question)?;
    if !is_confirmed {
        screen.console.say(&say!(narrator, "rules-unchanged"))?;
    }
    Ok(is_confirmed)
}

fn confirm_or_play_on(screen: &mut Screen, question: &str) -> io::Result<bool> {
    let is_confirmed = screen.console.confirm(question)?;
    if !is_confirmed {
        screen.console.say(&say!(screen.theme(), "play-goes-on"))?;
    }
    Ok(is_confirmed)
}

/// Returns whether the game was saved.
fn save(screen: &mut Screen, file: Option<&Path>) -> io::Result<bool> {
    let path = screen.table.save_path(file);
    let theme = screen.theme();
    let shown = text::path(&path);
    if let Some(overwrite) = screen.table.would_overwrite(&path) {
        let question = match overwrite {
            Overwrite::OtherMoves => say!(theme, "confirm-replace-moves", file = &shown),
            Overwrite::OtherFile => say!(theme, "confirm-replace-file", file = &shown),
        };
        if !screen.console.confirm(&question)? {
            screen.console.say(&say!(theme, "save-declined"))?;
            return Ok(false);
        }
    }
    let saved = screen.table.save_as(path);
    screen.console.show(&match &saved {
        Ok(()) => say!(theme, "saved", file = shown),
        Err(error) => say!(theme, "save-failed", file = shown, error = error.to_string()),
    })?;
    Ok(saved.is_ok())
}
