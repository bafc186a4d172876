//! What a script can do to the game.

use std::rc::Rc;

use super::arguments::{Label, OptionalLine, Points, SpokenLine, card_error};
use super::call::calls;
use crate::card::Card;
use crate::game::{
    Book, CardError, End, MAX_SHOWN, PhaseId, PileId, Player, PlayerSet, RuntimeMut,
};
use crate::script::data::fact::Fact;
use crate::script::error::ScriptError;
use crate::script::host::Host;
use crate::text::grouped;

type ChangeResult = Result<(), ScriptError>;

calls! {
    /// Who plays next. In `on_turn`, another player means that this turn is skipped
    [Sets, Setter]
    fn next(game: &Host, p: Player) -> () {
        game.change(|runtime| runtime.set_next(p));
    }

    /// Only in `on_ask_start`. Nobody answers, nothing is drawn, and neither `on_ask` nor a later
    /// script's `on_ask_start` runs. The turn passes left, unless `game.next` was set
    [Cancels, Method]
    fn cancel_ask(game: &Host) -> () {
        game.script_state().has_canceled_ask = true;
    }

    /// Draws up to `n` cards, and returns them
    [Changes, Method]
    fn draw(game: &Host, p: Player, n: usize) -> Vec<Card> {
        game.learn_secret(PlayerSet::only(p));
        game.change(|runtime| runtime.draw(p, n))
    }

    /// Moves cards. Only those two see which
    [Changes, Method]
    fn give(game: &Host, from: Player, to: Player, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.give(from, to, &cards))
    }

    /// Returns cards to the pond, and shuffles it
    [Changes, Method]
    fn put_back(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.put_back(p, &cards))
    }

    /// Puts cards on the discards, face up, the first on top
    [Changes, Method]
    fn discard(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.discard(p, &cards))
    }

    /// From whichever piles hold them, into a hand. Everyone sees a card that lay face up, and only
    /// `p` the others
    [Changes, Method]
    fn take(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.take(p, &cards))
    }

    /// From whichever hands or piles hold them, onto a pile, the first on top. Everyone sees a card
    /// that leaves or reaches a face-up pile, and only its holder any other
    [Changes, Method]
    fn put(game: &Host, name: PileId, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.put(name, &cards, End::Top))
    }

    /// The same, under the pile
    [Changes, Method]
    fn put_under(game: &Host, name: PileId, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.put(name, &cards, End::Bottom))
    }

    /// Shuffles a pile
    [Changes, Method]
    fn shuffle(game: &Host, name: PileId) -> () {
        game.change(|runtime| runtime.shuffle(name));
    }

    /// Lays a book for `p`, from whichever hands hold the cards. `points` and `on_book` run once
    /// this hook returns
    [Changes, Method]
    fn lay(game: &Host, p: Player, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.lay(p, &cards))
    }

    /// From whichever hands hold them, in the open. It is still the same book, and neither `points`
    /// nor `on_book` runs
    [Changes, Method]
    fn add_to_book(game: &Host, book: Book, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.add_to_book(book.id, &cards))
    }

    /// Returns `p`'s books to the hand. The points stay, and a book that is laid again scores again
    [Changes, Method]
    fn take_back(game: &Host, p: Player) -> () {
        game.change(|runtime| runtime.take_back(p));
    }

    /// Moves a book on the table, and its points, to another player
    [Changes, Method]
    fn give_book(game: &Host, book: Book, to: Player) -> ChangeResult {
        try_change(game, |runtime| runtime.give_book(book.id, to))
    }

    /// `n` may be negative
    [Changes, Method]
    fn add_points(game: &Host, p: Player, n: Points) -> () {
        game.change(|runtime| runtime.add_points(p, n.0));
    }

    /// For the rest of the deal `p` has no refills and can't be asked, and a turn due to them goes
    /// left. Their hand is shuffled into the pond. They keep their books and points, and can still win
    [Changes, Method]
    fn retire(game: &Host, p: Player) -> ChangeResult {
        try_change(game, |runtime| runtime.retire(p))
    }

    /// Shows everyone the cards and who holds them
    [Changes, Method]
    fn reveal(game: &Host, cards: Vec<Card>) -> ChangeResult {
        try_change(game, |runtime| runtime.reveal(&cards))
    }

    /// A line for all
    [Changes, Method]
    fn say(game: &Host, text: SpokenLine) -> () {
        game.change(|runtime| runtime.say(None, text.0));
    }

    /// A line for one
    [Changes, Method]
    fn tell(game: &Host, p: Player, text: SpokenLine) -> () {
        game.change(|runtime| runtime.say(Some(p), text.0));
    }

    /// A line that stays on the table until it is shown again. `()` removes it
    [Changes, Method]
    fn show(game: &Host, label: Label, value: OptionalLine) -> ChangeResult {
        show_line(game, None, label, value)
    }

    /// The same for one player
    [Changes, Method]
    fn show_to(game: &Host, p: Player, label: Label, value: OptionalLine) -> ChangeResult {
        show_line(game, Some(p), label, value)
    }

    /// Counts one more of something, for [`simulate`](simulating.md#counting-things) to report
    [Sets, Method]
    fn tally(game: &Host, label: Label) -> () {
        add_to_tally(game, &label, 1);
    }

    /// Counts `n` more
    [Sets, Method]
    fn tally(game: &Host, label: Label, n: i64) -> () {
        add_to_tally(game, &label, n);
    }

    /// A number from 0 to `n - 1`, from the game's seed
    [Rolls, Method]
    fn random(game: &Host, n: std::num::NonZeroUsize) -> Result<usize, ScriptError> {
        game.learn_secret(PlayerSet::NOBODY);
        let roll = game.change(|runtime| runtime.roll(n.get()));
        if roll >= n.get() {
            let message = format!("the test's `random` gives {roll}, which is not below {n}");
            return Err(ScriptError::new(message).help("list results that count from 0"));
        }
        Ok(roll)
    }

    /// Switches to that [phase's keys](rulesets.md#layers)
    [Changes, Method]
    fn start_phase(game: &Host, name: PhaseId) -> () {
        game.change(|runtime| runtime.start_phase(name));
    }
}

fn add_to_tally(game: &Host, label: &Label, more: i64) {
    let mut script = game.script_state();
    let tallies = Rc::make_mut(script.tallies.get_or_insert_default());
    tallies.update(&label.0, |count| *count = count.saturating_add(more));
}

fn show_line(game: &Host, to: Option<Player>, label: Label, value: OptionalLine) -> ChangeResult {
    game.change(|runtime| runtime.show(to, label.0, value.0));
    if game.read(Fact::Table).script.shown.len() > MAX_SHOWN {
        let message = format!("more than {} lines are on the table", grouped(MAX_SHOWN));
        return Err(ScriptError::new(message).help("put what changes in the value, not the label"));
    }
    Ok(())
}

/// Makes a change that the game may refuse.
fn try_change(
    game: &Host,
    change: impl FnOnce(RuntimeMut) -> Result<(), CardError>,
) -> ChangeResult {
    game.change(change).map_err(|why| card_error(game, why))
}
