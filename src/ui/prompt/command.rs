//! The commands that can be typed at the prompt, and their parsing.

use std::path::PathBuf;

use crate::text;
use crate::wording::Theme;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Hand,
    Table,
    History,
    Hint,
    Undo,
    Rules,
    Save(Option<PathBuf>),
    SaveAndQuit(Option<PathBuf>),
    Load(Option<PathBuf>),
    Reload,
    Deal,
    Review,
    Help,
    Quit,
    NonMove(NonMove),
}

/// What a newcomer may type, which is no move here but deserves an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NonMove {
    GoFish,
    Draw,
    Pass,
    Back,
}

/// Each command as `help` lists it.
const SUMMARIES: [(&str, &str); 13] = [
    ("hand", "your cards"),
    ("table", "everyone's cards and books"),
    ("history", "what has happened"),
    ("hint", "a good move, and why"),
    ("undo", "take back the last move"),
    ("rules", "how this game is played"),
    ("save [FILE]", "write the game to a file"),
    ("load FILE", "go on with a saved game"),
    ("reload", "read the ruleset's files again, and replay the game under them"),
    ("deal", "the next hand; so do `again` and `restart`"),
    ("review", "once a hand is over, its turning points"),
    ("help", "this list"),
    ("quit", "leave; an unfinished game is kept for `gofish play --resume`"),
];

/// Polite words that are ignored around a command.
const COURTESIES: &[&str] = &[
    "please", "thanks", "show", "give", "see", "me", "my", "the", "a", "i", "need", "what", "are",
    "that", "it", "game",
];

const QUITS: [&str; 3] = ["quit", "exit", "bye"];

/// As commands, these give way to a card, a player or an answer that goes by the same word.
const YIELDING_COMMANDS: &[&str] =
    &["again", "new", "restart", "review", "back", "draw", "pass", "skip", "fish"];

/// Words that may stand between `save` and `quit`.
const LINKS: [&str; 4] = ["and", "then", "&", "+"];

pub fn names() -> impl Iterator<Item = &'static str> {
    SUMMARIES.into_iter().filter_map(|(usage, _)| usage.split(' ').next())
}

pub fn summaries(theme: Theme, width: usize) -> impl Iterator<Item = String> {
    SUMMARIES.into_iter().map(move |(usage, summary)| {
        if theme.is_spoken() {
            text::wrap(&format!("{usage}: {summary}."), width, "")
        } else {
            text::wrap(&format!("  {usage:12} {summary}"), width, &" ".repeat(15))
        }
    })
}

/// Whether the line has one of the commands that yield.
pub fn yields(line: &str) -> bool {
    line.split_whitespace().any(|word| YIELDING_COMMANDS.contains(&bare(word).as_str()))
}

/// The command that a line starts with, or is one typo away from.
pub fn nearest(line: &str) -> Option<&'static str> {
    let line = text::fold(line);
    let is_near = |name: &&str| line.len() > 2 && strsim::osa_distance(&line, name) == 1;
    names().find(|name| is_near(name) || line.split(' ').next() == Some(name))
}

impl Command {
    /// A leading `/` is allowed, for where a script's label hides a command.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim();
        let line = line.strip_prefix('/').unwrap_or(line);
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match bare(first).as_str() {
            "save" => return Some(Self::save(rest)),
            "load" => return Some(Self::Load(file(after_lead_in(rest, &["from"])))),
            _ if line == "?" => return Some(Self::Help),
            _ => {}
        }
        let line = text::fold(line).replace(['.', ',', '!', '?'], " ");
        let words: Vec<_> =
            line.split_whitespace().filter(|word| !COURTESIES.contains(word)).collect();
        let word = match words[..] {
            [word] => word,
            ["play" | "deal" | "start", "again" | "over"] | ["new" | "next", "hand" | "deal"] => {
                "deal"
            }
            ["go", "fish"] => "fish",
            ["go", "back"] => "back",
            ["draw" | "take", "card" | "one"] => "draw",
            ["how", "do" | "to", "play"] | ["how", "do", "you" | "we", "play"] => "rules",
            ["save", ref links @ .., quit] | [quit, ref links @ .., "save"]
                if QUITS.contains(&quit) && links.iter().all(|word| LINKS.contains(word)) =>
            {
                return Some(Self::SaveAndQuit(None));
            }
            _ => return None,
        };
        Some(match word {
            "hand" | "cards" => Self::Hand,
            "table" | "score" | "scores" | "books" => Self::Table,
            "history" => Self::History,
            "hint" => Self::Hint,
            "undo" => Self::Undo,
            "rules" => Self::Rules,
            "save" => Self::Save(None),
            "reload" => Self::Reload,
            "deal" | "again" | "new" | "restart" => Self::Deal,
            "review" => Self::Review,
            "fish" if line.contains("go") => Self::NonMove(NonMove::GoFish),
            "draw" => Self::NonMove(NonMove::Draw),
            "pass" | "skip" => Self::NonMove(NonMove::Pass),
            "back" => Self::NonMove(NonMove::Back),
            "help" => Self::Help,
            _ if QUITS.contains(&word) => Self::Quit,
            _ => return None,
        })
    }

    /// What follows `save` is a file name, except for an opening "as", and a closing "please" or
    /// "and quit".
    fn save(mut rest: &str) -> Self {
        strip_last_word(&mut rest, &["please", "thanks"]);
        let quits = strip_last_word(&mut rest, &QUITS);
        if quits {
            while strip_last_word(&mut rest, &LINKS) {}
        }
        let path = if is_the_game(rest) { None } else { file(after_lead_in(rest, &["as", "to"])) };
        if quits { Self::SaveAndQuit(path) } else { Self::Save(path) }
    }
}

