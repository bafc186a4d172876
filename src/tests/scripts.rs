//! Generated scripts: the sandbox holds, and `game.data` is a map like any other.

use std::cell::Cell;
use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use super::holds;
use crate::diagnostic::{Code, Problems};
use crate::game::{Deal, Event, Game, Mode, PrintSink, Seed};
use crate::ruleset::{FileSource, Ruleset, Selection};
use crate::simulate::Plan;

/// What the script says as the game starts.
pub(super) fn run(script: &str) -> Result<Vec<String>, Problems> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("r.rhai"), script).unwrap();
    let ruleset = Ruleset::load(&Selection::of("r.rhai"), FileSource::Disk(folder.path()))?;
    let binding = ruleset.binding(&Plan::names(2), PrintSink::Off)?;
    let game =
        Game::new(&binding, Deal::first(&binding.setup, Seed(1)), Mode::Table, PrintSink::Off)?;
    let said = game.events().iter().filter_map(|event| match event {
        Event::Said { text, .. } => Some(text.clone()),
        _ => None,
    });
    Ok(said.collect())
}

/// One of the forms, with each `@` replaced by what `part` gives.
pub(super) fn filled(
    forms: &'static [&'static str],
    part: impl Strategy<Value = String>,
) -> impl Strategy<Value = String> {
    (select(forms), prop::collection::vec(part, 3)).prop_map(|(form, parts)| {
        parts.iter().fold(form.to_owned(), |form, part| form.replacen('@', part, 1))
    })
}

#[rustfmt::skip]
const ATOMS: &[&str] = &[
    "0", "1", "-1", "60000", "9223372036854775807", "true", "()", "'é'", "\"\"", "`k${n}`", "0..n", "n",
    "text", "list", "map", "f", "this", "BIG", "game", "game.deck", "game.data", "game.data.x",
    "list[0]", "map.x", "this[0]",
];

#[rustfmt::skip]
const EXPRESSIONS: &[&str] = &[
    "[@, @]", "#{ x: @, y: @ }", "(|| @)", "(|x| [x, @])", "`${@}${@}`", "(@ ?? @)", "(@ in @)",
    "(@ + @)", "(@ - @)", "(@ * @)", "(@ / @)", "(@ % @)", "(@ ** @)", "(@ << @)", "(@ >> @)",
    "(@ & @)", "(@ | @)", "(@ ^ @)", "(@ == @)", "(@ != @)", "(@ < @)", "(@ && @)", "(@ || @)",
    "(!@)", "(-@)", "[@][0][@]", "to_string(@)", "to_debug(@)", "to_json(#{ x: @ })", "to_hex(@)",
    "to_upper(`${@}`)", "to_chars(`${@}`)", "split(`${@}`, ``)", "join([@, @], `${@}`)",
    "list.map(|x| @)", "list.filter(|x| x == @)", "list.reduce(|all, x| [all, @])",
    "list.contains(@)", "list.index_of(@)", "map.values()", "map.keys()", "f.call()", "twice(@)",
    "(switch @ { 1 => @, _ => @ })", "type_of(@)",
];

#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "text += text;", "text += `${@}`;", "text.pad(3000000, `é`);", "text.replace(`a`, text);",
    "list = [@, @];", "list += list;", "list.push(@);", "list[0] = @;", "list.pad(50000, @);",
    "list.for_each(|| { this = @; });", "list.sort(|a, b| { @; 1 });", "list.dedup();",
    "map[`k${n}`] = @;", "map[text + n] = 1;", "map.x = @;", "map += map;", "map.f = || map;",
    "this[0] = @;", "this.push(@);", "this = [this];", "{ let g = f; f = || [g, g, @]; }",
    "game.data.x = @;", "game.data[`k${n}`] = @;", "game.data.list.push(@);",
    "game.data.list.for_each(|| { game.data.x = @; });", "game.say(@);", "print(@);", "debug(@);",
    "@;", "throw @;",
];

