//! What each command does.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use super::command::{self, Command, NonMove};
use super::screen::Screen;
use crate::bot::Level;
use crate::table::{Change, ChangeError, Cursor, DEFAULT_SAVE, Loss, Overwrite};
use crate::text::{self, count};
use crate::wording;

const RULES_UNCHANGED: &str = "The game goes on under the rules that it had.";

/// It breaks when the person is leaving.
pub fn run(command: Command, screen: &mut Screen) -> io::Result<ControlFlow<()>> {
    match command {
        Command::Quit => return Ok(ControlFlow::Break(())),
        Command::SaveAndQuit(path) => {
            if save(screen, path.as_deref())? {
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
        Command::Undo => undo(screen)?,
        Command::Rules => rules(screen)?,
        Command::Load(path) => load(screen, path.as_deref())?,
        Command::Reload => reload(screen)?,
        Command::Deal => deal(screen)?,
        Command::Help => help(screen)?,
        Command::Review => review(screen)?,
        Command::NonMove(non_move) => explain(non_move, screen)?,
    }
    Ok(ControlFlow::Continue(()))
}

fn hand(screen: &mut Screen) -> io::Result<()> {
    let view = screen.view();
    if view.you.is_none() {
        return screen.console.say("It is nobody's turn.");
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
    command::summaries(console.theme(), console.width()).try_for_each(|line| console.show(&line))
}

fn review(screen: &Screen) -> io::Result<()> {
    let people = screen.table.people();
    if !screen.table.is_over() {
        return screen.console.say("A review comes once the hand is over. For now, try `hint`.");
    }
    for person in people.iter() {
        let view = screen.table.view(Some(person), screen.table.now());
        if people.len() > 1 {
            screen
                .console
                .say(&screen.console.theme().bold(&format!("For {}:", view.name(person))))?;
        }
        if let Some(review) = screen.table.review(person) {
            screen.console.list(screen.narrator(&view).review(&review))?;
        }
    }
    Ok(())
}

fn explain(non_move: NonMove, screen: &mut Screen) -> io::Result<()> {
    let view = screen.view();
    let asking = view.rules.asking.as_ref();
    let why = match non_move {
        NonMove::Back if screen.table.last_to_move().is_none() => "There is no move to `undo` yet.",
        NonMove::Back => {
            let means_undo =
                screen.console.confirm("Do you mean `undo`, to take back the last move?")?;
            return if means_undo { undo(screen) } else { screen.console.say("Play goes on.") };
        }
        _ if screen.table.is_over() => "This hand is over. Type `again` for the next.",
        NonMove::GoFish if asking.is_some_and(|asking| asking.is_answered_by_script) => {
            "This game has its own way of answering, which comes up when you are asked."
        }
        NonMove::GoFish if asking.is_some() => {
            "The table answers for you, when you are asked for something that you lack."
        }
        NonMove::Draw if asking.is_some_and(|asking| asking.draws_on_miss) => {
            "You draw without typing it, whenever your ask misses."
        }
        NonMove::GoFish | NonMove::Draw => "There is no drawing for you to do now.",
        NonMove::Pass => {
            "You can't pass while you have a move. With none, the table passes for you."
        }
    };
    let advice = screen.narrator(&view).advice(None);
    screen.console.say(format!("{why} {advice}").trim_end())
}

fn history(screen: &Screen) -> io::Result<()> {
    let view = screen.keyboard.history(screen.table);
    screen.console.list(screen.narrator(&view).story())?;
    if view.rules.hides_history {
        screen.console.say("This is a test of memory: only a `hint` recalls earlier turns.")
    } else if view.news.is_empty() {
        screen.console.say("Nothing has happened yet.")
    } else {
        Ok(())
    }
}

fn hint(screen: &mut Screen) -> io::Result<()> {
    let hint = screen.table.person_awaited().map(|person| screen.table.hint(person, Level::Expert));
    let hint = match hint {
        Some(Ok(Some(hint))) => hint,
        Some(Err(fault)) => return screen.report(fault, "hint"),
        Some(Ok(None)) | None => return screen.console.say("There is no move for you to make."),
    };
    let view = screen.view();
    if view.rules.hides_history {
        let whole_game = screen.keyboard.view_since(screen.table, Cursor::default());
        screen.console.list(screen.narrator(&whole_game).recollection())?;
    }
    screen.console.say(&screen.narrator(&view).hint(&hint))
}

fn undo(screen: &mut Screen) -> io::Result<()> {
    let person = screen.table.last_to_move();
    if !make_change(screen, screen.table.prepare_undo(), "undo")? {
        return Ok(());
    }
    let view = screen.keyboard.common_view(screen.table);
    let whose = match person {
        Some(person) if view.you != Some(person) => format!("{}'s", view.name(person)),
        _ => "Your".to_owned(),
    };
    screen.console.say(&format!("{whose} last move is taken back."))
}

fn deal(screen: &mut Screen) -> io::Result<()> {
    if make_change(screen, screen.table.prepare_deal(), "deal")? {
        screen.introduce(&[])?;
    }
    Ok(())
}

fn load(screen: &mut Screen, path: Option<&Path>) -> io::Result<()> {
    let Some(path) = path else {
        return screen.console.say(&format!("Which file? Type it as in `load {DEFAULT_SAVE}`."));
    };
    if make_change(screen, screen.table.prepare_load(path), "load")? {
        screen.introduce(&[])?;
    }
    Ok(())
}

fn reload(screen: &mut Screen) -> io::Result<()> {
    let change = screen.table.prepare_reload();
    let replayed = count(change.as_ref().map_or(0, Change::decision_count), "move");
    if make_change(screen, change, "reload")? {
        screen.console.say(&format!("The rules are reloaded, with {replayed} replayed."))?;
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
    match error {
        ChangeError::NoMoveToUndo => screen.console.say("There is no move to take back."),
        ChangeError::CannotRewind => screen.console.say("The game can't be played back so far."),
        ChangeError::Fault(fault) => screen.report(fault, typed),
        ChangeError::BadSave(error) => screen.console.show(&format!("Nothing was loaded: {error}")),
        ChangeError::BadRuleset(problems) => {
            screen.console.eprint(&problems.styled());
            screen.console.say(RULES_UNCHANGED)
        }
    }
}

fn confirm(screen: &mut Screen, loss: &Loss) -> io::Result<bool> {
    let view = screen.view();
    let (question, if_declined) = match loss {
        Loss::UnfinishedHand => {
            let hand = screen.narrator(&view).hand_or_match();
            (format!("This {hand} isn't over. Set it aside and deal the next?"), "Play goes on.")
        }
        Loss::Moves { number, mover, later, fault } => {
            if let Some(fault) = fault {
                screen.console.eprint(&fault.styled());
            }
            let mover = view.name(*mover);
            let later = if *later == 0 {
                String::new()
            } else {
                format!(" and the {} after it", count(later, "move"))
            };
            (
                format!("Move {number}, by {mover}, doesn't fit the new rules. Drop it{later}?"),
                RULES_UNCHANGED,
            )
        }
    };
    let is_confirmed = screen.console.confirm(&question)?;
    if !is_confirmed {
        screen.console.say(if_declined)?;
    }
    Ok(is_confirmed)
}

/// Returns whether the game was saved.
fn save(screen: &mut Screen, file: Option<&Path>) -> io::Result<bool> {
    let path = screen.table.save_path(file);
    let shown = text::path(&path);
    if let Some(overwrite) = screen.table.would_overwrite(&path) {
        let what = match overwrite {
            Overwrite::OtherMoves => "has moves that this game doesn't",
            Overwrite::OtherFile => "isn't this game",
        };
        if !screen.console.confirm(&format!("{shown} exists, and {what}. Replace it?"))? {
            screen.console.say("Nothing was saved. Try `save` with another name.")?;
            return Ok(false);
        }
    }
    let saved = screen.table.save_as(path);
    screen.console.show(&match &saved {
        Ok(()) => format!("Saved as {shown}"),
        Err(error) => format!("Can't save as {shown}: {error}"),
    })?;
    Ok(saved.is_ok())
}
