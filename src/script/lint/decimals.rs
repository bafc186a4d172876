//! Checks on attributes such as `9.5`, which are text though they look like numbers.

use rhai::Position;

use super::findings::Findings;
use super::kind::Kind;
use crate::diagnostic::Code;

/// Whether these words are digits around a decimal point or comma.
pub fn is_decimal(words: &str) -> bool {
    let is_digits = |part: &str| part.chars().all(|letter| letter.is_ascii_digit());
    let parts = words.trim_start_matches(['-', '+']).split_once(['.', ',']);
    parts.is_some_and(|(whole, fraction)| {
        is_digits(whole) && is_digits(fraction) && !fraction.is_empty()
    })
}

/// `name` is an operator, an assignment such as `+=`, or a function, and `operands` are all of its.
pub fn check_operation(findings: &mut Findings, name: &str, operands: &[Kind], at: Position) {
    let needs_numbers = match name {
        // Beside plain text, it is only being put into a sentence.
        "+" | "+=" => !operands.contains(&Kind::Text),
        "<" | ">" | "<=" | ">=" | "-" | "*" | "/" | "%" | "-=" | "*=" | "min" | "max" => true,
        "sort" | "sort_desc" | "order" | "order_desc" => operands.len() == 1,
        _ => false,
    };
    for operand in operands.iter().filter(|_| needs_numbers) {
        let is_sorted = operands.len() == 1 && matches!(operand, Kind::List(_));
        check_use(findings, &if is_sorted { operand.item() } else { operand.clone() }, at);
    }
}

/// For a value that is used as a number.
pub fn check_use(findings: &mut Findings, kind: &Kind, at: Position) {
    if *kind == Kind::Decimal {
        let message = "this attribute has decimals, which are text: `10.5` comes before `9.5`, and \
                       `+` joins them";
        let help = "give the cards whole numbers in a smaller unit, such as 950 and 1050";
        findings.warn(at, Code::DecimalText, message, help);
    }
}
