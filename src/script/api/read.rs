//! What a script can read of the game.

use super::arguments::{AttributeValue, find_value};
use super::call::calls;
use super::returned::Decider;
use crate::card::{Attribute, Card, CardSet};
use crate::game::{Book, PileId, Player, PlayerSet};
use crate::rules::{Facing, TieBreak};
use crate::script::data::fact::Fact;
use crate::script::error::ScriptError;
use crate::script::host::Host;

type Checked<T> = Result<T, ScriptError>;

calls! {
    /// Everyone, from the dealer's left
    [Reads, Property]
    fn players(game: &Host) -> Vec<Player> {
        game.read(Fact::Dealer).in_order().collect()
    }

    /// Those who haven't retired, from the dealer's left
    [Reads, Property]
    fn active(game: &Host) -> Vec<Player> {
        in_order(game, game.read(Fact::Table).active())
    }

    /// `p`'s team, `p` included, from the dealer's left. Without teams, `[p]`
    [Reads, Method]
    fn teammates(game: &Host, p: Player) -> Vec<Player> {
        in_order(game, game.setup().team(p))
    }

    /// The dealer
    [Reads, Property]
    fn dealer(game: &Host) -> Player {
        game.read(Fact::Dealer).dealer()
    }

    /// Whose turn it is
    [Reads, Property]
    fn turn(game: &Host) -> Decider {
        Decider(game.read(Fact::Turn).turn())
    }

    /// Who plays next
    [Reads, Property]
    fn next(game: &Host) -> Player {
        game.read(Fact::Table).next()
    }

    /// The neighbor on the left
    [Reads, Method]
    fn left(game: &Host, p: Player) -> Player {
        p.after(1, game.setup().players)
    }

    /// The neighbor on the right
    [Reads, Method]
    fn right(game: &Host, p: Player) -> Player {
        p.after(game.setup().players - 1, game.setup().players)
    }

    /// A player's name
    [Reads, Method]
    fn name(game: &Host, p: Player) -> String {
        game.name(p).to_owned()
    }

    /// Those with most points, or whose team has, from the dealer's left
    [Reads, Property]
    fn leaders(game: &Host) -> Vec<Player> {
        in_order(game, game.read(Fact::Table).best(game.setup(), &[TieBreak::MostPoints]))
    }

    /// The phase's name
    [Reads, Property]
    fn phase(game: &Host) -> String {
        game.setup().phase(game.read(Fact::Phase).phase()).name.clone()
    }

    /// Which deal of the match this is, from 1
    [Reads, Property]
    fn deal(game: &Host) -> usize {
        game.read(Fact::Table).deal()
    }

    /// Every card of the game, wherever it is
    [Reads, Property]
    fn deck(game: &Host) -> Vec<Card> {
        game.deck().cards().collect()
    }

    /// How many cards the pond has
    [Reads, Property]
    fn pond_size(game: &Host) -> usize {
        game.read(Fact::PileSize(PileId::POND)).pond_size()
    }

    /// A pile's cards, top first. `"pond"` and `"discards"` are always there
    [Peeks, Method]
    fn pile(game: &Host, name: PileId) -> Vec<Card> {
        let state = game.read(Fact::Pile(name));
        let is_unseen = game.is_as_known() && game.setup().facing(name) == Facing::Down;
        if is_unseen { Vec::new() } else { state.pile(name).collect() }
    }

    /// How many they are
    [Reads, Method]
    fn pile_size(game: &Host, name: PileId) -> usize {
        game.read(Fact::PileSize(name)).pile(name).len()
    }

    /// A player's cards, in the deck's order
    [Peeks, Method]
    fn hand(game: &Host, p: Player) -> CardSet {
        game.read(Fact::Hand(p)).hand(p).clone()
    }

    /// How many they are
    [Reads, Method]
    fn hand_size(game: &Host, p: Player) -> usize {
        game.read(Fact::HandSize(p)).hand_size(p)
    }

    /// How many such cards a player has
    [Peeks, Method]
    fn count(game: &Host, p: Player, attr: &Attribute, value: AttributeValue) -> Checked<usize> {
        count_held(game, p, attr, value)
    }

    /// Whether they have any
    [Peeks, Method]
    fn holds(game: &Host, p: Player, attr: &Attribute, value: AttributeValue) -> Checked<bool> {
        count_held(game, p, attr, value).map(|count| count > 0)
    }

    /// A player, or `()`
    [Peeks, Method]
    fn holder(game: &Host, card: Card) -> Option<Player> {
        game.read(Fact::Everything).holder(card)
    }

    /// In a bot hook: the chance in percent that `p` holds it. It is 0 or 100 only when that is certain
    [Guesses, Method]
    fn chance(game: &Host, p: Player, card: Card) -> Option<i64> {
        game.chance(p, card).map(i64::from)
    }

    /// The label of the script's move that is under way, or `()`
    [Reads, Property]
    fn r#move(game: &Host) -> Option<String> {
        game.read(Fact::Table).script.current_move.as_deref().map(str::to_owned)
    }

    /// A list of their books
    [Reads, Method]
    fn books(game: &Host, p: Player) -> Vec<Book> {
        game.read(Fact::Table).books(p).cloned().collect()
    }

    /// Their score
    [Reads, Method]
    fn points(game: &Host, p: Player) -> i64 {
        game.read(Fact::Points(p)).points(p)
    }
}

fn in_order(game: &Host, players: PlayerSet) -> Vec<Player> {
    game.read(Fact::Dealer).in_order().filter(|player| players.contains(*player)).collect()
}

fn count_held(
    game: &Host,
    player: Player,
    attribute: &Attribute,
    value: AttributeValue,
) -> Checked<usize> {
    let Some(wanted) = find_value(attribute, value)? else { return Ok(0) };
    let state = game.read(Fact::Count { player, attribute: attribute.position, value: wanted });
    Ok(attribute.count_in(state.hand(player), wanted))
}