fn script() -> impl Strategy<Value = String> {
    let atom = select(ATOMS).prop_map(String::from);
    let expression = atom.prop_recursive(2, 6, 3, |inner| filled(EXPRESSIONS, inner));
    let repeated = (filled(STATEMENTS, expression), select(&[1, 1, 3, 20, 400][..]))
        .prop_map(|(statement, times)| format!("for i in 0..{times} {{ n += 1; {statement} }}"));
    prop::collection::vec(repeated, 1..6).prop_map(|statements| {
        format!(
            "const BIG = [[1, 2], `three`];
            fn twice(x) {{ [x, x] }}
            fn work(game) {{
                let n = 0; let text = `a`; let list = [1]; let map = #{{}}; let f = || 1;
                {}
            }}
            fn on_start(game) {{ game.data.list = [1]; let own = [1]; own.work(game); }}",
            statements.join("\n")
        )
    })
}

/// `GOFISH_SCRIPTS=100000` runs more of them.
#[test]
fn every_generated_script_ends_within_the_counted_limits() {
    let cases = std::env::var("GOFISH_SCRIPTS").map_or(600, |count| count.parse().unwrap());
    let finished = Cell::new(0);
    let stopped = Cell::new(0);
    holds(cases, &script(), |script| {
        let Err(problems) = run(&script) else {
            finished.update(|count| count + 1);
            return;
        };
        let Some(problem) = problems.first() else { panic!("{script}") };
        assert!(problem.place.is_some(), "{problem}");
        for backstop in ["processor", "Rhai could not run this"] {
            assert!(!problem.message.contains(backstop), "{problem}");
        }
        stopped.update(|count| count + u32::from(problem.code == Code::ScriptRunaway));
    });
    let counts = [finished.get(), stopped.get()];
    assert!(
        counts.iter().all(|count| *count > cases / 20),
        "the scripts are all alike: {counts:?}"
    );
}

#[rustfmt::skip]
const VALUES: &[&str] = &[
    "1", "7", "`word`", "[1, 2]", "[[3], [4]]", "#{ n: 5 }", "M.n", "M.list", "M.list.len()",
    "M.list.pop()", "M.rows.pop()?.len", "M.rows.shift()?[0]", "M.remove(`extra`)", "M.len()",
    "M.keys()", "M.inner.n.bump()", "M[`n`].bump()", "M.missing", "(`n` in M)",
];

#[rustfmt::skip]
const EDITS: &[&str] = &[
    "M.extra = @", "M[`ex` + `tra`] = @", "M.n += 2", "M[`n`] *= 3", "M.list.push(@)",
    "M[`list`].insert(0, @)", "M.list += [@]", "M.list[0] = @", "M.list.reverse()",
    "M.rows[0].push(@)", "M.rows.push([@])", "M.rows.for_each(|| this.push(0))", "M.inner.n = 4",
    "M.inner.deep = #{ list: [@] }", "M.inner[`n`] -= 1", "M.inner.mixin(#{ more: @ })",
    "M.n.bump()", "M.list.grow(@)", "M[`list`].grow(@)", "M.reset()", "M.n.call(|| this += 10)",
    "M.text += `${@}`", "M.text[0] = 'z'", "M.text.make_upper()", "M.set(`extra`, @)",
    "M += #{ extra: @ }", "M = M + #{ n: 0 }", "M.list.retain(|x| x != 1)", "push(M.list, @)",
    "{ let copy = M.list; copy.push(@); }", "for x in M.list { M.n += 1; }", "M.n = M.n + M.n.bump()",
];

#[test]
fn edits_of_game_data_come_out_as_they_do_on_a_local_map() {
    let edit = filled(EDITS, select(VALUES).prop_map(String::from));
    let code_and_line =
        |problems: Problems| (problems[0].code, problems[0].place.as_ref().unwrap().line());
    let finished = Cell::new(0);
    holds(400, &prop::collection::vec(edit, 1..8), |edits| {
        let [data, local] = ["game.data", "local"].map(|map| {
            let script = format!(
                "fn bump() {{ this += 1; this }}
                fn grow(item) {{ this.push(item); }}
                fn reset() {{ this.n = 0; }}
                fn on_start(game) {{
                    let local;
                    M = #{{ n: 1, text: `abc`, list: [1, 2], rows: [[1], [2]], inner: #{{ n: 1 }} }};
                    {};
                    game.say(M);
                }}",
                edits.join(";\n")
            );
            run(&script.replace('M', map)).map_err(code_and_line)
        });
        assert_eq!(data, local);
        finished.update(|count| count + u32::from(data.is_ok()));
    });
    assert!(finished.get() > 250, "only {} ran to their end", finished.get());
}