/// Takes the last word off the line if it is one of these, and says whether it did.
fn strip_last_word(line: &mut &str, words: &[&str]) -> bool {
    let (start, last) = line.rsplit_once(char::is_whitespace).unwrap_or(("", line));
    let is_there = words.contains(&bare(last).as_str());
    if is_there {
        *line = start.trim_end().trim_end_matches(',');
    }
    is_there
}

fn is_the_game(words: &str) -> bool {
    ["the game", "my game", "this game", "it"].contains(&bare(words).as_str())
}

/// The file's name in "as NAME" or "the game as NAME", for any of these links.
fn after_lead_in<'a>(written: &'a str, links: &[&str]) -> &'a str {
    let mut rest = written.trim_start();
    let mut before = Vec::new();
    while !rest.is_empty() {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        if links.contains(&bare(word).as_str()) {
            let before = before.join(" ");
            let is_lead_in = before.is_empty() || bare(&before) == "game" || is_the_game(&before);
            return if is_lead_in { after } else { written };
        }
        before.push(word);
        rest = after.trim_start();
    }
    written
}

/// Folded, and without the punctuation after it.
fn bare(word: &str) -> String {
    text::fold(word.trim_end_matches(['.', ',', '!', '?']))
}

/// No shell has seen the line, so quotes and `~` are dealt with here.
fn file(written: &str) -> Option<PathBuf> {
    let written = written.trim();
    let unquoted = |mark: char| written.strip_prefix(mark)?.strip_suffix(mark);
    let written = unquoted('"').or_else(|| unquoted('\'')).unwrap_or(written);
    match written.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((inside, home)) => Some(home.join(inside)),
        None => (!written.is_empty()).then(|| written.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_command_is_obeyed() {
        assert!(names().all(|name| Command::parse(name).is_some()));
    }

    #[test]
    fn commands_may_be_polite_but_an_ask_is_not_one() {
        assert_eq!(Command::parse("Show me my HAND, please!"), Some(Command::Hand));
        assert_eq!(Command::parse("/quit"), Some(Command::Quit));
        assert_eq!(Command::parse("ask help"), None);
        assert_eq!(Command::parse("q"), None);
    }

    #[test]
    fn save_and_quit_may_be_put_in_many_ways() {
        for line in
            ["Save & exit!", "please save and quit", "save the game, then quit", "quit and save"]
        {
            assert_eq!(Command::parse(line), Some(Command::SaveAndQuit(None)), "{line}");
        }
        let named = Command::SaveAndQuit(Some("Our Game".into()));
        assert_eq!(Command::parse("save Our Game and quit, please"), Some(named));
        assert_eq!(Command::parse("save 'and quit'"), Some(Command::Save(Some("and quit".into()))));
    }

    #[test]
    fn the_words_that_lead_to_a_file_are_no_part_of_its_name() {
        let mine = || Some(PathBuf::from("mine.json"));
        for line in ["save as mine.json", "Save the game AS mine.json", "save it to 'mine.json'"] {
            assert_eq!(Command::parse(line), Some(Command::Save(mine())), "{line}");
        }
        assert_eq!(
            Command::parse("save as mine.json and quit"),
            Some(Command::SaveAndQuit(mine()))
        );
        assert_eq!(Command::parse("load from mine.json"), Some(Command::Load(mine())));
        assert_eq!(Command::parse("save as"), Some(Command::Save(None)));
        for name in ["as.json", "good as gold", "trip to rome"] {
            let expected = Command::Save(Some(name.into()));
            assert_eq!(Command::parse(&format!("save {name}")), Some(expected));
        }
    }

    #[test]
    fn a_file_keeps_its_case_and_spaces() {
        let expected = Command::Save(Some("My Game.json".into()));
        assert_eq!(Command::parse("SAVE \"My Game.json\""), Some(expected));
    }
}
