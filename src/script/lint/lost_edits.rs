//! Checks on edits that are lost, and on methods that don't return the list that they edit.

use rhai::Position;

use super::api;
use super::context::Context;
use super::findings::Findings;
use super::functions::Functions;
use super::scope::{Edit, Origin, Scope, Variable};
use crate::diagnostic::Code;
use crate::script::syntax::chain::{Chain, Link};
use crate::text::quote;

/// What becomes of a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    /// Nothing is known to use it.
    Dropped,
    /// A rule hook returns it.
    Answer,
    Read,
}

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

/// What would be changed by way of the first so many links.
fn target<'c>(scope: &Scope, chain: &Chain<'c>, links: usize) -> Target<'c> {
    let path = &chain.links[..links];
    let is_handle = |name| scope.get(name).is_some_and(|variable| variable.kind.is_handle());
    if path.iter().any(|link| matches!(link, Link::Property(name, _) if api::is_writable(name))) {
        return Target::Game;
    }
    match chain.root_variable() {
        _ if path.iter().any(|link| matches!(link, Link::Method(..))) => Target::Temporary,
        Some((name, _)) if is_handle(name) => Target::Temporary,
        Some((name, at)) => Target::Variable(name, at),
        None => Target::Unknown,
    }
}

/// The position of the first link that is one of Rhai's own methods for editing in place.
pub fn first_edit(cx: &Context, own: &Functions, chain: &Chain) -> Option<usize> {
    chain.links.iter().position(|link| match link {
        Link::Method(call, _) => {
            (link.only_edits() || call.name == "retain")
                && own.get(&call.name, call.args.len()).is_none()
                && !cx.vocabulary.keys.assigned.contains(call.name.as_str())
        }
        _ => false,
    })
}

/// Checks a chain whose link at `index` edits in place.
pub fn check_method(cx: &mut Context, chain: &Chain, index: usize, usage: Usage) {
    let Link::Method(call, at) = chain.links[index] else { return };
    let usage = if index + 1 < chain.links.len() { Usage::Read } else { usage };
    let is_answer =
        |name| cx.scope.get(name).is_some_and(|variable| variable.origin == Origin::Answer);
    match (target(&cx.scope, chain, index), usage) {
        (Target::Variable(name, at), Usage::Dropped) => cx.scope.edit(name, Edit::InPlace(at)),
        (Target::Temporary, Usage::Dropped) => {
            let help = "keep it in a variable first, or move cards with `game.give`, \
                            `game.draw`, `game.discard` or `game.put_back`";
            report_lost_edit(&mut cx.findings, at, "the list", help);
        }
        (target, _) if call.name == "retain" => match target {
            // It is sound to want both what is kept and what is removed.
            Target::Variable(name, _) => cx.scope.edit(name, Edit::Retain(at)),
            Target::Temporary => report_retain(&mut cx.findings, at),
            Target::Game | Target::Unknown => {}
        },
        (Target::Variable(name, at), Usage::Answer) if is_answer(name) => {
            cx.scope.edit(name, Edit::InPlace(at));
        }
        (Target::Game | Target::Unknown, Usage::Dropped | Usage::Answer) => {}
        _ => {
            let name = &call.name;
            let message = format!("`{name}` makes its change in place, and returns nothing");
            let help = format!("call it on a variable, then use that: `it.{name}(...); it`");
            cx.findings.warn(at, Code::MisusedResult, &message, &help);
        }
    }
}

pub fn note_assignment(cx: &mut Context, chain: &Chain) {
    let Target::Variable(name, at) = target(&cx.scope, chain, chain.links.len()) else { return };
    let Some(variable) = cx.scope.get(name) else { return };
    let is_whole = chain.links.is_empty();
    let origin = variable.origin;
    if is_whole && let Some(Edit::Retain(at)) = variable.unread_edit() {
        report_retain(&mut cx.findings, at);
    }
    // Setting a whole variable in vain is harmless, unless it stands for something else.
    if !is_whole || matches!(origin, Origin::Answer | Origin::LoopItem) {
        cx.scope.edit(name, Edit::InPlace(at));
    }
}

/// Checks a variable that is going out of scope.
pub fn check_end_of_scope(findings: &mut Findings, variable: &Variable) {
    let Some(edit) = variable.unread_edit() else { return };
    let name = &variable.name;
    let at = match edit {
        Edit::InPlace(at) => at,
        Edit::Retain(at) => return report_retain(findings, at),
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
        Origin::LoopItem => {
            format!("edit `list[i]`, or build a new list: `list.map(|{name}| {{ ...; {name} }})`")
        }
    };
    report_lost_edit(findings, at, &quote(name), &help);
}

fn report_retain(findings: &mut Findings, at: Position) {
    let message = "`retain` returns the items that it removes, not those that it keeps";
    findings.warn(at, Code::MisusedResult, message, "for those that pass the test, use `filter`");
}

fn report_lost_edit(findings: &mut Findings, at: Position, what: &str, help: &str) {
    let message = format!("this edits a copy of {what}, which is then thrown away");
    findings.warn(at, Code::EditsCopy, &message, help);
}
