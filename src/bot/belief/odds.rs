//! From what each unseen card can't be, to how likely each player is to hold each card.
//!
//! The odds are a table with a row for each player and a column for each value that can be asked for.
//! Each unseen card is first shared equally among the cards that it may be. Each card's shares are then
//! scaled so that it is somewhere, and only once. More rounds of such balancing win no more games. A
//! newer card may be whatever an older one may, so running sums do this in time linear in the deck.

use super::beliefs::Beliefs;
use super::hand::KnownHand;
use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{Player, View};
use crate::rules::MustHold;

/// A divisor is kept at least this far from zero.
const TINY: f64 = 1e-12;

/// The unplaced cards of one value. The last column has those that can't be asked for.
#[derive(Debug, Clone, Copy)]
struct Column {
    /// Any one of its cards. They are denied together, so one stands for all.
    sample: Card,
    cards: u32,
    /// The factor that makes the shares of one of its cards add up to one.
    weight: f64,
}

impl Column {
    fn new(cards: &Mask, placed: &CardSet) -> Self {
        let (sample, count) = cards.outside(placed);
        Self { sample, cards: count as u32, weight: 1.0 }
    }
}

/// What one hand's unknown cards may hold of one column.
#[derive(Debug, Clone, Copy, Default)]
struct Cell {
    /// The position among the hand's unseen cards from which on they may be of this value.
    first: u32,
    /// How many of the hand's cards may be of this value.
    places: u32,
    /// This times the column's weight is the chance that the hand has any one card of the column.
    share: f64,
}

/// One of a hand's unseen cards.
#[derive(Debug, Clone, Copy, Default)]
struct Position {
    /// How many cards it may be that no older one may.
    new_cards: u32,
    /// What it and all the newer ones give to each card that it may be.
    share: f64,
}

pub struct Odds {
    columns: Vec<Column>,
    /// The rows, one after another.
    cells: Vec<Cell>,
}

impl Odds {
    pub fn new(view: View, beliefs: &Beliefs, placed: &CardSet) -> Self {
        let values = &view.phase().matches;
        let groups = values.iter().map(|(_, group)| &group.cards).chain([&values.ungrouped]);
        let columns: Vec<Column> = groups.map(|cards| Column::new(cards, placed)).collect();
        let cells = vec![Cell::default(); columns.len() * view.setup().players];
        let mut odds = Self { columns, cells };

        let column_of = |card| values.of(card).map_or(values.len(), GroupId::index);
        let most_unseen = beliefs.others().map(|(_, hand)| hand.unseen.len()).max().unwrap_or(0);
        let mut positions = vec![Position::default(); most_unseen + 1];
        let mut candidate_columns = Vec::new();
        let requires_what_is_named = view.phase().rules.ask.must_hold == MustHold::Named;
        for (player, hand) in beliefs.others() {
            odds.share_unseen(player, hand, &mut positions[..=hand.unseen.len()]);
            for required in &hand.required {
                if requires_what_is_named && required.phase == view.phase_id() {
                    odds.share_named(player, view.phase().match_of(required.ask));
                    continue;
                }
                let candidates = hand.candidates(*required, view.setup(), placed);
                candidate_columns.clear();
                candidate_columns.extend(candidates.map(column_of));
                odds.share_required(player, &candidate_columns);
            }
        }
        odds.weigh_columns(view.face_down_size());
        odds
    }

    /// Fills a player's row from their unseen cards. `positions` is scratch room, with one to spare.
    fn share_unseen(&mut self, player: Player, hand: &KnownHand, positions: &mut [Position]) {
        let width = self.columns.len();
        let row = &mut self.cells[player.index() * width..][..width];
        let unseen = hand.unseen.len();

        positions.fill(Position::default());
        for (cell, column) in row.iter_mut().zip(&self.columns) {
            if column.cards > 0 {
                cell.first = hand.first_that_may_be(column.sample) as u32;
                cell.places = unseen as u32 - cell.first;
                positions[cell.first as usize].new_cards += column.cards;
            }
        }
        // Each unseen card is shared equally among the cards that it may be.
        let mut possible_cards = 0;
        for position in &mut positions[..unseen] {
            possible_cards += position.new_cards;
            position.share = f64::from(possible_cards).max(TINY).recip();
        }
        let mut newer_shares = 0.0;
        for position in positions.iter_mut().rev() {
            newer_shares += position.share;
            position.share = newer_shares;
        }
        for cell in row {
            cell.share = positions[cell.first as usize].share;
        }
    }

    /// Adds a required card that can be of only this value.
    fn share_named(&mut self, player: Player, value: GroupId) {
        let cards = self.columns[value.index()].cards;
        let cell = &mut self.cells[player.index() * self.columns.len() + value.index()];
        cell.places += 1;
        cell.share += f64::from(cards.max(1)).recip();
    }

    /// Adds a required card to a player's row, given the column of each card that it may be.
    fn share_required(&mut self, player: Player, candidate_columns: &[usize]) {
        let row = &mut self.cells[player.index() * self.columns.len()..];
        let candidates = candidate_columns.len() as f64;
        for alike in candidate_columns.chunk_by(|a, b| a == b) {
            let column = alike[0];
            let cards = f64::from(self.columns[column].cards);
            row[column].places += 1;
            row[column].share += alike.len() as f64 / (candidates * cards);
        }
    }

    /// Scales each column so that each of its cards is in just one hand or face-down pile.
    fn weigh_columns(&mut self, face_down: usize) {
        let width = self.columns.len();
        let unplaced: f64 = self.columns.iter().map(|column| f64::from(column.cards)).sum();
        let in_piles = face_down as f64 / unplaced.max(TINY);
        for (index, column) in self.columns.iter_mut().enumerate() {
            if column.cards > 0 {
                let cells = self.cells[index..].iter().step_by(width);
                let in_hands: f64 = cells.map(|cell| cell.share).sum();
                column.weight = (in_piles + in_hands).max(TINY).recip();
            }
        }
    }

    fn at(&self, player: Player, value: Option<GroupId>) -> (Cell, Column) {
        let index = value.map_or(self.columns.len() - 1, GroupId::index);
        (self.cells[player.index() * self.columns.len() + index], self.columns[index])
    }

    /// The chance that the player holds one particular unplaced card of that value.
    pub fn of_one_card(&self, player: Player, value: Option<GroupId>) -> f64 {
        let (cell, column) = self.at(player, value);
        (cell.share * column.weight).min(1.0)
    }

    /// The chance that the player holds any unplaced card of that value.
    pub fn of_any_card(&self, player: Player, value: GroupId) -> f64 {
        let (cell, column) = self.at(player, Some(value));
        let expected_cards = cell.share * column.weight * f64::from(column.cards);
        // Either the cards or the places can be taken as independent tries. Both ways come out too
        // low, and the one with fewer tries is nearer.
        let tries = cell.places.min(column.cards);
        let chance_a_try_fails = (1.0 - expected_cards / f64::from(tries.max(1))).max(0.0);
        1.0 - power(chance_a_try_fails, tries)
    }
}

/// Uses plain multiplication, which unlike `powi` gives the same bits on every machine.
fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut product = 1.0;
    while exponent > 0 {
        product *= if exponent % 2 == 1 { base } else { 1.0 };
        base *= base;
        exponent /= 2;
    }
    product
}
