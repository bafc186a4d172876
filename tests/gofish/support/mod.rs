//! Running the binary in a folder of its own.

#[cfg(unix)]
pub mod pty;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use gofish::Ruleset;
use serde_json::{Value, json};
use tempfile::TempDir;

pub const GAMES: [&str; 6] = ["standard", "pairs", "easy", "hard", "second-round", "gofilte"];

/// Not a measure of speed: it only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_mins(5);

/// Rhai statements that make `text`, each use of which counts as half a million steps.
///
/// A step takes far less time than an operation does, so this is the quick way to use up a budget.
pub const HEAVY_TEXT: &str = "let text = `é`; for i in 0..16 { text += text; }";

pub fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty working folder, with its own state folder inside.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json_lines(&self, name: &str) -> Vec<Value> {
        self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What a folder holds, in order.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The unfinished games in the state folder.
    pub fn kept_games(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(".state/gofish")).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect()
    }

    /// `arguments` are split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gofish"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.path(""));
        command.env("XDG_STATE_HOME", self.path(".state"));
        command.env("XDG_CONFIG_HOME", self.path(".config"));
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "LC_ALL", "LC_CTYPE", "LANG"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.typing(arguments, "")
    }

    pub fn typing(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
        Run {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The log of a simulation, without its header.
    pub fn logged(&self, arguments: &str) -> Vec<Value> {
        self.run(&format!("simulate {arguments} --json --log log.jsonl")).ok();
        self.json_lines("log.jsonl").split_off(1)
    }

    /// The first result of a seeded `simulate --json`.
    pub fn simulated(&self, arguments: &str) -> Value {
        let run = self.run(&format!("simulate {arguments} --seed 1 --json")).ok();
        run.json()["results"][0].take()
    }

    /// A file of this folder, as the library loads it.
    pub fn ruleset(&self, name: &str) -> Ruleset {
        Ruleset::load(self.path(name).to_str().unwrap()).unwrap()
    }
}

pub fn gofish(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

/// The first result of a seeded `simulate --json`.
pub fn simulated(arguments: &str) -> Value {
    Folder::new().simulated(arguments)
}

/// Checks a script against one stacked test, given as the keys of `[[tests]]`. Keys of the ruleset
/// may come before it, above a line of `---`.
pub fn stacked(script: &str, test: &str) -> Run {
    let (keys, test) = test.split_once("---").unwrap_or(("", test));
    let ruleset = format!("script = 'rule.rhai'\n{keys}\n[[tests]]\n{test}");
    Folder::new()
        .with("rule.rhai", script)
        .with("rule.toml", ruleset)
        .run("check rule.toml --games 0")
}

#[derive(Debug)]
pub struct Run {
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// On standard output, however the lines are wrapped.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(has(&self.out, words), "no {words:?} in:\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Self {
        let all = format!("{}\n{}", self.out, self.err);
        assert!(!has(&all, words), "{words:?} in:\n{all}");
        self
    }

    /// On standard error.
    #[track_caller]
    pub fn complains(self, words: &str) -> Self {
        assert!(has(&self.err, words), "no {words:?} in:\n{}\n{}", self.out, self.err);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// Each problem of `check --json`, as `code file:line`.
    pub fn problems(&self) -> Vec<String> {
        let brief = |problem: &Value| {
            let code = problem["code"].as_str().unwrap();
            let file = problem["file"].as_str().unwrap_or("-");
            format!("{code} {file}:{}", problem["line"])
        };
        list(&self.json()["diagnostics"]).iter().map(brief).collect()
    }

    /// The arguments of the command that an error says will repeat it.
    pub fn repeat_command(&self) -> String {
        let (_, rest) = self.err.split_once("to repeat it: gofish ").expect(&self.err);
        rest.lines().next().unwrap().to_owned()
    }
}

pub fn has(text: &str, words: &str) -> bool {
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    unwrapped(text).contains(&unwrapped(words))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The events of one type in a logged game.
pub fn events_of<'a>(game: &'a Value, kind: &str) -> Vec<&'a Value> {
    list(&game["events"]).iter().filter(|event| event["type"] == kind).collect()
}

/// The points of all the players of a logged game.
pub fn total_score(game: &Value) -> i64 {
    list(&game["scores"]).iter().map(|score| score.as_i64().unwrap()).sum()
}

/// Writes `game.json`, a saved game in which the first seat starts.
///
/// Each seat is a player and their hand. The player is `Name` for a person and `Name:level` for a
/// bot. `top` is the top of the pond.
pub fn stacked_save(folder: &Folder, rules: &str, seats: &[(&str, &str)], top: &str) {
    let players = seats.len();
    let hands: Vec<Vec<&str>> = seats.iter().map(|(_, hand)| hand.split(' ').collect()).collect();
    let hand_size = hands[0].len();

    // The program writes a save of the right shape, whose deck and seats are then replaced.
    let start = format!("play {rules} --players {players} --set deal.cards={hand_size} --seed 1");
    let people: Vec<_> = (0..players).map(|seat| format!("P{seat}")).collect();
    folder.typing(&format!("{start} --humans {}", people.join(",")), "save game.json\n").ok();
    fs::remove_dir_all(folder.path(".state")).unwrap();
    let mut save: Value = serde_json::from_str(&folder.read("game.json")).unwrap();

    let dealt = (0..hand_size).flat_map(|round| hands.iter().map(move |hand| hand[round]));
    let mut deck: Vec<Value> = dealt.chain(top.split_whitespace()).map(Value::from).collect();
    let mut rest = list(&save["deck"]).to_vec();
    for card in &deck {
        let position = rest.iter().position(|other| other == card).unwrap();
        rest.remove(position);
    }
    deck.extend(rest);

    save["deck"] = deck.into();
    save["dealer"] = (players - 1).into();
    save["seats"] = seats.iter().map(|(player, _)| saved_seat(player)).collect();
    folder.write("game.json", save.to_string());
}

fn saved_seat(player: &str) -> Value {
    match player.split_once(':') {
        Some((name, level)) => json!({ "name": name, "bot": level, "hands_won": 0 }),
        None => json!({ "name": player, "bot": null, "hands_won": 0 }),
    }
}
