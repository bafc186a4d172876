//! Values on their way between a script and the game. Those that come in are checked.

use std::borrow::Borrow;

use rhai::{Array, Dynamic};

use crate::card::{Attribute, Card, MAX_CARDS};
use crate::diagnostic::Code;
use crate::game::{Misplaced, Player};
use crate::script::fault::Mistake;
use crate::script::host::Host;
use crate::text::{self, grouped, quote};

const MAX_LABEL_CHARS: usize = 200;
const MAX_LINE_CHARS: usize = 2000;

pub fn number(count: usize) -> Dynamic {
    Dynamic::from_int(count.try_into().unwrap_or(i64::MAX))
}

pub fn seat(player: Player) -> Dynamic {
    number(player.index())
}

pub fn seats(players: impl Iterator<Item = Player>) -> Dynamic {
    Dynamic::from_array(players.map(seat).collect())
}

pub fn card_list<C: Borrow<Card>>(cards: impl IntoIterator<Item = C>) -> Dynamic {
    // A hand's iterator can't say how long it is, and most are short.
    let mut list = Array::with_capacity(16);
    list.extend(cards.into_iter().map(|card| Dynamic::from(*card.borrow())));
    Dynamic::from_array(list)
}

pub fn list(value: Dynamic, wanted: &str) -> Result<Array, Mistake> {
    value.try_cast_result::<Array>().map_err(|value| Mistake::expected(wanted, &value))
}

/// A list that a player will choose from.
pub fn options(value: Dynamic, wanted: &str) -> Result<Array, Mistake> {
    let options = list(value, wanted)?;
    if options.len() > MAX_CARDS {
        return Err(Mistake::new(format!(
            "nobody can choose among more than {}",
            grouped(MAX_CARDS)
        )));
    }
    Ok(options)
}

pub fn card(value: &Dynamic) -> Result<Card, Mistake> {
    value.read_lock::<Card>().map(|card| *card).ok_or_else(|| {
        Mistake::expected("a card", value)
            .help("cards come from the game, as in `game.hand(p).having(\"rank\", \"Q\")`")
    })
}

/// A list of cards, or one card.
pub fn cards(value: Dynamic) -> Result<Vec<Card>, Mistake> {
    match value.try_cast_result::<Array>() {
        Ok(list) => list.iter().map(card).collect(),
        Err(value) if value.is::<Card>() => Ok(vec![card(&value)?]),
        Err(value) => Err(Mistake::expected("a list of cards", &value)),
    }
}

pub fn count(value: &Dynamic) -> Result<usize, Mistake> {
    let count = value.as_int().ok().and_then(|count| usize::try_from(count).ok());
    count.ok_or_else(|| Mistake::expected("a count of 0 or more", value))
}

pub fn points(value: &Dynamic) -> Result<i64, Mistake> {
    value.as_int().map_err(|_| Mistake::expected("a number of points", value))
}

pub fn words(value: &Dynamic, wanted: &str) -> Result<rhai::ImmutableString, Mistake> {
    let words = value.as_immutable_string_ref().map(|words| words.clone());
    words.map_err(|_| Mistake::expected(wanted, value))
}

/// Something that a player will have to type.
pub fn label(value: &Dynamic) -> Result<String, Mistake> {
    let label = words(value, "a label, which is text")?;
    if label.trim().is_empty() || label.chars().count() > MAX_LABEL_CHARS {
        return Err(Mistake::new(format!("a label must have 1 to {MAX_LABEL_CHARS} characters")));
    }
    Ok(text::printable(&label))
}

/// Something that a player will read.
pub fn line(words: &str) -> String {
    text::printable_lines(&text::shorten(words, MAX_LINE_CHARS))
}

impl Host {
    pub fn player(&self, value: &Dynamic) -> Result<Player, Mistake> {
        let players = self.setup().players;
        count(value).ok().filter(|index| *index < players).map(Player::new).ok_or_else(|| {
            Mistake::expected(
                &format!("a player, which is a number from 0 to {}", players - 1),
                value,
            )
            .help("players come from the game, as in `ask.player` or `game.left(p)`")
        })
    }

    pub fn attribute(&self, name: &Dynamic) -> Result<&Attribute, Mistake> {
        let name = words(name, "the name of an attribute, such as \"rank\"")?;
        self.deck().attribute(&name).ok_or_else(|| {
            Mistake::new(format!("no card has the attribute {}", quote(&name)))
                .coded(Code::UnknownAttribute)
                .help(self.deck().suggest_attribute(&name))
        })
    }

    pub fn misplaced(&self, why: Misplaced) -> Mistake {
        let name = |card| quote(self.deck().name(card));
        Mistake::new(match why {
            Misplaced::NotHeld(card, player) => {
                format!("{} is not in the hand of player {}", name(card), player.index())
            }
            Misplaced::InNoHand(card) => format!("{} is in nobody's hand", name(card)),
            Misplaced::Twice(card) => format!("{} is named twice", name(card)),
            Misplaced::NotLaid => "that book is not on the table".to_owned(),
            Misplaced::EmptyBook => "a book needs at least one card".to_owned(),
        })
        .help(
            "lists are copies: read them again after cards have moved. A discarded card is out of \
             play for good, and laid cards move only with `game.give_book` or `game.take_back`",
        )
    }
}
