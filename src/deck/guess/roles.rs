//! What each column is for, judged by its heading and its cells.

use std::collections::HashSet;

use super::vocabulary::{self, Heading};
use crate::card::MAX_CARDS;
use crate::deck::listing::{Listing, is_number};
use crate::file;

const SOUND_ENDINGS: [&str; 4] = [".mp3", ".ogg", ".wav", ".m4a"];

/// A column whose values each come so often, on average, only sorts the rows.
const MIN_CATEGORY_SIZE: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Word,
    Number,
    /// An example or a note.
    Supplement,
    Article,
    Reading,
    Image,
    /// It names pictures, none of which is there.
    MissingImages,
    Emoji,
    Color,
    Count,
    Category,
    /// Such as `3A`, for the first card of the third family.
    Code,
    /// Most of its cells are blank.
    Sparse,
    Aside,
    Empty,
}

/// A listing, with what is known of each column.
pub struct Table<'a> {
    pub listing: Listing<'a>,
    pub headings: Vec<Option<Heading>>,
    pub roles: Vec<Role>,
}

impl<'a> Table<'a> {
    /// `has_file` says whether a path that the list gives leads to a file.
    pub fn new(listing: Listing<'a>, has_file: &dyn Fn(&str) -> bool) -> Self {
        let columns = 0..listing.attributes.len();
        let heading = |column| Heading::of(listing.header?.cell(column));
        let headings = columns.clone().map(heading).collect();
        let mut table = Self { listing, headings, roles: Vec::new() };
        table.roles = columns.map(|column| table.role(column, has_file)).collect();
        table.find_unheaded_reading();
        table.find_word_among_readings();
        table
    }

    pub fn with_role(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|column| self.roles[*column] == role).collect()
    }

    pub fn first(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|other| *other == role)
    }

    pub fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.listing.cells(column).filter(|cell| !cell.is_empty())
    }

    pub fn distinct(&self, column: usize) -> usize {
        self.filled(column).collect::<HashSet<_>>().len()
    }

    /// Whether more than half of its filled cells are so.
    pub fn is_mostly(&self, column: usize, is_so: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| is_so(cell)).count() > self.filled(column).count()
    }

    fn role(&self, column: usize, has_file: &dyn Fn(&str) -> bool) -> Role {
        let filled = self.filled(column).count();
        let is_all = |is_so: fn(&str) -> bool| self.filled(column).all(is_so);
        let is_alone = self.listing.attributes.len() == 1;
        match self.headings[column] {
            _ if filled == 0 => Role::Empty,
            _ if is_alone => Role::Word,
            _ if self.is_mostly(column, is_link_or_sound) => Role::Aside,
            _ if self.is_mostly(column, file::is_picture_file) => {
                if self.filled(column).any(has_file) { Role::Image } else { Role::MissingImages }
            }
            Some(Heading::Picture) if !self.is_mostly(column, has_letters) => Role::Emoji,
            Some(Heading::Count) if self.may_be_copies(column) => Role::Count,
            Some(Heading::Color) if self.headings.contains(&Some(Heading::Name)) => Role::Color,
            Some(Heading::Reading) => Role::Reading,
            _ if is_all(vocabulary::is_article) && (2..filled).contains(&self.distinct(column)) => {
                Role::Article
            }
            Some(Heading::Article) if self.is_mostly(column, vocabulary::is_article) => {
                Role::Article
            }
            _ if 2 * filled <= self.listing.rows.len() => Role::Sparse,
            _ if is_all(is_code) && self.listing.attributes.len() > 2 => Role::Code,
            Some(Heading::Aside | Heading::Count | Heading::Article) => Role::Aside,
            Some(Heading::Family) => Role::Category,
            Some(Heading::Category) if self.distinct(column) < filled || is_all(is_number) => {
                Role::Category
            }
            // `da` and `pt` may be abbreviations of anything.
            Some(Heading::Language) if self.headings.len() > 2 && self.only_sorts(column) => {
                Role::Category
            }
            Some(Heading::Supplement) => Role::Supplement,
            Some(Heading::Meaning | Heading::Language | Heading::Word | Heading::Name) => {
                Role::Word
            }
            _ if self.only_sorts(column) => Role::Category,
            _ if is_all(is_number) => Role::Number,
            _ => Role::Word,
        }
    }

    /// A column of how often each word is used has the same heading, but far larger numbers.
    fn may_be_copies(&self, column: usize) -> bool {
        let counts = self.filled(column).filter_map(|cell| cell.parse::<usize>().ok());
        counts.fold(0, usize::saturating_add) <= MAX_CARDS
    }

    /// The answers to sums repeat too, but are more than a category.
    fn only_sorts(&self, column: usize) -> bool {
        let has_sums = (0..self.headings.len()).any(|other| self.is_mostly(other, is_sum));
        MIN_CATEGORY_SIZE * self.distinct(column) <= self.filled(column).count() && !has_sums
    }

    /// Kana are a reading beside kanji, but beside romaji alone they are the word.
    fn find_word_among_readings(&mut self) {
        if let [first, _, ..] = self.with_role(Role::Reading)[..]
            && self.with_role(Role::Word).len() < 2
        {
            self.roles[first] = Role::Word;
        }
    }

    /// Chinese or Japanese words come with their reading, and then their meaning.
    fn find_unheaded_reading(&mut self) {
        let words = self.with_role(Role::Word);
        let (written, others): (Vec<usize>, _) =
            words.into_iter().partition(|column| self.is_mostly(*column, has_ideographs));
        if let ([first, variants @ ..], [reading, _, ..]) = (&written[..], &others[..])
            && first < reading
            && self.first(Role::Reading).is_none()
            && self.headings[*reading] != Some(Heading::Language)
        {
            self.roles[*reading] = Role::Reading;
            for variant in variants {
                self.roles[*variant] = Role::Supplement;
            }
        }
    }
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn has_ideographs(cell: &str) -> bool {
    cell.contains(|c| matches!(c, '\u{3400}'..='\u{9fff}'))
}

fn is_link_or_sound(cell: &str) -> bool {
    cell.contains("://") || SOUND_ENDINGS.iter().any(|ending| cell.ends_with(ending))
}

fn is_sum(cell: &str) -> bool {
    let is_operator = |c: char| "+-−×x*÷/:·".contains(c);
    cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.contains(is_operator)
        && !cell.contains(|c: char| c.is_alphabetic() && c != 'x')
}

fn is_code(cell: &str) -> bool {
    match cell.as_bytes() {
        [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic() => true,
        [number @ .., letter] => {
            (1..=2).contains(&number.len())
                && number.iter().all(u8::is_ascii_digit)
                && letter.is_ascii_alphabetic()
        }
        [] => false,
    }
}
