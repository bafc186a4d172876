//! A JSON Schema of a ruleset, for editors.

use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use super::document::FORMAT;
use crate::diagnostic::{Code, Severity};
use crate::rules::{Facing, Key, Scope, Section, Shape, Word};

/// A number may be written as text.
const DIGITS: &str = r"^\s*[+-]?[0-9]+\s*$";

type Property = (&'static str, Value);

pub fn schema() -> Value {
    let mut definitions: Map<String, Value> = Map::new();
    for section in Section::iter() {
        let key = |key: Key| shaped(key.name(), &key.shape(), key.description());
        definitions.insert(section.name().into(), closed(section.keys().iter().map(key)));
    }
    let param = of(&Shape::Param);
    definitions.insert(
        "param".into(),
        json!({ "type": ["boolean", "integer", "string", "array", "object"], "items": param, "additionalProperties": param }),
    );
    let mut schema = described(closed(file().into_iter().chain(layer())), "A ruleset of gofish");
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["definitions"] = definitions.into();
    schema
}

fn file() -> [Property; 5] {
    let format = Shape::Count(1..=FORMAT.unsigned_abs() as usize);
    [
        shaped("format", &format, "The format's version"),
        shaped("name", &Shape::Text, "Its name, if that is not the file's"),
        shaped("extends", &Shape::Text, "A name from `gofish list`, or a `.toml` path"),
        ("variations", described(by_name(&closed(layer())), "Layers for `--with NAME` to add")),
        (
            "tests",
            described(one_or_list(&test(), true), "Stacked deals for `gofish check` to play"),
        ),
    ]
}

/// What a variation may have too.
fn layer() -> impl Iterator<Item = Property> {
    let warnings = Code::ALL.iter().filter(|code| code.severity() == Severity::Warning);
    let warnings = Shape::Word(warnings.map(|code| code.name()).collect()).list(true);
    let of_phase = |section: &Section| section.keys().iter().all(|key| key.scope() == Scope::Phase);
    let phase = closed(Section::iter().filter(of_phase).map(section));
    let keys = [
        shaped("summary", &Shape::Text, "One line, for `list`, `rules` and the table"),
        shaped("script", &Shape::Text, "A `.rhai` path. It runs after earlier layers' scripts"),
        shaped("rhai", &texts(), "A script in place, or a list of them"),
        shaped("conflicts", &texts(), "Variations or rulesets that can't be stacked with this one"),
        shaped("allow", &warnings, "Codes of warnings that are intended"),
        shaped("params", &table(Shape::Param), "Any values but fractions, for scripts to read"),
        shaped("piles", &table(Shape::word(&Facing::words())), "Further piles, face up or down"),
        ("phases", described(by_name(&phase), "Keys that apply after `game.start_phase(NAME)`")),
    ];
    keys.into_iter().chain(Section::iter().map(section))
}

fn test() -> Value {
    let books = table(Shape::Array(Box::new(Shape::Array(Box::new(Shape::Text)))));
    let mut test = closed([
        shaped("name", &Shape::Text, "What the test shows"),
        shaped("with", &texts(), "Like `--with`"),
        shaped("set", &texts(), "Like `--set`"),
        shaped("hands", &table(texts()), "Cards by player. The first plays first"),
        shaped("pond", &texts(), "Its cards, from the top"),
        shaped("books", &books, "Books by player, each a list of cards"),
        shaped("piles", &table(texts()), "Cards by pile, from the top"),
        shaped("points", &table(Shape::Integer), "A number by player"),
        shaped("data", &table(Shape::Param), "Keys of `game.data`"),
        shaped("random", &Shape::Integer.list(true), "The first results of `game.random`"),
        shaped("moves", &texts(), "What the players would type"),
        ("expect", described(expectations(), "How the game should stand after the moves")),
    ]);
    test["required"] = json!(["hands", "expect"]);
    test
}

fn expectations() -> Value {
    let shown = table(Shape::AnyOf(vec![Shape::Text, Shape::Flag]));
    closed([
        shaped("turn", &Shape::Text, "The player whose turn it is"),
        shaped("hands", &table(texts()), "Cards by player, in any order"),
        shaped("points", &table(Shape::Integer), "A number by player"),
        shaped("books", &table(Shape::Integer), "A count by player"),
        shaped("pond", &Shape::Integer, "A count"),
        shaped("piles", &table(texts()), "Cards by pile, from the top"),
        shaped("data", &table(Shape::Param), "Values by key of `game.data`"),
        shaped("shown", &shown, "Text by label, as the awaited player sees it"),
        shaped("moves", &texts(), "Exactly the script's moves that are on offer"),
        shaped("phase", &Shape::Text, "Its name"),
        shaped("deal", &Shape::Integer, "Which deal of the match it is"),
        shaped("over", &Shape::Flag, "Whether the game is over"),
        shaped("winners", &texts(), "A list of players"),
        shaped("said", &texts(), "Part of something that a script said or told"),
        shaped("refused", &Shape::Flag, "Whether the last move is understood, but illegal"),
    ])
}

fn of(shape: &Shape) -> Value {
    match shape {
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Integer => json!({ "type": ["integer", "string"], "pattern": DIGITS }),
        Shape::Count(bounds) => {
            let mut count = of(&Shape::Integer);
            (count["minimum"], count["maximum"]) = (json!(bounds.start()), json!(bounds.end()));
            count
        }
        Shape::Word(words) => json!({ "enum": words }),
        Shape::Text => json!({ "type": ["string", "integer"] }),
        Shape::DeckFile => json!({ "type": "string", "pattern": r"\.(csv|tsv|txt|xlsx|ods)$" }),
        Shape::Card => json!({
            "type": ["string", "integer", "object"],
            "required": ["name"],
            "additionalProperties": of(&Shape::Text),
        }),
        Shape::CardPattern => of(&Shape::AnyOf(vec![Shape::Text, table(Shape::Text.list(false))])),
        Shape::List { item, may_be_empty } => one_or_list(&of(item), *may_be_empty),
        Shape::Array(item) => json!({ "type": "array", "items": of(item) }),
        Shape::Table { key, value } => {
            let mut table = by_name(&of(value));
            if **key != Shape::Text {
                table["propertyNames"] = of(key);
            }
            table
        }
        Shape::Param => json!({ "$ref": "#/definitions/param" }),
        Shape::AnyOf(shapes) => json!({ "anyOf": shapes.iter().map(of).collect::<Value>() }),
    }
}

fn texts() -> Shape {
    Shape::Text.list(true)
}

fn table(value: Shape) -> Shape {
    Shape::table(Shape::Text, value)
}

fn section(section: Section) -> Property {
    (section.name(), json!({ "$ref": format!("#/definitions/{}", section.name()) }))
}

fn shaped(name: &'static str, shape: &Shape, description: &str) -> Property {
    (name, described(of(shape), description))
}

/// The reference's links lead nowhere in an editor, so they go.
fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.split("; see [").next().into();
    schema
}

fn one_or_list(item: &Value, may_be_empty: bool) -> Value {
    let list = json!({ "type": "array", "items": item, "minItems": u8::from(!may_be_empty) });
    json!({ "anyOf": [list, item] })
}

fn by_name(value: &Value) -> Value {
    json!({ "type": "object", "additionalProperties": value })
}

/// A table with only these keys.
fn closed(properties: impl IntoIterator<Item = Property>) -> Value {
    let properties: Value = properties.into_iter().collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ruleset::document::{FILE_KEYS, LAYER_KEYS};
    use crate::ruleset::test::{EXPECTATIONS, KEYS};

    #[test]
    fn it_has_the_keys_that_are_read() {
        let names = |table: Value| -> Vec<String> {
            table["properties"].as_object().unwrap().keys().cloned().collect()
        };
        let sections = Section::iter().map(Section::name);
        let top: Vec<_> = FILE_KEYS.into_iter().chain(LAYER_KEYS).chain(sections).collect();
        assert_eq!(names(schema()), top);
        assert_eq!(names(test()), KEYS);
        assert_eq!(names(expectations()), EXPECTATIONS);
    }
}
