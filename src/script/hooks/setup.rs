//! The hooks that run before there is a game: `deck` and `deal_size`.

use rhai::{Dynamic, Map};

use crate::card::{Deck, Face, MAX_CARDS, NAME, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::game::{Hook, Runtime};
use crate::script::api::{list, number};
use crate::script::data::plain_value;
use crate::script::error::ScriptError;
use crate::script::interpreter::{Interpreter, into_fault};
use crate::text::{self, quote};

pub fn deck(
    scripts: &Interpreter,
    players: usize,
    mut faces: Vec<Face>,
) -> Result<Vec<Face>, Diagnostic> {
    for program in scripts.defining(Hook::Deck) {
        let arguments = [number(players), Dynamic::from_array(faces.iter().map(to_map).collect())];
        let mut runtime = Runtime::empty(scripts.print_sink);
        let returned = scripts.call(program, Hook::Deck, &mut runtime, arguments, read_faces);
        faces = returned.map_err(into_fault)?.unwrap_or(faces);
    }
    Ok(faces)
}

pub fn deal_size(
    scripts: &Interpreter,
    players: usize,
    mut count: usize,
) -> Result<usize, Diagnostic> {
    for program in scripts.defining(Hook::DealSize) {
        let arguments = [number(players), number(count)];
        let mut runtime = Runtime::empty(scripts.print_sink);
        let read = |returned| read_deal_size(&returned);
        let returned = scripts.call(program, Hook::DealSize, &mut runtime, arguments, read);
        count = returned.map_err(into_fault)?.unwrap_or(count);
    }
    Ok(count)
}

fn read_faces(returned: Dynamic) -> Result<Vec<Face>, ScriptError> {
    let cards = list(returned, "a list of cards")?;
    Deck::check_size(cards.len()).map_err(|problem| {
        ScriptError::new(&problem.message).coded(Code::OverLimit).help("return fewer cards")
    })?;
    cards.iter().map(to_face).collect()
}

fn read_deal_size(returned: &Dynamic) -> Result<usize, ScriptError> {
    if let Ok(number) = returned.as_int()
        && let Ok(count) = usize::try_from(number)
        && count <= MAX_CARDS
    {
        return Ok(count);
    }
    let wanted = format!("a number of cards from 0 to {}", text::grouped(MAX_CARDS));
    Err(ScriptError::expected(&wanted, returned))
}

fn to_map(face: &Face) -> Dynamic {
    let entries =
        face.attributes().iter().map(|(name, value)| (name.into(), plain_value::from_value(value)));
    Dynamic::from_map(entries.collect())
}

fn to_face(card: &Dynamic) -> Result<Face, ScriptError> {
    const HELP: &str = "a card is a map such as `#{ name: \"Cat\", family: \"pets\" }`";
    if let Ok(name) = card.as_immutable_string_ref() {
        return Ok(Face::new(&name, []));
    }
    let map =
        card.read_lock::<Map>().ok_or_else(|| ScriptError::expected("a card", card).help(HELP))?;
    let mut attributes = Vec::new();
    for (name, value) in map.iter().filter(|(_, value)| !value.is_unit()) {
        let in_card =
            |error: ScriptError| error.within(&format!("a card's {}", quote(name))).help(HELP);
        let value = match plain_value::to_value(value).map_err(in_card)? {
            Value::Text(words) => Value::text(&words),
            number @ Value::Number(_) => number,
        };
        attributes.push((text::printable(name), value));
    }
    let name_attribute = attributes.extract_if(.., |(key, _)| text::same(key, NAME)).last();
    match name_attribute.map(|(_, value)| value.to_string()) {
        Some(name) if !name.is_empty() => Ok(Face::new(&name, attributes)),
        _ => Err(ScriptError::new("a card has no `name`").help(HELP)),
    }
}
