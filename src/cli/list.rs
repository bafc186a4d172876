//! `gofish list`.

use super::failure::Result;
use super::{options, output};
use crate::ruleset::{Collection, Ruleset, SHIPPED, Selection, describe_sizes};
use crate::{terminal, text};

const NAME_WIDTH: usize = 26;
const ADVICE: &str = "To play one: gofish play NAME. To copy one: gofish new MINE --from NAME";

pub fn run() -> Result {
    let (look, width) = (output::look(), terminal::width());
    let row = |name: String, summary: Option<&String>| {
        let row = format!("{}{}", text::pad(&name, NAME_WIDTH), summary.map_or("", String::as_str));
        text::wrap(&row, width, &" ".repeat(NAME_WIDTH.min(width / 2)))
    };
    let mut lines = Vec::new();
    for group in SHIPPED.chunk_by(|a, b| a.collection == b.collection) {
        lines.push(look.bold(heading(group[0].collection)));
        for shipped in group {
            let ruleset = Ruleset::load(&Selection::of(shipped.name), options::disk())?;
            let sizes = describe_sizes(ruleset.table_sizes()).replace(" to ", "-");
            lines.push(row(format!("  {:17}{sizes:>5}", ruleset.name), ruleset.summary.as_ref()));
            let own = ruleset.variations.iter().filter(|variation| variation.is_own);
            lines.extend(own.map(|it| row(format!("    --with {}", it.name), it.summary.as_ref())));
        }
        lines.push(String::new());
    }
    lines.push(text::wrap(ADVICE, width, ""));
    output::print(&lines.join("\n"))
}

fn heading(collection: Collection) -> &'static str {
    match collection {
        Collection::Games => "Games, and how many can play",
        Collection::SmallChanges => "Example house rules: close to the standard game",
        Collection::Scoring => "Examples: other ways to score",
        Collection::Matching => "Examples: other cards to match",
        Collection::Moves => "Examples: new moves and choices",
    }
}
