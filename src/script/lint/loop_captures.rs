//! The check on closures that outlive the turn of a loop whose variable they have captured.
//!
//! A loop has one variable for all its turns, so such closures all end up with its last value.

use rhai::{Expr, Position};

use super::context::Context;
use super::scope::Scope;
use crate::diagnostic::Code;
use crate::script::syntax::chain::Chain;
use crate::script::syntax::tree;
use crate::text::quote;

/// The methods that keep their arguments in their list or map.
const STORING_METHODS: [&str; 6] = ["push", "append", "insert", "set", "mixin", "pad"];

pub fn stores(method: &str) -> bool {
    STORING_METHODS.contains(&method)
}

/// The loop variable that a closure in this value has captured, if one has.
pub fn captured_by(scope: &Scope, value: &Expr) -> Option<String> {
    if let Some(closure) = tree::closure(value) {
        let mut variables =
            closure.captured.iter().filter_map(|name| scope.root_of(&Chain::of(name)));
        return variables.find_map(|variable| {
            if variable.belongs_to_loop {
                Some(variable.name.clone())
            } else {
                variable.captures.clone()
            }
        });
    }
    match value {
        Expr::Variable(..) => scope.root_of(&Chain::of(value))?.captures.clone(),
        Expr::Array(items, _) => items.iter().find_map(|item| captured_by(scope, item)),
        Expr::Map(..) => tree::map_entries(value).find_map(|(_, item)| captured_by(scope, item)),
        Expr::FnCall(call, _) if call.name == "+" => {
            call.args.iter().find_map(|operand| captured_by(scope, operand))
        }
        _ => None,
    }
}

/// Checks values that are put into `target`, or into something inside it.
pub fn check_store(cx: &mut Context, target: &Expr, values: &[Expr], at: Position) {
    let Some(captured) = values.iter().find_map(|value| captured_by(&cx.scope, value)) else {
        return;
    };
    // A variable that is declared inside the loop doesn't outlive its turn.
    let target = Chain::of(target).root_name();
    if target.is_some_and(|target| cx.scope.is_declared_after(target, &captured)) {
        return;
    }
    let message =
        format!("this closure is kept, and will see only the loop's last {}", quote(&captured));
    let help = format!(
        "give each turn its own copy: `let own = {captured};`, and use `own` in the closure"
    );
    cx.findings.warn(at, Code::CapturedLoopVariable, &message, &help);
}
