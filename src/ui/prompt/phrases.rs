//! The ways to type each command in a language, and the list that `help` gives.

use super::command::{Command, NonMove, Query, TypedCommand};
use crate::language::{ByLanguage, Language, items, say};
use crate::parse::words;
use crate::text;

/// Like the commands' own names, these never give way to a card.
const FIRM_SYNONYMS: [&str; 5] = ["cards", "scores", "books", "exit", "bye"];

/// One of the commands that `help` lists.
pub struct Listed {
    pub command: Command,
    pub name: String,
    pub summary: String,
}

pub fn listed(language: Language) -> Vec<Listed> {
    let all = [
        (Command::Hand, say!(language, "command-hand"), say!(language, "help-hand")),
        (Command::Table, say!(language, "command-table"), say!(language, "help-table")),
        (
            Command::Query(Query::Score),
            say!(language, "command-score"),
            say!(language, "help-score"),
        ),
        (Command::Query(Query::Pond), say!(language, "command-pond"), say!(language, "help-pond")),
        (
            Command::Query(Query::Repeat),
            say!(language, "command-repeat"),
            say!(language, "help-repeat"),
        ),
        (Command::History, say!(language, "command-history"), say!(language, "help-history")),
        (Command::Hint, say!(language, "command-hint"), say!(language, "help-hint")),
        (Command::Cancel, say!(language, "command-cancel"), say!(language, "help-cancel")),
        (Command::Undo, say!(language, "command-undo"), say!(language, "help-undo")),
        (Command::Rules, say!(language, "command-rules"), say!(language, "help-rules")),
        (Command::Save(None), say!(language, "command-save"), say!(language, "help-save")),
        (Command::Load(None), say!(language, "command-load"), say!(language, "help-load")),
        (Command::Reload, say!(language, "command-reload"), say!(language, "help-reload")),
        (Command::Deal, say!(language, "command-deal"), say!(language, "help-deal")),
        (Command::Review, say!(language, "command-review"), say!(language, "help-review")),
        (Command::Help, say!(language, "command-help"), say!(language, "help-help")),
        (Command::Quit, say!(language, "command-quit"), say!(language, "help-quit")),
    ];
    all.into_iter().map(|(command, name, summary)| Listed { command, name, summary }).collect()
}

/// Each command that has other phrases, with the catalog's list of them.
fn synonyms(language: Language) -> Vec<(Command, String)> {
    vec![
        (Command::Hand, say!(language, "typed-hand")),
        (Command::Table, say!(language, "typed-table")),
        (Command::History, say!(language, "typed-history")),
        (Command::Review, say!(language, "typed-review")),
        (Command::Save(None), say!(language, "typed-save")),
        (Command::Load(None), say!(language, "typed-load")),
        (Command::Hint, say!(language, "typed-hint")),
        (Command::Cancel, say!(language, "typed-cancel")),
        (Command::Rules, say!(language, "typed-rules")),
        (Command::Deal, say!(language, "typed-deal")),
        (Command::Help, say!(language, "typed-help")),
        (Command::Quit, say!(language, "typed-quit")),
        (Command::Query(Query::Score), say!(language, "typed-score")),
        (Command::Query(Query::Pond), say!(language, "typed-pond")),
        (Command::Query(Query::Repeat), say!(language, "typed-repeat")),
        (Command::Query(Query::WhoseTurn), say!(language, "typed-turn")),
        (Command::Query(Query::WhatNow), say!(language, "typed-what-now")),
        (Command::GiveUp, say!(language, "typed-give-up")),
        (Command::NonMove(NonMove::Back), say!(language, "typed-back")),
        (Command::NonMove(NonMove::GoFish), say!(language, "typed-go-fish")),
        (Command::NonMove(NonMove::Draw), say!(language, "typed-draw")),
        (Command::NonMove(NonMove::Pass), say!(language, "typed-pass")),
    ]
}

struct Phrase {
    words: Vec<String>,
    command: Command,
    /// Whether it gives way to a card, a player or an answer that goes by the same words.
    yields: bool,
}

