//! The page of rules, and a page of the matches if the cards don't show them.

use indexmap::IndexSet;
use maud::{Markup, html};

use super::content::secret_matches;
use super::fit::TextBox;
use crate::game::Setup;
use crate::language::say;
use crate::ruleset::Ruleset;
use crate::text;
use crate::wording::{self, Section, Theme};

/// Both columns end to end, in millimeters. Plain type is narrower than the bold that is measured,
/// which makes up for its wider lines.
const COLUMNS: TextBox = TextBox { width: 84.0, height: 370.0, max_size: 4.4 };

/// Rather than be smaller than this, the text runs on to another page.
const MIN_FONT_SIZE: f32 = 2.8;

const MAX_TITLE_CHARS: usize = 100;

pub fn rules(ruleset: &Ruleset, setup: &Setup, theme: Theme) -> Markup {
    let sections = wording::sections(ruleset, setup, theme);
    let answers = answers(setup, theme);
    let size = font_size(&sections);
    let mut all_words =
        sections.iter().map(|section| &section.words).chain(answers.iter().flatten());
    let has_emoji = all_words.any(|words| text::has_emoji(words));
    html! {
        section.rules.emoji[has_emoji] style=(format!("font-size:{size:.2}mm")) {
            header {
                svg viewBox="0 0 100 60" { use href="#fish" {} }
                div {
                    h1 dir="auto" { (text::shorten(&wording::title(ruleset, theme), MAX_TITLE_CHARS)) }
                    @if let Some(summary) = wording::summary(ruleset, theme) { p dir="auto" { (summary) } }
                }
            }
            .sections {
                @for Section { heading, words } in &sections {
                    section {
                        h2 { (heading) }
                        @for line in words.lines() {
                            @if !line.is_empty() { p dir="auto" { (line) } }
                        }
                    }
                }
            }
        }
        @if !answers.is_empty() {
            section.rules.answers.emoji[has_emoji] {
                h2 { (say!(theme, "print-answers")) }
                ul {
                    @for names in &answers {
                        li {
                            @for (index, name) in names.iter().enumerate() {
                                @if index > 0 { span { " = " } }
                                bdi { (name) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn font_size(sections: &[Section]) -> f32 {
    let mut lines = Vec::new();
    for Section { heading, words } in sections {
        lines.push(heading.clone());
        // An empty line stands for the space around the heading.
        lines.push(String::new());
        lines.extend(words.lines().map(str::to_owned));
    }
    COLUMNS.font_size(&lines).max(MIN_FONT_SIZE)
}

/// The names in each set of cards that match. Copies of one card need no answer.
fn answers(setup: &Setup, theme: Theme) -> Vec<Vec<String>> {
    let Some(matches) = secret_matches(setup) else { return Vec::new() };
    let translator = setup.translations.to(theme.language);
    let mut answers = Vec::new();
    for (_, group) in matches.iter() {
        let names: IndexSet<String> = group
            .cards
            .iter()
            .map(|card| translator.value(&setup.deck, setup.deck.name(card)))
            .collect();
        if names.len() > 1 {
            answers.push(names.into_iter().collect());
        }
    }
    answers
}
