//! What a script can do to the game.

use super::arguments::{Line, Points, card_error};
use super::call::calls;
use crate::card::Card;
use crate::game::{BoardMut, Book, CardError, PhaseId, Player};
use crate::script::host::Host;
use crate::script::mistake::Mistake;

type ChangeResult = Result<(), Mistake>;

calls! {
    /// Who plays next. In `on_turn`, another player means that this turn is skipped
    [Sets, Setter]
    fn next(game: &Host, p: Player) -> () {
        game.change(|it| it.set_next(p));
    }

    /// Draws up to `n` cards, and returns them
    [Changes, Method]
    fn draw(game: &Host, p: Player, n: usize) -> Vec<Card> {
        game.change(|it| it.draw(p, n))
    }

    /// Moves cards. Only those two see which
    [Changes, Method]
    fn give(game: &Host, from: Player, to: Player, cards: Vec<Card>) -> ChangeResult {
        moving(game, |it| it.give(from, to, &cards))
    }

    /// Returns cards to the pond, and shuffles it
    [Changes, Method]
    fn put_back(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        moving(game, |it| it.put_back(p, &cards))
    }

    /// Takes cards out of play, face up
    [Changes, Method]
    fn discard(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        moving(game, |it| it.discard(p, &cards))
    }

    /// Lays a book for `p`, from whichever hands hold the cards. `points` and `on_book` run once
    /// this hook returns
    [Changes, Method]
    fn lay(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        moving(game, |it| it.lay(p, &cards))
    }

    /// Returns `p`'s books to the hand. The points stay, and a book that is laid again scores again
    [Changes, Method]
    fn take_back(game: &Host, p: Player) -> () {
        game.change(|it| it.take_back(p));
    }

    /// Moves a book on the table, and its points, to another player
    [Changes, Method]
    fn give_book(game: &Host, book: Book, to: Player) -> ChangeResult {
        moving(game, |it| it.give_book(book.id, to))
    }

    /// `n` may be negative
    [Changes, Method]
    fn add_points(game: &Host, p: Player, n: Points) -> () {
        game.change(|it| it.add_points(p, n.0));
    }

    /// Shows everyone the cards and who holds them
    [Changes, Method]
    fn reveal(game: &Host, cards: Vec<Card>) -> ChangeResult {
        moving(game, |it| it.reveal(&cards))
    }

    /// A line for all
    [Changes, Method]
    fn say(game: &Host, text: Line) -> () {
        game.change(|it| it.say(None, text.0));
    }

    /// A line for one
    [Changes, Method]
    fn tell(game: &Host, p: Player, text: Line) -> () {
        game.change(|it| it.say(Some(p), text.0));
    }

    /// A number from 0 to `n - 1`, from the game's seed
    [Sets, Method]
    fn random(game: &Host, n: std::num::NonZeroUsize) -> usize {
        game.change(|it| it.roll(n.get()))
    }

    /// Switches to that [phase's keys](rulesets.md#layers)
    [Changes, Method]
    fn start_phase(game: &Host, name: PhaseId) -> () {
        game.change(|it| it.start_phase(name));
    }
}

fn moving(game: &Host, change: impl FnOnce(BoardMut) -> Result<(), CardError>) -> ChangeResult {
    game.change(change).map_err(|why| card_error(game, why))
}
