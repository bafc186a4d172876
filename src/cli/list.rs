//! `gofish list`.

use super::failure::Result;
use super::{options, output};
use crate::ruleset::{Collection, Ruleset, SHIPPED, Selection, describe_sizes};
use crate::{terminal, text};

const NAME_WIDTH: usize = 26;

pub fn run() -> Result {
    let (look, width) = (output::look(), terminal::width());
    let row = |name: String, summary: Option<&String>| {
        let row = format!("{}{}", text::pad(&name, NAME_WIDTH), summary.map_or("", String::as_str));
        text::wrap(&row, width, &" ".repeat(NAME_WIDTH.min(width / 2)))
    };
    let mut lines = Vec::new();
    for (collection, heading) in [
        (Collection::Games, "Games, and how many can play: gofish play NAME"),
        (Collection::Examples, "\nExample house rules: play one, or gofish new MINE --from NAME"),
    ] {
        lines.push(look.bold(heading));
        for shipped in SHIPPED.iter().filter(|shipped| shipped.collection == collection) {
            let ruleset = Ruleset::load(&Selection::of(shipped.name), options::disk())?;
            let sizes = describe_sizes(ruleset.table_sizes()).replace(" to ", "-");
            lines.push(row(format!("  {:17}{sizes:>5}", ruleset.name), ruleset.summary.as_ref()));
            let own = ruleset.variations.iter().filter(|variation| variation.is_own);
            lines.extend(own.map(|it| row(format!("    --with {}", it.name), it.summary.as_ref())));
        }
    }
    output::print(&lines.join("\n"))
}
