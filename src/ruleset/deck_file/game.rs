//! The ruleset that follows from a file's shape.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::cards::{self, Listed};
use super::headings;
use super::listing::Listing;
use super::uses::Uses;
use crate::card::{FAMILY, NAME, Value, french};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::rules::{Column, Layout, Repeats};
use crate::ruleset::write::{toml_key, toml_string};
use crate::sheet::{Row, Sheet};
use crate::text::{self, quote};

const FAMILY_SIZES: std::ops::RangeInclusive<usize> = 3..=8;
const MOST_FAMILIES: usize = 15;
const MOST_PAIRS: usize = 30;

const FAMILIES: &str = r#"[ask]
by = "name"
must_hold = "family"

[book]
by = "family"
size = "all"

[text]
book = "family"
books = "families"
"#;

const MATCHES: &str = r#"[ask]
by = "row"
say = "name" # which keeps the answer off the screen

[book]
by = "row"
size = "all"

[text]
book = "pair"
books = "pairs"
"#;

const PAIRS: &str = r#"[ask]
by = "name"

[book]
by = "name"
size = 2

[text]
book = "pair"
books = "pairs"
"#;

pub struct Suggestion {
    pub toml: String,
    /// What was read and assumed, in a few clauses.
    pub remarks: Vec<String>,
}

/// Each holds its columns, from 0.
#[derive(Clone, Copy)]
enum Game {
    Families { name: usize, family: usize },
    Matches([usize; 2]),
    Pairs { name: usize },
}

/// `file` is the path by which the ruleset is to name the sheet.
pub fn suggest(sheet: &Sheet, file: &str) -> Result<Suggestion, Problems> {
    let mut listing = Listing::new(sheet, &Layout::default());
    let mut game = Game::of(&listing);
    if listing.header.is_none() && !matches!(game, Game::Families { .. }) {
        // A first row that belongs to none of the families is their header.
        let headed = Listing::new(sheet, &Layout { header: Some(true), ..Layout::default() });
        if let families @ Game::Families { family, .. } = Game::of(&headed)
            && listing.cells(family).filter(|it| *it == listing.rows[0].cell(family)).count() == 1
        {
            (listing, game) = (headed, families);
        }
    }
    let layout = Layout {
        header: Some(listing.header.is_some()),
        columns: game.columns(&listing),
        rows: Vec::new(),
        repeats: Repeats::Once,
    };
    let mut cards = cards::read(sheet, &layout, &Uses::default())?.cards;
    let books: IndexSet<String> = cards.iter().map(|card| game.book_of(card)).collect();
    if books.len() < 2 {
        let problem = Diagnostic::new(Code::BadDeck, "this file has too few cards for a game");
        return Err(problem.at(&sheet.place).help("list more, one to a row").into());
    }
    let (most, noun) = match game {
        Game::Families { .. } => (MOST_FAMILIES, "families"),
        Game::Matches(_) => (MOST_PAIRS, "matches"),
        Game::Pairs { .. } => (MOST_PAIRS, "names"),
    };
    let is_kept = |card: &Listed| books.get_index_of(&game.book_of(card)) < Some(most);
    let rows = (books.len() > most).then(|| ranges(&cards, is_kept));
    cards.retain(is_kept);

    let total = text::grouped(books.len());
    let read = if rows.is_some() { format!("the first {most} of {total}") } else { total };
    let mut remarks = vec![format!("read {read} {noun} {}", game.source(&listing))];
    remarks.push(match listing.header {
        Some(header) => format!("took row {} as the header", header.place.line()),
        None => format!("found no header, so {} is a card", quote(cards[0].face.name())),
    });
    let is_doubled =
        matches!(game, Game::Pairs { .. }) && cards.iter().any(|it| it.copies % 2 == 1);
    remarks.extend(is_doubled.then(|| "made pairs, with two of each".to_owned()));
    if let Game::Pairs { name } = game {
        remarks.extend(why_no_families(&listing, name));
    }
    let copies = 1 + usize::from(is_doubled);
    let size = copies * cards.iter().map(|card| card.copies).sum::<usize>();
    let deck = format!(
        "cards = {}\nheader = {}\ncolumns = {}\nrows = \"{}\"\nrepeats = \"once\"\ncopies = {copies}\n",
        toml_string(file),
        listing.header.is_some(),
        toml_columns(&layout.columns),
        rows.as_deref().unwrap_or("all"),
    );
    Ok(Suggestion { toml: game.toml(&deck, size), remarks })
}

