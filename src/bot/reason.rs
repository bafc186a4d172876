//! Why a bot decides as it does.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reason {
    /// It has nothing to go on.
    Guess,
    OnlyChoice,
    /// A hit that can't fail, and completes a book.
    SureBook,
    SureHit,
    /// The cards are there, but a script decides whether they are handed over.
    Held,
    /// The best mix of the chance of a hit and the cards held toward the book.
    Promising {
        chance: f64,
        held: usize,
    },
    /// The ask that is expected to complete most books.
    Matching,
    /// Books count against a player, and this ask is the least likely to make one.
    Harmless,
    /// A bot hook says so.
    Advised,
    /// Play has been getting nowhere, and this moves it on.
    MovesOn,
    /// In imagined deals, it did better than the next best by this many books' worth.
    LookedAhead {
        gain: f64,
    },
}
