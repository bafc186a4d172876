//! `gofish host` under load, on loopback. The server's CPU time and memory are read from Linux's `/proc`.
//!
//! Each seat does what the page does: it keeps a poll open for the page's own view, and sends its
//! moves on a second connection.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use ureq::Agent;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const TABLES: usize = 200;
const SEATS: usize = 4;

/// A seat waits up to twice as long before it moves. The clients share the cores with the server.
const MEAN_THINKING_MILLISECONDS: u64 = 400;

/// `/proc` counts CPU time in these.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub fn run() -> Result {
    let state = tempfile::tempdir()?;
    let mut server = Server(
        Command::new(env::current_exe()?)
            .args(["host", "--json", "--bind", "127.0.0.1", "--port", "0", "--seed", "1"])
            .args(["--tables", &TABLES.to_string()])
            .env("XDG_STATE_HOME", state.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?,
    );
    let links = server.links()?;
    let cpu_before = server.cpu_time()?;
    let start = Instant::now();
    let played = in_parallel(&links, |link| play_table(link))?;
    let seconds = start.elapsed().as_secs_f64();

    let moves: usize = played.iter().map(|played| played.moves).sum();
    let cpu = (server.cpu_time()?.saturating_sub(cpu_before)).as_secs_f64() / moves as f64;
    let mut delays: Vec<Duration> = played.into_iter().flat_map(|played| played.delays).collect();
    delays.sort();
    let percentile = |percent: usize| delays[delays.len() * percent / 100].as_secs_f64() * 1e3;
    println!("{TABLES} tables of {SEATS} played {moves} moves in {seconds:.0} s, and saved each.");
    println!("The server's CPU time for a move: {:.2} ms.", cpu * 1e3);
    println!(
        "Until a seat has a move: {:.1} ms at the median, and {:.1} ms at the 99th percentile.",
        percentile(50),
        percentile(99)
    );
    println!("The server's peak resident memory: {:.0} MB.", server.peak_memory()? / 1e6);
    Ok(())
}

struct Server(Child);

impl Server {
    fn links(&mut self) -> Result<Vec<String>> {
        let mut line = String::new();
        BufReader::new(self.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        Ok(serde_json::from_value(serde_json::from_str::<Value>(&line)?["tables"].take())?)
    }

    /// In the program and in the system, for all its threads.
    fn cpu_time(&self) -> Result<Duration> {
        const USER_TIME_FIELD: usize = 11;
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let (_, after_name) = stat.rsplit_once(") ").ok_or("no name in /proc")?;
        let mut time = Duration::ZERO;
        for ticks in after_name.split(' ').skip(USER_TIME_FIELD).take(2) {
            time += CLOCK_TICK * ticks.parse()?;
        }
        Ok(time)
    }

    /// In bytes.
    fn peak_memory(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|thread| thread.join().or(Err("a client panicked"))?).collect()
    })
}

#[derive(Default)]
struct Played {
    moves: usize,
    /// From the sending of a move until a seat's poll has brought it.
    delays: Vec<Duration>,
}

fn play_table(link: &str) -> Result<Played> {
    let seats = (0..SEATS).map(|seat| Seat::join(link, seat)).collect::<Result<Vec<_>>>()?;
    seats[0].post("deal", &json!({}))?;
    let last_sent = Mutex::new(None);
    let mut total = Played::default();
    for played in in_parallel(&seats, |seat| seat.play(&last_sent))? {
        total.moves += played.moves;
        total.delays.extend(played.delays);
    }
    Ok(total)
}

struct Seat<'a> {
    link: &'a str,
    authorization: String,
    polls: Agent,
    moves: Agent,
}

impl<'a> Seat<'a> {
    fn join(link: &'a str, number: usize) -> Result<Self> {
        let agent = || {
            Agent::config_builder().proxy(None).max_idle_age(Duration::from_secs(10)).build().into()
        };
        let mut seat = Self { link, authorization: String::new(), polls: agent(), moves: agent() };
        let joined = seat.post("join", &json!({ "name": format!("Player {number}") }))?;
        seat.authorization = format!("Bearer {}", joined["token"].as_str().ok_or("no token")?);
        Ok(seat)
    }

    fn post(&self, path: &str, body: &Value) -> Result<Value> {
        let request = self.moves.post(format!("{}/{path}", self.link));
        let reply = request.header("Authorization", &self.authorization).send(body.to_string())?;
        Ok(serde_json::from_slice(&reply.into_body().read_to_vec()?)?)
    }

    fn view_after(&self, revision: &Value) -> Result<Value> {
        let request = self.polls.get(format!("{}/page/view?after={revision}", self.link));
        let reply = request.header("Authorization", &self.authorization).call()?;
        Ok(serde_json::from_slice(&reply.into_body().read_to_vec()?)?)
    }

    fn play(&self, last_sent: &Mutex<Option<Instant>>) -> Result<Played> {
        let last_sent = || last_sent.lock().or(Err("a client panicked"));
        let mut played = Played::default();
        let mut view = self.view_after(&json!(0))?;
        while view["status"] == "playing" {
            let prompt = &view["prompt"];
            if let Some(option) = any_of(&prompt["options"]) {
                let thinking = rand::random_range(0..2 * MEAN_THINKING_MILLISECONDS);
                thread::sleep(Duration::from_millis(thinking));
                let target = any_of(&option["targets"]);
                *last_sent()? = Some(Instant::now());
                self.post(
                    "act",
                    &json!({ "prompt": prompt["id"], "pick": [option["id"]], "target": target }),
                )?;
                played.moves += 1;
            }
            view = self.view_after(&view["revision"])?;
            if view["news"][0].is_object() {
                played.delays.extend(last_sent()?.map(|sent| sent.elapsed()));
            }
        }
        Ok(played)
    }
}

fn any_of(list: &Value) -> Option<&Value> {
    let items = list.as_array()?;
    items.get(rand::random_range(0..items.len().max(1)))
}
