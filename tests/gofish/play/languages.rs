//! Playing, reading and typing in each language, and a ruleset's own translations.

use crate::support::{Folder, Run, gofish, stacked_save};

const LANGUAGES: [&str; 4] = ["es", "de", "fr", "he"];

const SEATS: [(&str, &str); 3] =
    [("Ann", "AC 7C QC KC 9C"), ("Bob:random", "AD 7H QH KH 9D"), ("Cy:random", "2C 2D 6C 4C 8C")];

/// The first ask that the lines make, as its target and its value.
fn asked(rules: &str, seats: &[(&str, &str)], language: &str, lines: &str) -> String {
    let folder = Folder::new();
    stacked_save(&folder, rules, seats, "");
    let play = format!("play --resume game.json --lang {language}");
    let run = folder.typing(&play, format!("{lines}\n/save after\n")).ok();
    let first = &folder.json_lines("after")[0]["moves"][0];
    assert!(first.is_object(), "{lines}:\n{}", run.out);
    format!("{} {}", first["target"], first["value"][0].as_str().unwrap())
}

#[test]
fn an_ask_can_be_typed_as_it_is_said() {
    for (rules, language, line, value) in [
        ("", "es", "¿Bob, tienes algún rey?", "K"),
        ("", "es", "bob dame tus sietes por favor", "7"),
        ("hard", "es", "pido a Bob el siete de corazones", "7H"),
        ("", "de", "Bob, hast du Könige?", "K"),
        ("", "de", "bob damen", "Q"),
        ("hard", "de", "Bob, hast du die Herz-Dame?", "QH"),
        ("", "fr", "Bob, as-tu des rois ?", "K"),
        ("", "fr", "Bob, as-tu des as ?", "A"),
        ("", "fr", "demande des as à Bob", "A"),
        ("", "fr", "as-tu des as, Bob ?", "A"),
        ("hard", "fr", "je demande à Bob l'as de carreau", "AD"),
        ("", "he", "Bob, יש לך מלכים?", "K"),
        ("hard", "he", "אני מבקשת מ-Bob שבע לב", "7H"),
        ("", "he", "Bob, do you have any sevens?", "7"),
    ] {
        assert_eq!(asked(rules, &SEATS, language, line), format!("1 {value}"), "{line}");
    }
}

#[test]
fn a_small_word_is_not_taken_for_a_suit() {
    let seats = [("Ann", "9C 2C 3C"), ("Bob:random", "9D 7H QH"), ("Cy:random", "9H 2D 6C")];
    let lines = "Bob, as-tu des neuf ?\nbob neuf de pique";
    assert_eq!(asked("hard", &seats, "fr", lines), "1 9S");
}

/// What stands between backticks in the line that follows this one.
fn advised_after<'a>(run: &'a Run, line: &str) -> Vec<&'a str> {
    let reply = run.out.split_once(&format!("> {line}\n")).unwrap().1;
    reply.split("\n> ").next().unwrap().split('`').skip(1).step_by(2).collect()
}

#[test]
fn what_is_advised_can_be_typed_back() {
    for language in LANGUAGES {
        for rules in [
            "standard",
            "hard",
            "gofilte",
            "animals",
            "color-pairs",
            "ask-everyone",
            "spanish-animals",
        ] {
            let play = format!("play {rules} --seed 3 --bots random --lang {language}");
            let run = Folder::new().typing(&play, "what now\nhint\n").ok();
            let lines =
                [&advised_after(&run, "what now")[..2], &advised_after(&run, "hint")[..1]].concat();
            let saves: Vec<_> = lines
                .iter()
                .map(|line| {
                    let folder = Folder::new();
                    folder
                        .typing(&play, format!("{}\n/save after\n", line.replace('\n', " ")))
                        .ok();
                    let moves = folder.json_lines("after")[0]["moves"].clone();
                    let own = moves
                        .as_array()
                        .unwrap()
                        .iter()
                        .find(|played| played["player"] == 0)
                        .cloned();
                    own.unwrap_or_else(|| panic!("{rules} in {language}: {line}"))
                })
                .collect();
            assert_eq!(saves[0], saves[1], "{rules} in {language}: {lines:?}");
        }
    }
}

#[test]
fn a_whole_game_is_the_same_game_in_every_language_and_has_no_english_in_it() {
    let typed =
        [("es", "pista\nsí\n"), ("de", "tipp\nja\n"), ("fr", "indice\noui\n"), ("he", "רמז\nכן\n")];
    for rules in ["pairs", "gofilte", "animals"] {
        let played = |language: &str, turn: &str| {
            let folder = Folder::new();
            let play = format!("play {rules} --seed 5 --lang {language} --log log.jsonl");
            let run = folder.typing(&play, turn.repeat(60) + "review\nhelp\nrules\n").ok();
            assert_eq!(folder.json_lines("log.jsonl").len(), 2, "{rules} in {language}");
            (folder.read("log.jsonl"), run.out)
        };
        let (in_english, _) = played("en", "hint\nyes\n");
        for (language, turn) in typed {
            let (log, out) = played(language, turn);
            assert_eq!(log, in_english);
            let words: Vec<&str> = out.split(|letter: char| !letter.is_alphabetic()).collect();
            for english in ["the", "you", "You", "cards", "pond", "Dog", "Friend"] {
                assert!(!words.contains(&english), "{rules} in {language} says {english}:\n{out}");
            }
            assert!(!out.contains(['\u{2068}', '\u{200f}', '{']), "{out}");
        }
    }
}

