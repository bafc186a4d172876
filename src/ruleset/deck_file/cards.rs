//! From a sheet's rows to cards.

use indexmap::IndexMap;

use super::headings;
use super::listing::Listing;
use super::uses::{Use, Uses};
use crate::card::{Deck, FAMILY, Face, MAX_CARDS, MAX_VALUE_BYTES, NAME, ROW, Value, name_members};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::node::{Data, Entry, Node};
use crate::rules::{COPIES, Layout, Repeats, merged_names};
use crate::sheet::{Row, Sheet};
use crate::text::{self, count, quote};

/// What play never reads is cut to this many characters, so that it can't be over a limit.
const MAX_UNUSED_LENGTH: usize = 1000;

/// Spreadsheets write these for a formula that failed.
const FAILURES: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"];

/// A file's cards, and what its author should know of how they were read.
pub struct Reading {
    pub cards: Vec<Listed>,
    pub remarks: Vec<String>,
    pub warnings: Problems,
    /// The top of the file.
    place: Place,
}

pub struct Listed {
    pub face: Face,
    pub copies: usize,
    /// Among the rows of cards, from 1.
    pub row: usize,
    place: Place,
}

pub fn read(sheet: &Sheet, layout: &Layout, uses: &Uses) -> Result<Reading, Problems> {
    let listing = Listing::new(sheet, layout);
    let reader = RowReader::new(&listing, layout, uses)?;
    let is_chosen =
        |number| layout.rows.is_empty() || layout.rows.iter().any(|it| it.contains(&number));
    let (mut cards, mut nameless, mut problems) = (Vec::new(), Vec::new(), Problems::default());
    let mut doubts = Problems::default();
    for (number, row) in (1..).zip(&listing.rows).filter(|(number, _)| is_chosen(*number)) {
        match problems.keep(reader.cards(row, number)) {
            Some(found) if found.is_empty() => nameless.push(row.place.line()),
            Some(found) => {
                cards.extend(found);
                doubts.extend(reader.doubt(row));
            }
            None if problems.len() >= Problems::MOST => break,
            None => {}
        }
        if cards.len() > MAX_CARDS && layout.repeats == Repeats::Copies {
            problems.push(too_many(&row.place));
            break;
        }
    }
    if problems.has_errors() {
        return Err(problems);
    }
    if cards.is_empty() {
        return Err(no_cards(&listing).into());
    }
    let mut faces: Vec<Face> = cards.iter().map(|card| card.face.clone()).collect();
    name_members(&mut faces, uses.family());
    cards.iter_mut().zip(faces).for_each(|(card, face)| card.face = face);

    let mut reading = Reading {
        cards: Vec::new(),
        remarks: Vec::new(),
        warnings: doubts,
        place: sheet.place.clone(),
    };
    reading.leave_out(listing.titles.iter().map(|row| row.place.line()).collect(), "as a title");
    reading.leave_out(nameless, "for having no name");
    reading.add(cards, layout.repeats, uses)?;
    Ok(reading)
}

fn too_many(place: &Place) -> Diagnostic {
    let message = format!("the deck is over the limit of {}", count(MAX_CARDS, "card"));
    let help = "choose some of the rows, as with `deck.rows = \"1-30\"`";
    Diagnostic::new(Code::OverLimit, message).at(place).help(help)
}

fn no_cards(listing: &Listing) -> Diagnostic {
    let help = match listing.rows.len() {
        0 => "write a card on each row, of the first sheet if there are several".to_owned(),
        rows => {
            format!("check `deck.rows` and `deck.columns`; the file has {}", count(rows, "row"))
        }
    };
    Diagnostic::new(Code::BadDeck, "this file gives no cards").at(&listing.sheet.place).help(help)
}

impl Reading {
    fn leave_out(&mut self, mut lines: Vec<usize>, why: &str) {
        lines.dedup();
        if !lines.is_empty() {
            let rows = if lines.len() == 1 { "row" } else { "rows" };
            self.remarks.push(format!("left out {rows} {} {why}", text::some_of(lines, 5)));
        }
    }

