//! The command's options, and what it prints.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::client::{Client, Host};
use crate::support::{Folder, gofish, list};

#[test]
fn it_prints_a_link_a_code_and_what_to_try() {
    let folder = Folder::new();
    let mut command = folder.command("host gofilte --kids --bind 127.0.0.1 --port 0");
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let printed: Vec<String> = lines.take_while(|line| !line.contains("firewall")).collect();
    let (_, link) = printed[0].split_once("gofilte is ready. Scan the code, or open ").unwrap();
    let page = Client::at(link).get("");
    process.kill().unwrap();
    process.wait().unwrap();

    assert!(page.text.contains("class=\"kids\""));
    // A finder pattern's top edge is seven dark modules, after four light ones.
    assert!(printed.iter().any(|line| line.starts_with("  ████ ▄▄▄▄▄ █")), "{printed:#?}");
}

#[test]
fn seven_tables_each_have_a_link_and_are_all_on_the_hosts_page() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--tables 7");
    assert_eq!(host.links["format"], 1);
    let page = host.hosts_page().get("").text;
    for table in 0..7 {
        host.table(table).join(&format!("Pupil {table}"));
        assert!(page.contains(host.table(table).link.rsplit_once('/').unwrap().1));
        host.terminal_with(&format!("Table {}: Pupil {table} has joined.", table + 1));
    }
    assert_eq!(list(&host.hosts_page().get("tables").ok()).len(), 7);
}

#[test]
fn a_code_may_be_typed_in_capitals_or_on_the_front_page() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    let table = host.table(0);
    let (_, code) = table.link.rsplit_once('/').unwrap();
    let root = table.root();
    root.get(&format!("{}/view", code.to_uppercase())).ok();
    assert_eq!(root.get(&format!("?code=+{}", code.to_uppercase())).headers["location"], code);
    assert_eq!(root.get(&format!("{code}/")).headers["location"], format!("../{code}"));
    let wrong = root.get("zzzzzz");
    assert!(wrong.status == 404 && wrong.text.contains("There is no such table"));
}

#[test]
fn a_mistake_in_the_options_is_explained() {
    let local = "--bind 127.0.0.1 --port 0";
    gofish(&format!("host {local} --tables 257")).exits(2).complains("1..=256");
    gofish(&format!("host {local} --url example.org")).exits(2).complains("https://");
    gofish(&format!("host {local} --players 11")).exits(2).complains("is for 2 to 10 players");

    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    gofish(&format!("host --bind 127.0.0.1 --port {port}")).exits(1).complains("can't listen on");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_every_game() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::new();
    let mut host = Host::start(&folder, "");
    host.deal_to(["Ann"]);
    kill_process(Pid::from_child(&host.process), Signal::INT).unwrap();
    assert!(host.process.wait().unwrap().success());
    host.terminal_with("gofish host --resume");
    assert_eq!(Host::run(&folder, "--resume").table(0).view()["status"], "playing");
}
