//! Checks for code that runs without an error, but not as it was meant.

use rhai::{Dynamic, Expr, Position, SwitchCasesCollection};

use super::kind::Kind;
use super::walk::Walker;
use crate::diagnostic::Code;
use crate::script::explain;
use crate::script::syntax::Chain;
use crate::text::quote;

/// So many of a constant list's items are checked, wherever it is used.
const MOST_ITEMS: usize = 64;

impl Walker<'_> {
    pub fn check_comparison(&mut self, left: &Kind, right: &Kind, at: Position) {
        let (other, help) = match (left, right) {
            (Kind::Text, Kind::Decider | Kind::OtherPlayer)
            | (Kind::Decider | Kind::OtherPlayer, Kind::Text) => {
                ("a player", "a player is a number: compare `game.name(player)`")
            }
            (Kind::Text, Kind::Number) | (Kind::Number, Kind::Text) => (
                "a number",
                "make both text or both numbers: a French card's `rank` is text, as in \"8\", and \
                 its `value` is a number",
            ),
            (Kind::Text, Kind::Card) | (Kind::Card, Kind::Text) => {
                ("a card", "compare one of its attributes, such as `card.name`")
            }
            _ => return,
        };
        let message = format!("this compares text with {other}, and they are never equal");
        self.warn(at, Code::TextVsNumber, message, help);
    }

    pub fn check_cases(
        &mut self,
        subject: &Expr,
        kind: &Kind,
        switch: &SwitchCasesCollection,
        at: Position,
    ) {
        let literals = switch.cases.keys().filter_map(|hash| self.vocabulary.cases.get(hash));
        let mut literals: Vec<&Dynamic> = literals.collect();
        literals.sort_by_cached_key(ToString::to_string);
        if !switch.ranges.is_empty() {
            self.check_comparison(kind, &Kind::Number, at);
        }
        let attribute = self.attribute_read_by(subject);
        for literal in literals {
            self.check_comparison(
                kind,
                if literal.is_int() { &Kind::Number } else { &Kind::Text },
                at,
            );
            if let (Some(attribute), Ok(words)) = (&attribute, literal.as_immutable_string_ref()) {
                self.check_spelling(attribute, &words, at, Spelling::Exact);
            }
        }
    }

    /// The attribute that this is the value of, if it may be one.
    pub fn attribute_read_by(&self, expr: &Expr) -> Option<String> {
        let chain = Chain::of(expr);
        let root = chain.root_variable().and_then(|(name, _)| self.scope.get(name));
        let Some(last) = chain.links.last() else { return root?.attribute.clone() };
        match (root.map(|it| &it.kind), last.key()?.0, chain.links.len()) {
            (Some(Kind::Ask), "value", 1) => self.vocabulary.asked_attribute().map(str::to_owned),
            (_, name, _) => Some(name.to_owned()),
        }
    }

    /// For `card.rank == "Queen"` and `card.rank in ["Queen"]`.
    pub fn check_match(&mut self, written: &Expr, read: &Expr) {
        let Some(attribute) = self.attribute_read_by(read) else { return };
        for (words, at) in self.texts(written) {
            self.check_spelling(&attribute, &words, at, Spelling::Exact);
        }
    }

    /// For the arguments of a query such as `having("rank", "Queen")`.
    pub fn check_query(&mut self, arguments: &[Expr]) {
        if let [.., Expr::StringConstant(attribute, _), written] = arguments {
            for (words, at) in self.texts(written) {
                self.check_spelling(attribute, &words, at, Spelling::AnyCase);
            }
        }
    }

    /// The text that is written out here or in a constant, alone or in a list.
    fn texts(&self, expr: &Expr) -> Vec<(String, Position)> {
        match expr {
            Expr::StringConstant(words, at) => vec![(words.to_string(), *at)],
            Expr::Array(items, _) => items.iter().flat_map(|item| self.texts(item)).collect(),
            Expr::Variable(variable, _, at) if self.scope.get(&variable.1).is_none() => {
                let Some(value) = self.program.constants.get(&variable.1) else {
                    return Vec::new();
                };
                let list = value.read_lock::<rhai::Array>();
                let items = list.as_deref().map_or(std::slice::from_ref(value), Vec::as_slice);
                let texts = items.iter().take(MOST_ITEMS).filter(|item| item.is_string());
                texts.map(|item| (item.to_string(), *at)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn check_spelling(&mut self, attribute: &str, written: &str, at: Position, spelling: Spelling) {
        let Some(meant) = self.vocabulary.value_meant(attribute, written) else { return };
        if spelling == Spelling::Exact || !crate::text::same(&meant, written) {
            let message = format!("no card's {attribute} is spelled {}", quote(written));
            self.warn(at, Code::MisspelledValue, message, format!("write \"{meant}\""));
        }
    }

    pub fn check_text(&mut self, words: &str, at: Position) {
        // Between backticks, it can only have been escaped on purpose.
        let is_quoted =
            || explain::place(&self.program.source, at).is_some_and(|it| it.text() != "`");
        if words.split_once("${").is_some_and(|(_, rest)| rest.contains('}'))
            && self.may_warn()
            && is_quoted()
        {
            let message = "`${...}` is filled in only between backticks, not double quotes";
            self.warn(at, Code::UnfilledText, message, "put backticks around this text");
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Exact,
    AnyCase,
}
