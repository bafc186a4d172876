//! The page of rules, with the answers where the cards keep them back.

use indexmap::IndexSet;
use maud::{Markup, html};

use super::content::secret_matches;
use super::fit::Room;
use crate::card::Grouping;
use crate::game::Setup;
use crate::ruleset::Ruleset;
use crate::text;
use crate::wording;

/// Both columns end to end, in millimetres. Plain type is narrower than the bold that is measured,
/// which makes up for its wider lines.
const COLUMNS: Room = Room { width: 84.0, height: 370.0, largest: 4.4 };

/// Rather than be smaller than this, the text runs on to another page.
const SMALLEST: f32 = 2.8;

pub fn rules(ruleset: &Ruleset, setup: &Setup) -> Markup {
    let sections = wording::sections(ruleset, setup);
    let answers = answers(setup);
    let lines = sections
        .iter()
        .flat_map(|(heading, words)| [heading.as_str(), ""].into_iter().chain(words.lines()));
    let lines = lines.map(str::to_owned).chain(answers.iter().map(|names| names.join(" = ")));
    let size = COLUMNS.fit(&lines.collect::<Vec<_>>()).max(SMALLEST);
    html! {
        section.rules style=(format!("font-size:{size:.2}mm")) {
            header {
                svg viewBox="0 0 100 60" { use href="#fish" {} }
                div {
                    h1 dir="auto" { (text::shorten(&ruleset.title(), 100)) }
                    @if let Some(summary) = &ruleset.summary { p dir="auto" { (summary) } }
                }
            }
            .sections {
                @for (heading, words) in &sections {
                    section {
                        h2 { (heading) }
                        @for line in words.lines().filter(|it| !it.is_empty()) { p dir="auto" { (line) } }
                    }
                }
            }
            @if !answers.is_empty() {
                .answers {
                    h2 { "Answers" }
                    ul {
                        @for names in &answers {
                            li {
                                @for (at, name) in names.iter().enumerate() {
                                    @if at > 0 { span { " = " } }
                                    bdi { (name) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The names in each set of cards that match.
fn answers(setup: &Setup) -> Vec<Vec<String>> {
    let groups = secret_matches(setup).into_iter().flat_map(Grouping::iter);
    let names = groups.map(|(_, group)| {
        let names = group.cards.iter().map(|card| setup.deck.name(card).to_string());
        Vec::from_iter(names.collect::<IndexSet<_>>())
    });
    names.filter(|names| names.len() > 1).collect()
}
