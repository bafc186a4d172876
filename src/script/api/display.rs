//! Values as text: for `print(ask)`, `print(book)` and `print(game)`, and for a trace of the hooks.

use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, Map};

use super::handles::{AskHandle, BookHandle};
use crate::card::{Card, NAME};
use crate::game::{Book, Hook, Parameter, Player, PlayerSet};
use crate::script::data_store::DataStore;
use crate::script::fact::Fact;
use crate::script::host::{GameHandle, Host};
use crate::script::plain_value;
use crate::script::transcript::RemarkKind;
use crate::text;

/// A list or a map is cut short after this many bytes, and so is what lies deeper than this.
const MOST_BYTES: usize = 2000;
const MOST_DEPTH: usize = 8;

/// What writing one byte costs a script.
const STEPS_PER_BYTE: u64 = 64;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_for::<GameHandle>(engine, host, |host, _| game(host));
    register_for::<AskHandle>(engine, host, |host, handle| {
        if handle.result.is_some() {
            host.learn_secret(PlayerSet::only(handle.request.player));
        }
        ask(host, handle)
    });
    register_for::<BookHandle>(engine, host, |host, handle| book(host, &handle.0));
}

fn register_for<T: Clone + 'static>(
    engine: &mut Engine,
    host: &Rc<Host>,
    write: fn(&Host, &T) -> String,
) {
    for name in ["to_string", "to_debug", "print", "debug"] {
        let host = Rc::clone(host);
        engine.register_fn(name, move |value: &mut T| {
            // The script never holds what it prints, so a `print` doesn't change what bots know.
            let text = match name {
                "print" | "debug" => host.read_for_author(|| write(&host, value)),
                _ => write(&host, value),
            };
            host.meter.add_steps(text.len() as u64 * STEPS_PER_BYTE);
            text
        });
    }
}

/// `script` names the file, where there is more than one.
pub fn trace_call(host: &Host, script: Option<&str>, hook: Hook, arguments: &[Dynamic]) {
    host.remark(RemarkKind::Hook, || {
        let given = arguments.iter().zip(hook.parameters());
        let given: Vec<_> = given.map(|(it, (_, parameter))| typed(host, it, *parameter)).collect();
        let script = script.map(|name| format!("{name}: ")).unwrap_or_default();
        format!("{script}{}({})", hook.name(), given.join(", "))
    });
}

pub fn trace_result(host: &Host, hook: Hook, returned: &Dynamic) {
    let result = match hook.parameters().last().filter(|_| hook.refines_an_answer()) {
        Some((_, parameter)) => typed(host, returned, *parameter),
        None => value(host, returned, 0),
    };
    host.remark_on_result(hook, &result);
}

/// A script holds a player as a number, which only the hook's parameter tells from any other.
fn typed(host: &Host, given: &Dynamic, parameter: Parameter) -> String {
    let player = |given: &Dynamic| {
        let seat = given.as_int().ok().and_then(|seat| usize::try_from(seat).ok());
        let player = seat.and_then(|seat| Player::all(host.setup().players).nth(seat));
        player.map_or_else(|| value(host, given, 0), |player| host.name(player).to_owned())
    };
    // Before there is a deck a card is a map, and a whole deck of those would fill the screen.
    let face = |given: &Dynamic| {
        let name = given.read_lock::<Map>().and_then(|map| map.get(NAME).cloned());
        value(host, name.as_ref().unwrap_or(given), 0)
    };
    match (parameter, given.as_array_ref()) {
        (Parameter::Player, _) => player(given),
        (Parameter::Players, Ok(players)) => list(players.iter().map(player)),
        (Parameter::Faces, Ok(faces)) => list(faces.iter().map(face)),
        _ => value(host, given, 0),
    }
}

fn value(host: &Host, given: &Dynamic, depth: usize) -> String {
    if depth > MOST_DEPTH {
        "...".to_owned()
    } else if let Some(items) = given.read_lock::<Array>() {
        list(items.iter().map(|item| value(host, item, depth + 1)))
    } else if let Some(map) = given.read_lock::<Map>() {
        format!("#{}", fields(map.iter().map(|(key, item)| (key, value(host, item, depth + 1)))))
    } else if let Some(card) = given.read_lock::<Card>() {
        host.deck().name(*card).to_string()
    } else if let Some(it) = given.read_lock::<AskHandle>() {
        ask(host, &it)
    } else if let Some(it) = given.read_lock::<BookHandle>() {
        book(host, &it.0)
    } else if given.is::<GameHandle>() {
        "game".to_owned()
    } else if let Ok(words) = given.as_immutable_string_ref() {
        format!("\"{}\"", text::shorten(&words, MOST_BYTES))
    } else if given.is_unit() {
        "()".to_owned()
    } else {
        given.to_string()
    }
}

fn ask(host: &Host, AskHandle { request, result }: &AskHandle) -> String {
    let wanted = &host.setup().phase(request.phase).wanted(request.ask.value).values;
    let wanted = match &wanted[..] {
        [only] => plain_value::from_value(only),
        several => several.iter().map(plain_value::from_value).collect(),
    };
    let mut parts = vec![
        ("player", host.name(request.player).to_owned()),
        ("target", request.ask.target.map_or("()", |target| host.name(target)).to_owned()),
        ("value", value(host, &wanted, 0)),
    ];
    if let Some(result) = result {
        parts.extend([
            ("hit", (!result.got.is_empty()).to_string()),
            ("got", cards(host, result.got.iter().copied())),
            ("drawn", cards(host, result.drawn.iter().copied())),
            ("lucky", result.lucky.to_string()),
        ]);
    }
    format!("ask {}", fields(parts))
}

fn book(host: &Host, book: &Book) -> String {
    let parts = [
        ("player", host.name(book.player).to_owned()),
        ("cards", cards(host, book.cards.iter().copied())),
    ];
    let points = book.points.map(|points| ("points", points.to_string()));
    format!("book {}", fields(parts.into_iter().chain(points)))
}

/// In a bot hook, a hand is the cards that the bot is sure of.
fn game(host: &Host) -> String {
    let state = host.read(Fact::Everything);
    let by_player = |part: &dyn Fn(Player) -> String| {
        fields(state.in_order().map(|player| (host.name(player), part(player))))
    };
    let data = DataStore::of(&state.script).into_iter().flat_map(DataStore::iter);
    let parts = [
        ("phase", format!("\"{}\"", host.setup().phase(state.phase()).name)),
        ("turn", host.name(state.turn()).to_owned()),
        ("pond_size", state.pond_size().to_string()),
        ("points", by_player(&|player| state.points(player).to_string())),
        ("hands", by_player(&|player| cards(host, state.hand(player).iter()))),
        ("data", format!("#{}", fields(data.map(|(key, item)| (key, value(host, item, 1)))))),
    ];
    format!("game {}", fields(parts))
}

fn cards(host: &Host, cards: impl Iterator<Item = Card>) -> String {
    list(cards.map(|card| host.deck().name(card).to_string()))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", joined(items))
}

fn fields(fields: impl IntoIterator<Item = (impl std::fmt::Display, String)>) -> String {
    format!("{{{}}}", joined(fields.into_iter().map(|(name, value)| format!("{name}: {value}"))))
}

fn joined(mut items: impl Iterator<Item = String>) -> String {
    let mut text = items.next().unwrap_or_default();
    while text.len() <= MOST_BYTES {
        let Some(item) = items.next() else { return text };
        text.extend([", ", &item]);
    }
    // Writing the next item only to see that there is one could take as long again, at each depth.
    if items.size_hint().1 == Some(0) { text } else { text + ", ..." }
}
