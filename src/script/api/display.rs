//! Values as text: for `print(ask)`, `print(book)` and `print(game)`, and for a trace of the hooks.

use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, Map};

use super::arguments::as_count;
use super::handles::{AskHandle, BookHandle};
use crate::card::{Card, NAME};
use crate::game::{Book, Hook, Parameter, Player, PlayerSet};
use crate::script::data::fact::Fact;
use crate::script::data::plain_value;
use crate::script::data::store::DataStore;
use crate::script::host::{GameHandle, Host};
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
    register_for::<BookHandle>(engine, host, |host, handle| book(host, &handle.book));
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
        let mut written = Vec::new();
        for (argument, (_, parameter)) in arguments.iter().zip(hook.parameters()) {
            written.push(value_as(host, argument, *parameter));
        }
        let script = script.map(|name| format!("{name}: ")).unwrap_or_default();
        format!("{script}{}({})", hook.name(), written.join(", "))
    });
}

pub fn trace_result(host: &Host, hook: Hook, returned: &Dynamic) {
    // A rule hook returns the same sort of thing as its last argument.
    let result = match hook.parameters().last() {
        Some((_, parameter)) if hook.refines_an_answer() => value_as(host, returned, *parameter),
        _ => value(host, returned, 0),
    };
    host.remark_on_result(hook, &result);
}

/// Writes a value as a hook's parameter has it. Only that tells a player from any other number.
fn value_as(host: &Host, given: &Dynamic, parameter: Parameter) -> String {
    let player = |given: &Dynamic| match as_count(given) {
        Some(seat) if seat < host.setup().players => host.name(Player::new(seat)).to_owned(),
        _ => value(host, given, 0),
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
    } else if let Some(handle) = given.read_lock::<AskHandle>() {
        ask(host, &handle)
    } else if let Some(handle) = given.read_lock::<BookHandle>() {
        book(host, &handle.book)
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
    let group = host.setup().phase(request.phase).wanted(request.ask.value);
    let wanted = plain_value::from_asked(&group.values);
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
    let mut parts = vec![
        ("player", host.name(book.player).to_owned()),
        ("cards", cards(host, book.cards.iter().copied())),
    ];
    if let Some(points) = book.points {
        parts.push(("points", points.to_string()));
    }
    format!("book {}", fields(parts))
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
        text += ", ";
        text += &item;
    }
    // Writing the next item only to see that there is one could take as long again, at each depth.
    let (_, most_left) = items.size_hint();
    if most_left == Some(0) { text } else { text + ", ..." }
}
