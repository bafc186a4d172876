//! Checks on properties and on the cards' attributes.

use rhai::{Expr, Position};

use super::kind::Kind;
use super::vocabulary::{GETTER, Vocabulary};
use super::walk::Walker;
use crate::diagnostic::Code;
use crate::game::Hook;
use crate::script::host::forbidden_change;
use crate::script::mistake::Mistake;
use crate::text::{self, quote};

/// A near name is looked for among so many keys, which is more than any real script has.
const MOST_CANDIDATES: usize = 256;

impl Walker<'_> {
    pub fn property(&mut self, owner: &Kind, name: &str, at: Position) -> Kind {
        let vocabulary = self.vocabulary;
        match owner {
            Kind::Loose => Kind::Loose,
            Kind::Params => self.param(name, at),
            Kind::Data => self.data_key(name, at),
            Kind::Card => self.attribute(name, at, Code::UnknownProperty),
            Kind::Ask if name == "value" => vocabulary.asked(),
            _ if owner.native().is_some() => {
                if !vocabulary.has_getter(owner, name) {
                    self.unknown_property(owner, name, at);
                }
                owner.property(name)
            }
            _ if vocabulary.assigned.contains(name) => Kind::Unknown,
            _ => {
                let attribute = vocabulary.attribute(name);
                let is_known = attribute.is_some()
                    || vocabulary.attributes.is_empty()
                    || vocabulary.mentioned.contains(name)
                    || vocabulary.has_getter(owner, name);
                if !is_known {
                    self.unknown_property(owner, name, at);
                }
                // Something that has a `rank` is a card, whatever list it came from.
                let is_card = *owner == Kind::CardMap || !vocabulary.has_getter(owner, name);
                attribute.filter(|_| is_card).cloned().unwrap_or_default()
            }
        }
    }

    fn unknown_property(&mut self, owner: &Kind, name: &str, at: Position) {
        let vocabulary = self.vocabulary;
        let getters = vocabulary.members(owner).filter_map(|it| it.strip_prefix(GETTER));
        let (message, help) = if let Some((_, noun)) = owner.native() {
            let help = if vocabulary.members(owner).any(|method| method == name) {
                format!("it is a method: call it, as in `.{name}(...)`")
            } else if self.is_of_game(owner, name) {
                self.advise_game(name)
            } else if matches!((owner, name), (Kind::List(_), "length" | "size" | "count")) {
                "write `.len()`".to_owned()
            } else {
                text::suggest(name, "properties", getters)
            };
            (format!("{noun} has no property {}", quote(name)), help)
        } else {
            let own = vocabulary.attributes.keys().chain(&vocabulary.assigned).map(String::as_str);
            let help = match text::nearest(name, own.chain(getters)) {
                Some(near) => format!("did you mean {}?", quote(near)),
                None => text::suggest(name, "cards' attributes", vocabulary.attributes.keys()),
            };
            (format!("nothing has a property {}", quote(name)), help)
        };
        self.report(at, Mistake::new(message).coded(Code::UnknownProperty).help(help));
    }

    fn attribute(&mut self, name: &str, at: Position, code: Code) -> Kind {
        let vocabulary = self.vocabulary;
        let kind = vocabulary.attribute(name);
        if kind.is_none() && !vocabulary.attributes.is_empty() {
            let help = text::suggest(name, "cards' attributes", vocabulary.attributes.keys());
            let message = format!("no card has the attribute {}", quote(name));
            self.report(at, Mistake::new(message).coded(code).help(help));
        }
        kind.cloned().unwrap_or_default()
    }

    /// Checks an argument that names an attribute, if it is written out.
    pub fn attribute_argument(&mut self, argument: Option<&Expr>) -> Kind {
        let Some(Expr::StringConstant(name, at)) = argument else { return Kind::Unknown };
        // The `deck` hook may work with attributes that don't reach the table.
        let is_passing =
            self.hook.is_none_or(|hook| hook == Hook::Deck) && self.vocabulary.is_declared(name);
        if is_passing { Kind::Unknown } else { self.attribute(name, *at, Code::UnknownAttribute) }
    }

    fn param(&mut self, name: &str, at: Position) -> Kind {
        let params = &self.vocabulary.rules.params;
        if !params.contains_key(name)
            && !self.vocabulary.mentioned.contains(name)
            && self.may_warn()
        {
            let help = match text::nearest(name, params.keys()) {
                Some(near) => format!("did you mean {}?", quote(near)),
                None => format!("add it under `[params]`, or give a default: `params.{name} ?? 1`"),
            };
            let message = format!("the ruleset has no param {}, so this is `()`", quote(name));
            self.warn(at, Code::UnknownParam, message, help);
        }
        // `--set` may give it another kind of value, and scripts test for that.
        Kind::Loose
    }

    fn data_key(&mut self, name: &str, at: Position) -> Kind {
        let Vocabulary { assigned, mentioned, has_computed_keys, .. } = self.vocabulary;
        let may_be_set = assigned.contains(name) || *has_computed_keys && mentioned.contains(name);
        if may_be_set || !self.may_warn() {
            return Kind::Loose;
        }
        let help = match text::nearest(name, assigned.iter().take(MOST_CANDIDATES)) {
            Some(near) => format!("did you mean {}?", quote(near)),
            None if *has_computed_keys => return Kind::Loose,
            None => "set it first, as in `on_start`".to_owned(),
        };
        let message = format!("nothing sets {} in `game.data`, so this is `()`", quote(name));
        self.warn(at, Code::UnsetData, message, help);
        Kind::Loose
    }

    /// A key that is set and never read does no harm, unless it is a slip for one that is read.
    fn check_data_is_read(&mut self, name: &str, at: Position) {
        let vocabulary = self.vocabulary;
        if vocabulary.is_read(name) || !self.may_warn() {
            return;
        }
        let keys = vocabulary.assigned.iter().take(MOST_CANDIDATES);
        let is_slip = |key: &&String| {
            let stem = |word: &str| word.trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let is_series = key[..stem(key)] == name[..stem(name)];
            name.len() > 3 && !is_series && strsim::osa_distance(name, key) == 1
        };
        if let Some(near) = keys.filter(|key| vocabulary.is_read(key)).find(is_slip) {
            let message = format!("nothing reads {} in `game.data`", quote(name));
            self.warn(at, Code::UnreadData, message, format!("did you mean {}?", quote(near)));
        }
    }

    /// `is_set` is false when the assignment goes on to something inside the property.
    pub fn check_writable(&mut self, owner: &Kind, name: &str, at: Position, is_set: bool) {
        match (owner, name) {
            (Kind::Game, "next" | "data") => self.check_change(name, at),
            (Kind::Data, _) if is_set => self.check_data_is_read(name, at),
            (Kind::Game | Kind::Ask | Kind::Book | Kind::Card, _)
                if is_set && (self.vocabulary.has_getter(owner, name) || *owner == Kind::Card) =>
            {
                let help =
                    "of all that a hook is given, only `game.next` and `game.data` can be set";
                let message = format!("{} can be read, but not set", quote(name));
                self.report(at, Mistake::new(message).coded(Code::ForbiddenChange).help(help));
            }
            _ => {}
        }
    }

    pub fn check_change(&mut self, what: &str, at: Position) {
        if let Some(hook) = self.hook.filter(|hook| !hook.may_change_game()) {
            self.report(at, forbidden_change(what, hook));
        }
    }
}
