//! What the lint knows of Rhai's own functions and operators.

use crate::script::api::Kind;

/// Functions that are part of the language, and so aren't registered.
pub const KEYWORDS: [&str; 6] =
    ["call", "curry", "type_of", "is_def_var", "is_def_fn", "is_shared"];

/// The methods that give a map keys which needn't be written out.
pub const KEY_SETTERS: [&str; 3] = ["set", "mixin", "fill_with"];

/// The kind that a property has.
pub fn property(name: &str) -> Kind {
    if name == "len" { Kind::Number } else { Kind::Unknown }
}

/// The kind that a method returns.
pub fn method(receiver: &Kind, name: &str) -> Kind {
    match (receiver, name) {
        (_, "to_string" | "join") => Kind::Text,
        (_, "len" | "index_of" | "parse_int") => Kind::Number,
        (Kind::List(_), "is_empty" | "contains" | "some" | "all") => Kind::Flag,
        (Kind::List(_), "filter" | "extract" | "drain" | "retain") => receiver.clone(),
        (Kind::List(_), "pop" | "shift" | "get" | "find" | "remove") => receiver.item(),
        (Kind::List(_), "map") => Kind::Unknown.list(),
        (Kind::Untyped | Kind::Data, _) => Kind::Untyped,
        _ => Kind::Unknown,
    }
}

/// The kinds that a method passes to a closure.
pub fn closure_arguments(receiver: &Kind, name: &str) -> Vec<Kind> {
    match name {
        "reduce" | "reduce_rev" => vec![Kind::Unknown, receiver.item()],
        "sort" | "sort_by" | "dedup" => vec![receiver.item(); 2],
        "for_each" => Vec::new(),
        _ => vec![receiver.item()],
    }
}

/// The kind that a method compares its one argument with.
pub fn searched(receiver: &Kind, name: &str) -> Option<Kind> {
    match (receiver, name) {
        (Kind::List(_), "contains" | "index_of") => Some(receiver.item()),
        (Kind::Range, "contains") => Some(Kind::Number),
        _ => None,
    }
}

/// The kind that an operator gives.
pub fn operator(symbol: &str, operands: &[Kind]) -> Kind {
    match (symbol, operands) {
        (".." | "..=", _) => Kind::Range,
        ("+", [Kind::Text, _] | [_, Kind::Text]) => Kind::Text,
        ("+", [left @ Kind::List(_), right]) if left == right => left.clone(),
        ("+" | "-" | "*" | "/" | "%", [a, b]) if a.is_number() && b.is_number() => Kind::Number,
        _ => Kind::Unknown,
    }
}
