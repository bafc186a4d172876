//! `gofish list`.

use std::path::PathBuf;

use super::failure::Result;
use super::{options, output};
use crate::ruleset::{Collection, Ruleset, SHIPPED, Selection, Shipped, describe_sizes, own};
use crate::{terminal, text};

const NAME_WIDTH: usize = 26;
const ADVICE: &str = "To play one: gofish play NAME. To copy one: gofish new MINE --from NAME";

pub fn run() -> Result {
    let (theme, width) = (output::theme(), terminal::width());
    let row = |name: String, summary: Option<&String>| {
        let row = format!("{}{}", text::pad(&name, NAME_WIDTH), summary.map_or("", String::as_str));
        text::wrap(&row, width, &" ".repeat(NAME_WIDTH.min(width / 2)))
    };
    let rows = |name: &str, ruleset: &Ruleset| {
        let sizes = describe_sizes(ruleset.table_sizes()).replace(" to ", "-");
        let mut rows =
            vec![row(format!("  {}{sizes:>5}", text::pad(name, 17)), ruleset.summary.as_ref())];
        let own = ruleset.variations.iter().filter(|variation| variation.is_own);
        rows.extend(own.map(|it| row(format!("    --with {}", it.name), it.summary.as_ref())));
        rows
    };
    let load = |name: &str| Ruleset::load(&Selection::of(name), options::disk());
    let mut lines = Vec::new();
    for group in SHIPPED.chunk_by(|a, b| a.collection == b.collection) {
        lines.push(theme.bold(heading(group[0].collection)));
        for shipped in group {
            lines.extend(rows(shipped.name, &load(shipped.name)?));
        }
        lines.push(String::new());
    }
    for folder in std::iter::once(PathBuf::new()).chain(own::config_folder()) {
        let (is_current, mut listed) = (folder.as_os_str().is_empty(), Vec::new());
        for name in own::names_in(&folder.join(".")) {
            let [toml, rhai] = ["toml", "rhai"].map(|it| folder.join(format!("{name}.{it}")));
            let path = if toml.is_file() { toml } else { rhai }.to_string_lossy().into_owned();
            let is_found = Shipped::named(&name).is_none()
                && own::find(&name, "", options::disk()).as_ref() == Some(&path);
            let name = text::printable(&name);
            let remark = |words: &str| row(format!("  {name}"), Some(&words.to_owned()));
            match load(&path) {
                Ok(ruleset) if is_found => listed.extend(rows(&name, &ruleset)),
                Ok(_) => listed.push(remark("Hidden by one above: give its path.")),
                // It may be some other program's file.
                Err(_) if is_current => {}
                Err(_) => listed.push(remark("It has errors: see gofish check.")),
            }
        }
        if !listed.is_empty() {
            let place = if is_current { "this folder".to_owned() } else { text::path(&folder) };
            lines.push(theme.bold(&format!("Your own, in {place}")));
            lines.extend(listed.into_iter().chain([String::new()]));
        }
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
