//! Values on their way from a script to the game, which are checked.

use std::num::NonZeroUsize;

use rhai::{Array, Dynamic, ImmutableString};

use super::call::{Argument, RawArgument, Type};
use super::handles::BookHandle;
use super::kind::Kind;
use crate::card::{Attribute, Card, MAX_CARDS};
use crate::diagnostic::Code;
use crate::game::{Book, CardError, Location, PhaseId, PileId, Player, Reply};
use crate::script::data::fact::Fact;
use crate::script::data::plain_value;
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::Host;
use crate::text::{self, grouped, quote};

const MAX_LABEL_CHARS: usize = 200;
const MAX_LINE_CHARS: usize = 2000;

/// Any value, as a line that a player will read.
pub struct SpokenLine(pub String);
/// The words of a question.
pub struct Prompt(pub String);
/// A list that a player will choose from.
pub struct Choices(pub Array);
/// The answers to a quiz, as they are typed. There is at least one.
pub struct Solutions(pub Vec<String>);
pub struct Points(pub i64);
pub struct Label(pub String);
/// A line to keep on the table, or None if the script gave `()`.
pub struct OptionalLine(pub Option<String>);
/// A value that one of the cards' attributes may have.
#[derive(Clone, Copy)]
pub struct AttributeValue<'a>(pub &'a Dynamic);

/// Implements [`Argument`]. Each line has a Rust type, its [`Type`], and how it is read.
macro_rules! arguments {
    ($a:lifetime, $($type:ty as $declared:expr => |$given:ident| $read:expr;)*) => {$(
        impl<$a> Argument<$a> for $type {
            const TYPE: Type = $declared;

            fn read($given: RawArgument<$a>) -> RhaiResult<Self> {
                Ok($read)
            }
        }
    )*};
}

arguments! { 'a,
    &'a Host as Type::Is(Kind::Game) => |given| given.host;
    Player as Type::Is(Kind::OtherPlayer) => |given| player(given.host, given.value)?;
    Card as Type::Is(Kind::Card) => |given| card(given.value)?;
    Vec<Card> as Type::ListOf(Kind::Card) => |given| cards(given.value)?;
    Book as Type::Is(Kind::Book) => |given| book(given.value)?;
    usize as Type::Is(Kind::Number) => |given| count(given.value)?;
    NonZeroUsize as Type::Is(Kind::Number) => |given| count_above_zero(given.value)?;
    i64 as Type::Is(Kind::Number) => |given| whole_number(given.value)?;
    Points as Type::Is(Kind::Number) => |given| Self(points(given.value)?);
    &'a Attribute as Type::Attribute => |given| attribute(given.host, given.value)?;
    AttributeValue<'a> as Type::Value => |given| Self(given.value);
    PhaseId as Type::Phase => |given| phase(given.host, given.value)?;
    PileId as Type::Pile => |given| pile(given.host, given.value)?;
    Label as Type::Is(Kind::Text) => |given| Self(label(given.value)?);
    Prompt as Type::Is(Kind::Text) => |given| Self(prompt(given.value)?);
    Choices as Type::Is(Kind::Unknown) => |given| Self(choices(given.value)?);
    Solutions as Type::Is(Kind::Unknown) => |given| Self(solutions(given.host, given.value)?);
    SpokenLine as Type::Is(Kind::Unknown) => |given| Self(any_as_line(given)?);
    OptionalLine as Type::Is(Kind::Unknown) => |given| Self(optional_line(given)?);
}

pub fn list(value: Dynamic, wanted: &str) -> Result<Array, ScriptError> {
    value.try_cast_result::<Array>().map_err(|value| ScriptError::expected(wanted, &value))
}

/// A list that a player will choose from.
pub fn options(value: Dynamic, wanted: &str) -> Result<Array, ScriptError> {
    let options = list(value, wanted)?;
    if options.len() > MAX_CARDS {
        return Err(ScriptError::new(format!(
            "nobody can choose among more than {}",
            grouped(MAX_CARDS)
        )));
    }
    Ok(options)
}

fn choices(value: &Dynamic) -> Result<Array, ScriptError> {
    options(value.clone(), "a list of choices")
}

