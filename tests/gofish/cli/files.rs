//! Files as people save them, and files that go past the limits.

use crate::support::{Folder, total_score};

const RULESET: &str = "\
script = \"my rules/café.rhai\"

[deck]
cards = [\"Crème\", \"🐟\", \"Éclair\", 8, \"Tarte\", \"Flan\", \"Chou\"]
copies = 4
remove = [\"Éclair\", 8]

[deal]
cards = 3

[ask]
by = \"name\"

[book]
by = \"name\"
size = \"all\"
";
const SCRIPT: &str = "// Crème counts double.\nfn points(game, book, points) {\n    if book.cards[0].name == \"Crème\" { 2 }\n}\n";

fn played(save: impl Fn(&str) -> Vec<u8>) -> Vec<serde_json::Value> {
    let folder =
        Folder::new().with("r.toml", save(RULESET)).with("my rules/café.rhai", save(SCRIPT));
    folder.logged("r.toml --games 2 --seed 1")
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_usual_way_to_save_a_file_gives_the_same_game() {
    type Save = fn(&str) -> Vec<u8>;
    let clean = played(|text| text.into());
    assert_eq!(total_score(&clean[0]), 2 + 4);
    let ways: [(&str, Save); 11] = [
        ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("Notepad's UTF-16", |text| {
            utf_16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)
        }),
        ("big-endian UTF-16", |text| utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("no final newline", |text| text.trim_end().into()),
        ("decomposed accents", |text| {
            text.replace('è', "e\u{300}").replacen('É', "E\u{301}", 1).into()
        }),
        ("dotted keys", |text| {
            text.replace("[deal]\ncards = 3", "").replace("[deck]", "deal.cards = 3\n[deck]").into()
        }),
        ("an inline table", |text| {
            text.replace("[ask]\nby = \"name\"", "")
                .replace("[deck]", "ask = { by = 'name' }\n[deck]")
                .into()
        }),
        ("letter case", |text| {
            text.replace("\"all\"", "\"ALL\"")
                .replace("by = \"name", "By = \"Name")
                .replace("[\"Éclair", "[\"éCLAIR")
                .into()
        }),
        ("numbers as text", |text| text.replace(", 8]", ", \"8\"]").into()),
        ("backslashes", |text| {
            text.replace("\"my rules/café.rhai\"", "'my rules\\café.rhai'").into()
        }),
    ];
    for (way, save) in ways {
        assert_eq!(played(save), clean, "{way}");
    }
}

#[test]
fn what_is_not_toml_gets_its_cause_named() {
    for (contents, cause) in [
        ("name = “mine”".as_bytes(), "curly quotes"),
        (b"ask.must_hold = yes", "write `true`"),
        (b"ask.empty_handed = False", "write `false`"),
        (b"ask.by = 'colour'", "did you mean `color`?"),
        (b"ask.by = rank", "must be in quotes"),
        (b"name = 'caf\xe9'", "Windows-1252"),
        ("name =\u{a0}'mine'".as_bytes(), "non-breaking"),
        (br#"script = "rules\mine.rhai""#, "backslash"),
        (br#"script = "rules\new.rhai""#, "backslash"),
        (b"[deal]\nextends = 'pairs'", "belongs at the top"),
        (b"size = 2", "belongs under `[book]`"),
    ] {
        Folder::new()
            .with("r.toml", contents)
            .run("check r.toml")
            .exits(1)
            .complains(cause)
            .complains("r.toml:");
    }
}

#[test]
fn each_limit_is_named_and_what_is_at_it_is_allowed() {
    let nested =
        |depth: usize| format!("params.x = {}1{}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    let phases =
        |count: usize| (0..count).map(|n| format!("[phases.p{n}]")).collect::<Vec<_>>().join("\n");
    for (at_it, past_it, limit) in [
        ("#".repeat(1 << 20), "#".repeat((1 << 20) + 1), "1 MiB"),
        (
            "deck = { copies = 19, jokers = 36 }".into(),
            "deck = { copies = 19, jokers = 37 }".into(),
            "1,024",
        ),
        ("players.max = 16\ndeal.cards = 3".into(), "players.max = 17".into(), "16"),
        ("end.max_moves = 1000000".into(), "end.max_moves = 1000001".into(), "1,000,000"),
        (nested(16), nested(17), "16 deep"),
        (phases(32), phases(33), "32"),
    ] {
        Folder::new().with("r.toml", at_it).run("check r.toml --games 1").ok();
        Folder::new()
            .with("r.toml", past_it)
            .run("check r.toml")
            .exits(1)
            .complains("over-limit")
            .complains(limit);
    }
}

#[test]
fn thirty_two_layers_are_the_most() {
    let folder = Folder::new().with("2.toml", "");
    for layer in 3..=33 {
        folder.write(&format!("{layer}.toml"), format!("extends = '{}.toml'", layer - 1));
    }
    folder.run("show 32.toml").ok();
    folder.run("show 33.toml").exits(1).complains("32 layers");
}

#[test]
fn dotted_keys_in_nested_tables_do_not_overflow_the_stack() {
    let level = format!("{{ {}a = ", "a.".repeat(70));
    let ruleset = format!("params = {}1{}", level.repeat(70), " }".repeat(70));
    Folder::new().with("r.toml", ruleset).run("check r.toml").exits(1).complains("16 deep");
}

#[test]
fn a_rulesets_text_puts_no_control_code_on_the_terminal() {
    let ruleset = r#"
        name = "a\u001b[2J"
        summary = "b\u009b"
        text = { pond = "c\u0007", miss = "d\u001b]0;x" }"#;
    let folder = Folder::new()
        .with("r.toml", ruleset)
        .with("bad.toml", "\"\\u001b[31m\" = 1\n")
        .with("raw.toml", "# \x1b[31m");
    for command in
        ["play r.toml", "rules r.toml", "show r.toml", "simulate r.toml --games 1", "check ."]
    {
        let run = folder.run(command);
        let all = run.out + run.err.as_str();
        assert!(
            all.contains('\u{fffd}') && !all.contains(|c: char| c.is_control() && c != '\n'),
            "{all}"
        );
    }
}

#[cfg(unix)]
#[test]
fn only_regular_files_of_the_right_kind_are_read() {
    let folder = Folder::new().with("secret.txt", "hunter2").with("dir.toml/x", "");
    std::os::unix::fs::symlink("secret.txt", folder.path("link.toml")).unwrap();
    std::os::unix::fs::symlink("/dev/zero", folder.path("zero.rhai")).unwrap();
    let mkfifo = std::process::Command::new("mkfifo").arg(folder.path("pipe.toml")).status();
    assert!(mkfifo.unwrap().success());
    for line in [
        "extends = 'secret.txt'",
        "script = 'secret.txt'",
        "extends = 'link.toml'",
        "extends = 'dir.toml'",
        "extends = 'pipe.toml'",
        "script = 'zero.rhai'",
    ] {
        folder.write("r.toml", line);
        folder.run("check r.toml").exits(1).complains("unreadable-file").never_says("hunter2");
    }
}
