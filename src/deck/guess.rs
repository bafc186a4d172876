//! How to play a list that comes with no ruleset.

use std::ops::RangeInclusive;

use indexmap::IndexSet;

use super::cards::SheetCards;
use super::game_kind::{GameKind, why_no_families};
use super::listing::Listing;
use super::row_reader::ListedCard;
use super::sheet::Sheet;
use super::uses::Uses;
use crate::card::{FAMILY, NAME, Value, french};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::rules::{Column, MIN_PLAYERS, Repeats, SheetLayout};
use crate::text::{self, quote};

/// A longer list is cut to so many books, to keep the game short.
const MAX_FAMILIES: usize = 15;
const MAX_PAIRS: usize = 30;

const MIN_USUAL_HAND: usize = 2;
const MAX_USUAL_HAND: usize = 5;
const LARGEST_TABLE: usize = 10;

pub struct Guess {
    pub kind: GameKind,
    pub layout: SheetLayout,
    /// The copies of the whole list that the deck needs.
    pub copies: usize,
    /// The number of cards in the deck, with all their copies.
    deck_size: usize,
    /// What was read and assumed, in a few clauses.
    pub remarks: Vec<String>,
}

impl Guess {
    pub fn of(sheet: &Sheet) -> Result<Self, Problems> {
        let (listing, kind) = listing_and_kind(sheet);
        let mut layout = SheetLayout {
            header: Some(listing.header.is_some()),
            columns: columns_to_read(kind, &listing),
            rows: Vec::new(),
            repeats: Repeats::Once,
        };
        let mut cards = SheetCards::read(sheet, &layout, &Uses::default())?.cards;
        let books: IndexSet<String> = cards.iter().map(|card| book_of(kind, card)).collect();
        if books.len() < 2 {
            let problem = Diagnostic::new(Code::BadDeck, "this file has too few cards for a game");
            return Err(problem.at(&sheet.place).help("list more, one to a row").into());
        }

        let max_books = match kind {
            GameKind::Families { .. } => MAX_FAMILIES,
            GameKind::Matches { .. } | GameKind::Pairs { .. } => MAX_PAIRS,
        };
        let mut books_read = text::grouped(books.len());
        if books.len() > max_books {
            let is_kept = |card: &ListedCard| {
                books.get_index_of(&book_of(kind, card)).is_some_and(|index| index < max_books)
            };
            layout.rows = kept_rows(&cards, is_kept);
            cards.retain(is_kept);
            books_read = format!("the first {max_books} of {books_read}");
        }

        let mut remarks = vec![format!("read {books_read} {}", describe_books(kind, &listing))];
        remarks.push(match listing.header {
            Some(header) => format!("took row {} as the header", header.place.line()),
            None => format!("found no header, so {} is a card", quote(cards[0].face.name())),
        });
        let mut copies = 1;
        if let GameKind::Pairs { name } = kind {
            if cards.iter().any(|card| card.copies % 2 == 1) {
                copies = 2;
                remarks.push("made pairs, with two of each".to_owned());
            }
            if let Some(remark) = why_no_families(&listing, name) {
                remarks.push(remark);
            }
        }
        let deck_size = copies * cards.iter().map(|card| card.copies).sum::<usize>();
        Ok(Self { kind, layout, copies, deck_size, remarks })
    }

    /// A fifth of the deck, within the usual sizes. A tiny deck gets no more than a third.
    pub fn hand_size(&self) -> usize {
        let usual = (self.deck_size / 5).clamp(MIN_USUAL_HAND, MAX_USUAL_HAND);
        usual.min(self.deck_size / 3).max(1)
    }

    /// The largest table at which a quarter of the deck is left to draw.
    pub fn max_players(&self) -> usize {
        let cards_to_deal = self.deck_size * 3 / 4;
        (cards_to_deal / self.hand_size()).clamp(MIN_PLAYERS, LARGEST_TABLE)
    }
}

/// These are decided together, since a first row that belongs to no family is the families' header.
fn listing_and_kind(sheet: &Sheet) -> (Listing<'_>, GameKind) {
    let listing = Listing::new(sheet, &SheetLayout::default());
    let kind = GameKind::of(&listing);
    if listing.header.is_some() || matches!(kind, GameKind::Families { .. }) {
        return (listing, kind);
    }
    let headed = Listing::new(sheet, &SheetLayout { header: Some(true), ..SheetLayout::default() });
    let headed_kind = GameKind::of(&headed);
    if let GameKind::Families { family, .. } = headed_kind
        && let [first, rest @ ..] = &listing.rows[..]
        && rest.iter().all(|row| row.cell(family) != first.cell(family))
    {
        return (headed, headed_kind);
    }
    (listing, kind)
}

/// The columns that the game is played from, and then every other that has a heading.
fn columns_to_read(kind: GameKind, listing: &Listing) -> Vec<(String, Column)> {
    let played = match kind {
        GameKind::Families { name, family } => vec![(NAME, name), (FAMILY, family)],
        GameKind::Matches { left, right } => vec![(NAME, left), (NAME, right)],
        GameKind::Pairs { name } => vec![(NAME, name)],
    };
    let mut columns = played.clone();
    for (column, attribute) in listing.attributes.iter().enumerate() {
        // A column of colours is also read as `color`, since that is how the cards are shown.
        let is_taken = played.iter().any(|(played_attribute, played_column)| {
            played_attribute == attribute
                || (*played_column == column && attribute != french::COLOR)
        });
        if !is_taken && listing.heading(column).is_some() {
            columns.push((attribute, column));
        }
    }
    // An empty sheet has not even the first column.
    columns.retain(|(_, column)| *column < listing.attributes.len());

    let as_written = |column| match listing.heading(column) {
        Some(heading) => Column::Headed(heading.to_owned()),
        None => Column::Numbered(column + 1),
    };
    columns
        .into_iter()
        .map(|(attribute, column)| (attribute.to_owned(), as_written(column)))
        .collect()
}

/// A key that is the same for all the cards of one book.
fn book_of(kind: GameKind, card: &ListedCard) -> String {
    match kind {
        GameKind::Families { .. } => card.face.get(FAMILY).map(Value::key).unwrap_or_default(),
        GameKind::Matches { .. } | GameKind::Pairs { .. } => card.row.to_string(),
    }
}

/// What the books are and where they are from, as in "names from column 1".
fn describe_books(kind: GameKind, listing: &Listing) -> String {
    let label = |column| match listing.heading(column) {
        Some(heading) => quote(heading),
        None => format!("column {}", column + 1),
    };
    match kind {
        GameKind::Families { name, family } => {
            format!("families from {}, with members from {}", label(family), label(name))
        }
        GameKind::Matches { left, right } => {
            format!("matches of {} with {}", label(left), label(right))
        }
        GameKind::Pairs { name } => format!("names from {}", label(name)),
    }
}

/// The rows of the cards that are kept, as `deck.rows` takes them.
fn kept_rows(
    cards: &[ListedCard],
    is_kept: impl Fn(&ListedCard) -> bool,
) -> Vec<RangeInclusive<usize>> {
    let runs = cards.chunk_by(|a, b| is_kept(a) == is_kept(b));
    let kept_runs = runs.filter(|run| is_kept(&run[0]));
    kept_runs.map(|run| run[0].row..=run[run.len() - 1].row).collect()
}