fn solutions(host: &Host, value: &Dynamic) -> Result<Vec<String>, ScriptError> {
    let Ok(list) = value.as_array_ref() else { return Ok(vec![solution(host, value)?]) };
    if list.is_empty() || list.len() > MAX_CARDS {
        let message = format!("a quiz must have 1 to {} answers", grouped(MAX_CARDS));
        return Err(ScriptError::new(message).help("test the list's `len()` before asking"));
    }
    list.iter().map(|item| solution(host, item)).collect()
}

fn solution(host: &Host, value: &Dynamic) -> Result<String, ScriptError> {
    let written = if let Some(card) = value.read_lock::<Card>() {
        host.deck().name(*card).to_string()
    } else if let Ok(number) = value.as_int() {
        number.to_string()
    } else if let Ok(words) = value.as_immutable_string_ref() {
        text::shorten(&words, Reply::MAX_CHARS)
    } else {
        return Err(ScriptError::expected("an answer: text, a number or a card", value)
            .help("an attribute that a card lacks is `()`, so test for that before asking"));
    };
    let reply = Reply::new(&written);
    if reply.as_str().is_empty() || reply.is_too_long() {
        let message = format!("an answer must have 1 to {} characters", grouped(Reply::MAX_CHARS));
        return Err(ScriptError::new(message).help("give what the player should type"));
    }
    Ok(reply.as_str().to_owned())
}

pub fn card(value: &Dynamic) -> Result<Card, ScriptError> {
    value.read_lock::<Card>().map(|card| *card).ok_or_else(|| {
        ScriptError::expected("a card", value)
            .help("cards come from the game, as in `game.hand(p).having(\"rank\", \"Q\")`")
    })
}

/// A list of cards, or one card.
pub fn cards(value: &Dynamic) -> Result<Vec<Card>, ScriptError> {
    match value.as_array_ref() {
        Ok(list) => list.iter().map(card).collect(),
        Err(_) if value.is::<Card>() => Ok(vec![card(value)?]),
        Err(_) => Err(ScriptError::expected("a list of cards", value)),
    }
}

fn book(value: &Dynamic) -> Result<Book, ScriptError> {
    match value.read_lock::<BookHandle>() {
        Some(handle) => Ok(handle.book.clone()),
        None => Err(ScriptError::expected("a book, as from `game.books(p)`", value)),
    }
}

/// The value as a count or an index, if it is a number that isn't negative.
pub fn as_count(value: &Dynamic) -> Option<usize> {
    usize::try_from(value.as_int().ok()?).ok()
}

fn count(value: &Dynamic) -> Result<usize, ScriptError> {
    as_count(value).ok_or_else(|| ScriptError::expected("a count of 0 or more", value))
}

fn count_above_zero(value: &Dynamic) -> Result<NonZeroUsize, ScriptError> {
    let count = as_count(value).and_then(NonZeroUsize::new);
    count.ok_or_else(|| ScriptError::expected("a number above 0", value))
}

fn whole_number(value: &Dynamic) -> Result<i64, ScriptError> {
    value.as_int().map_err(|_| ScriptError::expected("a number", value))
}

pub fn points(value: &Dynamic) -> Result<i64, ScriptError> {
    value.as_int().map_err(|_| ScriptError::expected("a number of points", value))
}

pub fn words(value: &Dynamic, wanted: &str) -> Result<ImmutableString, ScriptError> {
    match value.as_immutable_string_ref() {
        Ok(words) => Ok(words.clone()),
        Err(_) => Err(ScriptError::expected(wanted, value)),
    }
}

/// Something that a player will have to type.
pub fn label(value: &Dynamic) -> Result<String, ScriptError> {
    let label = words(value, "a label, which is text")?;
    if label.trim().is_empty() || label.chars().count() > MAX_LABEL_CHARS {
        return Err(ScriptError::new(format!(
            "a label must have 1 to {MAX_LABEL_CHARS} characters"
        )));
    }
    Ok(text::printable(&label))
}

/// Something that a player will read.
pub fn line(words: &str) -> String {
    text::printable_lines(&text::shorten(words, MAX_LINE_CHARS))
}

fn prompt(value: &Dynamic) -> Result<String, ScriptError> {
    Ok(line(&words(value, "a question, which is text")?))
}

fn any_as_line(given: RawArgument) -> RhaiResult<String> {
    let text: ImmutableString =
        given.context.call_native_fn("to_string", (given.value.clone(),))?;
    Ok(line(&text))
}

