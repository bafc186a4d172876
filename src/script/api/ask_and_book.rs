//! The `ask` and the `book` that hooks are given.

use std::rc::Rc;

use rhai::{Dynamic, Engine};

use super::{card_list, hosted, seat};
use crate::card::{Card, Group};
use crate::game::{AskResult, Player, Request};
use crate::script::host::Host;
use crate::script::mistake::{Mistake, RhaiResult};
use crate::script::plain;

#[derive(Debug, Clone)]
pub struct AskHandle {
    request: Request,
    /// Known only once the ask has been answered.
    result: Option<Rc<AskResult>>,
}

impl AskHandle {
    pub fn open(request: Request) -> Dynamic {
        Dynamic::from(Self { request, result: None })
    }

    pub fn answered(request: Request, result: &AskResult) -> Dynamic {
        Dynamic::from(Self { request, result: Some(Rc::new(result.clone())) })
    }

    fn group<'a>(&self, host: &'a Host) -> &'a Group {
        &host.setup().phase(self.request.phase).asks[self.request.ask.value]
    }
}

#[derive(Debug, Clone)]
pub struct BookHandle {
    player: Player,
    pub(super) cards: Rc<[Card]>,
    /// Known only once the book is laid.
    points: Option<i64>,
}

impl BookHandle {
    pub fn of(player: Player, cards: &[Card], points: Option<i64>) -> Dynamic {
        Dynamic::from(Self { player, cards: cards.into(), points })
    }
}

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine
        .register_get("player", |ask: &mut AskHandle| seat(ask.request.player))
        .register_get("target", |ask: &mut AskHandle| {
            ask.request.ask.target.map_or(Dynamic::UNIT, seat)
        })
        .register_get(
            "cards",
            hosted!(host, move |ask: &mut AskHandle| card_list(ask.group(&host).cards.iter())),
        )
        .register_get(
            "value",
            hosted!(host, move |ask: &mut AskHandle| match &ask.group(&host).values[..] {
                [value] => plain::from_value(value),
                values => values.iter().map(plain::from_value).collect(),
            }),
        );

    let mut outcome = |name: &'static str, read: fn(&AskResult) -> Dynamic| {
        engine.register_get(name, move |ask: &mut AskHandle| -> RhaiResult<Dynamic> {
            Ok(read(ask.result.as_deref().ok_or_else(|| {
                Mistake::new(format!("`ask.{name}` isn't known until the ask has been answered"))
                    .help("read it in `on_ask`")
            })?))
        });
    };
    outcome("got", |result| card_list(&result.got));
    outcome("drawn", |result| card_list(&result.drawn));
    outcome("hit", |result| (!result.got.is_empty()).into());
    outcome("lucky", |result| result.lucky.into());

    engine
        .register_get("player", |book: &mut BookHandle| seat(book.player))
        .register_get("cards", |book: &mut BookHandle| card_list(book.cards.iter()))
        .register_get("points", |book: &mut BookHandle| -> RhaiResult<i64> {
            Ok(book.points.ok_or_else(|| {
                Mistake::new("`book.points` isn't known until the book is laid")
                    .help("the score so far is the last argument of `points`")
            })?)
        });
}
