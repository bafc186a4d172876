//! Bad, stale and oversized requests, each of which is refused and changes nothing.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::client::{Client, Host, answer, awaited};
use crate::support::{Folder, PATIENCE, in_repo};

/// Sends these bytes and no more, and returns all that comes back before the server hangs up.
fn raw(client: &Client, request: &str) -> String {
    let mut stream = TcpStream::connect(client.root().link.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let (_, code) = client.link.rsplit_once('/').unwrap();
    stream.write_all(request.replace("CODE", code).as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn a_bad_request_is_refused_with_a_reason_and_changes_nothing() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let (mover, view) = awaited(&people).unwrap();
    let other = people.iter().find(|person| person.token != mover.token).unwrap();
    let legal = answer(&view);
    let with = |field: &str, value: Value| {
        let mut act = legal.clone();
        act[field] = value;
        act
    };

    for token in ["0123456789abcdef0123456789abcdef", "nonsense"] {
        mover.with_token(token).get("view").refused(403);
        mover.with_token(token).post("act", &legal).refused(403);
    }
    for path in ["act", "deal"] {
        host.table(0).post(path, &legal).refused(403);
    }
    other.post("act", &legal).refused(409);
    mover.post("act", &with("prompt", json!(1))).refused(409);
    mover.post("deal", &json!({})).refused(409);
    for pick in
        [json!([]), json!([0, 1]), json!([99]), json!([-1]), json!(["7"]), json!([u64::MAX])]
    {
        mover.post("act", &with("pick", pick)).refused(422);
    }
    for target in [Value::Null, view["you"].clone(), json!(2), json!(200), json!(1e9), json!("Bob")]
    {
        mover.post("act", &with("target", target)).refused(422);
    }
    for body in ["", "{", "7", r#"{"pick":[0]}"#, &"[".repeat(5000)] {
        mover.send("POST", "act", body).refused(400);
    }
    mover.get("view?after=soon").refused(400);
    mover.get("act").refused(405);
    mover.get("nothing").refused(404);
    assert_eq!(mover.view(), view);
}

#[test]
fn a_name_must_be_short_plain_text() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    let long_marks = format!("A{}", "\u{20dd}".repeat(200));
    for name in
        ["", " ", "7", "\u{200b}", "A\u{1b}[2J", "\u{202e}nnA", &"W".repeat(25), &long_marks]
    {
        host.table(0).post("join", &json!({ "name": name })).refused(422);
    }
    assert_eq!(host.table(0).view()["revision"], 0);

    host.table(0).join("<b>Ann</b> & \"Co\"");
    let standing = host.hosts_page().get("tables").ok()[0].take();
    assert!(standing.as_str().unwrap().contains("&lt;b&gt;Ann&lt;/b&gt; &amp; &quot;Co&quot;"));
}

#[test]
fn a_request_that_is_too_large_is_refused_before_it_has_all_come() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    let declared = "POST /CODE/join HTTP/1.1\r\nHost: a\r\nContent-Length: 1000000000\r\n\r\n";
    let chunked = format!(
        "POST /CODE/join HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n4001\r\n{}\r\n",
        " ".repeat(0x4001)
    );
    for request in [declared, &chunked] {
        let reply = raw(&host.table(0), request);
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("too large"), "{reply}");
    }
}

#[test]
#[ignore = "waits for the time limits"]
fn a_request_that_never_finishes_is_given_up_on() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    let table = host.table(0);
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(raw(&table, "GET /CODE/view HTTP/1.1\r\nHo"), ""));
        let reply =
            raw(&table, "POST /CODE/join HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{");
        assert!(reply.starts_with("HTTP/1.1 408"), "{reply}");
    });
}

#[test]
fn a_flood_of_wrong_codes_is_refused_and_seated_players_play_on() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    let ann = host.table(0).join("Ann");
    let root = ann.root();
    let statuses: Vec<u16> = thread::scope(|scope| {
        let guess = |number| {
            let root = &root;
            scope.spawn(move || root.get(&format!("zzz{number:03}/view")).status)
        };
        let guesses: Vec<_> = (0..80).map(guess).collect();
        for _ in 0..20 {
            ann.view();
        }
        guesses.into_iter().map(|guess| guess.join().unwrap()).collect()
    });
    assert!(statuses.contains(&404) && statuses.contains(&429), "{statuses:?}");
}

#[test]
fn only_the_pages_own_files_are_served_and_they_are_small() {
    let folder = Folder::new().with("mine.toml", "");
    let host = Host::start(&folder, "mine.toml");
    let root = host.table(0).root();
    for path in
        ["assets/../mine.toml", "assets/..%2fmine.toml", "assets/types.js", "mine.toml/view"]
    {
        root.get(path).refused(404);
    }

    let compressed = |text: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap().len()
    };
    let page = host.table(0).get("");
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");

    let mut bytes = compressed(&page.text) + compressed(&root.get("assets/card.css").text);
    for file in in_repo("src/host/assets").read_dir().unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if name != "types.js" {
            let asset = root.get(&format!("assets/{name}"));
            assert_eq!(asset.status, 200, "{name}");
            bytes += compressed(&asset.text);
        }
    }
    assert!(bytes < 50_000, "{bytes}");
}