fn optional_line(given: RawArgument) -> RhaiResult<Option<String>> {
    if given.value.is_unit() { Ok(None) } else { any_as_line(given).map(Some) }
}

pub fn player(host: &Host, value: &Dynamic) -> Result<Player, ScriptError> {
    let players = host.setup().players;
    if let Some(index) = as_count(value)
        && index < players
    {
        return Ok(Player::new(index));
    }
    let wanted = format!("a player, which is a number from 0 to {}", players - 1);
    Err(ScriptError::expected(&wanted, value)
        .help("players come from the game, as in `ask.player` or `game.left(p)`"))
}

pub fn attribute<'a>(host: &'a Host, name: &Dynamic) -> Result<&'a Attribute, ScriptError> {
    let name = words(name, "the name of an attribute, such as \"rank\"")?;
    host.deck().attribute(&name).ok_or_else(|| {
        ScriptError::new(format!("no card has the attribute {}", quote(&name)))
            .coded(Code::UnknownAttribute)
            .help(host.deck().suggest_attribute(&name))
    })
}

/// The value's position among the attribute's. A missing one, such as a joker's suit, has none.
pub fn find_value(
    attribute: &Attribute,
    AttributeValue(value): AttributeValue,
) -> Result<Option<usize>, ScriptError> {
    match value.as_immutable_string_ref() {
        Ok(words) => Ok(attribute.find_text(&words)),
        Err(_) if value.is_unit() => Ok(None),
        Err(_) => Ok(attribute.find(&plain_value::to_value(value)?)),
    }
}

fn phase(host: &Host, name: &Dynamic) -> Result<PhaseId, ScriptError> {
    let name = words(name, "the name of a phase")?;
    let known = host.setup().phases().iter().map(|phase| phase.name.as_str());
    host.setup().find_phase(&name).ok_or_else(|| unknown_phase(&name, known))
}

pub fn unknown_phase<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> ScriptError {
    let help = text::suggest(name, "phases", known);
    ScriptError::new(format!("there is no phase {}", quote(name)))
        .coded(Code::UnknownPhase)
        .help(format!("{help} (a ruleset defines one with `[phases.NAME]`)"))
}

fn pile(host: &Host, name: &Dynamic) -> Result<PileId, ScriptError> {
    let setup = host.setup();
    let name = words(name, "the name of a pile, such as \"pond\"")?;
    let known = setup.piles().map(|pile| setup.pile_name(pile));
    setup.find_pile(&name).ok_or_else(|| unknown_pile(&name, known))
}

pub fn unknown_pile<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> ScriptError {
    let help = text::suggest(name, "piles", known);
    ScriptError::new(format!("there is no pile {}", quote(name)))
        .coded(Code::UnknownPile)
        .help(format!("{help} (a ruleset adds one under `[piles]`)"))
}

/// Retells why the game refused to move some cards, with help on where the card is.
pub fn card_error(host: &Host, why: CardError) -> ScriptError {
    let name = |card| quote(host.deck().name(card));
    let (message, card) = match why {
        CardError::NotHeld(card, player) => {
            (format!("{} is not in the hand of player {}", name(card), player.index()), card)
        }
        CardError::InNoHand(card) => (format!("{} is in nobody's hand", name(card)), card),
        CardError::InNoPile(card) => (format!("{} is in no pile", name(card)), card),
        CardError::OutOfReach(card) => (format!("{} is in no hand or pile", name(card)), card),
        CardError::Twice(card) => {
            return ScriptError::new(format!("{} is named twice", name(card)));
        }
        CardError::NotLaid => return ScriptError::new("that book is not on the table"),
        CardError::EmptyBook => return ScriptError::new("a book needs at least one card"),
    };
    ScriptError::new(message).help(match host.read(Fact::Everything).locate(card) {
        Some(Location::Hand(holder)) => format!(
            "player {} holds it. Lists are copies: read them again after cards have moved",
            holder.index()
        ),
        Some(Location::Book(_)) => {
            "it is in a book, which moves only with `game.give_book` or `game.take_back`".into()
        }
        Some(Location::Pile(PileId::DISCARDS)) => {
            "it has been discarded, and comes back to a hand with `game.take`".into()
        }
        Some(Location::Pile(pile)) => format!(
            "it is in the pile {}, and comes to a hand with `game.take`",
            quote(host.setup().pile_name(pile))
        ),
        None => "this test has left it out of the game".into(),
    })
}
