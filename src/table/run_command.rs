//! What each command does.

use std::io;
use std::path::Path;

use super::command::{self, Command, NonMove};
use super::console::Console;
use super::move_entry::advice;
use super::screen::{Screen, hides_history};
use super::session::{DEFAULT_SAVE, Session};
use super::{render, review};
use crate::check::{self, Sizes};
use crate::game::{EventIndex, Hook};
use crate::record::{RecordedGame, ReplayError, Save};
use crate::rules::Draw;
use crate::ruleset::FileSource;
use crate::text::{self, count};
use crate::wording;

/// How many of the last moves a hint recalls, where the rules hide the history.
const MOVES_RECALLED: usize = 10;

pub fn run(command: Command, session: &mut Session, screen: &mut Screen) -> io::Result<()> {
    match command {
        Command::Hand | Command::Hint if screen.awaits_hand_over(session) => screen
            .confirm_hand_over(session, if command == Command::Hand { "hand" } else { "hint" }),
        Command::Hand if screen.viewer().is_none() => screen.console.say("It is nobody's turn."),
        Command::Hand => screen.show_hand(session).and_then(|()| screen.show_offers(session)),
        Command::Table => screen.show_standings(session),
        Command::History => history(session, screen),
        Command::Hint => hint(session, screen),
        Command::Undo => undo(session, screen),
        Command::Rules => {
            let (ruleset, setup) = (&session.recorded().ruleset, session.view(None).setup());
            let console = &screen.console;
            console.show(&wording::manual(ruleset, setup, console.theme(), console.width()))
        }
        Command::Save(path) | Command::SaveAndQuit(path) => {
            save(session, &mut screen.console, path.as_deref()).map(drop)
        }
        Command::Load(None) => {
            screen.console.say(&format!("Which file? Type it as in `load {DEFAULT_SAVE}`."))
        }
        Command::Load(Some(path)) => match session.open(&path) {
            Ok(recorded) => start(session, screen, recorded, Some(&path)),
            Err(error) => screen.console.show(&format!("Nothing was loaded: {error}")),
        },
        Command::Reload => reload(session, screen),
        Command::Deal => deal(session, screen),
        Command::Help => {
            let legal = session.legal(screen.viewer());
            screen.console.say(&render::how_to_move(screen.narrator(session), &legal))?;
            let console = &screen.console;
            command::summaries(console.theme(), console.width())
                .try_for_each(|it| console.show(&it))
        }
        Command::Review if session.is_over() => {
            screen.console.list(review::review(session.recorded(), screen.console.theme()))
        }
        Command::Review => {
            screen.console.say("A review comes once the hand is over. For now, try `hint`.")
        }
        Command::NonMove(slip) => answer_slip(slip, session, screen),
        Command::Quit => Ok(()),
    }
}

fn answer_slip(slip: NonMove, session: &mut Session, screen: &mut Screen) -> io::Result<()> {
    let narrator = screen.narrator(session);
    let (rules, has_asks) = (&narrator.view.phase().rules, narrator.has_asks());
    let draws = has_asks && rules.turn.draw != Draw::Cards(0) && narrator.view.pond_size() > 0;
    let why = match slip {
        NonMove::Back if session.recorded().last_line().is_none() => {
            "There is no move to `undo` yet."
        }
        NonMove::Back
            if screen.console.confirm("Do you mean `undo`, to take back the last move?")? =>
        {
            return undo(session, screen);
        }
        NonMove::Back => return screen.console.say("Play goes on."),
        _ if session.is_over() => "This hand is over. Type `again` for the next.",
        NonMove::GoFish if has_asks && narrator.view.has_hook(Hook::Answer) => {
            "This game has its own way of answering, which comes up when you are asked."
        }
        NonMove::GoFish if has_asks => {
            "The table answers for you, when you are asked for something that you lack."
        }
        NonMove::Draw if draws => "You draw without typing it, whenever your ask misses.",
        NonMove::GoFish | NonMove::Draw => "There is no drawing for you to do now.",
        NonMove::Pass => {
            "You can't pass while you have a move. With none, the table passes for you."
        }
    };
    let advice =
        if screen.awaits_hand_over(session) { String::new() } else { advice(session, None) };
    screen.console.say(format!("{why} {advice}").trim_end())
}

fn history(session: &Session, screen: &Screen) -> io::Result<()> {
    let (narrator, console) = (screen.narrator(session), &screen.console);
    if hides_history(session) {
        console.list(narrator.story(narrator.view.last_move_of(screen.viewer())))?;
        return console.say("This is a test of memory: only a `hint` recalls earlier turns.");
    }
    let story = narrator.story(EventIndex::default());
    if story.is_empty() { console.say("Nothing has happened yet.") } else { console.list(story) }
}