impl Game {
    fn of(listing: &Listing) -> Self {
        let attribute = |column: &usize| listing.attributes[*column].as_str();
        let columns =
            || (0..listing.attributes.len()).filter(|it| !headings::is_incidental(attribute(it)));
        // Members may recur as families do, but a family's rows tend to be together.
        let runs = |column| {
            listing.cells(column).zip(listing.cells(column).skip(1)).filter(|(a, b)| a != b).count()
        };
        let families = columns().filter_map(|family| {
            let name = listing.name_column(Some(family)).filter(|name| *name != family)?;
            has_families(listing, name, family).then_some((name, family))
        });
        let likeliest = families.min_by_key(|(_, it)| (attribute(it) != FAMILY, runs(*it)));
        if let Some((name, family)) = likeliest {
            return Self::Families { name, family };
        }
        let distinct = |column| listing.cells(column).collect::<HashSet<_>>().len();
        let mut texts: Vec<usize> = columns().filter(|column| listing.has_text(*column)).collect();
        if texts.len() > 2 {
            texts.retain(|column| !headings::is_aside(attribute(column)));
        }
        // A column of a few values sorts the cards, and doesn't answer them.
        let answers = |a, b| {
            let rows = listing.cells(a).zip(listing.cells(b)).collect::<HashSet<_>>().len();
            3 * distinct(b) > 2 * rows && attribute(&b) != french::COLOR
        };
        match texts[..] {
            [a, b] if answers(a, b) && answers(b, a) => Self::Matches([a, b]),
            [a, b]
                if listing.headed_as_name().is_none()
                    && attribute(&b) != FAMILY
                    && distinct(b) > distinct(a) =>
            {
                Self::Pairs { name: b }
            }
            _ => Self::Pairs { name: listing.name_column(None).unwrap_or(0) },
        }
    }

    fn own_columns(self) -> Vec<(&'static str, usize)> {
        match self {
            Self::Families { name, family } => vec![(NAME, name), (FAMILY, family)],
            Self::Matches([a, b]) => vec![(NAME, a), (NAME, b)],
            Self::Pairs { name } => vec![(NAME, name)],
        }
    }

    /// Its own, and then every other that has a heading.
    fn columns(self, listing: &Listing) -> Vec<(String, Column)> {
        let own = self.own_columns();
        let is_free = |(attribute, column): &(&str, usize)| {
            let is_taken = |it: &(&str, usize)| {
                it.0 == *attribute || it.1 == *column && *attribute != french::COLOR
            };
            heading(listing, *column).is_some() && !own.iter().any(is_taken)
        };
        let others = listing.attributes.iter().map(String::as_str).zip(0..).filter(is_free);
        let column = |at| match heading(listing, at) {
            Some(heading) => Column::Headed(heading.to_owned()),
            None => Column::Numbered(at + 1),
        };
        let all =
            own.iter().copied().chain(others).filter(|(_, at)| *at < listing.attributes.len());
        all.map(|(attribute, at)| (attribute.to_owned(), column(at))).collect()
    }

    /// The same for the cards of one book.
    fn book_of(self, card: &Listed) -> String {
        match self {
            Self::Families { .. } => card.face.get(FAMILY).map(Value::key).unwrap_or_default(),
            Self::Matches(_) | Self::Pairs { .. } => card.row.to_string(),
        }
    }