#[test]
fn every_command_for_players_takes_a_language_and_a_pipe_gets_english() {
    gofish("rules --lang de").ok().says("Geh fischen!");
    gofish("watch --seed 1 --lang es").ok().says("¡A pescar!");
    gofish("print animals --lang he -o -")
        .ok()
        .says("<html lang=\"he\" dir=\"rtl\">")
        .never_says("Fox");
    gofish("rules --lang klingon").exits(2).complains("`es` (Español)");

    let folder = Folder::new();
    folder.typing("play --seed 3 --lang es", "pista\nsí\nguardar after\n").ok();
    folder.run("replay after --lang fr").ok().says("Tu demandes");
    let in_a_pipe = folder.command("rules").env("LC_ALL", "es_ES.UTF-8").output().unwrap();
    assert!(String::from_utf8(in_a_pipe.stdout).unwrap().contains("Go fish!"));
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_systems_language() {
    let folder = Folder::new();
    let environment = [("LC_ALL", "de_DE.UTF-8"), ("LANGUAGE", "de")];
    let mut terminal =
        crate::support::pty::Terminal::open(&folder, "play --seed 3 --pace 0", &environment);
    terminal.await_that(|terminal| terminal.screen().contains("Deine Karten"));
}

const TRANSLATED: &str = r#"extends = "animals"
rhai = '''
fn moves(game, p, moves) { ["wave"] }
fn on_move(game, p, label) {
    let card = game.choose(p, "At which?", game.hand(p));
    let reply = game.choose(p, `Really ${card}?`, ["loudly", "softly"]);
    game.say(`${game.name(p)} waves ${reply} at the ${card.name}.`);
    game.show("Waves", 1);
}'''
text = { pond = "barn", ask = "{target}, is {what} in?" }
manual.aim = "Wave a lot."
[translations.es]
wave = "saludar"
"At which?" = "¿A cuál?"
"Really ${card}?" = "¿Seguro que a ${card}?"
loudly = "fuerte"
"${who} waves ${how} at the ${what}." = "${who} saluda ${how}: ${what}."
Waves = "Saludos"
barn = "granero"
"{target}, is {what} in?" = "¿Está {what}, {target}?"
"Wave a lot." = "Saluda mucho."
"#;

#[test]
fn a_ruleset_brings_its_own_words_and_its_script_never_sees_them() {
    let folder = Folder::new().with("r.toml", TRANSLATED);
    stacked_save(&folder, "r.toml", &[("Ann", "Fox Owl"), ("Bob:random", "Fox Cat")], "");
    let lines = "¿Está Zorro, Bob?\nsaludar\nbuho\nfuerte\nreglas\nguardar after\n";
    let run = folder.typing("play --resume game.json --lang es", lines).ok();
    assert_eq!(run.err, "");
    run.says("Granero:")
        .says("¿Seguro que a Búho?")
        .says("Ann saluda fuerte: Búho.")
        .says("Saludos: 1")
        .says("Saluda mucho.");
    folder.run("replay after").ok().says("Bob, is Fox in?").says("Ann waves loudly at the Owl.");
    assert_eq!(folder.run("check r.toml --games 0").ok().err, "");
}

#[test]
fn a_lists_words_are_left_alone() {
    let words = ["Fox", "pond", "book", "hearts", "red", "pairs", "standard", "Joker"];
    let folder = Folder::new().with("words.txt", words.join("\n"));
    for rules in ["words.txt", "animals --set deck.cards=words.txt"] {
        let run = folder.run(&format!("rules {rules} --lang es")).ok();
        run.says(&words.join(", "));
    }
}

#[test]
fn a_faulty_translation_gets_its_cause() {
    for (table, code, words) in [
        ("[translations.xx]\nFox = 'Vulpo'", "bad-value", "`fr` (Français)"),
        ("[translations.es]\nFxo = 'Zorro'", "unused-translation", "did you mean `Fox`?"),
        ("[translations.es]\n'Hi ${a}' = 'Hola ${b}'", "bad-value", "has no `${b}`"),
        ("[translations.es]\nFox = 'Gato'", "bad-value", "would both be called `Gato`"),
        ("[translations.es]\nMr.Fox = 'Sr. Zorro'", "wrong-type", "put quotes around"),
    ] {
        let folder = Folder::new().with("r.toml", format!("extends = 'animals'\n{table}"));
        folder.run("check r.toml --games 0").complains(code).complains(words);
    }
}

#[test]
fn what_show_prints_keeps_its_translations_and_has_none_to_spare() {
    for rules in ["gofilte", "second-round", "animals", "liar"] {
        let folder = Folder::new().with("shown.toml", gofish(&format!("show {rules}")).ok().out);
        let shown = folder.run("rules shown.toml --lang fr").ok();
        assert_eq!(shown.err, "");
        assert_eq!(shown.out, gofish(&format!("rules {rules} --lang fr")).out);
    }
}