    /// A card whose name has come before is a copy of that card, or else is left out with its row.
    fn add(&mut self, cards: Vec<Listed>, repeats: Repeats, uses: &Uses) -> Result<(), Diagnostic> {
        let mut by_name: IndexMap<String, Listed> = IndexMap::new();
        let (mut cards, mut repeated) = (cards.into_iter().peekable(), Vec::new());
        while let Some(first) = cards.next() {
            let number = first.row;
            let mut row = vec![first];
            row.extend(std::iter::from_fn(|| cards.next_if(|card| card.row == number)));
            let is_left_out = repeats == Repeats::Once
                && row.iter().any(|card| by_name.contains_key(&card.face.name().key()));
            repeated.extend(is_left_out.then(|| row[0].place.line()));
            for card in row {
                let name = card.face.name();
                let Some(earlier) = by_name.get_mut(&name.key()) else {
                    by_name.extend((!is_left_out).then(|| (card.face.name().key(), card)));
                    continue;
                };
                if earlier.face.name() != name && self.warnings.len() < Problems::MOST {
                    let warning = merged_names(earlier.face.name(), name).at(&card.place);
                    self.warnings.push(warning.and(&earlier.place, "first here"));
                }
                if !is_left_out {
                    self.warnings.extend(check_copy(earlier, &card, uses)?);
                    earlier.copies += card.copies;
                }
            }
        }
        self.leave_out(repeated, "for repeating a name");
        self.cards = by_name.into_values().filter(|card| card.copies > 0).collect();
        Ok(())
    }

    /// The cards as `deck.cards` would list them, placed in their file.
    pub fn to_node(&self) -> Result<Node, Diagnostic> {
        let total = self.cards.iter().map(|card| card.copies).sum();
        Deck::check_size(total).map_err(|_| too_many(&self.place))?;
        let table = |card: &Listed| {
            let node = |data| Node { data, place: card.place.clone() };
            let copies = card.copies.try_into().ok().filter(|copies| *copies > 1);
            let copies = copies.map(|copies| (COPIES.to_owned(), Value::Number(copies)));
            let entries =
                card.face.attributes().iter().cloned().chain(copies).map(|(key, value)| {
                    let data = match value {
                        Value::Number(number) => Data::Integer(number),
                        Value::Text(words) => Data::Text(words.to_string()),
                    };
                    Entry { key, key_place: card.place.clone(), value: node(data) }
                });
            node(Data::Table(entries.collect()))
        };
        let data = Data::List(self.cards.iter().map(table).collect());
        Ok(Node { data, place: self.place.clone() })
    }
}

/// Two rows of one name must agree in what play uses. The result is a warning.
fn check_copy(
    first: &Listed,
    copy: &Listed,
    uses: &Uses,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let problem = |code, usage| {
        let mut attributes = first.face.attributes().iter().chain(copy.face.attributes());
        let (attribute, _) = attributes.find(|(attribute, _)| {
            let [a, b] = [first, copy].map(|card| card.face.get(attribute).map(Value::key));
            a != b && uses.of_attribute(attribute) == usage
        })?;
        let [a, b] = [first, copy].map(|card| card.place.line());
        let name = quote(first.face.name());
        let message =
            format!("rows {a} and {b} both have {name}, and differ in {}", quote(attribute));
        let problem =
            Diagnostic::new(code, message).at(&copy.place).and(&first.place, "first here");
        Some(
            problem
                .help("rename one of them, or keep only the first with `deck.repeats = \"once\"`"),
        )
    };
    match problem(Code::BadDeck, Use::ByKey) {
        Some(error) => Err(error),
        None => Ok(problem(Code::MergedNames, Use::ByScript)
            .map(|warning| warning.note("both are played as copies of the first"))),
    }
}

struct RowReader<'a> {
    listing: &'a Listing<'a>,
    names: Vec<usize>,
    count: Option<usize>,
    others: Vec<Other>,
    /// The last column that the keys depend on, and the last that they or a script may.
    last_used: usize,
    last_read: usize,
}

/// A column that is neither a name nor a count.
struct Other {
    attribute: String,
    column: usize,
    usage: Use,
}

