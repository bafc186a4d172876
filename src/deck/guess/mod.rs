//! How to play a list that comes with no ruleset.
//!
//! `syntax` finds its cells, `header` its headings and `roles` what each column is for. `game` has
//! the table of rules that then picks the game, unless the user has `chosen` one.

mod chosen;
mod corrections;
mod families;
mod game;
mod header;
mod note;
mod plan;
mod roles;
mod syntax;
mod vocabulary;

use std::ops::RangeInclusive;
use std::sync::Arc;

use indexmap::IndexSet;

pub use corrections::{Corrections, GameKind};
pub use note::Note;

use super::cards::SheetCards;
use super::listing::Listing;
use super::remarks::left_out;
use super::row_reader::ListedCard;
use super::sheet::{Body, Sheet};
use super::uses::Uses;
use crate::card::{FAMILY, MAX_CARDS, READING, ROW, Value};
use crate::diagnostic::{Code, Diagnostic, Problems, Source};
use crate::file::DeckFormat;
use crate::rules::{Clutter, FamilyLayout, Header, Repeats, Separator, SheetLayout};
use crate::text;
use families::Families;
use game::Game;
use note::Subject;
use plan::Plan;
use roles::Table;

/// A longer list is cut to so many books, to keep the game short.
const MAX_FAMILIES: usize = 15;
const MAX_PAIRS: usize = 30;

const MIN_USUAL_HAND: usize = 2;
const MAX_USUAL_HAND: usize = 5;
const LARGEST_TABLE: usize = 10;
const USUAL_GROUP: usize = 4;
const SMALLEST_TABLE: usize = 2;

/// A file's text, which has yet to be split into cells.
pub struct List<'a> {
    pub source: &'a Arc<Source>,
    pub format: DeckFormat,
    /// Whether a path that it gives leads to a file.
    pub has_file: &'a dyn Fn(&str) -> bool,
}

pub struct Guess {
    pub kind: GameKind,
    pub layout: SheetLayout,
    /// The copies of the whole list that the deck needs.
    pub copies: usize,
    /// Whether several rows have the same card, as two sums may have one answer.
    pub shares_answers: bool,
    pub has_readings: bool,
    pub note: Note,
    /// The number of cards in the deck, with all their copies.
    deck_size: usize,
}

impl Guess {
    /// `layout` has the keys that the text was made with, and is given the rest.
    pub fn of(
        list: &List,
        mut layout: SheetLayout,
        corrections: &Corrections,
    ) -> Result<Self, Problems> {
        let sheet = read_cells(list, &mut layout, corrections)?;
        layout.header =
            header::find(&sheet.rows, &corrections.columns).map_or(Header::Absent, Header::Row);
        let mut table = Table::new(Listing::new(&sheet, &layout), list.has_file);
        if table.listing.rows.is_empty() {
            return Err(too_few(&sheet, "this file gives no cards"));
        }
        let game = chosen::game(&table, corrections)?;
        if let Game::Families(Families::InColumns(_)) = game
            && table.listing.header.is_none()
        {
            layout.header = Header::Row(table.listing.rows[0].place.line());
            table = Table::new(Listing::new(&sheet, &layout), list.has_file);
        }
        let plan = Plan::of(&table, &game);
        write_keys(&mut layout, &table, &game, &plan);

        let kind = kind_of(&game);
        let mut cards = read_cards(&sheet, &layout)?;
        if cards.iter().map(|card| book_of(kind, card)).collect::<IndexSet<_>>().len() < 2 {
            return Err(too_few(&sheet, "this file has too few cards for a game"));
        }
        let cut = Cut::of(kind, &cards);
        if !cut.lines_left_out.is_empty() {
            layout.rows.clone_from(&cut.rows);
            cards = read_cards(&sheet, &layout)?;
        }
        let mut copies = 1;
        if kind == GameKind::Pairs && cards.iter().all(|card| card.copies == 1) {
            copies = 2;
        } else if kind == GameKind::Pairs {
            layout.repeats = Repeats::Even;
            cards = read_cards(&sheet, &layout)?;
        }

        let subject = Subject {
            table: &table,
            game: &game,
            plan: &plan,
            layout: &layout,
            format: list.format,
        };
        let mut note = subject.note(&cut.books, &cards);
        note.played.extend(left_out(
            cut.lines_left_out,
            "to keep the game short (`--set deck.rows=all` plays them)",
        ));
        let rows: IndexSet<usize> = cards.iter().map(|card| card.row).collect();
        let books: IndexSet<String> = cards.iter().map(|card| book_of(kind, card)).collect();
        Ok(Self {
            kind,
            copies,
            shares_answers: layout.repeats == Repeats::Match && books.len() < rows.len(),
            has_readings: cards.iter().any(|card| card.face.get(READING).is_some()),
            deck_size: (copies * cards.iter().map(|card| card.copies).sum::<usize>())
                .min(MAX_CARDS),
            layout,
            note,
        })
    }

