//! Making sense of command lines as people type them, beyond what clap does.

use std::ffi::OsString;

use clap::ColorChoice;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::options;
use crate::ruleset::{FileKind, Shipped, own};
use crate::{sheet, text};

/// The flags that take a list with commas, where a space is the likely slip.
const LIST_FLAGS: [&str; 2] = ["--humans", "--bots"];

/// The process's arguments, as text. The first is the program's name.
fn words() -> Vec<String> {
    std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect()
}

/// The process's arguments, with `play` put in if they have one of its flags and no command.
pub fn with_play_implied(program: &clap::Command) -> Vec<OsString> {
    let words = words();
    let play_flags =
        program.find_subcommand("play").into_iter().flat_map(clap::Command::get_arguments);
    let play_flags: Vec<&str> = play_flags.filter_map(clap::Arg::get_long).collect();
    let is_play_flag = |word: &String| {
        let flag = word.strip_prefix("--").and_then(|flag| flag.split('=').next());
        flag.is_some_and(|flag| play_flags.contains(&flag))
    };
    let is_command = |word: &String| word == "help" || program.find_subcommand(word).is_some();

    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let starts_with_flag = words.get(1).is_some_and(|word| word.starts_with("--"));
    if starts_with_flag && words.iter().any(is_play_flag) && !words[1..].iter().any(is_command) {
        arguments.insert(1, "play".into());
    }
    arguments
}

/// `--color` applies to clap's own help and errors too, so it must be known before they are printed.
pub fn color_asked_for() -> ColorChoice {
    let words = words();
    let words: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let value = words.windows(2).rfind(|pair| pair[0] == "--color");
    value.and_then(|pair| pair[1].parse().ok()).unwrap_or_default()
}

/// How to write a list that seems to have been typed with spaces.
pub fn comma_tip() -> Option<String> {
    let words = words();
    LIST_FLAGS.into_iter().find_map(|flag| {
        let after_flag = words.iter().skip_while(|word| *word != flag).skip(1);
        let items: Vec<&str> = after_flag
            .take_while(|word| !word.starts_with('-'))
            .map(|word| word.trim_matches(','))
            .collect();
        let list = text::shell_word(&items.join(","));
        (items.len() > 1)
            .then(|| format!("to list several, use commas and no spaces: {flag} {list}"))
    })
}

/// clap's error, safe to print, and with a tip if there is one.
pub fn explained(error: clap::Error) -> clap::Error {
    let mut error = printable(error);
    let tip = match (error.kind(), error.get(ContextKind::InvalidSubcommand)) {
        (_, Some(ContextValue::String(word))) if is_ruleset(word) => {
            Some(format!("to play it: gofish play {}", text::shell_word(word)))
        }
        (ErrorKind::UnknownArgument | ErrorKind::ValueValidation | ErrorKind::InvalidValue, _) => {
            comma_tip()
        }
        _ => None,
    };
    if let Some(tip) = tip {
        let tips = vec![text::printable(&tip).into()];
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    }
    error
}

fn is_ruleset(word: &str) -> bool {
    Shipped::named(word).is_some()
        || FileKind::of(word).is_some()
        || sheet::Format::of(word).is_some()
        || own::find(word, "", options::disk()).is_some()
}

/// clap repeats the wrong argument as it was given, control codes and all.
fn printable(mut error: clap::Error) -> clap::Error {
    let words = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(word) if word.contains(text::is_control) => Some((kind, word.clone())),
        _ => None,
    });
    for (kind, word) in words.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text::printable(&word)));
        // A tip may repeat it too, among colour codes that can't be told from its own.
        error.remove(ContextKind::Suggested);
    }
    error
}
