//! What one seat may know of a game, as plain values that a front end can show or send.
//!
//! Nothing here names a card by its id, since ids follow the deck's order, and that can give away
//! which cards match. Lists come sorted, and an option is known by its position in its prompt.

mod card;
mod deck;
mod describer;
mod hand;
mod message;
mod news;
mod prompt;
mod refusal;
mod review;
mod rules;
mod view;

pub use card::{CardFace, Cards, Choice, Term, Wanted};
pub use deck::DeckDescriber;
pub use describer::{Describer, written_value};
pub use hand::Cluster;
pub use message::{Answer, BookNoun, Ending, LaidBook, Message, Place, PointNoun};
pub use prompt::{Action, AskOption, Hint, Prompt, Question};
pub use refusal::{Refusal, RefusedAsk};
pub use review::{AskMade, Clue, Evidence, Judgment, MissedQuiz, Review, Slip, TurningPoint};
pub use rules::{Asking, Side};
pub use view::{MatchView, PileView, SeatView};
