//! Values on their way from the game to a script.

use std::borrow::Borrow;

use rhai::{Array, Dynamic};

use super::call::{Returned, Type};
use super::handles::BookHandle;
use super::kind::Kind;
use crate::card::{Card, CardSet};
use crate::game::{Book, Player};
use crate::script::error::RhaiResult;

/// A hand's iterator can't say how long it is, and few are longer than this.
const USUAL_HAND_SIZE: usize = 16;

pub fn number(count: usize) -> Dynamic {
    Dynamic::from_int(count.try_into().unwrap_or(i64::MAX))
}

pub fn seat(player: Player) -> Dynamic {
    number(player.index())
}

pub fn seats(players: impl IntoIterator<Item = Player>) -> Dynamic {
    Dynamic::from_array(players.into_iter().map(seat).collect())
}

pub fn card_list<C: Borrow<Card>>(cards: impl IntoIterator<Item = C>) -> Dynamic {
    let mut list = Array::with_capacity(USUAL_HAND_SIZE);
    list.extend(cards.into_iter().map(|card| Dynamic::from(*card.borrow())));
    Dynamic::from_array(list)
}

// These wrappers tell the lint more than the value alone would. `Type` says what each means.
pub struct Decider(pub Player);
pub struct Chosen(pub Dynamic);
pub struct Sublist(pub Dynamic);
pub struct Sublists(pub Dynamic);
pub struct Values(pub Dynamic);

/// Implements [`Returned`]. Each line has a Rust type, its [`Type`], and how it becomes a value.
macro_rules! returned {
    ($($type:ty as $declared:expr => |$binding:pat_param| $value:expr;)*) => {$(
        impl Returned for $type {
            const TYPE: Type = $declared;

            fn into_value(self) -> RhaiResult<Dynamic> {
                let $binding = self;
                Ok($value)
            }
        }
    )*};
}

returned! {
    () as Type::Is(Kind::Unknown) => |()| Dynamic::UNIT;
    Dynamic as Type::Is(Kind::Unknown) => |value| value;
    bool as Type::Is(Kind::Flag) => |flag| Dynamic::from_bool(flag);
    i64 as Type::Is(Kind::Number) => |number| Dynamic::from_int(number);
    usize as Type::Is(Kind::Number) => |count| number(count);
    String as Type::Is(Kind::Text) => |text| text.into();
    Player as Type::Is(Kind::OtherPlayer) => |player| seat(player);
    Decider as Type::Is(Kind::Decider) => |Decider(player)| seat(player);
    Vec<Player> as Type::ListOf(Kind::OtherPlayer) => |players| seats(players);
    Card as Type::Is(Kind::Card) => |card| Dynamic::from(card);
    Vec<Card> as Type::ListOf(Kind::Card) => |cards| card_list(cards);
    CardSet as Type::ListOf(Kind::Card) => |cards| card_list(cards.iter());
    Vec<Book> as Type::ListOf(Kind::Book) => |books| books.iter().map(BookHandle::of).collect();
    Chosen as Type::Chosen => |Chosen(value)| value;
    Sublist as Type::Sublist => |Sublist(value)| value;
    Sublists as Type::Sublists => |Sublists(value)| value;
    Values as Type::Values => |Values(value)| value;
}