impl<'a> RowReader<'a> {
    fn new(listing: &'a Listing<'a>, layout: &Layout, uses: &Uses) -> Result<Self, Diagnostic> {
        let (mut names, mut count, mut others) = (Vec::new(), None, Vec::new());
        for (attribute, column) in listing.columns(layout)? {
            if attribute == NAME {
                names.push(column);
            } else if headings::is_count(&attribute) {
                count.get_or_insert(column);
            } else {
                let usage =
                    if attribute == FAMILY { Use::ByKey } else { uses.of_attribute(&attribute) };
                others.push(Other { attribute, column, usage });
            }
        }
        // A card needn't say its name twice.
        others.retain(|other| other.usage != Use::None || !names.contains(&other.column));
        let columns = |usage| {
            others.iter().filter(move |other| other.usage == usage).map(|other| other.column)
        };
        let last_used =
            columns(Use::ByKey).chain(names.iter().copied()).chain(count).max().unwrap_or(0);
        let last_read = columns(Use::ByScript).fold(last_used, usize::max);
        Ok(Self { listing, names, count, others, last_used, last_read })
    }

    /// A warning that a script may get the wrong value from this row.
    fn doubt(&self, row: &Row) -> Option<Diagnostic> {
        if let Err(shifted) = self.listing.check_width(row, self.last_read) {
            let warning = Diagnostic::new(Code::DoubtfulCell, &shifted.message).at(&row.place);
            return Some(warning.help(shifted.help.clone()?));
        }
        let is_cut = |other: &&Other| other.usage == Use::ByScript && !other.is_kept_whole(row);
        let attribute = quote(&self.others.iter().find(is_cut)?.attribute);
        let message =
            format!("row {} has so long a {attribute} that it is cut short", row.place.line());
        Some(Diagnostic::new(Code::DoubtfulCell, message).at(&row.place).help("shorten that cell"))
    }

    /// None if the row has nothing that play would use.
    fn cards(&self, row: &Row, number: usize) -> Result<Vec<Listed>, Diagnostic> {
        self.listing.check_width(row, self.last_used)?;
        let names = || self.names.iter().map(|column| row.cell(*column));
        let others = || self.others.iter().filter(|other| !row.cell(other.column).is_empty());
        if names().all(str::is_empty) && !others().any(|other| other.usage == Use::ByKey) {
            return Ok(Vec::new());
        }
        for column in &self.names {
            let fault = match row.cell(*column) {
                "" => "has no name".to_owned(),
                name if FAILURES.contains(&name) => format!("has the formula error {name}"),
                _ => continue,
            };
            let fault = format!("{fault} in column {}", column + 1);
            return Err(refusal(row, &fault, "fill in that cell, or delete the row"));
        }
        let mut attributes: Vec<_> = others().map(|other| other.read(row)).collect();
        if attributes.iter().all(|(attribute, _)| attribute != ROW) {
            attributes.push((ROW.to_owned(), value(&number.to_string())));
        }
        let copies = self.count.map_or(Ok(1), |column| copies(row, row.cell(column)))?;
        let card = |name| {
            let face = Face::new(name, attributes.iter().cloned());
            Listed { face, copies, row: number, place: row.place.clone() }
        };
        Ok(names().map(card).collect())
    }
}

impl Other {
    fn is_kept_whole(&self, row: &Row) -> bool {
        match self.usage {
            Use::None => false,
            Use::ByScript => row.cell(self.column).len() <= MAX_VALUE_BYTES,
            Use::ByKey => true,
        }
    }

    fn read(&self, row: &Row) -> (String, Value) {
        let most = if self.is_kept_whole(row) { usize::MAX } else { MAX_UNUSED_LENGTH };
        (self.attribute.clone(), value(&text::shorten(row.cell(self.column), most)))
    }
}

/// `7` is a number, but `007` stays as it is written.
fn value(cell: &str) -> Value {
    let number = cell.parse().ok().filter(|number: &i64| number.to_string() == cell);
    number.map_or_else(|| Value::text(cell), Value::Number)
}

fn copies(row: &Row, cell: &str) -> Result<usize, Diagnostic> {
    let whole = match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ if cell.is_empty() => "1",
        _ => cell,
    };
    whole.parse().ok().filter(|copies| *copies <= MAX_CARDS).ok_or_else(|| {
        let help = "write a whole number up to 1,024, or leave it blank for one; if the column \
                    isn't the number of copies, give it another heading";
        refusal(row, &format!("has {} as its number of copies", quote(cell)), help)
    })
}

fn refusal(row: &Row, fault: &str, help: &str) -> Diagnostic {
    let message = format!("row {} {fault}", row.place.line());
    Diagnostic::new(Code::BadDeck, message).at(&row.place).help(help)
}
