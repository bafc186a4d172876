//! A host that is killed, and resumed.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::client::{Client, Host, answer, awaited, each, make_move, play_out};
use crate::support::{Folder, in_repo};

/// The same people, without the connections that the kill has broken.
fn reconnected<const N: usize>(people: &[Client; N]) -> [Client; N] {
    people.each_ref().map(|person| person.with_token(person.token.as_ref().unwrap()))
}

fn journal(folder: &Folder, host: &Host) -> PathBuf {
    let [kept] = &folder.names_in(".state/gofish/hosts")[..] else {
        panic!("not just one host is kept")
    };
    let link = host.table(0).link;
    folder.path(&format!(".state/gofish/hosts/{kept}/{}.jsonl", link.rsplit_once('/').unwrap().1))
}

#[test]
fn a_kill_after_any_move_loses_nothing_though_the_ruleset_is_gone() {
    let folder = Folder::new().with("mine.toml", "extends = 'liar'");
    let mut host = Host::start(&folder, "mine.toml --seed 1 --tables 2");
    fs::remove_file(folder.path("mine.toml")).unwrap();
    let links = host.links.clone();
    let mut people = host.deal_to(["Ann", "Bob"]);
    host.table(1).join("Cy");

    for _ in 0..8 {
        let (mover, view) = awaited(&people).unwrap();
        let acknowledged = mover.post("act", &answer(&view)).ok();
        let seat = view["you"].as_u64().unwrap() as usize;
        let before = people.each_ref().map(Client::view);
        drop(host);
        host = Host::run(&folder, "--resume");
        people = reconnected(&people);

        assert_eq!(host.links, links);
        for (person, mut expected) in people.iter().zip(before) {
            let resumed = person.view();
            assert!(resumed["revision"].as_u64() > expected["revision"].as_u64());
            expected["revision"] = resumed["revision"].clone();
            assert_eq!(resumed, expected);
        }
        assert_eq!(people[seat].view_after(&view)["news"], acknowledged["news"]);
        people[seat].post("act", &answer(&view)).refused(409);
    }
    assert_eq!(host.table(1).view()["players"][0]["name"], "Cy");
}

#[test]
fn a_line_that_a_kill_cut_short_is_dropped_and_play_goes_on() {
    let folder = Folder::new();
    let host = Host::start(&folder, "easy --seed 1 --players 3 --log log.jsonl");
    let people = host.deal_to(["Ann", "Bob"]);
    make_move(&people);
    let path = journal(&folder, &host);
    drop(host);
    let mut file = fs::File::options().append(true).open(&path).unwrap();
    file.write_all(br#"{"revision":99,"mov"#).unwrap();

    let host = Host::run(&folder, "--resume");
    let ending = play_out(&reconnected(&people));
    drop(host);
    let _host = Host::run(&folder, "--resume");
    assert_eq!(reconnected(&people)[0].view()["winners"], ending["winners"]);
    assert_eq!(folder.json_lines("log.jsonl").len(), 2, "a header, and the hand once");
}

#[test]
fn a_host_that_cannot_be_resumed_says_why_and_is_left_alone() {
    let folder = Folder::new();
    folder.run("host --resume").exits(1).complains("no host to resume");
    let host = Host::start(&folder, "");
    host.deal_to(["Ann"]);
    folder.run("host --resume").exits(1).complains("still running");

    let path = journal(&folder, &host);
    drop(host);
    fs::write(&path, "nonsense\n").unwrap();
    folder.run("host --resume").exits(1).complains("can't resume from");
    assert_eq!(fs::read_to_string(&path).unwrap(), "nonsense\n");

    let settings = path.with_file_name("host.json");
    fs::write(settings, r#"{ "kind": "gofish-host", "format": 2 }"#).unwrap();
    folder.run("host --resume").exits(1).complains("newer gofish");
}

#[test]
fn without_a_state_folder_there_is_a_warning_and_play_goes_on() {
    let folder = Folder::new().with(".state", "a file");
    let host = Host::start(&folder, "easy");
    assert_eq!(play_out(&host.deal_to(["Ann"]))["status"], json!("over"));
    host.terminal_with("can't keep the games");
}

#[test]
fn a_host_that_was_kept_in_format_1_goes_on_where_it_stopped() {
    let folder = Folder::new();
    for name in ["host.json", "w3acfk.jsonl"] {
        let kept = fs::read(in_repo(&format!("tests/released/hosts/liar/{name}"))).unwrap();
        folder.write(&format!(".state/gofish/hosts/liar/{name}"), kept);
    }
    let host = Host::run(&folder, "--resume");
    let people = ["2edbd20a93d920b6942ee526c08764d1", "4532e0020429a2edd3d308cb6d59ee9f"]
        .map(|token| host.table(0).with_token(token));
    let view = people[0].view();
    assert_eq!(
        each(&view["hand"], "name"),
        json!(["AC", "3H", "4C", "7D", "7H", "JD", "QC", "KC"])
    );
    assert_eq!(each(&view["players"], "cards"), json!([8, 8, 9]));
    assert_eq!(view["prompt"]["id"], 10_000_005);
    assert_eq!(play_out(&people)["status"], "over");
}