/// All that may be typed in one language and in English, as [`bare_words`] gives it.
pub struct Phrases {
    pub language: Language,
    /// The commands' names come first, so that no other phrase hides one.
    all: Vec<Phrase>,
    pub courtesies: Vec<String>,
    /// The openings of a question, the longest first.
    pub how_many: Vec<Vec<String>>,
    pub how_many_filler: Vec<String>,
    pub save_as: Vec<Vec<String>>,
    pub load_from: Vec<Vec<String>>,
    the_game: Vec<Vec<String>>,
}

impl Phrases {
    pub fn of(language: Language) -> &'static Self {
        static PHRASES: ByLanguage<Phrases> = ByLanguage::new();
        PHRASES.get_or_init(language, || Self::new(language))
    }

    fn new(language: Language) -> Self {
        let mut all = Vec::new();
        for Listed { command, name, .. } in language.and_english().flat_map(listed) {
            let yields = matches!(
                command,
                Command::Review | Command::Cancel | Command::Query(Query::Pond | Query::Repeat)
            );
            all.push(Phrase { words: bare_words(&name), command, yields });
        }
        for (command, list) in language.and_english().flat_map(synonyms) {
            for phrase in items(&list) {
                let takes_file = matches!(command, Command::Save(_) | Command::Load(_));
                let yields = !takes_file && !FIRM_SYNONYMS.contains(&phrase.as_str());
                all.push(Phrase { words: bare_words(&phrase), command: command.clone(), yields });
            }
        }
        let list = |list: fn(Language) -> String| -> Vec<Vec<String>> {
            let phrases = language.and_english().flat_map(|language| items(&list(language)));
            phrases.map(|phrase| bare_words(&phrase)).collect()
        };
        let mut how_many = list(|language| say!(language, "typed-how-many"));
        how_many.sort_by_key(|opening| std::cmp::Reverse(opening.len()));
        Self {
            language,
            all,
            courtesies: list(|language| say!(language, "typed-courtesies")).concat(),
            how_many,
            how_many_filler: list(|language| say!(language, "typed-how-many-filler")).concat(),
            save_as: list(|language| say!(language, "typed-save-as")),
            load_from: list(|language| say!(language, "typed-load-from")),
            the_game: list(|language| say!(language, "typed-the-game")),
        }
    }

    pub fn find(&self, words: &[String]) -> Option<TypedCommand> {
        let phrase = self.all.iter().find(|phrase| phrase.words == words)?;
        let yielding = phrase.yields.then(|| words.to_vec());
        Some(TypedCommand { command: phrase.command.clone(), yielding })
    }

    /// The command that this one word always means.
    pub fn named(&self, word: &str) -> Option<&Command> {
        let words = [text::unaccented(&text::fold(word.trim_end_matches(['.', ',', '!', '?'])))];
        let phrase = self.all.iter().find(|phrase| phrase.words == words && !phrase.yields)?;
        Some(&phrase.command)
    }

    pub fn is_the_game(&self, words: &str) -> bool {
        self.the_game.contains(&bare_words(words))
    }
}

/// The command that a line starts with, or is one typo away from.
pub fn nearest(line: &str, language: Language) -> Option<String> {
    let line = text::fold(line);
    let is_near = |name: &str| line.chars().count() > 2 && strsim::osa_distance(&line, name) == 1;
    let mut names = language.and_english().flat_map(listed).map(|listed| listed.name);
    names.find(|name| is_near(name) || line.split(' ').next() == Some(name))
}

/// Folded, and without punctuation or accents.
pub fn bare_words(line: &str) -> Vec<String> {
    words(line).iter().map(|word| text::unaccented(word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_of_every_language_gives_its_own_command() {
        for language in Language::all() {
            let names = listed(language).into_iter().map(|listed| (listed.command, listed.name));
            let english =
                listed(Language::ENGLISH).into_iter().map(|listed| (listed.command, listed.name));
            for (command, list) in names.chain(english).chain(synonyms(language)) {
                for phrase in items(&list) {
                    let parsed = TypedCommand::parse(&phrase, language).map(|typed| typed.command);
                    assert_eq!(parsed.as_ref(), Some(&command), "{phrase} in {language:?}");
                }
            }
        }
    }
}
