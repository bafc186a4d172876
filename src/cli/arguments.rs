//! Making sense of command lines as people type them, beyond what clap does.

use std::ffi::OsString;
use std::path::Path;

use clap::ColorChoice;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::ruleset::{FileKind, FileSource, Shipped, own};
use crate::{file, text};

/// The flags that take a list with commas, where a space is the likely slip.
const LIST_FLAGS: [&str; 2] = ["--humans", "--bots"];

/// The process's arguments, as text. The first is the program's name.
fn words() -> Vec<String> {
    std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect()
}

/// The process's arguments, with `play` put in if they have one of its flags and no command.
pub fn with_play_implied(program: &clap::Command) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if is_play_implied(program, &words()) {
        arguments.insert(1, "play".into());
    }
    arguments
}

fn is_play_implied(program: &clap::Command, words: &[String]) -> bool {
    let Some(play) = program.find_subcommand("play") else { return false };
    let is_play_flag = |word: &String| {
        let Some(flag) = word.strip_prefix("--") else { return false };
        let name = flag.split_once('=').map_or(flag, |(name, _)| name);
        play.get_arguments().any(|argument| argument.get_long() == Some(name))
    };
    let is_command = |word: &String| word == "help" || program.find_subcommand(word).is_some();

    let starts_with_flag = words.get(1).is_some_and(|word| word.starts_with("--"));
    starts_with_flag && words.iter().any(is_play_flag) && !words[1..].iter().any(is_command)
}

/// `--color` applies to clap's own help and errors too, so it must be known before they are printed.
pub fn color_asked_for() -> ColorChoice {
    let words = words();
    let words: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    match words.windows(2).rfind(|pair| pair[0] == "--color") {
        // A wrong value is left for clap to report.
        Some([_, value]) => value.parse().unwrap_or_default(),
        _ => ColorChoice::default(),
    }
}

/// How to write a list that seems to have been typed with spaces.
pub fn comma_tip() -> Option<String> {
    let words = words();
    for flag in LIST_FLAGS {
        let after_flag = words.iter().skip_while(|word| *word != flag).skip(1);
        let items: Vec<&str> = after_flag
            .take_while(|word| !word.starts_with('-'))
            .map(|word| word.trim_matches(','))
            .collect();
        if items.len() > 1 {
            let list = text::shell_word(&items.join(","));
            return Some(format!("to list several, use commas and no spaces: {flag} {list}"));
        }
    }
    None
}

/// clap's error, safe to print, and with a tip if there is one.
pub fn explained(error: clap::Error) -> clap::Error {
    let mut error = printable(error);
    if let Some(tip) = tip_for(&error) {
        let tips = vec![text::printable(&tip).into()];
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    }
    error
}

fn tip_for(error: &clap::Error) -> Option<String> {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && is_ruleset(word)
    {
        return Some(format!("to play it: gofish play {}", text::shell_word(word)));
    }
    match error.kind() {
        ErrorKind::InvalidSubcommand => flag_tip(),
        ErrorKind::ArgumentConflict => resume_tip(),
        ErrorKind::UnknownArgument => quotes_tip().or_else(comma_tip),
        ErrorKind::ValueValidation | ErrorKind::InvalidValue => comma_tip(),
        _ => None,
    }
}

/// For a flag of `play` that was typed as a command.
fn flag_tip() -> Option<String> {
    match words().get(1)?.as_str() {
        "resume" | "continue" => Some("to go on with a game: gofish play --resume".to_owned()),
        "kids" => Some("for the children's table: gofish play --kids".to_owned()),
        _ => None,
    }
}

fn resume_tip() -> Option<String> {
    let words = words();
    let command = if words.get(1)? == "host" { "host" } else { "play" };
    let is_resuming = words.iter().any(|word| word == "--resume");
    is_resuming.then(|| format!("the game and its options were saved: gofish {command} --resume"))
}

/// For a file whose name has spaces, which the shell has cut into several arguments.
fn quotes_tip() -> Option<String> {
    let words = words();
    let parts = words.iter().skip(2).take_while(|word| !word.starts_with('-'));
    let name = parts.map(String::as_str).collect::<Vec<_>>().join(" ");
    let is_file = name.contains(' ') && Path::new(&name).exists();
    is_file.then(|| format!("put quotes around a name with spaces: \"{name}\""))
}

fn is_ruleset(word: &str) -> bool {
    Shipped::named(word).is_some()
        || FileKind::of(word).is_some()
        || file::DeckFormat::of(word).is_some()
        || own::find(word, "", FileSource::current_folder()).is_some()
}

/// clap repeats the wrong argument as it was given, control codes and all.
fn printable(mut error: clap::Error) -> clap::Error {
    let mut replacements = Vec::new();
    for (kind, value) in error.context() {
        if let ContextValue::String(word) = value
            && word.contains(text::is_control)
        {
            replacements.push((kind, text::printable(word)));
        }
    }
    for (kind, word) in replacements {
        error.insert(kind, ContextValue::String(word));
        // A tip may repeat it too, among color codes that can't be told from its own.
        error.remove(ContextKind::Suggested);
    }
    error
}
