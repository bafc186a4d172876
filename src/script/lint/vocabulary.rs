//! The names that scripts may use.

use std::any::TypeId;
use std::collections::BTreeMap;

use rhai::{Dynamic, Stmt};

use super::decimals;
use super::keys::Keys;
use crate::card::{Attribute, Deck, Face, Value, french};
use crate::language::{Language, say};
use crate::rules::Rules;
use crate::script::api::{GETTER, Kind};
use crate::script::interpreter::Interpreter;
use crate::text;

/// One overload of a function that Rhai or the API provides.
#[derive(Debug, Clone, Copy)]
pub struct Native {
    pub arity: usize,
    pub receiver: Option<TypeId>,
}

impl Native {
    /// Whether it may be called on a value of this kind.
    pub fn accepts(self, receiver: &Kind) -> bool {
        let Some(given) = receiver.rust_type() else { return true };
        self.receiver == Some(given) || self.receiver == Some(TypeId::of::<Dynamic>())
    }
}

pub struct Vocabulary<'a> {
    pub rules: &'a Rules,
    decks: &'a [&'a Deck],
    pub natives: BTreeMap<String, Vec<Native>>,
    /// The kinds of the cards' attributes, by folded name. It is empty when no deck is known.
    pub attributes: BTreeMap<String, Kind>,
    pub keys: Keys,
    /// What the cases of a `switch` may be, by the hashes that are all it keeps of them.
    pub cases: BTreeMap<u64, Dynamic>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(interpreter: &Interpreter, rules: &'a Rules, decks: &'a [&'a Deck]) -> Self {
        let mut attributes = BTreeMap::new();
        let mut keys = Keys::default();
        for attribute in decks.iter().flat_map(|deck| deck.all_attributes()) {
            let kind = kind_of_attribute(attribute);
            attributes.entry(text::fold(&attribute.name)).or_insert(kind);
            keys.mentioned.extend(attribute.values().map(Value::to_string));
        }
        let declared = rules.deck.cards.iter().flat_map(Face::attributes);
        keys.mentioned.extend(declared.map(|(name, _)| name.clone()));
        for (name, param) in &rules.params {
            keys.note_param(name, param);
        }
        for program in &interpreter.programs {
            program.walk(|node| keys.note_node(node));
        }
        let natives = natives(interpreter);
        let cases = cases(interpreter);
        Self { rules, decks, natives, attributes, keys, cases }
    }

    pub fn overloads(&self, name: &str) -> &[Native] {
        self.natives.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn has_getter(&self, owner: &Kind, name: &str) -> bool {
        self.overloads(&format!("{GETTER}{name}")).iter().any(|native| native.accepts(owner))
    }

    /// The names of the natives that take this receiver, getters included.
    pub fn members(&self, owner: &Kind) -> impl Iterator<Item = &str> {
        let rust_type = owner.rust_type();
        let takes = move |native: &Native| rust_type.is_none() || native.receiver == rust_type;
        let members = self.natives.iter().filter(move |(_, natives)| natives.iter().any(takes));
        members.map(|(name, _)| name.as_str())
    }

    pub fn attribute(&self, name: &str) -> Option<&Kind> {
        self.attributes.get(&text::fold(name))
    }

    /// The value that these words are another spelling of, if no card has them as they stand. Words
    /// that are like no value are accepted: a script may be meant for other decks too.
    pub fn value_meant(&self, attribute: &str, words: &str) -> Option<String> {
        let values = || {
            self.decks
                .iter()
                .filter_map(|deck| deck.attribute(attribute))
                .flat_map(Attribute::values)
        };
        let folded = text::fold(words);
        let meant = values().find(|value| is_spelling_of(&folded, value))?;
        let is_exact = values().any(|value| value.to_string() == words);
        match meant {
            Value::Text(_) if !is_exact => Some(meant.to_string()),
            _ => None,
        }
    }

    /// Whether the ruleset's own cards have this attribute, or a script sets it.
    pub fn is_declared(&self, name: &str) -> bool {
        self.keys.assigned.contains(name)
            || self.rules.deck.cards.iter().any(|face| face.get(name).is_some())
    }

    /// The one attribute that every phase asks by, if there is one.
    pub fn asked_attribute(&self) -> Option<&str> {
        let [name] = &self.rules.main.ask.by[..] else { return None };
        let is_same = |by: &[String]| matches!(by, [other] if text::same(name, other));
        let is_everywhere = self.rules.phases.values().all(|phase| is_same(&phase.ask.by));
        if is_everywhere { Some(name) } else { None }
    }

    /// The kind of `ask.value`, if it is the same in every phase.
    pub fn asked(&self) -> Kind {
        Kind::common(self.rules.all_phases().map(|(_, rules)| match &rules.ask.by[..] {
            [name] => self.attribute(name).cloned().unwrap_or_default(),
            _ => Kind::Unknown,
        }))
    }
}

/// Whether folded words name a value: by its key, a rank's word or plural, or any without its `s`.
fn is_spelling_of(folded: &str, value: &Value) -> bool {
    let mut names = vec![value.key()];
    if let Some(rank) = french::Rank::of(value) {
        names.push(rank.word.to_owned());
        names.push(say!(Language::ENGLISH, "ranks", rank = rank.word));
    }
    names.iter().any(|name| name == folded || name.strip_suffix('s') == Some(folded))
}

fn kind_of_attribute(attribute: &Attribute) -> Kind {
    let is_decimal =
        |value: &Value| matches!(value, Value::Text(words) if decimals::is_decimal(words));
    if attribute.values().any(is_decimal) {
        return Kind::Decimal;
    }
    Kind::common(attribute.values().map(|value| match value {
        Value::Number(_) => Kind::Number,
        Value::Text(_) => Kind::Text,
    }))
}

/// The literals that may be cases of a `switch`, by their hashes.
fn cases(interpreter: &Interpreter) -> BTreeMap<u64, Dynamic> {
    let literals = interpreter.programs.iter().flat_map(|program| &program.compiled.case_literals);
    let by_spelling: BTreeMap<String, &Dynamic> =
        literals.map(|literal| (format!("{literal:?}"), literal)).collect();
    let mut by_hash = BTreeMap::new();
    for (spelling, literal) in by_spelling {
        if let Some(hash) = hash_of_case(interpreter, &spelling) {
            by_hash.insert(hash, literal.clone());
        }
    }
    by_hash
}

/// Rhai tells a case's hash only by compiling it.
fn hash_of_case(interpreter: &Interpreter, case: &str) -> Option<u64> {
    let sample = interpreter.engine.compile(format!("switch 0 {{ {case} => 0 }}")).ok()?;
    let [Stmt::Switch(switch, _)] = sample.statements() else { return None };
    let (_subject, arms) = &**switch;
    arms.cases.keys().next().copied()
}

fn natives(interpreter: &Interpreter) -> BTreeMap<String, Vec<Native>> {
    let describe = |function: rhai::FuncInfo| {
        let metadata = function.metadata;
        let receiver = metadata.param_types.first().copied();
        Some((metadata.name.to_string(), Native { arity: metadata.num_params, receiver }))
    };
    let mut natives: BTreeMap<String, Vec<Native>> = BTreeMap::new();
    for (name, native) in interpreter.engine.collect_fn_metadata(None, describe, true) {
        natives.entry(name).or_default().push(native);
    }
    natives
}
