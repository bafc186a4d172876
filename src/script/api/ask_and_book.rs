//! What a script can read of the `ask` and the `book` that hooks are given.

use std::rc::Rc;

use rhai::Dynamic;

use super::call::{Argument, RawArgument, Type, calls};
use super::handles::AskHandle;
use super::kind::Kind;
use super::returned::Decider;
use crate::card::{Card, Group};
use crate::game::{AskResult, Book, Player, PlayerSet, ScriptAsk};
use crate::rules::Say;
use crate::script::data::fact::Fact;
use crate::script::data::plain_value;
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::Host;

calls! {
    /// Who asks
    [Reads, Property]
    fn player(ask: Ask) -> Decider {
        Decider(ask.request.player)
    }

    /// Who is asked. Under `ask.who = "everyone"`, `answer` runs for each target, and elsewhere
    /// this is `()`
    [Reads, Property]
    fn target(ask: Ask) -> Option<Player> {
        ask.request.ask.target
    }

    /// What is asked for, as the attribute has it: a list if `ask.by` names several
    [Reads, Property]
    fn value(ask: Ask) -> Dynamic {
        plain_value::from_asked(&ask.group.values)
    }

    /// Under `ask.say = "name"`, the card that was named. Otherwise `()`
    [Reads, Property]
    fn card(ask: Ask) -> Option<Card> {
        ask.named_card()
    }

    /// Every card of the deck that it would fetch
    [Reads, Property]
    fn cards(ask: Ask) -> Vec<Card> {
        ask.group.cards.iter().collect()
    }

    /// In `on_ask`: the cards handed over
    [Reads, Property]
    fn got(ask: Ask) -> Result<Vec<Card>, ScriptError> {
        Ok(ask.result("got")?.got.clone())
    }

    /// In `on_ask`: the cards drawn for the miss
    [Reads, Property]
    fn drawn(ask: Ask) -> Result<Vec<Card>, ScriptError> {
        ask.host.learn_secret(PlayerSet::only(ask.request.player));
        Ok(ask.result("drawn")?.drawn.clone())
    }

    /// In `on_ask`: whether any card was handed over
    [Reads, Property]
    fn hit(ask: Ask) -> Result<bool, ScriptError> {
        Ok(!ask.result("hit")?.got.is_empty())
    }

    /// In `on_ask`: whether the draw kept the turn
    [Reads, Property]
    fn lucky(ask: Ask) -> Result<bool, ScriptError> {
        Ok(ask.result("lucky")?.lucky)
    }

    /// Whose it is
    [Reads, Property]
    fn player(book: Book) -> Player {
        book.player
    }

    /// Its cards
    [Reads, Property]
    fn cards(book: Book) -> Vec<Card> {
        book.cards.into_vec()
    }

    /// Its score, once it is laid
    [Reads, Property]
    fn points(book: Book) -> Result<i64, ScriptError> {
        book.points.ok_or_else(|| {
            ScriptError::new("`book.points` isn't known until the book is laid")
                .help("the score so far is the last argument of `points`")
        })
    }
}

/// An [`AskHandle`], with what it asks for looked up.
struct Ask<'a> {
    host: &'a Host,
    request: ScriptAsk,
    group: &'a Group,
    result: Option<Rc<AskResult>>,
}

impl Ask<'_> {
    /// Of several copies, it is one that the asker holds.
    fn named_card(&self) -> Option<Card> {
        let ScriptAsk { player, ask, phase } = self.request;
        let phase = self.host.setup().phase(phase);
        if phase.rules.ask.say != Say::Name {
            return None;
        }
        let copies = &phase.asks[ask.value].cards;
        if copies.is_single() {
            return copies.iter().next();
        }
        let state = self.host.read(Fact::Hand(player));
        copies.iter().min_by_key(|card| !state.hand(player).contains(*card))
    }

    fn result(&self, name: &str) -> Result<&AskResult, ScriptError> {
        self.result.as_deref().ok_or_else(|| {
            ScriptError::new(format!("`ask.{name}` isn't known until the ask has been answered"))
                .help("read it in `on_ask`")
        })
    }
}

impl<'a> Argument<'a> for Ask<'a> {
    const TYPE: Type = Type::Is(Kind::Ask);

    fn read(RawArgument { host, value, .. }: RawArgument<'a>) -> RhaiResult<Self> {
        let ask =
            value.read_lock::<AskHandle>().ok_or_else(|| ScriptError::expected("an ask", value))?;
        let AskHandle { request, result } = ask.clone();
        let group = host.setup().phase(request.phase).wanted(request.ask.value);
        Ok(Self { host, request, group, result })
    }
}
