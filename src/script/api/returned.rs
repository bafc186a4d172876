//! Values on their way from the game to a script.

use std::borrow::Borrow;

use rhai::{Array, Dynamic};

use super::call::{Returned, Type};
use super::handles::BookHandle;
use crate::card::{Card, CardSet};
use crate::game::{Book, Player};
use crate::script::error::RhaiResult;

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
    // A hand's iterator can't say how long it is, and most are short.
    let mut list = Array::with_capacity(16);
    list.extend(cards.into_iter().map(|card| Dynamic::from(*card.borrow())));
    Dynamic::from_array(list)
}

// These say more to the lint than the value alone would: see [`Type`].
pub struct Decider(pub Player);
pub struct Chosen(pub Dynamic);
pub struct Sublist(pub Dynamic);
pub struct Sublists(pub Dynamic);
pub struct Values(pub Dynamic);

macro_rules! returned {
    ($($type:ty as $kind:ident = |$it:pat_param| $value:expr;)*) => {$(
        impl Returned for $type {
            const TYPE: Type = Type::$kind;

            fn into_value(self) -> RhaiResult<Dynamic> {
                let $it = self;
                Ok($value)
            }
        }
    )*};
}

returned! {
    () as Any = |()| Dynamic::UNIT;
    Dynamic as Any = |value| value;
    bool as Flag = |flag| flag.into();
    i64 as Number = |it| it.into();
    usize as Number = |count| number(count);
    String as Text = |text| text.into();
    Player as Player = |player| seat(player);
    Decider as Decider = |Decider(player)| seat(player);
    Vec<Player> as Players = |players| seats(players);
    Vec<Card> as Cards = |cards| card_list(cards);
    CardSet as Cards = |cards| card_list(cards.iter());
    Vec<Book> as Books = |books| books.iter().map(BookHandle::of).collect();
    Chosen as Chosen = |Chosen(value)| value;
    Sublist as Sublist = |Sublist(value)| value;
    Sublists as Sublists = |Sublists(value)| value;
    Values as Values = |Values(value)| value;
}