    /// A fifth of the deck, within the usual sizes. A tiny deck gets no more than a third.
    pub fn hand_size(&self) -> usize {
        let usual = (self.deck_size / 5).clamp(MIN_USUAL_HAND, MAX_USUAL_HAND);
        usual.min(self.deck_size / 3).max(1)
    }

    /// The largest table at which a quarter of the deck is left to draw. A usual group may leave less.
    pub fn max_players(&self) -> usize {
        let leaving_a_quarter = self.deck_size * 3 / 4 / self.hand_size();
        let leaving_a_card = self.deck_size.saturating_sub(1) / self.hand_size();
        leaving_a_quarter.max(leaving_a_card.min(USUAL_GROUP)).clamp(SMALLEST_TABLE, LARGEST_TABLE)
    }
}

/// Sets `deck.ignore` and `deck.separator`, and reads the sheet by them.
fn read_cells(
    list: &List,
    layout: &mut SheetLayout,
    corrections: &Corrections,
) -> Result<Sheet, Diagnostic> {
    layout.ignore = syntax::clutter(&list.source.text, list.format);
    layout.separator = match &corrections.separator {
        Some(written) => Separator::parse(written),
        None if list.format == DeckFormat::Text => {
            syntax::separator(&Body::of(&list.source.text, list.format, layout))
        }
        None => Separator::Auto,
    };
    Sheet::read(list.source, list.format, layout)
}

fn write_keys(layout: &mut SheetLayout, table: &Table, game: &Game, plan: &Plan) {
    layout.columns = plan.columns(table);
    layout.repeats = match game {
        Game::Matches(columns) if columns.len() == 2 => Repeats::Match,
        _ => Repeats::Once,
    };
    layout.families = match game {
        Game::Families(Families::Named { layout, .. }) => *layout,
        Game::Families(Families::InColumns(_)) => FamilyLayout::Columns,
        Game::Families(Families::InRows) => FamilyLayout::Rows,
        Game::Matches(_) | Game::Pairs(_) => FamilyLayout::Each,
    };
    let has_subheading =
        |column| table.listing.cells(column).any(|cell| cell.is_empty() || cell.ends_with(':'));
    if layout.families == FamilyLayout::Rows
        || plan.cards.iter().any(|card| has_subheading(card[0].1))
    {
        layout.ignore.push(Clutter::Subheadings);
    }
    // `true` is better than a row's number where it finds the same row, since rows may be added.
    let present = SheetLayout { header: Header::Present, ..layout.clone() };
    let line = |listing: &Listing| listing.header.map(|header| header.place.line());
    if line(&table.listing).is_some()
        && line(&table.listing) == line(&Listing::new(table.listing.sheet, &present))
    {
        layout.header = Header::Present;
    }
}

fn read_cards(sheet: &Sheet, layout: &SheetLayout) -> Result<Vec<ListedCard>, Problems> {
    Ok(SheetCards::read(sheet, layout, &Uses::default())?.cards)
}

fn too_few(sheet: &Sheet, message: &str) -> Problems {
    Diagnostic::new(Code::BadDeck, message)
        .at(&sheet.place)
        .help("list more, each on a line of its own")
        .into()
}

fn kind_of(game: &Game) -> GameKind {
    match game {
        Game::Families(_) => GameKind::Families,
        Game::Matches(_) => GameKind::Matches,
        Game::Pairs(_) => GameKind::Pairs,
    }
}

/// A key that is the same for all the cards that can be in one book.
fn book_of(kind: GameKind, card: &ListedCard) -> String {
    let attribute = if kind == GameKind::Families { FAMILY } else { ROW };
    card.face.get(attribute).map(Value::key).unwrap_or_default()
}

/// The part of a list that is played.
struct Cut {
    /// How many books there are, as in "the first 30 of 400".
    books: String,
    /// As `deck.rows` takes them.
    rows: Vec<RangeInclusive<usize>>,
    lines_left_out: Vec<usize>,
}

impl Cut {
    fn of(kind: GameKind, cards: &[ListedCard]) -> Self {
        let (most, book): (_, &dyn Fn(&ListedCard) -> String) = match kind {
            GameKind::Families => (MAX_FAMILIES, &|card| book_of(kind, card)),
            GameKind::Matches | GameKind::Pairs => (MAX_PAIRS, &|card| card.row.to_string()),
        };
        let books: IndexSet<String> = cards.iter().map(book).collect();
        let is_kept =
            |card: &ListedCard| books.get_index_of(&book(card)).is_some_and(|index| index < most);
        let runs = cards.chunk_by(|a, b| is_kept(a) == is_kept(b)).filter(|run| is_kept(&run[0]));
        let rows = runs.map(|run| run[0].row..=run[run.len() - 1].row).collect();
        let mut lines_left_out: Vec<usize> =
            cards.iter().filter(|card| !is_kept(card)).map(|card| card.place.line()).collect();
        lines_left_out.sort_unstable();
        let mut count = text::grouped(books.len());
        if books.len() > most {
            count = format!("the first {most} of {count}");
        }
        Self { books: count, rows, lines_left_out }
    }
}
