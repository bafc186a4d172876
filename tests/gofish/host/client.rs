//! A running host, and requests to it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::support::{Folder, PATIENCE, list};

/// Far more than any game here takes, so that one that never ends fails its test.
const MOST_MOVES: usize = 5000;

/// It is killed when it is dropped.
pub struct Host<'a> {
    folder: &'a Folder,
    pub process: Child,
    /// The line that `--json` printed.
    pub links: Value,
}

impl<'a> Host<'a> {
    pub fn start(folder: &'a Folder, arguments: &str) -> Self {
        let pace = if arguments.contains("--pace") { "" } else { "--pace 0" };
        Self::run(folder, &format!("{arguments} {pace} --bind 127.0.0.1 --port 0"))
    }

    pub fn run(folder: &'a Folder, arguments: &str) -> Self {
        Self::spawn(folder, arguments, File::create(folder.path("terminal")).unwrap().into())
    }

    /// Its standard error is a pipe, which the test may read or not.
    pub fn with_unread_terminal(folder: &'a Folder, arguments: &str) -> Self {
        Self::spawn(folder, &format!("{arguments} --bind 127.0.0.1 --port 0"), Stdio::piped())
    }

    fn spawn(folder: &'a Folder, arguments: &str, terminal: Stdio) -> Self {
        let mut command = folder.command(&format!("host --json {arguments}"));
        command.stdout(Stdio::piped()).stderr(terminal);
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let links =
            serde_json::from_str(&line).unwrap_or_else(|_| panic!("{}", folder.read("terminal")));
        Self { folder, process, links }
    }

    /// Someone without a seat at the table of this position.
    pub fn table(&self, position: usize) -> Client {
        Client::at(self.links["tables"][position].as_str().unwrap())
    }

    pub fn hosts_page(&self) -> Client {
        Client::at(self.links["host"].as_str().unwrap())
    }

    /// Seats people of these names at the first table, and deals.
    pub fn deal_to<const N: usize>(&self, names: [&str; N]) -> [Client; N] {
        let people = names.map(|name| self.table(0).join(name));
        people[0].post("deal", &json!({})).ok();
        people
    }

    /// All that the terminal has shown, once it has shown these words.
    pub fn terminal_with(&self, words: &str) -> String {
        let start = Instant::now();
        while !self.folder.read("terminal").contains(words) {
            assert!(
                start.elapsed() < PATIENCE / 10,
                "no {words:?} in:\n{}",
                self.folder.read("terminal")
            );
            sleep(Duration::from_millis(5));
        }
        self.folder.read("terminal")
    }
}

impl Drop for Host<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    pub link: String,
    pub token: Option<String>,
    languages: Option<String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Returns the error's words.
    #[track_caller]
    pub fn refused(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str::<Value>(&self.text).unwrap()["error"].as_str().unwrap().to_owned()
    }
}

impl Client {
    pub fn at(link: &str) -> Self {
        let config =
            Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self { agent, link: link.to_owned(), token: None, languages: None }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..Self::at(&self.link) }
    }

    /// At the same server, with no path.
    pub fn root(&self) -> Self {
        Self::at(self.link.rsplit_once('/').unwrap().0)
    }

    pub fn accepting(&self, languages: &str) -> Self {
        Self { languages: Some(languages.to_owned()), ..self.clone() }
    }

    /// An empty path is the link itself.
    pub fn send(&self, method: &str, path: &str, body: &str) -> Reply {
        let url = if path.is_empty() { self.link.clone() } else { format!("{}/{path}", self.link) };
        let mut request = Request::builder().method(method).uri(url);
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        if let Some(languages) = &self.languages {
            request = request.header("Accept-Language", languages);
        }
        let (parts, mut body) = self.agent.run(request.body(body).unwrap()).unwrap().into_parts();
        Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned(),
        }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, &body.to_string())
    }

    pub fn join(&self, name: &str) -> Self {
        self.with_token(self.post("join", &json!({ "name": name })).ok()["token"].as_str().unwrap())
    }

    pub fn view(&self) -> Value {
        self.get("view").ok()
    }

    pub fn view_after(&self, view: &Value) -> Value {
        self.get(&format!("view?after={}", view["revision"])).ok()
    }
}

/// A legal answer to a view's prompt, which varies with the revision.
pub fn answer(view: &Value) -> Value {
    let prompt = &view["prompt"];
    let roll = view["revision"].as_u64().unwrap().wrapping_mul(2_654_435_761) as usize >> 8;
    let [min, max] = ["min", "max"].map(|bound| prompt[bound].as_u64().unwrap() as usize);
    let options = list(&prompt["options"]);
    let picked: Vec<&Value> = options
        .iter()
        .cycle()
        .skip(roll % options.len().max(1))
        .take(min + roll % (max - min + 1))
        .collect();
    let targets = picked.first().map(|option| list(&option["targets"])).unwrap_or_default();
    let ids: Vec<&Value> = picked.iter().map(|option| &option["id"]).collect();
    json!({ "prompt": prompt["id"], "pick": ids, "target": targets.get(roll / 64 % targets.len().max(1)) })
}

/// The person who must decide, with their view, once any bots have moved. None if play has ended.
/// The people are in their seats' order.
pub fn awaited(people: &[Client]) -> Option<(&Client, Value)> {
    let mut view = people[0].view();
    while let Some(seat) = view["awaited"].as_u64() {
        if let Some(person) = people.get(seat as usize) {
            return Some((person, person.view()));
        }
        view = people[0].view_after(&view);
    }
    None
}

/// Makes the next person's move, and returns their new view.
pub fn make_move(people: &[Client]) -> Option<Value> {
    let (person, view) = awaited(people)?;
    Some(person.post("act", &answer(&view)).ok())
}

/// Returns the first person's last view.
pub fn play_out(people: &[Client]) -> Value {
    assert!((0..MOST_MOVES).any(|_| make_move(people).is_none()), "the game doesn't end");
    people[0].view()
}

/// One field of each item of a list.
pub fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}
