//! The names that scripts may use.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

use rhai::{ASTNode, Dynamic, Expr, Stmt};

use super::kind::Kind;
use crate::card::{Attribute, Deck, Face, Value, french};
use crate::rules::{Param, Rules};
use crate::script::Interpreter;
use crate::script::syntax::{Chain, Link};
use crate::text;

/// What Rhai calls a property's getter.
pub const GETTER: &str = "get$";

/// Functions that are part of the language, and so aren't registered.
const KEYWORDS: [&str; 6] = ["call", "curry", "type_of", "is_def_var", "is_def_fn", "is_shared"];

#[derive(Debug, Clone, Copy)]
pub struct Native {
    pub arity: usize,
    pub receiver: Option<TypeId>,
}

impl Native {
    pub fn accepts(self, receiver: &Kind) -> bool {
        let takes = |wanted| self.receiver == Some(wanted);
        receiver.native().is_none_or(|(id, _)| takes(id) || takes(TypeId::of::<Dynamic>()))
    }
}

pub struct Vocabulary<'a> {
    pub rules: &'a Rules,
    decks: &'a [&'a Deck],
    pub natives: BTreeMap<String, Vec<Native>>,
    /// By folded name. Empty when no deck is known.
    pub attributes: BTreeMap<String, Kind>,
    /// Keys that scripts give to maps of their own.
    pub assigned: BTreeSet<String>,
    /// Any other word that might be some map's key.
    pub mentioned: BTreeSet<String>,
    pub number_cases: BTreeSet<u64>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(interpreter: &Interpreter, rules: &'a Rules, decks: &'a [&'a Deck]) -> Self {
        let mut vocabulary = Self {
            rules,
            decks,
            natives: natives(interpreter),
            attributes: BTreeMap::new(),
            assigned: BTreeSet::new(),
            mentioned: BTreeSet::new(),
            number_cases: number_cases(interpreter),
        };
        for attribute in decks.iter().flat_map(|deck| deck.attributes()) {
            let kind = Kind::common(attribute.values().map(|value| match value {
                Value::Number(_) => Kind::Number,
                Value::Text(_) => Kind::Text,
            }));
            vocabulary.attributes.entry(text::fold(&attribute.name)).or_insert(kind);
            vocabulary.mentioned.extend(attribute.values().map(Value::to_string));
        }
        let declared = rules.deck.cards.iter().flat_map(Face::attributes);
        vocabulary.mentioned.extend(declared.map(|(name, _)| name.clone()));
        rules.params.iter().for_each(|(name, param)| vocabulary.mention(name, param));
        for program in &interpreter.programs {
            program.walk(|node| vocabulary.read(node));
        }
        vocabulary
    }

    fn mention(&mut self, name: &str, param: &Param) {
        self.mentioned.insert(name.to_owned());
        match param {
            Param::List(items) => items.iter().for_each(|item| self.mention(name, item)),
            Param::Table(entries) => entries.iter().for_each(|(key, item)| self.mention(key, item)),
            Param::Text(words) => self.mention(words, &Param::Flag(true)),
            Param::Flag(_) | Param::Number(_) => {}
        }
    }

    fn read(&mut self, node: ASTNode) {
        match node {
            ASTNode::Expr(Expr::StringConstant(words, _)) => {
                self.mentioned.insert(words.to_string());
            }
            ASTNode::Expr(Expr::Map(map, _)) => {
                self.assigned.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
            }
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                if let Some(Link::Property(name, _)) = Chain::of(&assignment.1.lhs).links.last() {
                    self.assigned.insert((*name).to_owned());
                }
            }
            _ => {}
        }
    }

    pub fn is_keyword(name: &str) -> bool {
        KEYWORDS.contains(&name)
    }

    pub fn overloads(&self, name: &str) -> &[Native] {
        self.natives.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn has_getter(&self, owner: &Kind, name: &str) -> bool {
        self.overloads(&format!("{GETTER}{name}")).iter().any(|native| native.accepts(owner))
    }

    /// The names of the natives that take this receiver, getters included.
    pub fn members(&self, owner: &Kind) -> impl Iterator<Item = &str> {
        let id = owner.native().map(|(id, _)| id);
        let takes = move |native: &Native| id.is_none() || native.receiver == id;
        let members = self.natives.iter().filter(move |(_, natives)| natives.iter().any(takes));
        members.map(|(name, _)| name.as_str())
    }

    pub fn attribute(&self, name: &str) -> Option<&Kind> {
        self.attributes.get(&text::fold(name))
    }

    /// The value that these words are another spelling of, if no card has them as they stand. Words
    /// that are like no value are let be: a script may be meant for other decks too.
    pub fn value_meant(&self, attribute: &str, words: &str) -> Option<String> {
        let values = || {
            self.decks
                .iter()
                .filter_map(|deck| deck.attribute(attribute))
                .flat_map(Attribute::values)
        };
        let folded = text::fold(words);
        let is_alike = |value: &&Value| {
            let mut names = vec![value.key()];
            names.extend(
                french::Rank::of(value).iter().flat_map(|it| [it.word.to_owned(), it.plural()]),
            );
            names.iter().any(|name| *name == folded || name.strip_suffix('s') == Some(&folded))
        };
        let meant = values().find(is_alike).filter(|value| matches!(value, Value::Text(_)))?;
        values().all(|value| value.to_string() != words).then(|| meant.to_string())
    }

    /// Whether the ruleset's own cards have this attribute, or a script sets it.
    pub fn is_declared(&self, name: &str) -> bool {
        self.assigned.contains(name)
            || self.rules.deck.cards.iter().any(|it| it.get(name).is_some())
    }

    /// The kind of `ask.value`, if it is the same in every phase.
    pub fn asked(&self) -> Kind {
        Kind::common(self.rules.all_phases().map(|(_, rules)| match &rules.ask.by[..] {
            [name] => self.attribute(name).cloned().unwrap_or_default(),
            _ => Kind::Unknown,
        }))
    }
}

/// A `switch` keeps only the hashes of its cases. These are those of the numbers that a rank might
/// be mistaken for.
fn number_cases(interpreter: &Interpreter) -> BTreeSet<u64> {
    let sample = "switch 0 { 1|2|3|4|5|6|7|8|9|10|11|12|13 => 0 }";
    match interpreter.engine.compile(sample).as_ref().map(rhai::AST::statements) {
        Ok([Stmt::Switch(switch, _)]) => switch.1.cases.keys().copied().collect(),
        _ => BTreeSet::new(),
    }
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
