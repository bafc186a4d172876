//! The sandbox runs a rewritten copy of each script, which must do just what the original does.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use rhai::{Array, Engine, Scope};

use super::holds;
use super::scripts::{filled, run};

/// What may stand inside text of any kind, and would mean something outside it.
const FRAGMENTS: &[&str] =
    &["a", "é李", " ", "list[0]", "//", "/*", "*/", "{", "}", "$", "#", "'", ")", ";", "|x|"];
const IN_QUOTES: &[&str] =
    &["\\\"", "\\\\", "\\n", "`", "${n}", "\\\n    x", "\\\n                        y", "\\u00e9"];
const IN_RAW_TEXT: &[&str] = &["\"\n", "\"#\n", "\" ", "\n", "\\", "\\\n  ", "`", "${n}"];
const IN_BACKTICKS: &[&str] = &[
    "\\${n}",
    "\n",
    "\"",
    "\"\\\n ",
    "``",
    "${n}",
    "${list[0]}",
    "${ /* } */ list.len() }",
    "${`in ${list[1]}`}",
    "${#{ k: list[0] }.k}",
    "${\"q\\\n      r\"}",
];

/// What may stand between two tokens.
const GAPS: &[&str] = &[
    " ",
    " ",
    " ",
    "\n",
    "\t",
    "\n        ",
    " /* list[0] \" ` */ ",
    " /* a /* b\n */ é */ ",
    " // \" ` ${ \\\n",
];

/// Each `@` becomes an expression that gives text, and each `~` a gap.
const EXPRESSIONS: &[&str] = &[
    "(@~+~@)",
    "(list[0]~+~@)",
    "(@~+~list[-1]~-~0)",
    "(list[1]~-1~+~@)",
    "[@,~@][n~%~2]",
    "#{~k:~@~}.k",
    "(map[\"k\"]~+~@)",
    "same(@)",
    "(if list[0]~>~n~{~@~}~else~{~@~})",
    "(switch n~{~1~=>~@,~_~=>~@~})",
    "[@].map(|x|~x~+~list[0])[0]",
    "(BIG[0]~+~@)",
    "('\"'~+~@)",
];

const STATEMENTS: &[&str] = &[
    "out.push(@);",
    "push(out,~@);",
    "out~+=~[@];",
    "out~+=~@;",
    "out.append([@,~@]);",
    "out[0]~+=~@;",
    "out[0]~=~@;",
    "rows[0]~+=~[@];~out.push(rows[0][-1]);",
    "rows[0].push(@);~out~+=~rows[0];",
    "map.k~=~@;",
    "map[\"k\"]~+=~@;",
    "list[0]~+=~(@).len();",
    "list[0]~+=~if n~==~1~||~n~==~2~{~1~}~else~{~-1~};",
    "for i in 0..2~{~n~+=~1;~out.push(@);~}",
    "while n~<~2~{~n~+=~1;~}",
    "let text~=~@;~out.push(text);",
    "out.grow(@);",
];

fn text_of(
    open: &'static str,
    own: &'static [&str],
    close: &'static str,
) -> impl Strategy<Value = String> {
    let piece = prop_oneof![select(FRAGMENTS), select(own)];
    prop::collection::vec(piece, 0..5)
        .prop_map(move |pieces| format!("{open}{}{close}", pieces.concat()))
}

fn literal() -> impl Strategy<Value = String> {
    prop_oneof![
        text_of("\"", IN_QUOTES, "\""),
        text_of("###\"", IN_RAW_TEXT, "\"###"),
        text_of("`", IN_BACKTICKS, "`"),
    ]
}

/// A script whose function `work` returns a list of text.
fn script() -> impl Strategy<Value = String> {
    let expression = literal().prop_recursive(2, 4, 2, |inner| filled(EXPRESSIONS, inner));
    let statements = prop::collection::vec(filled(STATEMENTS, expression), 1..6);
    let gaps = prop::collection::vec(select(GAPS), 1..12);
    (literal(), statements, gaps).prop_map(|(first, statements, gaps)| {
        let dense = format!(
            "fn same(x)~{{~x~}}~fn grow(x)~{{~this.push(x);~}}
            fn work()~{{~const BIG = [7];~let n = 0;~let list = [1, 2];~let rows = [[]];
                let map = #{{ k: `` }};~let out = [{first}];~{}~out~}}",
            statements.join("~")
        );
        let pieces = dense.split('~').zip(gaps.iter().cycle());
        pieces.flat_map(|(piece, gap)| [piece, gap]).collect()
    })
}

/// Text as its letters' numbers, which no cleaning for the terminal can change.
fn spelled(text: &str) -> Vec<String> {
    text.chars().map(|letter| u32::from(letter).to_string()).chain(["end".to_owned()]).collect()
}

const SPELLING_HOOK: &str = "
    fn on_start(game) {
        for text in work() {
            for letter in text.chars() { game.say(letter.to_int()); }
            game.say(`end`);
        }
    }";

#[test]
fn a_rewritten_script_does_what_plain_rhai_does_with_the_original() {
    let mut plain = Engine::new();
    plain.set_max_expr_depths(64, 64);
    let finished = Cell::new(0);
    holds(600, &script(), |script| {
        let original = plain.compile(&script).ok().and_then(|ast| {
            let out: Array = plain.call_fn(&mut Scope::new(), &ast, "work", ()).ok()?;
            Some(out.iter().flat_map(|text| spelled(&text.to_string())).collect::<Vec<_>>())
        });
        let rewritten = run(&format!("{script}{SPELLING_HOOK}"));
        assert_eq!(rewritten.as_ref().ok(), original.as_ref(), "{script}\n{rewritten:?}");
        finished.update(|count| count + u32::from(original.is_some()));
    });
    assert!(finished.get() > 400, "only {} ran to their end", finished.get());
}

#[test]
fn an_error_is_placed_truly_after_any_text() {
    holds(200, &[literal(), literal()], |[first, second]| {
        let before =
            format!("fn on_start(game) {{ let n = 1; let list = [1, 2]; [{first}, {second}]; ");
        let problems = run(&format!("{before}throw 1; }}")).unwrap_err();
        if problems[0].code == crate::diagnostic::Code::ScriptError {
            assert_eq!(problems[0].place.as_ref().unwrap().bytes.start, before.len(), "{before}");
        }
    });
}
