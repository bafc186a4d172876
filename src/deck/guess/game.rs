//! Which game a table is, and from which of its columns.

use super::families::{self, Families};
use super::roles::{Role, Table};
use super::vocabulary::Heading;

/// Columns are counted from 0.
pub enum Game {
    Families(Families),
    /// A row has a card for each of these columns.
    Matches(Vec<usize>),
    Pairs(usize),
}

/// The first that fits is taken, and if none does, the game is pairs.
const RULES: [fn(&Table) -> Option<Game>; 6] = [
    // `Fruit: apple, pear, plum`, or a column for each family.
    families::side_by_side,
    // A column that is headed `family`, or has codes such as `3A`.
    |table| families::declared(table).map(Game::Families),
    // A word and its meaning.
    |table| two_words(table).filter(|sides| !describes_a_deck(table, sides)).map(Game::Matches),
    // Any other column that sorts the names into families.
    |table| families::likeliest(table, families::USUAL_SIZES).map(Game::Families),
    // A deck's own cards, with their counts.
    |table| table.first(Role::Count).map(|_| Game::Pairs(name_column(table))),
    // One word, and whatever else could answer it.
    |table| word_and_other(table).map(Game::Matches),
];

pub fn likeliest(table: &Table) -> Game {
    RULES.iter().find_map(|rule| rule(table)).unwrap_or_else(|| Game::Pairs(name_column(table)))
}

/// The columns that are best matched, if any two can be.
pub fn best_matches(table: &Table) -> Option<Vec<usize>> {
    two_words(table).or_else(|| word_and_other(table)).or_else(|| {
        let word = name_column(table);
        let is_other = |column: &usize| *column != word && table.roles[*column] != Role::Empty;
        Some(in_order(word, (0..table.roles.len()).find(is_other)?))
    })
}

/// The column of the words to be learned, or of the cards' names.
pub fn name_column(table: &Table) -> usize {
    let words = table.with_role(Role::Word);
    let is_headed =
        |column: &&usize| matches!(table.headings[**column], Some(Heading::Word | Heading::Name));
    let others = [Role::Reading, Role::Supplement, Role::Number, Role::Code];
    (words.iter().find(is_headed).or(words.first()).copied())
        .or_else(|| others.into_iter().find_map(|role| table.first(role)))
        .or_else(|| most_varied(table))
        .unwrap_or(0)
}

fn most_varied(table: &Table) -> Option<usize> {
    (0..table.roles.len()).rev().max_by_key(|column| table.distinct(*column))
}

fn two_words(table: &Table) -> Option<Vec<usize>> {
    let word = name_column(table);
    let mut others = table.with_role(Role::Word);
    others.retain(|column| *column != word);
    let unlikeliness = |column: &usize| match table.headings[*column] {
        Some(Heading::Meaning) => 0,
        Some(Heading::Language) => 1,
        _ => 2,
    };
    Some(in_order(word, others.into_iter().min_by_key(unlikeliness)?))
}

/// Whether the second column is a fact about a card, in a table that has counts or families too.
fn describes_a_deck(table: &Table, sides: &[usize]) -> bool {
    let headings: Vec<_> = sides.iter().filter_map(|column| table.headings[*column]).collect();
    let has_meaning =
        headings.iter().any(|heading| matches!(heading, Heading::Meaning | Heading::Language));
    headings.contains(&Heading::Name)
        && !has_meaning
        && (table.first(Role::Count).is_some()
            || families::likeliest(table, families::USUAL_SIZES).is_some())
}

fn word_and_other(table: &Table) -> Option<Vec<usize>> {
    let word = name_column(table);
    let is_other = |column: &usize| *column != word;
    let with_role = |role| table.with_role(role).into_iter().find(is_other);
    let other = with_role(Role::Reading)
        .or_else(|| with_role(Role::Image))
        .or_else(|| with_role(Role::Supplement))
        .or_else(|| only_number(table, word))?;
    Some(in_order(word, other))
}

/// Several columns of numbers, or one beside a card's name, are facts about the cards.
fn only_number(table: &Table, word: usize) -> Option<usize> {
    let mut numbers = table.with_role(Role::Number);
    numbers.retain(|column| *column != word);
    if numbers.len() > 1 {
        numbers.retain(|column| {
            table.listing.heading(*column).is_some() || !counts_the_rows(table, *column)
        });
    }
    match numbers[..] {
        [only] if table.headings[word] != Some(Heading::Name) => Some(only),
        _ => None,
    }
}

fn counts_the_rows(table: &Table, column: usize) -> bool {
    (1..).zip(table.filled(column)).all(|(number, cell)| cell.parse() == Ok::<usize, _>(number))
}

fn in_order(one: usize, other: usize) -> Vec<usize> {
    vec![one.min(other), one.max(other)]
}
