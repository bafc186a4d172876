//! A JSON Schema of a ruleset, for editors.

use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use super::document::{FORMAT, TopKey, allowable_codes};
use super::test::test_keys;
use crate::language::Language;
use crate::rules::{Facing, KeyShape, Scope, Section, Shape, Word};

/// A number may be written as text.
const DIGITS: &str = r"^\s*[+-]?[0-9]+\s*$";

/// A key's name, and the schema of its value.
type Property = (&'static str, Value);

pub fn schema() -> Value {
    let mut definitions: Map<String, Value> = Map::new();
    for section in Section::iter() {
        definitions.insert(section.name().into(), section_definition(section));
    }
    definitions.insert("param".into(), param_definition());

    let mut schema = described(layer(TopKey::iter()), "A ruleset of gofish");
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["definitions"] = definitions.into();
    schema
}

fn section_definition(section: Section) -> Value {
    let keys = section.keys().iter().map(|key| KeyShape {
        name: key.name(),
        description: key.description(),
        shape: key.shape(),
    });
    of(&Shape::Keys(keys.collect()))
}

fn param_definition() -> Value {
    json!({
        "type": ["boolean", "integer", "string", "array", "object"],
        "items": of(&Shape::Param),
        "additionalProperties": of(&Shape::Param),
    })
}

/// A table with these keys, and then the sections.
fn layer(keys: impl Iterator<Item = TopKey>) -> Value {
    let keys = keys.map(|key| (key.name(), described(top_level_value(key), key.description())));
    closed(keys.chain(Section::iter().map(section_reference)))
}

fn top_level_value(key: TopKey) -> Value {
    match key {
        TopKey::Format => of(&Shape::Count(1..=FORMAT.unsigned_abs() as usize)),
        TopKey::Name | TopKey::Extends | TopKey::Summary | TopKey::Script => of(&Shape::Text),
        TopKey::Rhai | TopKey::Conflicts => of(&Shape::Text.list()),
        TopKey::Allow => of(&Shape::Word(allowable_codes().collect()).list()),
        TopKey::Params => of(&table(Shape::Param)),
        TopKey::Piles => of(&table(Shape::word(&Facing::words()))),
        TopKey::Variations => {
            by_name(&layer(TopKey::iter().filter(|key| !key.is_for_files_only())))
        }
        TopKey::Phases => {
            let is_for_phases =
                |section: &Section| section.keys().iter().all(|key| key.scope() == Scope::Phase);
            by_name(&closed(Section::iter().filter(is_for_phases).map(section_reference)))
        }
        TopKey::Translations => {
            let languages = Shape::Word(Language::all().map(Language::tag).collect());
            of(&Shape::table(languages, table(Shape::Text)))
        }
        TopKey::Tests => {
            let mut test = of(&Shape::Keys(test_keys()));
            test["required"] = json!(["hands", "expect"]);
            one_or_list(&test, 0)
        }
    }
}

/// The schema of a value of this shape.
fn of(shape: &Shape) -> Value {
    match shape {
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Integer => json!({ "type": ["integer", "string"], "pattern": DIGITS }),
        Shape::Count(bounds) => {
            let mut count = of(&Shape::Integer);
            count["minimum"] = json!(bounds.start());
            count["maximum"] = json!(bounds.end());
            count
        }
        Shape::Word(words) => json!({ "enum": words }),
        Shape::Text => json!({ "type": ["string", "integer"] }),
        Shape::DeckFile => json!({ "type": "string", "pattern": r"(\.(csv|tsv|txt|xlsx|ods)|/)$" }),
        Shape::Card => json!({
            "type": ["string", "integer", "object"],
            "required": ["name"],
            "additionalProperties": of(&Shape::Text),
        }),
        Shape::CardPattern => {
            of(&Shape::AnyOf(vec![Shape::Text, table(Shape::Text.at_least_one())]))
        }
        Shape::OneOrMany { item, may_be_empty: true } => one_or_list(&of(item), 0),
        Shape::OneOrMany { item, may_be_empty: false } => one_or_list(&of(item), 1),
        Shape::Array(item) => json!({ "type": "array", "items": of(item) }),
        Shape::Table { key, value } => {
            let mut table = by_name(&of(value));
            if **key != Shape::Text {
                table["propertyNames"] = of(key);
            }
            table
        }
        Shape::Keys(keys) => {
            closed(keys.iter().map(|key| (key.name, described(of(&key.shape), key.description))))
        }
        Shape::Param => json!({ "$ref": "#/definitions/param" }),
        Shape::AnyOf(shapes) => json!({ "anyOf": shapes.iter().map(of).collect::<Value>() }),
    }
}

fn table(value: Shape) -> Shape {
    Shape::table(Shape::Text, value)
}

fn section_reference(section: Section) -> Property {
    (section.name(), json!({ "$ref": format!("#/definitions/{}", section.name()) }))
}

/// Adds a description, without any link to the reference, which would lead nowhere in an editor.
fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.split("; see [").next().into();
    schema
}

fn one_or_list(item: &Value, min_items: usize) -> Value {
    let list = json!({ "type": "array", "items": item, "minItems": min_items });
    json!({ "anyOf": [list, item] })
}

/// A table with any keys, whose values all have this schema.
fn by_name(value: &Value) -> Value {
    json!({ "type": "object", "additionalProperties": value })
}

/// A table with only these keys.
fn closed(properties: impl IntoIterator<Item = Property>) -> Value {
    let properties: Value = properties.into_iter().collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}