    fn source(self, listing: &Listing) -> String {
        let column = |at| heading(listing, at).map_or_else(|| format!("column {}", at + 1), quote);
        match self {
            Self::Families { name, family } => {
                format!("from {}, with members from {}", column(family), column(name))
            }
            Self::Matches([a, b]) => format!("of {} with {}", column(a), column(b)),
            Self::Pairs { name } => format!("from {}", column(name)),
        }
    }

    /// `deck` is the keys of that section, which make so many `cards`.
    fn toml(self, deck: &str, cards: usize) -> String {
        let (summary, rules) = match self {
            Self::Families { .. } => ("Collect whole families, one member at a time.", FAMILIES),
            Self::Matches(_) => ("Name a card of yours, and ask for its match.", MATCHES),
            Self::Pairs { .. } => ("Ask for a card that you hold, and collect pairs.", PAIRS),
        };
        let hand = (cards / 5).clamp(2, 5).min(cards / 3).max(1);
        // At the largest table, a quarter of the deck is left to draw.
        let players = (cards * 3 / 4 / hand).clamp(2, 10);
        format!(
            "summary = \"{summary}\"\n\n[players]\nmax = {players}\n\n[deck]\n{deck}\n\
             [deal]\ncards = {hand}\n\n{rules}"
        )
    }
}

/// None unless the heading tells this column from the others.
fn heading<'a>(listing: &Listing<'a>, column: usize) -> Option<&'a str> {
    let heading = listing.header?.cell(column);
    text::same(heading, listing.attributes.get(column)?).then_some(heading)
}

/// For each value of the column `family`, its first row and how many names it has.
fn members<'a>(listing: &Listing<'a>, name: usize, family: usize) -> Vec<(&'a Row, usize)> {
    let mut members: IndexMap<String, (&Row, HashSet<String>)> = IndexMap::new();
    for row in listing.rows.iter().copied().filter(|row| !row.cell(name).is_empty()) {
        let family = members.entry(text::fold(row.cell(family))).or_insert((row, HashSet::new()));
        family.1.insert(text::fold(row.cell(name)));
    }
    members.into_values().map(|(row, names)| (row, names.len())).collect()
}

fn has_families(listing: &Listing, name: usize, family: usize) -> bool {
    let members = members(listing, name, family);
    let fits =
        |(row, size): &(&Row, usize)| !row.cell(family).is_empty() && FAMILY_SIZES.contains(size);
    members.len() > 1 && members.iter().all(fits)
}

/// For a file that has a column headed so.
fn why_no_families(listing: &Listing, name: usize) -> Option<String> {
    let column = listing.attributes.iter().position(|it| it == FAMILY)?;
    members(listing, name, column).into_iter().find_map(|(row, size)| {
        let fault = match row.cell(column) {
            "" => "has none".to_owned(),
            _ if FAMILY_SIZES.contains(&size) => return None,
            family => format!("has {}, a family of {size} and not 3 to 8", quote(family)),
        };
        Some(format!("made no families, as row {} {fault}", row.place.line()))
    })
}

/// The rows that are kept, as `deck.rows` takes them.
fn ranges(cards: &[Listed], is_kept: impl Fn(&Listed) -> bool) -> String {
    let runs = cards.chunk_by(|a, b| is_kept(a) == is_kept(b)).filter(|run| is_kept(&run[0]));
    let ranges = runs.map(|run| format!("{}-{}", run[0].row, run[run.len() - 1].row));
    ranges.collect::<Vec<_>>().join(", ")
}

fn toml_columns(columns: &[(String, Column)]) -> String {
    let written = |(_, column): &(String, Column)| match column {
        Column::Headed(heading) => toml_string(heading),
        Column::Numbered(number) => number.to_string(),
    };
    let entries = columns.chunk_by(|a, b| a.0 == b.0).map(|same| {
        let (key, list) = (toml_key(&same[0].0), same.iter().map(written).collect::<Vec<_>>());
        match &list[..] {
            [column] => format!("{key} = {column}"),
            _ => format!("{key} = [{}]", list.join(", ")),
        }
    });
    format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
}
