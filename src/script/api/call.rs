//! How a call of the API is declared. Its registration, its lint and its reference follow.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, FuncRegistration, NativeCallContext};

use super::kind::Kind;
use crate::diagnostic::Code;
use crate::game::Hook;
use crate::script::error::{RhaiResult, ScriptError};
use crate::script::host::{GameHandle, Host, forbidden_change};

/// Rhai's name for a property's getter starts with this.
pub const GETTER: &str = "get$";

/// An event keeps no more than about this of a text argument, and this for each card.
const MOST_TEXT_BYTES: usize = 2000;
const BYTES_PER_CARD: usize = 2;

/// Making a list costs this much for each item, even if the script drops it.
const STEPS_PER_ITEM: u64 = 64;

/// What a call takes or gives: a value of some kind, or one that has a part to play in the call.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Is(Kind),
    ListOf(Kind),
    /// A list of cards, or of the `deck` hook's maps.
    CardsOrMaps,
    /// Some of the items of the list that it is called on.
    Sublist,
    /// A list of such parts.
    Sublists,
    /// One of the items of the call's list of choices.
    Chosen,
    /// The name of one of the cards' attributes.
    Attribute,
    /// A value of the attribute that is named before it.
    Value,
    /// A list of such values.
    Values,
    /// The name of a phase.
    Phase,
    /// The name of a pile.
    Pile,
}

impl Type {
    /// The kind of its values, if the declaration alone gives one.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Is(kind) => kind.clone(),
            Self::ListOf(item) => item.clone().list(),
            _ => Kind::Unknown,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `game.name`
    Property,
    /// `game.name = value`
    Setter,
    /// `game.name(...)`
    Method,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// Reads cards that may be hidden: those of the player or pile that it is given, or else
    /// anyone's.
    Peeks,
    /// Reads what a bot makes of the hidden cards.
    Guesses,
    /// Draws on the game's random numbers, or in a bot hook on the bot's.
    Rolls,
    /// Changes the game, but leaves no event.
    Sets,
    Changes,
    /// Stops the ask that has just been spoken.
    Cancels,
    /// Puts a question to a player.
    Asks,
}

impl Effect {
    /// Checks that a hook may make a call of this effect.
    pub fn check(self, call: &str, hook: Hook) -> Result<(), ScriptError> {
        match self {
            Self::Reads | Self::Peeks => Ok(()),
            Self::Guesses | Self::Rolls if hook.advises_bot() => Ok(()),
            Self::Guesses => Err(ScriptError::new(format!(
                "`game.{call}` is only for `bot_move` and `bot_choose`"
            ))
            .coded(Code::ForbiddenChange)
            .help("any other hook can see the cards, with `game.holder(card)`")),
            Self::Cancels if hook == Hook::OnAskStart => Ok(()),
            Self::Cancels => Err(ScriptError::new(format!(
                "`game.{call}` is only for `on_ask_start`, and this is `{}`",
                hook.name()
            ))
            .coded(Code::ForbiddenChange)
            .help("move it to `fn on_ask_start(game, ask)`; to forbid an ask, use `can_ask`")),
            _ if hook.may_change_game() => Ok(()),
            Self::Rolls | Self::Sets | Self::Changes | Self::Asks => {
                Err(forbidden_change(call, hook))
            }
        }
    }
}

pub struct Call {
    pub name: &'static str,
    pub form: Form,
    pub effect: Effect,
    /// The first is what stands before the dot.
    pub parameters: &'static [(&'static str, Type)],
    pub returns: Type,
    #[cfg(test)]
    pub description: &'static str,
    pub(super) run: fn(&Host, &NativeCallContext, &[&mut Dynamic]) -> RhaiResult<Dynamic>,
}

impl Call {
    pub fn receiver(&self) -> &Type {
        let (_, receiver) = &self.parameters[0];
        receiver
    }

    /// As a script would write it.
    #[cfg(test)]
    pub fn usage(&self) -> String {
        let names: Vec<&str> = self.parameters.iter().map(|(name, _)| *name).collect();
        let member = format!("{}.{}", names[0], self.name);
        let rest = names[1..].join(", ");
        match self.form {
            Form::Property => member,
            Form::Setter => format!("{member} = {rest}"),
            Form::Method => format!("{member}({rest})"),
        }
    }

    pub(super) fn register(&'static self, engine: &mut Engine, host: &Rc<Host>) {
        let host = Rc::clone(host);
        match self.form {
            Form::Property => self.register_as(format!("{GETTER}{}", self.name), engine, host),
            Form::Method => self.register_as(self.name.to_owned(), engine, host),
            Form::Setter => self.register_setter(engine, host),
        }
    }

