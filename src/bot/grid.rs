//! A table with a cell for each player and each value that can be asked for.

use smallvec::{SmallVec, smallvec};

use crate::card::GroupId;
use crate::game::{Player, View};

#[derive(Debug)]
pub struct Grid<T> {
    cells: SmallVec<[T; 64]>,
    values: usize,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(view: View) -> Self {
        let values = view.phase().matches.len();
        Self { cells: smallvec![T::default(); values * view.setup().players], values }
    }

    pub fn get(&self, player: Player, value: GroupId) -> T {
        self.cells[player.index() * self.values + value.index()]
    }

    pub fn at(&mut self, player: Player, value: GroupId) -> &mut T {
        &mut self.cells[player.index() * self.values + value.index()]
    }
}