fn hint(session: &mut Session, screen: &Screen) -> io::Result<()> {
    let (decision, reason) = match session.hint() {
        Some(Ok(hint)) => hint,
        Some(Err(fault)) => return screen.report(session, fault, "hint"),
        None => return screen.console.say("There is no move for you to make."),
    };
    let narrator = screen.narrator(session);
    if hides_history(session) {
        let mut story = narrator.story(EventIndex::default());
        screen.console.list(render::books_laid(narrator))?;
        screen.console.list(story.split_off(story.len().saturating_sub(MOVES_RECALLED)))?;
    }
    screen.console.say(&narrator.hint(&decision, reason))
}

/// Takes back the last line that a person played, and whatever the bots did after it.
fn undo(session: &mut Session, screen: &mut Screen) -> io::Result<()> {
    let Some((moves, person)) = session.recorded().last_line() else {
        return screen.console.say("There is no move to take back.");
    };
    match session.recorded().rewound(moves) {
        Ok(earlier) => screen.switch_game(session, |session| session.rewind_to(earlier))?,
        Err(ReplayError::Fault(fault)) => return screen.report(session, fault, "undo"),
        Err(ReplayError::Misfit) => {
            return screen.console.say("The game can't be played back so far.");
        }
    }
    let narrator = screen.narrator(session);
    let theirs = format!("{}'s", narrator.view.name(person));
    let whose = if narrator.is_you(person) { "Your" } else { &theirs };
    screen.console.say(&format!("{whose} last move is taken back."))
}

fn deal(session: &mut Session, screen: &mut Screen) -> io::Result<()> {
    let hand = screen.narrator(session).hand_or_match();
    let question = format!("This {hand} isn't over. Set it aside and deal the next?");
    if !session.is_over() && !screen.console.confirm(&question)? {
        return screen.console.say("Play goes on.");
    }
    match session.recorded().next_hand() {
        Ok(next) => start(session, screen, next, None),
        Err(fault) => screen.report(session, fault, "deal"),
    }
}

fn start(
    session: &mut Session,
    screen: &mut Screen,
    recorded: RecordedGame,
    file: Option<&Path>,
) -> io::Result<()> {
    if let Some(left) = screen.switch_game(session, |session| session.start(recorded, file))? {
        screen.console.say("The unfinished game is kept. To go back to it:")?;
        screen.console.show(&format!("  load {}", text::path(&left)))?;
    }
    screen.introduce(session, &[])
}

/// Returns whether the game was saved.
pub fn save(session: &mut Session, console: &mut Console, file: Option<&Path>) -> io::Result<bool> {
    let path = session.save_path(file);
    let (shown, save) = (text::path(&path), session.recorded().save());
    let loss = path.is_file().then(|| match Save::read(&path) {
        Ok(old) if save.continues(&old) => None,
        Ok(old) if save.is_same_game(&old) => Some("has moves that this game doesn't"),
        _ => Some("isn't this game"),
    });
    if let Some(loss) = loss.flatten()
        && !console.confirm(&format!("{shown} exists, and {loss}. Replace it?"))?
    {
        return console.say("Nothing was saved. Try `save` with another name.").map(|()| false);
    }
    match session.save_as(path) {
        Ok(()) => console.show(&format!("Saved as {shown}")).map(|()| true),
        Err(error) => console.show(&format!("Can't save as {shown}: {error}")).map(|()| false),
    }
}

fn reload(session: &mut Session, screen: &mut Screen) -> io::Result<()> {
    const UNCHANGED: &str = "The game goes on under the rules that it had.";
    let (save, console) = (session.recorded().save(), &mut screen.console);
    let (files, size) =
        (FileSource::Disk(Path::new(&save.folder)), Sizes::Exactly(save.seats.len()));
    let reloaded = check::ready(&save.selection, files, size).and_then(|ready| {
        console.eprint(&ready.warnings.styled());
        session.recorded().replay_with(ready.ruleset)
    });
    let (recorded, error) = match reloaded {
        Ok(reloaded) => reloaded,
        Err(problems) => {
            console.eprint(&problems.styled());
            return console.say(UNCHANGED);
        }
    };
    let (fitting, all) = (recorded.save().moves.len(), save.moves.len());
    if let Some(error) = error {
        if let ReplayError::Fault(fault) = error {
            console.eprint(&fault.styled());
        }
        let later = match all - fitting - 1 {
            0 => String::new(),
            later => format!(" and the {} after it", count(later, "move")),
        };
        let (number, mover) = (fitting + 1, session.view(None).name(save.moves[fitting].player()));
        let question =
            format!("Move {number}, by {mover}, doesn't fit the new rules. Drop it{later}?");
        if !console.confirm(&question)? {
            return console.say(UNCHANGED);
        }
    }
    screen.switch_game(session, |session| session.replace(recorded))?;
    let replayed = count(fitting, "move");
    screen.console.say(&format!("The rules are reloaded, with {replayed} replayed."))
}
