//! From all of a sheet's rows to a deck's cards.

use indexmap::IndexMap;

use super::listing::Listing;
use super::remarks::left_out;
use super::row_reader::{ListedCard, RowReader};
use super::sheet::Sheet;
use super::uses::{Use, Uses};
use super::{families, matches};
use crate::card::{Deck, Face, MAX_CARDS, Value, name_members};
use crate::diagnostic::{Code, Diagnostic, Place, Problems};
use crate::rules::node::{Data, Entry, Node};
use crate::rules::{COPIES, Clutter, Repeats, SheetLayout, merged_names};
use crate::text::{self, count, quote};

const MOST_CARDS_NAMED: usize = 5;

/// A sheet's cards, and what its author should know of how they were read.
pub struct SheetCards {
    pub cards: Vec<ListedCard>,
    pub remarks: Vec<String>,
    pub warnings: Problems,
    /// The top of the file.
    place: Place,
}

impl SheetCards {
    pub fn read(sheet: &Sheet, layout: &SheetLayout, uses: &Uses) -> Result<Self, Problems> {
        let rearranged = families::rearranged(sheet, layout)?;
        let (sheet, layout) = match &rearranged {
            Some((sheet, layout)) => (sheet, layout),
            None => (sheet, layout),
        };
        let mut this = Self {
            cards: Vec::new(),
            remarks: sheet.remarks.clone(),
            warnings: Problems::default(),
            place: sheet.place.clone(),
        };
        let listing = Listing::new(sheet, layout);
        let title_lines = listing.titles.iter().map(|row| row.place.line()).collect();
        this.remark_left_out(title_lines, "as a title");

        let reader = RowReader::new(&listing, layout, uses)?;
        let mut cards = this.read_rows(&listing, &reader, layout)?;
        if cards.is_empty() {
            return Err(no_cards(&listing).into());
        }
        if layout.repeats == Repeats::Match {
            let matches = matches::merge(&cards, &reader.side_labels());
            this.remark_left_out(matches.repeated_lines, "for repeating an earlier row");
            this.cards = matches.cards;
        } else {
            name_family_members(&mut cards, uses.family());
            this.cards = this.merge_repeats(&cards, layout.repeats, uses)?;
        }
        if layout.repeats == Repeats::Even {
            this.make_counts_even();
        }
        Ok(this)
    }

    fn make_counts_even(&mut self) {
        let mut names = Vec::new();
        for card in self.cards.iter_mut().filter(|card| card.copies % 2 == 1) {
            card.copies += 1;
            names.push(quote(card.face.name()));
        }
        if !names.is_empty() {
            let names = text::some_of(names, MOST_CARDS_NAMED);
            self.remarks.push(format!("made the counts even, with one more of {names}"));
        }
    }

    /// The cards of the rows that the layout chooses, among which a name may still come twice.
    fn read_rows(
        &mut self,
        listing: &Listing,
        reader: &RowReader,
        layout: &SheetLayout,
    ) -> Result<Vec<ListedCard>, Problems> {
        let mut cards = Vec::new();
        let mut nameless_lines = Vec::new();
        let mut problems = Problems::default();
        for (number, row) in (1..).zip(&listing.rows) {
            if !layout.includes_row(number) {
                continue;
            }
            match problems.ok_or_record(reader.cards(row, number)) {
                Some(found) if found.is_empty() => nameless_lines.push(row.place.line()),
                Some(found) => {
                    cards.extend(found);
                    if let Some(warning) = reader.warning(row) {
                        self.warnings.push(warning);
                    }
                }
                None if problems.len() >= Problems::MOST => break,
                None => {}
            }
            if cards.len() > MAX_CARDS && layout.repeats == Repeats::Copies {
                problems.push(too_many_cards(&row.place));
                break;
            }
        }
        let is_by_matches = layout.columns.cards.len() > 1 && layout.ignores(Clutter::Subheadings);
        let why = if is_by_matches { "for having no match" } else { "for having no name" };
        self.remark_left_out(nameless_lines, why);
        problems.into_result(cards)
    }

    /// Leaves one card of each name. A card whose name has come before becomes a copy of the
    /// earlier card, or else is left out with the rest of its row.
    fn merge_repeats(
        &mut self,
        cards: &[ListedCard],
        repeats: Repeats,
        uses: &Uses,
    ) -> Result<Vec<ListedCard>, Diagnostic> {
        let mut by_name: IndexMap<String, ListedCard> = IndexMap::new();
        let mut repeated_lines = Vec::new();
        for row in cards.chunk_by(|a, b| a.row == b.row) {
            let is_left_out = repeats != Repeats::Copies
                && row.iter().any(|card| by_name.contains_key(&card.face.name().key()));
            if is_left_out {
                repeated_lines.push(row[0].place.line());
            }
            for card in row {
                let name = card.face.name().key();
                if let Some(earlier) = by_name.get_mut(&name) {
                    self.warn_if_spelled_differently(earlier, card);
                    if !is_left_out {
                        self.check_copy(earlier, card, uses)?;
                        earlier.copies += card.copies;
                    }
                } else if !is_left_out {
                    by_name.insert(name, card.clone());
                }
            }
        }
        self.remark_left_out(repeated_lines, "for repeating a name");
        Ok(by_name.into_values().filter(|card| card.copies > 0).collect())
    }

