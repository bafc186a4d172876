//! The front ends in a terminal. Each shows only what a seat's view holds.

mod commentary;
mod console;
pub mod kids;
pub mod prompt;
mod render;

use crate::language::Language;
pub use commentary::Commentary;
pub use console::Console;
pub use render::{introduction, open_hands, standings};

/// A save holds no language, so the command that goes on with a game must name it.
fn resume_command(subcommand: &str, language: Language) -> String {
    let command = format!("gofish {subcommand} --resume");
    if language == Language::ENGLISH {
        command
    } else {
        format!("{command} --lang {}", language.tag())
    }
}
