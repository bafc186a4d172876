//! People at one table, each in their own language.

use serde_json::json;

use super::client::{Client, Host, each};
use crate::support::Folder;

#[test]
fn each_request_is_answered_in_the_language_that_it_accepts() {
    let folder = Folder::new();
    let host = Host::start(&folder, "animals --players 2 --seed 1 --lang fr");
    let [ann, _] = host.deal_to(["Ann", "Bob"]);
    let news = |client: &Client| client.view()["news"][0]["text"].clone();

    assert_eq!(news(&ann.accepting("en-GB,es;q=0.5")), "You are dealt 4 cards.");
    assert_eq!(news(&ann.accepting("it,es;q=0.5")), "Recibes 4 cartas.");
    assert_eq!(news(&ann.accepting("it")), "Tu reçois 4 cartes.");
    let switched = ann.accepting("es").get("view?lang=de").ok();
    assert_eq!(switched["news"][0]["text"], "Du bekommst 4 Karten.");

    let hand = |language| each(&ann.accepting(language).view()["hand"], "name");
    assert_ne!(hand("en"), hand("es"));
    let taken =
        |language| ann.accepting(language).post("join", &json!({ "name": "Ann" })).refused(409);
    assert_ne!(taken("en"), taken("es"));
}

#[test]
fn a_page_has_its_language_and_its_direction() {
    let folder = Folder::new();
    let host = Host::start(&folder, "");
    for client in [host.table(0), host.hosts_page(), host.table(0).root()] {
        assert!(client.accepting("he-IL").get("").text.contains(r#"<html lang="he" dir="rtl">"#));
        assert!(client.accepting("es").get("").text.contains(r#"<html lang="es" dir="ltr">"#));
    }
}

#[test]
fn a_program_gets_no_invisible_marks() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--players 2 --seed 1");
    let [ann, _] = host.deal_to(["Ann", "Bob"]);
    let ann = ann.accepting("he");
    assert!(!ann.get("view").text.contains('\u{2068}'));
    assert!(ann.get("page/view").text.contains('\u{2068}'));
}
