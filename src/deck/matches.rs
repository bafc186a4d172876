//! Rows that match, under `deck.repeats = "match"`: no row is lost for sharing a name with another.
//!
//! Letter case counts here, so that `A` can match `a`.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::row_reader::ListedCard;
use crate::card::{Face, ROW, SIDE, Value};

pub struct Matches {
    /// One of each name.
    pub cards: Vec<ListedCard>,
    /// The lines of the rows that only repeat an earlier one.
    pub repeated_lines: Vec<usize>,
}

/// Each row has a card for each of `side_labels`.
pub fn merge(cards: &[ListedCard], side_labels: &[String]) -> Matches {
    let mut seen = HashSet::new();
    let mut rows: Vec<Vec<ListedCard>> = Vec::new();
    let mut repeated_lines = Vec::new();
    for row in cards.chunks(side_labels.len()) {
        let mut names: Vec<String> = row.iter().map(|card| card.face.name().key()).collect();
        names.sort();
        if seen.insert(names) {
            rows.push(row.to_vec());
        } else {
            repeated_lines.push(row[0].place.line());
        }
    }
    rename_false_friends(&mut rows, side_labels);

    let firsts = first_linked_rows(&rows);
    let has_shared_name = firsts.iter().enumerate().any(|(index, first)| index != *first);
    let needs_sides = has_shared_name || rows.iter().any(|row| differs_only_in_case(row));
    let mut by_name: IndexMap<String, ListedCard> = IndexMap::new();
    for (row, first) in rows.iter().zip(firsts) {
        let is_twins = row.iter().all(|card| card.face.name() == row[0].face.name());
        for (side, card) in (1..).zip(row) {
            let mut face = with(&card.face, ROW, rows[first][0].face.get(ROW).cloned());
            if needs_sides {
                face = with(&face, SIDE, (!is_twins).then_some(Value::Number(side)));
            }
            by_name
                .entry(name_of(card))
                .and_modify(|earlier| earlier.copies += card.copies)
                .or_insert(ListedCard { face, ..card.clone() });
        }
    }
    Matches { cards: by_name.into_values().collect(), repeated_lines }
}

fn name_of(card: &ListedCard) -> String {
    card.face.name().to_string()
}

fn differs_only_in_case(row: &[ListedCard]) -> bool {
    let spellings: HashSet<String> = row.iter().map(name_of).collect();
    let keys: HashSet<String> = row.iter().map(|card| card.face.name().key()).collect();
    spellings.len() > keys.len()
}

/// English `pain` is not French `pain`, so each gets its column's label. A word that is the same on
/// both sides of its one row is left as two copies.
fn rename_false_friends(rows: &mut [Vec<ListedCard>], side_labels: &[String]) {
    #[derive(Default)]
    struct Places {
        rows: HashSet<usize>,
        sides: HashSet<usize>,
    }

    let mut places: HashMap<String, Places> = HashMap::new();
    for row in rows.iter() {
        for (side, card) in row.iter().enumerate() {
            let places = places.entry(name_of(card)).or_default();
            places.rows.insert(card.row);
            places.sides.insert(side);
        }
    }
    for (card, label) in rows.iter_mut().flat_map(|row| row.iter_mut().zip(side_labels)) {
        let Places { rows, sides } = &places[&name_of(card)];
        if rows.len() > 1 && sides.len() > 1 {
            let name = format!("{} ({label})", card.face.name());
            card.face = Face::new(&name, card.face.attributes()[1..].to_vec());
        }
    }
}

/// For each row, the first that it is linked to by shared names, which may be itself.
fn first_linked_rows(rows: &[Vec<ListedCard>]) -> Vec<usize> {
    let mut rows_by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        for card in row {
            rows_by_name.entry(name_of(card)).or_default().push(index);
        }
    }
    let mut firsts: Vec<usize> = (0..rows.len()).collect();
    for first in 0..rows.len() {
        let mut linked = vec![first];
        while let Some(index) = linked.pop() {
            // Each name is followed once, by the first row that reaches it.
            let names = rows[index].iter().filter_map(|card| rows_by_name.remove(&name_of(card)));
            for other in names.flatten() {
                firsts[other] = first;
                linked.push(other);
            }
        }
    }
    firsts
}

/// The face with an attribute changed, added or, with None, removed.
fn with(face: &Face, attribute: &str, value: Option<Value>) -> Face {
    let mut others: IndexMap<String, Value> = face.attributes()[1..].iter().cloned().collect();
    match value {
        Some(value) => others.insert(attribute.to_owned(), value),
        None => others.shift_remove(attribute),
    };
    Face::new(&face.name().to_string(), others)
}
