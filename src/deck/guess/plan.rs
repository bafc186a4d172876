//! From a game to the columns that its keys name.

use super::families::Families;
use super::game::Game;
use super::header::is_capitalized;
use super::roles::{Role, Table};
use super::vocabulary;
use crate::card::{FAMILY, IMAGE, NAME, PRINT, READING, SIDE, french};
use crate::deck::headings;
use crate::rules::{COPIES, CardColumns, Column, Columns, PREFIX};

/// Attributes with their columns, counted from 0.
type Attributes = Vec<(&'static str, usize)>;

/// What is played of a table.
#[derive(Default)]
pub struct Plan {
    /// The own attributes of each of a row's cards, of which the first names it.
    pub cards: Vec<Attributes>,
    pub shared: Attributes,
}

impl Plan {
    pub fn of(table: &Table, game: &Game) -> Self {
        let mut plan = Self::default();
        let names = match game {
            Game::Families(Families::InRows) => return plan,
            Game::Families(Families::InColumns(columns)) => {
                plan.cards = columns.iter().map(|column| vec![(NAME, *column)]).collect();
                return plan;
            }
            Game::Families(Families::Named { name, family, .. }) => {
                plan.shared.push((FAMILY, *family));
                &[*name][..]
            }
            Game::Matches(columns) => columns,
            Game::Pairs(name) => &[*name],
        };
        for name in names {
            let is_picture = matches!(table.roles[*name], Role::Image | Role::MissingImages);
            plan.cards.push(vec![(if is_picture { IMAGE } else { NAME }, *name)]);
        }
        plan.add_companions(table);
        plan
    }

    /// Gives each card the columns that go with its word.
    fn add_companions(&mut self, table: &Table) {
        let companions = [
            (Role::Article, PREFIX),
            (Role::Reading, READING),
            (Role::Image, IMAGE),
            (Role::Emoji, PRINT),
        ];
        for (role, attribute) in companions {
            for column in table.with_role(role) {
                if !self.uses(column)
                    && let Some(card) = self.owner(table, column)
                    && self.cards[card].iter().all(|(own, _)| *own != attribute)
                {
                    self.cards[card].push((attribute, column));
                }
            }
        }
        // A column of colors that is played is read as `color` too, since that is how cards are shown.
        self.shared.extend(table.first(Role::Color).map(|column| (french::COLOR, column)));
        self.shared.extend(
            table
                .first(Role::Count)
                .filter(|column| !self.uses(*column))
                .map(|column| (COPIES, column)),
        );
    }

    /// The card that a companion column goes with. An article or a reading is left out with its word.
    fn owner(&self, table: &Table, companion: usize) -> Option<usize> {
        let is_english =
            |column: usize| table.listing.heading(column).is_some_and(vocabulary::is_english);
        let mut words = table.with_role(Role::Word);
        let word = match table.roles[companion] {
            Role::Article => {
                let is_german =
                    table.is_mostly(companion, |cell| ["der", "die", "das"].contains(&cell));
                words.sort_by_key(|column| {
                    let lacks_capitals = is_german && !table.is_mostly(*column, is_capitalized);
                    (
                        is_english(*column),
                        lacks_capitals,
                        column.abs_diff(companion),
                        *column < companion,
                    )
                });
                words.first()
            }
            Role::Reading => {
                words.sort_by_key(|column| {
                    let is_latin = table.is_mostly(*column, |cell| cell.starts_with(|c| c < 'ɐ'));
                    (is_latin, is_english(*column), *column > companion, column.abs_diff(companion))
                });
                words.first()
            }
            _ => return self.cards.iter().position(|card| card[0].0 == NAME),
        };
        self.cards.iter().position(|card| Some(&card[0].1) == word)
    }

    pub fn uses(&self, column: usize) -> bool {
        self.cards.iter().flatten().chain(&self.shared).any(|(_, used)| *used == column)
    }

    /// The value of `deck.columns`. Every other column with a heading is read too, for a script or a
    /// further key to use.
    pub fn columns(&self, table: &Table) -> Columns {
        let written = |(attribute, column): &(&str, usize)| {
            let column = match table.listing.heading(*column) {
                Some(heading) => Column::Headed(heading.to_owned()),
                None => Column::Numbered(column + 1),
            };
            ((*attribute).to_owned(), column)
        };
        let mut cards = self.cards.clone();
        let mut shared: Vec<(&str, usize)> = self.shared.clone();
        if let [only] = &mut cards[..]
            && only[0].0 == NAME
        {
            shared
                .extend(only.extract_if(.., |(attribute, _)| ![NAME, PREFIX].contains(attribute)));
        }
        for (column, attribute) in table.listing.attributes.iter().enumerate() {
            let has_meaning = [NAME, FAMILY, READING, SIDE].contains(&attribute.as_str())
                || headings::is_incidental(attribute);
            let is_taken = shared.iter().any(|(taken, _)| taken == attribute);
            let is_free =
                !has_meaning || attribute == FAMILY && table.roles[column] != Role::Sparse;
            if is_free
                && !is_taken
                && !self.uses(column)
                && !cards.is_empty()
                && table.listing.heading(column).is_some()
            {
                shared.push((attribute, column));
            }
        }
        // Attributes keep the order of their columns, after the family.
        shared.sort_by_key(|(attribute, column)| (*attribute != FAMILY, *column));
        Columns {
            cards: cards
                .iter()
                .map(|card| CardColumns(card.iter().map(written).collect()))
                .collect(),
            shared: shared.iter().map(written).collect(),
        }
    }
}
