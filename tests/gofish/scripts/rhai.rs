//! Rhai behaves as its book says, and its errors name their cause.

use crate::support::{Folder, Run};

fn start(top: &str, code: &str) -> Run {
    let script = format!("{top}\nfn on_start(game) {{\n{code}\n}}");
    Folder::new().with("r.rhai", script).run("simulate r.rhai --games 1 --seed 1 --json")
}

#[track_caller]
fn assert_prints(top: &str, cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        assert_eq!(start(top, code).ok().err.trim_end(), *expected, "{code}");
    }
}

#[test]
fn no_edit_of_game_data_is_lost() {
    assert_prints(
        "fn bump() { this += 1; } fn both(game) { game.data.other = 1; this += 1; }",
        &[
            (
                "game.data = #{ fines: [1, 2, 3], total: 0 };
                game.data.fines.for_each(|| game.data.total += this); print(game.data.total);",
                "6",
            ),
            (
                "game.data.m = #{ list: [1, 2], total: 0 };
                game.data.m.list.for_each(|| { game.data.m.total += this; this = 0; }); print(game.data.m);",
                r#"#{"list": [0, 0], "total": 3}"#,
            ),
            ("game.data.n = 1; game.data.n.bump(); print(game.data.n);", "2"),
            ("game.data.n = 1; game.data[`n`].both(game); print(game.data);", r#"#{"n": 2, "other": 1}"#),
            ("game.data.q = [[1], [2]]; game.data.q.shift()[0]; print(game.data.q);", "[[2]]"),
            (
                "game.data.q = [1, 2]; print(game.data.q.filter(|x| x == game.data.q.len()));",
                "[2]",
            ),
            ("game.data.a = 1; game.data.keys().for_each(|| game.data.b = 2); print(game.data.b);", "2"),
        ],
    );
    start("", "game.data.q = [1, 2];\ngame.data.q.retain(|x| { game.data.q.push(x); x > 1 });")
        .exits(1)
        .complains("while its method changes it too")
        .complains("r.rhai:4");
}

#[test]
fn a_copy_of_a_constant_is_a_value_like_any_other() {
    assert_prints(
        "const N = 3; const ROWS = [#{ n: 1 }, #{ n: 2 }]; fn double() { N * 2 } const SIX = double();",
        &[
            ("let list = []; list.push(N); list[0] -= 1; print(list);", "[2]"),
            ("for row in ROWS { row.n += 1; print(row.n); }", "2\n3"),
            ("let more = ROWS + ROWS; more[0].n = 9; print(more[0].n + ROWS[0].n);", "10"),
            (
                "print([SIX, ROWS.extract(1)[0].n, ROWS[0].keys(), params.keys()]);",
                r#"[6, 2, ["n"], []]"#,
            ),
            ("const OWN = [2, 1]; print(OWN.order());", "[1, 2]"),
            ("let a = [5, 6, 7]; print(a.extract([0, 1, 2].find(|i| a[i] > 5)));", "[6, 7]"),
            ("let a = [5, 6]; let b = a.filter(|x| x == a[0]); b[0] += 1; print(b);", "[6]"),
        ],
    );
    for edit in ["LIST.push(2);", "LIST[0] = 2;"] {
        start("const LIST = [1];", edit).exits(1).complains("constant");
    }
}

#[test]
fn text_is_found_as_text_and_a_callbacks_error_is_never_swallowed() {
    assert_prints(
        "fn red(card) { card == () } fn down(a, b) { b - a }",
        &[
            (
                "let a = [`black`, `red`, `red`]; print([a.index_of(`red`), a.index_of(`red`, -1)]);",
                "[1, 2]",
            ),
            ("print([1, `a`].index_of(`blue`));", "-1"),
            ("let a = [1, 3, 2]; a.sort(`down`); print(a);", "[3, 2, 1]"),
            (
                "print([`a,b,c`.split(','), `a b c`.split_rev(` `, 2), ` a  b`.split()]);",
                r#"[["a", "b", "c"], ["c", "a b"], ["a", "b"]]"#,
            ),
        ],
    );
    for method in ["sort(`cmp`)", "dedup(`cmp`)", "sort(cmp)", "order(cmp)"] {
        start("fn cmp(a, b) { throw `no order`; }", &format!("let a = [1, 2]; a.{method};"))
            .exits(1)
            .complains("no order");
    }
}

#[test]
fn an_error_points_at_the_authors_own_text_and_names_its_cause() {
    for (code, place, help) in [
        ("let a = [2, 1]; for x in a { print(a[0] + a[5]); }", "3:45", "items count from 0"),
        ("print(global::N);", "3:13", "write `N`, not `global::N`"),
        ("let a = [2, 1]; print(a.sort()[0]);", "3:", "`sort` changes its list or text in place"),
        ("let a = [2, 1];\nlet b = a.reverse();\nprint(b[0]);", "5:", "`reverse` changes its list"),
        (
            "let c = game.hand(0)[0]; game.discard(0, c); game.give(0, 1, c);",
            "3:",
            "has been discarded",
        ),
        ("game.give(0, 1, game.hand(1)[0]);", "3:", "player 1 holds it"),
        ("let gofish__weigh = 1;", "3:5", "reserved"),
    ] {
        start("", code).exits(1).complains(&format!("r.rhai:{place}")).complains(help);
    }
}
