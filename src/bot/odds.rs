//! From what each unseen card can't be, to how likely each ask is to hit.

use super::beliefs::Beliefs;
use super::grid::Grid;
use crate::card::{Card, GroupId};
use crate::game::{Player, View};

/// Rounds of balancing. More change no decision that matters.
const ROUNDS: usize = 5;

/// What a player's unseen cards may hold of one value.
#[derive(Debug, Clone, Copy, Default)]
pub struct Odds {
    /// The chance of at least one.
    pub any: f64,
    /// The chance of any one particular card.
    pub each: f64,
}

/// The unplaced cards of one value, or those that can't be asked for.
struct Column {
    value: Option<GroupId>,
    sample: Card,
    cards: usize,
}

/// Unseen cards of which the same is known. The pond has no holder.
struct Row {
    holder: Option<Player>,
    cards: usize,
    /// By column, the chance that one of these cards is of that value.
    chances: Vec<f64>,
}

pub fn estimate(view: View, beliefs: &Beliefs) -> Grid<Odds> {
    let columns = columns(view, beliefs);
    let mut rows = rows(view, beliefs, &columns);
    balance(&mut rows, &columns);

    let mut grid: Grid<Odds> = Grid::new(view);
    for (index, column) in columns.iter().enumerate() {
        let Some(value) = column.value else { continue };
        for row in &rows {
            let Some(holder) = row.holder else { continue };
            let (odds, chance) = (grid.at(holder, value), row.chances[index]);
            odds.any = 1.0 - (1.0 - odds.any) * power(1.0 - chance, row.cards);
            odds.each = (odds.each + chance * row.cards as f64 / column.cards as f64).min(1.0);
        }
        // Both ways to reckon treat the draws as independent, and so both come out too low.
        for player in view.players() {
            let odds = grid.at(player, value);
            odds.any = odds.any.max(1.0 - power(1.0 - odds.each, column.cards));
        }
    }
    grid
}

/// By plain multiplication, which unlike `powi` gives the same bits on every machine.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}

fn columns(view: View, beliefs: &Beliefs) -> Vec<Column> {
    let (asks, placed) = (&view.phase().matches, beliefs.placed(view));
    let mut by_value: Vec<Option<Column>> = (0..=asks.len()).map(|_| None).collect();
    for card in view.setup().deck.cards().filter(|card| !placed.contains(*card)) {
        let value = asks.of(card);
        let column = &mut by_value[value.map_or(asks.len(), GroupId::index)];
        column.get_or_insert(Column { value, sample: card, cards: 0 }).cards += 1;
    }
    by_value.into_iter().flatten().collect()
}

fn rows(view: View, beliefs: &Beliefs, columns: &[Column]) -> Vec<Row> {
    let mut rows =
        vec![Row { holder: None, cards: view.pond_size(), chances: vec![1.0; columns.len()] }];
    for player in view.players().filter(|player| Some(*player) != view.viewer()) {
        rows.extend(beliefs.hand(player).unseen.chunk_by(|a, b| a == b).map(|alike| {
            let fits = |column: &Column| f64::from(alike[0].can_be(column.sample, view.setup()));
            Row {
                holder: Some(player),
                cards: alike.len(),
                chances: columns.iter().map(fits).collect(),
            }
        }));
    }
    rows
}

/// Scales columns and rows in turn, until each value is spread over as many cards as it has and
/// each card is some value.
fn balance(rows: &mut [Row], columns: &[Column]) {
    const TINY: f64 = 1e-12;
    for _ in 0..ROUNDS {
        for (index, column) in columns.iter().enumerate() {
            let spread: f64 = rows.iter().map(|row| row.chances[index] * row.cards as f64).sum();
            let scale = column.cards as f64 / spread.max(TINY);
            for row in rows.iter_mut() {
                row.chances[index] *= scale;
            }
        }
        for row in rows.iter_mut() {
            let scale = row.chances.iter().sum::<f64>().max(TINY).recip();
            row.chances.iter_mut().for_each(|chance| *chance *= scale);
        }
    }
}
