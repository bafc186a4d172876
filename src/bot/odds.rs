//! From what each unseen card can't be, to how likely each player is to hold each card.
//!
//! Each unseen card is first shared equally among the cards that it may be. Each card's shares are then
//! scaled so that it is somewhere, and only once. More rounds of such balancing win no more games. A
//! newer card may be whatever an older one may, so running sums do this in time linear in the deck.

use super::beliefs::Beliefs;
use super::hand::Hand;
use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{Player, View};

const TINY: f64 = 1e-12;

/// The unplaced cards of one value, or in the last place those that can't be asked for.
#[derive(Debug, Clone, Copy)]
struct Column {
    sample: Card,
    cards: u32,
    /// What makes the shares of one of its cards add up to one.
    weight: f64,
}

/// What one hand's unseen cards may hold of one column.
#[derive(Debug, Clone, Copy, Default)]
struct Cell {
    /// The position among the hand's unseen cards from which on they may be of this value.
    first: u32,
    /// How many of the hand's cards may be.
    places: u32,
    /// Times the column's weight, the chance that the hand has any one card of the column.
    share: f64,
}

pub struct Odds {
    columns: Vec<Column>,
    /// By player, and then by column.
    cells: Vec<Cell>,
}

impl Odds {
    pub fn new(view: View, beliefs: &Beliefs, placed: &CardSet) -> Self {
        let values = &view.phase().matches;
        let column_of = |card| values.of(card).map_or(values.len(), GroupId::index);
        let column = |cards: &Mask| {
            let (sample, cards) = cards.outside(placed);
            Column { sample, cards: cards as u32, weight: 1.0 }
        };
        let groups = values.iter().map(|(_, group)| &group.cards);
        let columns: Vec<Column> = groups.chain([&values.ungrouped]).map(column).collect();
        let width = columns.len();
        let mut cells = vec![Cell::default(); width * view.setup().players];
        // For each required card, its holder and the column of each card that it may be.
        let (mut seat, mut required) = (Vec::with_capacity(64), Vec::with_capacity(16));
        for (player, hand) in beliefs.others() {
            let row = &mut cells[player.index() * width..][..width];
            for (cell, column) in row.iter_mut().zip(&columns).filter(|(_, it)| it.cards > 0) {
                cell.first = hand.first_that_may_be(column.sample) as u32;
                cell.places = hand.unseen.len() as u32 - cell.first;
            }
            for it in &hand.required {
                let start = seat.len();
                let is_possible =
                    |card: &Card| !placed.contains(*card) && hand.can_be(it.came, *card);
                seat.extend(it.cards(view.setup()).iter().filter(is_possible).map(column_of));
                seat[start..].chunk_by(|a, b| a == b).for_each(|it| row[it[0]].places += 1);
                required.push((player, start..seat.len()));
            }
        }

        let (mut odds, mut sums) = (Self { columns, cells }, Vec::with_capacity(32));
        for (player, hand) in beliefs.others() {
            odds.share_unseen(player, hand, &mut sums);
        }
        for (player, range) in required {
            odds.share_required(player, &seat[range]);
        }
        odds.reweigh(view.face_down_size());
        odds
    }

    fn share_unseen(&mut self, player: Player, hand: &Hand, sums: &mut Vec<f64>) {
        let width = self.columns.len();
        let (row, unseen) = (&mut self.cells[player.index() * width..][..width], hand.unseen.len());
        sums.clear();
        sums.resize(unseen + 1, 0.0);
        for (cell, column) in row.iter().zip(&self.columns) {
            sums[cell.first as usize] += f64::from(column.cards);
        }
        // First the share of each unseen card, then that of it and all the newer ones.
        let mut weight = 0.0;
        for sum in &mut sums[..unseen] {
            weight += *sum;
            *sum = weight.max(TINY).recip();
        }
        sums[unseen] = 0.0;
        (0..unseen).rev().for_each(|at| sums[at] += sums[at + 1]);
        for cell in row {
            cell.share = sums[cell.first as usize];
        }
    }

    fn share_required(&mut self, player: Player, seat: &[usize]) {
        let row = &mut self.cells[player.index() * self.columns.len()..];
        for alike in seat.chunk_by(|a, b| a == b) {
            let cards = f64::from(self.columns[alike[0]].cards);
            row[alike[0]].share += alike.len() as f64 / (seat.len() as f64 * cards);
        }
    }

    fn reweigh(&mut self, face_down: usize) {
        let total: f64 = self.columns.iter().map(|it| f64::from(it.cards)).sum();
        let (in_piles, width) = (face_down as f64 / total.max(TINY), self.columns.len());
        for (index, column) in self.columns.iter_mut().enumerate().filter(|(_, it)| it.cards > 0) {
            let in_hands: f64 = self.cells[index..].iter().step_by(width).map(|it| it.share).sum();
            column.weight = (in_piles + in_hands).max(TINY).recip();
        }
    }

    fn at(&self, player: Player, value: Option<GroupId>) -> (Cell, Column) {
        let index = value.map_or(self.columns.len() - 1, GroupId::index);
        (self.cells[player.index() * self.columns.len() + index], self.columns[index])
    }

    /// The chance that the player holds one particular unplaced card of that value.
    pub fn each(&self, player: Player, value: Option<GroupId>) -> f64 {
        let (cell, column) = self.at(player, value);
        (cell.share * column.weight).min(1.0)
    }

    /// The chance that the player holds any unplaced card of that value.
    pub fn any(&self, player: Player, value: GroupId) -> f64 {
        let (cell, column) = self.at(player, Some(value));
        // Taken as independent tries, the cards and the places both come out low. The fewer is nearer.
        let (expected, tries) =
            (cell.share * column.weight * f64::from(column.cards), cell.places.min(column.cards));
        1.0 - power((1.0 - expected / f64::from(tries.max(1))).max(0.0), tries)
    }
}

/// By plain multiplication, which unlike `powi` gives the same bits on every machine.
fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut product = 1.0;
    while exponent > 0 {
        product *= if exponent % 2 == 1 { base } else { 1.0 };
        (base, exponent) = (base * base, exponent / 2);
    }
    product
}
