//! Checks on attributes such as `9.5`, which are text though they look like numbers.

use rhai::Position;

use super::findings::Findings;
use crate::diagnostic::Code;
use crate::script::api::Kind;

/// Whether these words are digits around a decimal point or comma.
pub fn is_decimal(words: &str) -> bool {
    let is_digits = |part: &str| part.chars().all(|letter| letter.is_ascii_digit());
    let parts = words.trim_start_matches(['-', '+']).split_once(['.', ',']);
    parts.is_some_and(|(whole, fraction)| {
        is_digits(whole) && is_digits(fraction) && !fraction.is_empty()
    })
}

/// Checks all the operands of an operator, an assignment such as `+=`, or a function.
pub fn check_operation(findings: &mut Findings, name: &str, operands: &[Kind], at: Position) {
    let needs_numbers = match name {
        // Beside plain text, it is only being put into a sentence.
        "+" | "+=" => !operands.contains(&Kind::Text),
        "<" | ">" | "<=" | ">=" | "-" | "*" | "/" | "%" | "-=" | "*=" | "min" | "max" => true,
        "sort" | "sort_desc" | "order" | "order_desc" => operands.len() == 1,
        _ => false,
    };
    if !needs_numbers {
        return;
    }
    if let [list @ Kind::List(_)] = operands {
        check_use(findings, &list.item(), at);
        return;
    }
    for operand in operands {
        check_use(findings, operand, at);
    }
}

/// Checks a value that is used as a number.
pub fn check_use(findings: &mut Findings, kind: &Kind, at: Position) {
    if *kind == Kind::Decimal {
        let message = "this attribute has decimals, which are text: `10.5` comes before `9.5`, and \
                       `+` joins them";
        let help = "give the cards whole numbers in a smaller unit, such as 950 and 1050";
        findings.warn(at, Code::DecimalText, message, help);
    }
}