    /// Rhai matches only the receiver's type, so that a wrong argument gets an error of ours.
    fn register_as(&'static self, name: String, engine: &mut Engine, host: Rc<Host>) {
        let mut types = vec![TypeId::of::<Dynamic>(); self.parameters.len()];
        types[0] = self.receiver().kind().rust_type().unwrap_or(TypeId::of::<Array>());
        engine.register_raw_fn(name, types, move |context, arguments| {
            self.invoke(&host, &context, arguments)
        });
    }

    fn register_setter(&'static self, engine: &mut Engine, host: Rc<Host>) {
        let set = move |context: NativeCallContext, _: &mut GameHandle, mut value: Dynamic| {
            let mut game = Dynamic::from(GameHandle);
            self.invoke(&host, &context, &[&mut game, &mut value]).map(drop)
        };
        // A closure reads `game` as a constant, which only a pure setter may touch.
        FuncRegistration::new_setter(self.name).with_purity(true).register_into_engine(engine, set);
    }

    fn invoke(
        &self,
        host: &Host,
        context: &NativeCallContext,
        arguments: &[&mut Dynamic],
    ) -> RhaiResult<Dynamic> {
        if let Some(hook) = host.hook.get() {
            self.effect.check(self.name, hook)?;
        }
        if matches!(self.effect, Effect::Changes | Effect::Asks) {
            host.count_event(arguments.iter().map(|argument| event_bytes(argument)).sum());
        }
        let result = (self.run)(host, context, arguments)?;
        let items = result.as_array_ref().map_or(0, |list| list.len());
        host.meter.add_steps(items as u64 * STEPS_PER_ITEM);
        Ok(result)
    }
}

/// About what an argument adds to the event that it causes.
fn event_bytes(argument: &Dynamic) -> usize {
    if let Ok(text) = argument.as_immutable_string_ref() {
        text.len().min(MOST_TEXT_BYTES)
    } else {
        argument.as_array_ref().map_or(0, |cards| cards.len() * BYTES_PER_CARD)
    }
}

/// An argument as the script passed it.
#[derive(Clone, Copy)]
pub struct RawArgument<'a> {
    pub host: &'a Host,
    pub context: &'a NativeCallContext<'a>,
    pub value: &'a Dynamic,
}

/// What a call can take. It is checked on its way in.
pub trait Argument<'a>: Sized {
    const TYPE: Type;

    fn read(given: RawArgument<'a>) -> RhaiResult<Self>;
}

/// What a call can give.
pub trait Returned {
    const TYPE: Type;

    fn into_value(self) -> RhaiResult<Dynamic>;
}

impl<T: Returned> Returned for Option<T> {
    const TYPE: Type = T::TYPE;

    fn into_value(self) -> RhaiResult<Dynamic> {
        self.map_or(Ok(Dynamic::UNIT), T::into_value)
    }
}

impl<T: Returned> Returned for Result<T, ScriptError> {
    const TYPE: Type = T::TYPE;

    fn into_value(self) -> RhaiResult<Dynamic> {
        self?.into_value()
    }
}

/// A function's name without the `r#` that a keyword of Rust is written with.
pub const fn unescaped(name: &str) -> &str {
    let [b'r', b'#', ..] = name.as_bytes() else { return name };
    let (_, keyword) = name.split_at("r#".len());
    keyword
}

/// Declares `CALLS`. Each is a function under its line of the reference, its effect and its form.
macro_rules! calls {
    ($(
        $(#[doc = $doc:literal])+
        [$effect:ident, $form:ident]
        fn $name:ident($($parameter:ident: $type:ty),+) -> $returns:ty $body:block
    )*) => {
        pub const CALLS: &[$crate::script::api::call::Call] = {
            use $crate::script::api::call::{Argument, Call, Effect, Form, RawArgument, Returned};
            &[$(Call {
                name: $crate::script::api::call::unescaped(stringify!($name)),
                form: Form::$form,
                effect: Effect::$effect,
                parameters: &[$((stringify!($parameter), <$type as Argument>::TYPE)),+],
                returns: <$returns as Returned>::TYPE,
                #[cfg(test)]
                description: concat!($($doc),+),
                run: |host, context, arguments| {
                    fn $name($($parameter: $type),+) -> $returns $body
                    let mut given = arguments.iter().map(|value| RawArgument { host, context, value });
                    let mut next = || given.next().expect("Rhai calls it with all its arguments");
                    $name($(<$type as Argument>::read(next())?),+).into_value()
                },
            }),*]
        };
    };
}
pub(super) use calls;
