//! The page for someone who has the address but no table's link.

use maud::html;

use super::frame::{self, fish};

/// `problem` says what was wrong with the last try.
pub fn front(problem: Option<&str>) -> String {
    let body = html! {
        main.front {
            form.panel action="./" {
                (fish())
                h1 { "Go Fish" }
                @if let Some(problem) = problem { p role="alert" { (problem) } }
                label for="code" { "Your table's code" }
                input #code name="code" required autofocus autocomplete="off" autocapitalize="none"
                    spellcheck="false";
                button.primary { "Go to the table" }
            }
        }
    };
    frame::page("Go Fish", &[], None, &body)
}