    fn warn_if_spelled_differently(&mut self, first: &ListedCard, copy: &ListedCard) {
        if first.face.name() != copy.face.name() && self.warnings.len() < Problems::MOST {
            let warning = merged_names(first.face.name(), copy.face.name());
            self.warnings.push(warning.at(&copy.place).and(&first.place, "first here"));
        }
    }

    /// Two rows of one name must agree in what the keys use, and should in what scripts may use.
    fn check_copy(
        &mut self,
        first: &ListedCard,
        copy: &ListedCard,
        uses: &Uses,
    ) -> Result<(), Diagnostic> {
        let difference = |usage| {
            differing_attributes(&first.face, &copy.face)
                .find(|attribute| uses.of_attribute(attribute) == usage)
        };
        if let Some(attribute) = difference(Use::ByKey) {
            return Err(rows_differ(Code::BadDeck, first, copy, attribute));
        }
        if let Some(attribute) = difference(Use::ByScript) {
            let warning = rows_differ(Code::MergedNames, first, copy, attribute);
            self.warnings.push(warning.note("both are played as copies of the first"));
        }
        Ok(())
    }

    fn remark_left_out(&mut self, mut lines: Vec<usize>, why: &str) {
        lines.sort_unstable();
        self.remarks.extend(left_out(lines, why));
    }

    /// The cards as `deck.cards` would list them, placed in their file.
    pub fn to_node(&self) -> Result<Node, Diagnostic> {
        let total = self.cards.iter().map(|card| card.copies).sum();
        Deck::check_size(total).map_err(|_| too_many_cards(&self.place))?;
        let data = Data::List(self.cards.iter().map(card_node).collect());
        Ok(Node { data, place: self.place.clone() })
    }
}

/// A card as a table of its attributes.
fn card_node(card: &ListedCard) -> Node {
    let node = |data| Node { data, place: card.place.clone() };
    let entry = |key: &str, data| Entry {
        key: key.to_owned(),
        key_place: card.place.clone(),
        value: node(data),
    };
    let mut entries = Vec::new();
    for (attribute, value) in card.face.attributes() {
        let data = match value {
            Value::Number(number) => Data::Integer(*number),
            Value::Text(words) => Data::Text(words.to_string()),
        };
        entries.push(entry(attribute, data));
    }
    if let Ok(copies) = i64::try_from(card.copies)
        && copies > 1
    {
        entries.push(entry(COPIES, Data::Integer(copies)));
    }
    node(Data::Table(entries))
}

fn name_family_members(cards: &mut [ListedCard], family: &str) {
    let mut faces: Vec<Face> = cards.iter().map(|card| card.face.clone()).collect();
    name_members(&mut faces, family);
    for (card, face) in cards.iter_mut().zip(faces) {
        card.face = face;
    }
}

fn differing_attributes<'a>(first: &'a Face, other: &'a Face) -> impl Iterator<Item = &'a str> {
    let attributes = first.attributes().iter().chain(other.attributes());
    attributes.map(|(attribute, _)| attribute.as_str()).filter(|attribute| {
        first.get(attribute).map(Value::key) != other.get(attribute).map(Value::key)
    })
}

fn rows_differ(code: Code, first: &ListedCard, copy: &ListedCard, attribute: &str) -> Diagnostic {
    let message = format!(
        "rows {} and {} both have {}, and differ in {}",
        first.place.line(),
        copy.place.line(),
        quote(first.face.name()),
        quote(attribute),
    );
    Diagnostic::new(code, message)
        .at(&copy.place)
        .and(&first.place, "first here")
        .help("rename one of them, or keep only the first with `deck.repeats = \"once\"`")
}

fn too_many_cards(place: &Place) -> Diagnostic {
    let message = format!("the deck is over the limit of {}", count(MAX_CARDS, "card"));
    let help = "choose some of the rows, as with `deck.rows = \"1-30\"`";
    Diagnostic::new(Code::OverLimit, message).at(place).help(help)
}

fn no_cards(listing: &Listing) -> Diagnostic {
    let help = match listing.rows.len() {
        0 => "write a card on each row".to_owned(),
        rows => {
            format!("check `deck.rows` and `deck.columns`; the file has {}", count(rows, "row"))
        }
    };
    Diagnostic::new(Code::BadDeck, "this file gives no cards").at(&listing.sheet.place).help(help)
}
