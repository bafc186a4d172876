//! What a bot knows about the hidden cards, and what it can work out from that.

mod beliefs;
mod careful_odds;
mod habits;
mod hand;
mod knowledge;
mod memory;
mod movement;
mod odds;
mod silence;

pub use beliefs::Beliefs;
pub use careful_odds::{Chance, chance_of_hit};
pub use habits::{Habits, Recall};
pub use hand::{KnownHand, Time};
pub use knowledge::{deduce, sure_hands};
pub use memory::Memory;
pub use movement::Movement;
pub use odds::Odds;
