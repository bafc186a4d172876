//! Checks on calls of functions, methods and operators.

use std::collections::BTreeSet;

use rhai::{Expr, FnCallExpr, Position};

use super::kind::Kind;
use super::vocabulary::Vocabulary;
use super::walk::{Walker, is_param};
use crate::diagnostic::Code;
use crate::game::Hook;
use crate::script::api;
use crate::script::mistake::Mistake;
use crate::text::{self, quote};

impl Walker<'_> {
    /// `name(arguments)`, or an operator.
    pub fn call(&mut self, call: &FnCallExpr, at: Position) -> Kind {
        let name = call.name.as_str();
        if !rhai::is_valid_identifier(name) {
            return self.operator(name, &call.args, at);
        }
        if let Some(function) = self.function(name, call.args.len()) {
            // `item in list` is parsed as `contains(list, item)`.
            if let [list, item] = &call.args[..]
                && name == "contains"
                && item.start_position() < list.start_position()
            {
                self.shadows(function);
            }
            let arguments = self.each(&call.args);
            return self.call_own(name, arguments);
        }
        let receiver = call.args.first().map(|first| self.expr(first));
        let rest = call.args.get(1..).unwrap_or_default();
        if let ("contains", [list, item]) = (name, &call.args[..])
            && receiver != Some(Kind::Text)
        {
            self.check_match(list, item);
        }
        self.check_exists(name, receiver.as_ref(), call.args.len(), 0, at);
        self.call_native(&receiver.unwrap_or_default(), name, rest, at)
    }

    /// `receiver.name(arguments)`.
    pub fn method(&mut self, receiver: &Kind, call: &FnCallExpr, at: Position) -> Kind {
        let (name, arity) = (call.name.as_str(), call.args.len());
        if let Some(function) = self.function(name, arity) {
            let overloads = self.vocabulary.overloads(name);
            if overloads.iter().any(|native| native.arity == arity + 1 && native.accepts(receiver))
            {
                self.shadows(function);
            }
            let arguments = self.each(&call.args);
            return self.call_own(name, arguments);
        }
        // A map may hold a closure under that name.
        if receiver.native().is_some() || !self.vocabulary.assigned.contains(name) {
            self.check_exists(name, Some(receiver), arity + 1, 1, at);
        }
        self.call_native(receiver, name, &call.args, at)
    }

    fn call_own(&mut self, name: &str, arguments: Vec<Kind>) -> Kind {
        self.used.insert(name.to_owned());
        self.enqueue(name, arguments);
        Kind::Unknown
    }

    /// `unwritten` is how many of the arguments stand before the dot.
    fn check_exists(
        &mut self,
        name: &str,
        receiver: Option<&Kind>,
        arity: usize,
        unwritten: usize,
        at: Position,
    ) {
        let receiver = receiver.unwrap_or(&Kind::Unknown);
        let natives = self.vocabulary.overloads(name).iter().filter(|it| it.accepts(receiver));
        let mut arities: BTreeSet<usize> = natives.map(|native| native.arity).collect();
        if arities.contains(&arity) || Vocabulary::is_keyword(name) {
            return;
        }
        let own = || self.functions.iter().filter(|function| function.name == name);
        if unwritten == 0 {
            arities.extend(own().map(|function| function.params.len()));
        }
        let (message, help) = if !arities.is_empty() {
            let most = arities.pop_last().unwrap_or_default().saturating_sub(unwritten);
            let fewer = arities.iter().map(|arity| arity.saturating_sub(unwritten).to_string());
            let wanted = text::or(fewer.chain([text::count(most, "argument")]));
            let given = arity - unwritten;
            (
                format!("{} takes {wanted}, not {given}", quote(name)),
                "add or remove arguments".to_owned(),
            )
        } else if own().next().is_some() {
            let help = format!("call the script's own function as `{name}(...)`, without a dot");
            (format!("{} is not a method", quote(name)), help)
        } else {
            self.describe_unknown(name, receiver, unwritten > 0)
        };
        self.used.insert(name.to_owned());
        self.report(at, Mistake::new(message).coded(Code::UnknownFunction).help(help));
    }

    fn describe_unknown(&self, name: &str, receiver: &Kind, is_method: bool) -> (String, String) {
        let vocabulary = self.vocabulary;
        let owner = if is_method { receiver } else { &Kind::Unknown };
        let natives = vocabulary.members(owner).filter(|it| rhai::is_valid_identifier(it));
        let own =
            self.functions.iter().map(|function| function.name.as_str()).filter(|_| !is_method);
        let help = match text::nearest(name, own.chain(natives)) {
            _ if is_method && vocabulary.has_getter(receiver, name) => {
                format!("it is a property: write `.{name}` without brackets")
            }
            _ if is_method && self.is_of_game(receiver, name) => self.advise_game(name),
            Some(near) if near == name => {
                format!("call it on the right thing, as in `game.{name}(...)`")
            }
            Some(near) => format!("did you mean {}?", quote(near)),
            None => "define it with `fn`, or see the list of what scripts can call".to_owned(),
        };
        match owner.native() {
            Some((_, noun)) => (format!("{noun} has no method {}", quote(name)), help),
            None => (format!("there is no function {}", quote(name)), help),
        }
    }

    /// Whether this is a method of the game that has been put on something else.
    pub fn is_of_game(&self, owner: &Kind, name: &str) -> bool {
        *owner != Kind::Game && self.vocabulary.members(&Kind::Game).any(|method| method == name)
    }

    pub fn advise_game(&self, name: &str) -> String {
        let order = self.hook.map(|hook| {
            format!(
                ", and the hook's arguments are `({})`",
                hook.parameters().iter().map(|it| it.0).collect::<Vec<_>>().join(", ")
            )
        });
        format!("it is the game's: write `game.{name}(...)`{}", order.unwrap_or_default())
    }

    fn call_native(&mut self, receiver: &Kind, name: &str, rest: &[Expr], at: Position) -> Kind {
        let item = receiver.item();
        let given = match name {
            "reduce" | "reduce_rev" => vec![Kind::Unknown, item.clone()],
            "sort" | "sort_by" | "dedup" => vec![item.clone(), item.clone()],
            "for_each" => Vec::new(),
            _ => vec![item.clone()],
        };
        let kinds: Vec<Kind> =
            rest.iter().map(|argument| self.callback(argument, &given)).collect();
        match (receiver, name) {
            (Kind::Game, _) => self.call_on_game(name, rest, &kinds, at),
            (Kind::List(_), "contains" | "index_of") if kinds.len() == 1 => {
                self.check_comparison(&item, &kinds[0], at);
            }
            (Kind::Range, "contains") if kinds.len() == 1 => {
                self.check_comparison(&Kind::Number, &kinds[0], at);
            }
            (_, "having" | "groups" | "total" | "values") if item != Kind::Loose => {
                let attribute = self.attribute_argument(rest.first());
                self.check_query(rest);
                if name == "values" && !rest.is_empty() {
                    return attribute.list();
                }
            }
            _ => {}
        }
        match (receiver, name, kinds.get(2)) {
            (Kind::Game, "choose", Some(choices)) => choices.item(),
            _ => receiver.method(name),
        }
    }

    fn call_on_game(&mut self, name: &str, arguments: &[Expr], kinds: &[Kind], at: Position) {
        if api::calls().any(|it| it.name == name && it.effect.changes_game()) {
            self.check_change(name, at);
        }
        if matches!(name, "count" | "holds") {
            self.attribute_argument(arguments.get(1));
            self.check_query(arguments);
        }
        let phases = || self.vocabulary.rules.all_phases().map(|(name, _)| name);
        if let ("start_phase", [Expr::StringConstant(phase, at)]) = (name, arguments)
            && !phases().any(|known| text::same(known, phase))
        {
            self.report(*at, api::unknown_phase(phase, phases()));
        }
        let is_others = matches!(kinds.first(), Some(Kind::OtherPlayer | Kind::Number));
        let peeks = name == "holder" || is_others && matches!(name, "hand" | "count" | "holds");
        if let Some(hook @ (Hook::CanAsk | Hook::Moves)) = self.hook.filter(|_| peeks) {
            let message = format!("`{}` looks at another player's hand", hook.name());
            let help = "what is allowed or offered would give their cards away: go by the player's \
                        own hand, or act on it afterwards in `on_ask` or `on_move`";
            self.warn(at, Code::ReadsOtherHand, message, help);
        }
    }

    fn operator(&mut self, operator: &str, operands: &[Expr], at: Position) -> Kind {
        if let [param, Expr::Unit(_)] = operands
            && is_param(param)
        {
            return Kind::Unknown;
        }
        match (operator, &self.each(operands)[..]) {
            ("==" | "!=" | "<" | ">" | "<=" | ">=", [left, right]) => {
                self.check_comparison(left, right, at);
                self.check_match(&operands[0], &operands[1]);
                self.check_match(&operands[1], &operands[0]);
                Kind::Unknown
            }
            (".." | "..=", _) => Kind::Range,
            ("+", [Kind::Text, _] | [_, Kind::Text]) => Kind::Text,
            ("+", [left @ Kind::List(_), right]) if left == right => left.clone(),
            ("+" | "-" | "*" | "/" | "%", [left, right])
                if left.is_number() && right.is_number() =>
            {
                Kind::Number
            }
            _ => Kind::Unknown,
        }
    }
}
