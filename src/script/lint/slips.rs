//! Checks for code that runs without an error, but not as it was meant.

use rhai::{Expr, Position};

use super::kind::Kind;
use super::walk::Walker;
use crate::diagnostic::Code;
use crate::script::mistake::Mistake;
use crate::script::syntax::{Chain, Link};
use crate::text::quote;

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
        self.report(at, Mistake::new(message).coded(Code::TextVsNumber).help(help));
    }

    pub fn check_cases(
        &mut self,
        subject: &Kind,
        mut cases: impl Iterator<Item = u64>,
        at: Position,
    ) {
        if cases.any(|case| self.vocabulary.number_cases.contains(&case)) {
            self.check_comparison(subject, &Kind::Number, at);
        }
    }

    /// For `card.rank == "Queen"`, either way round.
    pub fn check_equality(&mut self, operands: &[Expr]) {
        for (read, written) in operands.iter().zip(operands.iter().rev()) {
            if let Some(Link::Property(attribute, _)) = Chain::of(read).links.last() {
                self.check_spelling(attribute, written, Spelling::Exact);
            }
        }
    }

    /// For the arguments of a query such as `having("rank", "Queen")`.
    pub fn check_query(&mut self, arguments: &[Expr]) {
        if let [.., Expr::StringConstant(attribute, _), written] = arguments {
            self.check_spelling(attribute, written, Spelling::AnyCase);
        }
    }

    fn check_spelling(&mut self, attribute: &str, written: &Expr, spelling: Spelling) {
        let Expr::StringConstant(written, at) = written else { return };
        let Some(meant) = self.vocabulary.value_meant(attribute, written) else { return };
        if spelling == Spelling::Exact || !crate::text::same(&meant, written) {
            let message = format!("no card's {attribute} is spelled {}", quote(written));
            let help = format!("write \"{meant}\"");
            self.report(*at, Mistake::new(message).coded(Code::MisspelledValue).help(help));
        }
    }

    pub fn check_text(&mut self, words: &str, at: Position) {
        if words.split_once("${").is_some_and(|(_, rest)| rest.contains('}')) {
            let message = "`${...}` is filled in only between backticks, not double quotes";
            let help = "put backticks around this text";
            self.report(at, Mistake::new(message).coded(Code::UnfilledText).help(help));
        }
    }

    /// For a statement such as `game.hand(p).push(card);`.
    pub fn check_discarded_edit(&mut self, statement: &Expr) {
        let chain = Chain::of(statement);
        if let (Some(("game", _)), [Link::Method(..), edit @ Link::Method(_, at)]) =
            (chain.root_variable(), &chain.links[..])
            && edit.only_edits()
        {
            let help =
                "move cards with `game.give`, `game.draw`, `game.discard` or `game.put_back`";
            self.report_lost_edit(*at, "the list", help);
        }
    }

    pub fn report_lost_edit(&mut self, at: Position, what: &str, help: &str) {
        let message = format!("this edits a copy of {what}, which is then thrown away");
        self.report(at, Mistake::new(message).coded(Code::EditsCopy).help(help));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Exact,
    AnyCase,
}
