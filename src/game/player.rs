//! Players, and sets of them.

use serde::{Deserialize, Serialize};

use crate::card::bits;

/// A seat, numbered clockwise from 0.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Player(u8);

impl Player {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(Self::new)
    }

    /// The player this many seats to the left. `steps` is at most `players`.
    pub fn after(self, steps: usize, players: usize) -> Self {
        let index = self.index() + steps;
        Self::new(if index >= players { index - players } else { index })
    }

    /// Everyone, clockwise, starting with this player.
    pub fn round(self, players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(move |steps| self.after(steps, players))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PlayerSet(u64);

impl PlayerSet {
    pub const EVERYONE: Self = Self(u64::MAX);
    pub const NOBODY: Self = Self(0);

    pub fn only(player: Player) -> Self {
        Self::NOBODY.with(player)
    }

    pub fn contains(self, player: Player) -> bool {
        self.0.unbounded_shr(player.0.into()) & 1 != 0
    }

    /// With None, whether an onlooker is included, as only in [`Self::EVERYONE`].
    pub fn includes(self, viewer: Option<Player>) -> bool {
        viewer.map_or(self == Self::EVERYONE, |viewer| self.contains(viewer))
    }

    pub fn with(self, player: Player) -> Self {
        Self(self.0 | 1 << player.0)
    }

    pub fn without(self, player: Player) -> Self {
        Self(self.0 & !(1 << player.0))
    }

    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        bits::count_of_few(self.0)
    }

    /// `index` is below [`Self::len`].
    #[inline]
    pub fn nth(self, index: usize) -> Player {
        Player::new(bits::nth_of_few(self.0, index))
    }

    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        bits::positions(self.0).map(Player::new)
    }
}

impl FromIterator<Player> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        players.into_iter().fold(Self::default(), Self::with)
    }
}
