//! The names that scripts may use.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

use rhai::{ASTNode, Dynamic, Expr, Stmt};

use super::builtins::KEY_SETTERS;
use super::decimals;
use super::kind::Kind;
use crate::card::{Attribute, Deck, Face, Value, french};
use crate::rules::{Param, Rules};
use crate::script::Interpreter;
use crate::script::syntax::{Chain, Link};
use crate::text;

/// What Rhai calls a property's getter.
pub const GETTER: &str = "get$";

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
    /// The properties that may be given a key that isn't written out. None stands for any.
    computed: BTreeSet<Option<String>>,
    /// How often each key is written out, other than to be set.
    reads: BTreeMap<String, isize>,
    /// What the cases of a `switch` may be, by the hashes that are all it keeps of them.
    pub cases: BTreeMap<u64, Dynamic>,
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
            computed: BTreeSet::new(),
            reads: BTreeMap::new(),
            cases: cases(interpreter),
        };
        for attribute in decks.iter().flat_map(|deck| deck.all_attributes()) {
            let kind = kind_of_attribute(attribute);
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
                *self.reads.entry(words.to_string()).or_default() += 1;
            }
            ASTNode::Expr(Expr::Property(names, _)) => {
                *self.reads.entry(names.2.to_string()).or_default() += 1;
            }
            ASTNode::Expr(Expr::MethodCall(call, _)) if KEY_SETTERS.contains(&&*call.name) => {
                self.computed.insert(None);
            }
            ASTNode::Expr(Expr::Map(map, _)) => {
                self.assigned.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
            }
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                let links = Chain::of(&assignment.1.lhs).links;
                if let Some((name, _)) = links.last().and_then(|link| link.key()) {
                    self.assigned.insert(name.to_owned());
                    *self.reads.entry(name.to_owned()).or_default() -= 1;
                }
                let is_literal = matches!(assignment.1.rhs, Expr::Map(..));
                self.computed.insert(match links[..] {
                    [Link::Property(name, _)] if !is_literal => Some(name.to_owned()),
                    [Link::Property(name, _), last] if last.key().is_none() => {
                        Some(name.to_owned())
                    }
                    [last] if last.key().is_none() => None,
                    _ => return,
                });
            }
            _ => {}
        }
    }

    pub fn has_computed_keys(&self, property: &str) -> bool {
        self.computed.contains(&None) || self.computed.contains(&Some(property.to_owned()))
    }

    pub fn is_read(&self, key: &str) -> bool {
        self.reads.get(key).is_some_and(|reads| *reads > 0)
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

    /// The one attribute that every phase asks by, if there is one.
    pub fn asked_attribute(&self) -> Option<&str> {
        let [name] = &self.rules.main.ask.by[..] else { return None };
        let is_same = |by: &[String]| matches!(by, [other] if text::same(name, other));
        self.rules.phases.values().all(|phase| is_same(&phase.ask.by)).then_some(name)
    }

    /// The kind of `ask.value`, if it is the same in every phase.
    pub fn asked(&self) -> Kind {
        Kind::common(self.rules.all_phases().map(|(_, rules)| match &rules.ask.by[..] {
            [name] => self.attribute(name).cloned().unwrap_or_default(),
            _ => Kind::Unknown,
        }))
    }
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

/// Rhai tells a case's hash only by compiling it.
fn cases(interpreter: &Interpreter) -> BTreeMap<u64, Dynamic> {
    let literals = interpreter.programs.iter().flat_map(|program| &program.compiled.case_literals);
    let by_spelling: BTreeMap<String, &Dynamic> =
        literals.map(|literal| (format!("{literal:?}"), literal)).collect();
    let hash = |(case, value): (String, &Dynamic)| {
        let sample = interpreter.engine.compile(format!("switch 0 {{ {case} => 0 }}")).ok()?;
        let [Stmt::Switch(switch, _)] = sample.statements() else { return None };
        Some((*switch.1.cases.keys().next()?, value.clone()))
    };
    by_spelling.into_iter().filter_map(hash).collect()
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
