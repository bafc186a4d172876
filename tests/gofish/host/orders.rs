//! What the host's page can do.

use serde_json::{Value, json};

use super::client::{Host, Reply, awaited, each, play_out};
use crate::support::Folder;

fn order(host: &Host, order: &str, name: &str) -> Reply {
    host.hosts_page().post("order", &json!({ "table": 0, "order": order, "name": name }))
}

#[test]
fn only_the_hosts_link_gives_orders() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    let ann = host.table(0).join("Ann");
    let deal = json!({ "table": 0, "order": "deal" });
    ann.post("order", &deal).refused(404);
    ann.get("tables").refused(404);
    ann.root().post(&format!("{}/order", ann.token.as_ref().unwrap()), &deal).refused(404);
    assert_eq!(ann.view()["status"], "lobby");

    host.hosts_page().post("order", &deal).ok();
    assert_eq!(ann.view()["status"], "playing");
}

#[test]
fn a_seat_is_handed_to_a_bot_and_back() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1 --pace 60000");
    let people = host.deal_to(["Ann", "Bob"]);
    let (mover, view) = awaited(&people).unwrap();
    let seat = view["you"].as_u64().unwrap() as usize;
    let name = view["players"][seat]["name"].as_str().unwrap();

    order(&host, "hand-to-bot", name).ok();
    let watching = mover.view();
    assert_eq!(
        [&watching["players"][seat]["bot"], &watching["prompt"]],
        [&json!(true), &Value::Null]
    );
    order(&host, "hand-back", name).ok();
    assert_eq!(mover.view()["prompt"], view["prompt"]);
}

#[test]
fn a_moved_seat_opens_only_with_its_new_token() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1");
    let [ann, _] = host.deal_to(["Ann", "Bob"]);
    let hand = ann.view()["hand"].take();
    let html = order(&host, "move", "Ann").text;
    let (_, token) = html.split_once("#seat=").unwrap();
    ann.get("view").refused(403);
    assert_eq!(ann.with_token(&token[..32]).view()["hand"], hand);
}

#[test]
fn a_bot_plays_out_the_hand_of_someone_who_is_removed() {
    let folder = Folder::new();
    let host = Host::start(&folder, "easy --seed 1");
    let [ann, bob, cy] = host.deal_to(["Ann", "Bob", "Cy"]);
    order(&host, "remove", "Cy").ok();
    cy.get("view").refused(403);
    order(&host, "remove", "Cy").refused(409);

    let people = [ann, bob];
    assert_eq!(each(&play_out(&people)["players"], "bot"), json!([false, false, true]));
    let next = people[0].post("deal", &json!({})).ok();
    assert_eq!(each(&next["players"], "name"), json!(["Ann", "Bob"]));
}
