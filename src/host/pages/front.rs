//! The page for someone who has the address but no table's link.

use maud::html;

use super::frame::{self, fish, language_switch};
use crate::language::{Language, say};

/// `problem` says what was wrong with the last try.
pub fn front(problem: Option<&str>, language: Language) -> String {
    let name = say!(language, "page-name");
    let body = html! {
        main.front {
            form.panel action="./" {
                (fish())
                h1 { (name) }
                @if let Some(problem) = problem { p role="alert" { (problem) } }
                label for="code" { (say!(language, "page-code")) }
                input #code name="code" required autofocus autocomplete="off" autocapitalize="none"
                    spellcheck="false" dir="ltr";
                button.primary { (say!(language, "page-go")) }
                (language_switch(language))
            }
        }
    };
    frame::page(language, &name, &[], None, &body)
}
