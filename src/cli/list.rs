//! `gofish list`.

use std::path::Path;

use super::failure::Result;
use super::output;
use crate::diagnostic::Problems;
use crate::language::Language;
use crate::ruleset::{
    Collection, FileSource, Ruleset, SHIPPED, Selection, Shipped, describe_sizes, own,
};
use crate::{terminal, text};

const NAME_WIDTH: usize = 17;
const SIZES_WIDTH: usize = 5;

/// The column at which every summary starts.
const SUMMARY_COLUMN: usize = 26;

const ADVICE: &str = "To play one: gofish play NAME. To copy one: gofish new MINE --from NAME";

pub fn run() -> Result {
    let theme = output::theme(Language::ENGLISH);
    let width = terminal::width();
    let mut lines = Vec::new();
    let mut add_section = |heading: &str, rows: &[ListRow]| {
        if !rows.is_empty() {
            lines.push(theme.bold(heading));
            lines.extend(rows.iter().map(|row| row.wrapped(width)));
            lines.push(String::new());
        }
    };

    for group in SHIPPED.chunk_by(|a, b| a.collection == b.collection) {
        let mut rows = Vec::new();
        for shipped in group.iter().filter(|shipped| !gives_way(shipped)) {
            rows.extend(ruleset_rows(shipped.name, &load(shipped.name)?));
        }
        add_section(heading(group[0].collection), &rows);
    }
    add_section("Your own, in this folder", &folder_rows(Path::new("")));
    if let Some(folder) = own::config_folder() {
        add_section(&format!("Your own, in {}", text::path(&folder)), &folder_rows(&folder));
    }

    lines.push(text::wrap(ADVICE, width, ""));
    output::print(&lines.join("\n"))
}

/// Whether its name finds the user's own file, which is listed among theirs.
fn gives_way(shipped: &Shipped) -> bool {
    !Shipped::reserves(shipped.name)
        && own::find(shipped.name, "", FileSource::current_folder()).is_some()
}

struct ListRow {
    label: String,
    summary: String,
}

impl ListRow {
    /// The row of a file that can't be played by its name, with the reason.
    fn unplayable(name: &str, why: &str) -> Self {
        Self { label: format!("  {name}"), summary: why.to_owned() }
    }

    fn wrapped(&self, width: usize) -> String {
        let line = format!("{}{}", text::pad(&self.label, SUMMARY_COLUMN), self.summary);
        let indent = " ".repeat(SUMMARY_COLUMN.min(width / 2));
        text::wrap(&line, width, &indent)
    }
}

fn load(name: &str) -> std::result::Result<Ruleset, Problems> {
    Ruleset::load(&Selection::of(name), FileSource::current_folder())
}

/// A row for the ruleset, and one for each variation that it doesn't inherit.
fn ruleset_rows(name: &str, ruleset: &Ruleset) -> Vec<ListRow> {
    let sizes = describe_sizes(ruleset.table_sizes()).replace(" to ", "-");
    let mut rows = vec![ListRow {
        label: format!("  {}{sizes:>SIZES_WIDTH$}", text::pad(name, NAME_WIDTH)),
        summary: ruleset.summary.clone().unwrap_or_default(),
    }];
    for variation in ruleset.variations.iter().filter(|variation| variation.is_own) {
        rows.push(ListRow {
            label: format!("    --with {}", variation.name),
            summary: variation.summary.clone().unwrap_or_default(),
        });
    }
    rows
}

/// The rows of the user's own rulesets in a folder. An empty path is the current folder.
fn folder_rows(folder: &Path) -> Vec<ListRow> {
    let is_current_folder = folder.as_os_str().is_empty();
    let mut rows = Vec::new();
    for name in own::names_in(&folder.join(".")) {
        let path = path_of(&name, folder);
        let is_found_by_name = !Shipped::reserves(&name)
            && own::find(&name, "", FileSource::current_folder()).as_ref() == Some(&path);
        let name = text::printable(&name);
        match load(&path) {
            Ok(ruleset) if is_found_by_name => rows.extend(ruleset_rows(&name, &ruleset)),
            Ok(_) => rows.push(ListRow::unplayable(&name, "Hidden by one above: give its path.")),
            // It may be some other program's file.
            Err(_) if is_current_folder => {}
            Err(_) => rows.push(ListRow::unplayable(&name, "It has errors: see gofish check.")),
        }
    }
    rows
}

/// The ruleset of this name in the folder, or else the script.
fn path_of(name: &str, folder: &Path) -> String {
    let toml = folder.join(format!("{name}.toml"));
    let path = if toml.is_file() { toml } else { folder.join(format!("{name}.rhai")) };
    path.to_string_lossy().into_owned()
}

fn heading(collection: Collection) -> &'static str {
    match collection {
        Collection::Games => "Games, and how many can play",
        Collection::SmallChanges => "Example house rules: close to the standard game",
        Collection::Scoring => "Examples: other ways to score",
        Collection::Matching => "Examples: other cards to match",
        Collection::Moves => "Examples: new moves and choices",
        Collection::AloneOrTogether => "Examples: alone, or all together",
        Collection::ForProgrammers => "For programmers, to compare with",
    }
}
