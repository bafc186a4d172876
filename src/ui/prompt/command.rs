//! The commands that can be typed at the prompt, and their parsing.

use std::path::PathBuf;

use super::phrases::{Phrases, bare_words};
use crate::language::Language;
use crate::text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Hand,
    Table,
    History,
    Hint,
    Cancel,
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
    /// It may or may not mean `quit`, so it is confirmed.
    GiveUp,
    Query(Query),
    NonMove(NonMove),
}

/// A short question, which gets a line for an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    Score,
    Pond,
    Repeat,
    WhoseTurn,
    WhatNow,
    /// With the words that follow.
    HowMany(Vec<String>),
}

/// What a newcomer may type, which is no move here but deserves an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NonMove {
    GoFish,
    Draw,
    Pass,
    Back,
}

/// A line that reads as a command.
#[derive(Debug)]
pub struct TypedCommand {
    pub command: Command,
    /// The words that gave it, if it gives way to a card, a player or an answer that has them too.
    pub yielding: Option<Vec<String>>,
}

impl TypedCommand {
    /// A leading `/` is allowed, for where a script's label hides a command.
    pub fn parse(line: &str, language: Language) -> Option<Self> {
        let phrases = Phrases::of(language);
        let firm = |command| Some(Self { command, yielding: None });
        let line = line.trim();
        let line = line.strip_prefix('/').unwrap_or(line);
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match phrases.named(first) {
            Some(Command::Save(_)) => return firm(save(phrases, rest)),
            Some(Command::Load(_)) => {
                return firm(Command::Load(file(after_lead_in(phrases, rest, &phrases.load_from))));
            }
            _ if line == "?" => return firm(Command::Help),
            _ => {}
        }

        let mut words = bare_words(line);
        if let Some(typed) = phrases.find(&words) {
            return Some(typed);
        }
        words.retain(|word| !language.small_words().please.has(word));
        let mut content = words.clone();
        content.retain(|word| !phrases.courtesies.contains(word));
        if let Some(typed) = phrases.find(&words).or_else(|| phrases.find(&content)) {
            return Some(typed);
        }
        if is_save_and_quit(phrases, &content) {
            return firm(Command::SaveAndQuit(None));
        }
        let rest = phrases.how_many.iter().find_map(|opening| words.strip_prefix(&opening[..]))?;
        Some(Self { command: Command::Query(Query::HowMany(rest.to_vec())), yielding: Some(words) })
    }
}

fn is_save_and_quit(phrases: &Phrases, words: &[String]) -> bool {
    let [first, links @ .., last] = words else { return false };
    let ends = [first, last].map(|word| phrases.named(word));
    ends.contains(&Some(&Command::Save(None)))
        && ends.contains(&Some(&Command::Quit))
        && links.iter().all(|word| phrases.language.small_words().links.has(word))
}

/// What follows `save` is a file name, except for an opening "as", and a closing "please" or
/// "and quit".
fn save(phrases: &Phrases, mut rest: &str) -> Command {
    let small_words = phrases.language.small_words();
    while strip_last_word(&mut rest, |word| small_words.please.has(word)) {}
    let quits = strip_last_word(&mut rest, |word| phrases.named(word) == Some(&Command::Quit));
    if quits {
        while strip_last_word(&mut rest, |word| small_words.links.has(word)) {}
    }
    let path = if phrases.is_the_game(rest) {
        None
    } else {
        file(after_lead_in(phrases, rest, &phrases.save_as))
    };
    if quits { Command::SaveAndQuit(path) } else { Command::Save(path) }
}

/// Takes the last word off the line if it passes the test, and says whether it did.
fn strip_last_word(line: &mut &str, test: impl Fn(&str) -> bool) -> bool {
    let (start, last) = line.rsplit_once(char::is_whitespace).unwrap_or(("", line));
    let is_there = test(&text::fold(last.trim_end_matches(['.', ',', '!', '?'])));
    if is_there {
        *line = start.trim_end().trim_end_matches(',');
    }
    is_there
}

/// The file's name in "as NAME" or "the game as NAME", for any of these links.
fn after_lead_in<'a>(phrases: &Phrases, written: &'a str, links: &[Vec<String>]) -> &'a str {
    let mut rest = written.trim_start();
    let mut before = Vec::new();
    while !rest.is_empty() {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        if links.contains(&bare_words(word)) {
            let is_lead_in = before.is_empty() || phrases.is_the_game(&before.join(" "));
            return if is_lead_in { after } else { written };
        }
        before.push(word);
        rest = after.trim_start();
    }
    written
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

    fn parse(line: &str) -> Option<Command> {
        TypedCommand::parse(line, Language::ENGLISH).map(|typed| typed.command)
    }

    #[test]
    fn commands_may_be_polite_but_an_ask_is_not_one() {
        assert_eq!(parse("Show me my HAND, please!"), Some(Command::Hand));
        assert_eq!(parse("/quit"), Some(Command::Quit));
        assert_eq!(parse("ask help"), None);
        assert_eq!(parse("q"), None);
    }

    #[test]
    fn save_and_quit_may_be_put_in_many_ways() {
        for line in
            ["Save & exit!", "please save and quit", "save the game, then quit", "quit and save"]
        {
            assert_eq!(parse(line), Some(Command::SaveAndQuit(None)), "{line}");
        }
        let named = Command::SaveAndQuit(Some("Our Game".into()));
        assert_eq!(parse("save Our Game and quit, please"), Some(named));
        assert_eq!(parse("save 'and quit'"), Some(Command::Save(Some("and quit".into()))));
    }

    #[test]
    fn the_words_that_lead_to_a_file_are_no_part_of_its_name() {
        let mine = || Some(PathBuf::from("mine.json"));
        for line in ["save as mine.json", "Save the game AS mine.json", "save it to 'mine.json'"] {
            assert_eq!(parse(line), Some(Command::Save(mine())), "{line}");
        }
        assert_eq!(parse("save as mine.json and quit"), Some(Command::SaveAndQuit(mine())));
        assert_eq!(parse("load from mine.json"), Some(Command::Load(mine())));
        assert_eq!(parse("save as"), Some(Command::Save(None)));
        for name in ["as.json", "good as gold", "trip to rome"] {
            let expected = Command::Save(Some(name.into()));
            assert_eq!(parse(&format!("save {name}")), Some(expected));
        }
    }

    #[test]
    fn a_file_keeps_its_case_and_spaces() {
        let expected = Command::Save(Some("My Game.json".into()));
        assert_eq!(parse("SAVE \"My Game.json\""), Some(expected));
    }
}
