//! Checks on edits that are lost, and on methods that don't return the list that they edit.

use rhai::Position;

use super::kind::Kind;
use super::scope::{Edit, Origin, Variable};
use super::walk::{Fate, Walker};
use crate::diagnostic::Code;
use crate::script::syntax::{Chain, Link};
use crate::text::quote;

/// What a chain's first method, or an assignment to it, would change.
#[derive(Clone, Copy)]
enum Target<'a> {
    /// `game.data` or `game.next`.
    Game,
    Variable(&'a str, Position),
    /// Something that the game or a call has just handed out.
    Temporary,
    Unknown,
}

impl Walker<'_> {
    /// What would be changed by way of the first so many links.
    fn target<'c>(&self, chain: &Chain<'c>, links: usize) -> Target<'c> {
        let path = &chain.links[..links];
        let is_shut = |name| {
            let kind = self.scope.get(name).map(|variable| &variable.kind);
            matches!(kind, Some(Kind::Game | Kind::Ask | Kind::Book | Kind::Card))
        };
        if path.iter().any(|link| matches!(link, Link::Property("data" | "next", _))) {
            return Target::Game;
        }
        match chain.root_variable() {
            _ if path.iter().any(|link| matches!(link, Link::Method(..))) => Target::Temporary,
            Some((name, _)) if is_shut(name) => Target::Temporary,
            Some((name, at)) => Target::Variable(name, at),
            None => Target::Unknown,
        }
    }

    /// The position of the first link that is one of Rhai's own methods for editing in place.
    pub fn first_edit(&self, chain: &Chain) -> Option<usize> {
        chain.links.iter().position(|link| match link {
            Link::Method(call, _) => {
                (link.only_edits() || call.name == "retain")
                    && self.function(&call.name, call.args.len()).is_none()
                    && !self.vocabulary.assigned.contains(call.name.as_str())
            }
            _ => false,
        })
    }

    /// For a chain whose link at `index` edits in place.
    pub fn check_edit(&mut self, chain: &Chain, index: usize, fate: Fate) {
        let Link::Method(call, at) = chain.links[index] else { return };
        let fate = if index + 1 < chain.links.len() { Fate::Used } else { fate };
        let is_answer = |name| self.scope.get(name).is_some_and(|it| it.origin == Origin::Answer);
        match (self.target(chain, index), fate) {
            (Target::Variable(name, at), Fate::Dropped) => self.scope.edit(name, Edit::InPlace(at)),
            (Target::Temporary, Fate::Dropped) => {
                let help = "keep it in a variable first, or move cards with `game.give`, \
                            `game.draw`, `game.discard` or `game.put_back`";
                self.report_lost_edit(at, "the list", help);
            }
            (target, _) if call.name == "retain" => match target {
                // It is sound to want both what is kept and what is removed.
                Target::Variable(name, _) => self.scope.edit(name, Edit::Retain(at)),
                Target::Temporary => self.report_retain(at),
                Target::Game | Target::Unknown => {}
            },
            (Target::Variable(name, at), Fate::Answer) if is_answer(name) => {
                self.scope.edit(name, Edit::InPlace(at));
            }
            (Target::Game | Target::Unknown, Fate::Dropped | Fate::Answer) => {}
            _ => {
                let name = &call.name;
                let message = format!("`{name}` makes its change in place, and returns nothing");
                let help = format!("call it on a variable, then use that: `it.{name}(...); it`");
                self.warn(at, Code::MisusedResult, message, help);
            }
        }
    }

    pub fn note_assignment(&mut self, chain: &Chain) {
        let Target::Variable(name, at) = self.target(chain, chain.links.len()) else { return };
        let Some(variable) = self.scope.get(name) else { return };
        let (is_whole, origin) = (chain.links.is_empty(), variable.origin);
        if let Some(Edit::Retain(at)) = variable.unread_edit().filter(|_| is_whole) {
            self.report_retain(at);
        }
        // Setting a whole variable in vain is harmless, unless it stands for something else.
        if !is_whole || matches!(origin, Origin::Answer | Origin::LoopItem) {
            self.scope.edit(name, Edit::InPlace(at));
        }
    }

    /// For a variable that is going out of scope.
    pub fn check_last_edit(&mut self, variable: &Variable) {
        let (name, Some(edit)) = (&variable.name, variable.unread_edit()) else { return };
        let at = match edit {
            Edit::InPlace(at) => at,
            Edit::Retain(at) => return self.report_retain(at),
        };
        let help = match variable.origin {
            Origin::Fresh | Origin::Shared => return,
            Origin::Copied => {
                "`let` makes a copy: edit the original, or assign the copy back".to_owned()
            }
            Origin::Argument => {
                "a function gets copies: return this one, or pass `game` and edit `game.data`"
                    .to_owned()
            }
            Origin::Answer => format!("return it: end the hook with `{name}`, without a `;`"),
            Origin::LoopItem => format!(
                "edit `list[i]`, or build a new list: `list.map(|{name}| {{ ...; {name} }})`"
            ),
        };
        self.report_lost_edit(at, &quote(name), &help);
    }

    fn report_retain(&mut self, at: Position) {
        let message = "`retain` returns the items that it removes, not those that it keeps";
        self.warn(at, Code::MisusedResult, message, "for those that pass the test, use `filter`");
    }

    fn report_lost_edit(&mut self, at: Position, what: &str, help: &str) {
        let message = format!("this edits a copy of {what}, which is then thrown away");
        self.warn(at, Code::EditsCopy, message, help);
    }
}
