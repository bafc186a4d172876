//! A lesson: quizzes at hosted tables, and what the teacher is shown of them.

use serde_json::{Value, json};

use super::client::{Client, Host, awaited};
use crate::support::Folder;

/// The match of `wordN` is `motN`, and the other way round.
fn lesson() -> Folder {
    let rows: Vec<String> = ('a'..='l').map(|letter| format!("word{letter},mot{letter}")).collect();
    Folder::new().with("words.csv", format!("English,French\n{}", rows.join("\n")))
}

/// Has the awaited person ask with their first option, and gives them, their quiz and its answer.
fn ask(people: &[Client]) -> (&Client, Value, String) {
    let (person, view) = awaited(people).unwrap();
    let option = &view["prompt"]["options"][0];
    let ask =
        json!({ "prompt": view["prompt"]["id"], "pick": [0], "target": option["targets"][0] });
    let named = option["label"].as_str().unwrap();
    let answer = match named.strip_prefix("word") {
        Some(letter) => format!("mot{letter}"),
        None => named.replace("mot", "word"),
    };
    (person, person.post("act", &ask).ok(), answer)
}

#[test]
fn a_quiz_is_typed_and_no_view_holds_its_answer() {
    let folder = lesson();
    let host = Host::start(&folder, "words.csv --with quiz --seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let (person, view, answer) = ask(&people);
    let prompt = &view["prompt"];
    assert_eq!([&prompt["typed"], &prompt["options"]], [&json!(true), &json!([])]);
    for path in ["view", "page/view", "page/hint"] {
        assert!(!person.get(path).ok().to_string().contains(&answer), "{path}");
    }
    assert!(!host.table(0).view().to_string().contains("What is the match"));

    for wrong in [
        json!({ "pick": [] }),
        json!({ "pick": [0], "text": 7 }),
        json!({ "text": "x".repeat(1001) }),
    ] {
        let mut body = wrong;
        body["prompt"] = prompt["id"].clone();
        person.post("act", &body).refused(422);
    }
    person.post("act", &json!({ "prompt": prompt["id"] })).refused(400);
    let after =
        person.post("act", &json!({ "prompt": prompt["id"], "text": answer.to_uppercase() }));
    assert!(after.ok()["news"].to_string().contains("Right!"));
}

#[test]
fn the_hosts_page_lists_what_the_class_has_missed_as_text() {
    let folder = lesson();
    let host = Host::start(&folder, "words.csv --with quiz --seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    assert_eq!(host.hosts_page().get("missed").ok(), "");

    let (person, view, answer) = ask(&people);
    let after =
        person.post("act", &json!({ "prompt": view["prompt"]["id"], "text": "<b>no" })).ok();
    assert_eq!(after["hand"], view["hand"]);
    assert_ne!(after["awaited"], view["awaited"]);

    // The room publishes its overview after it has replied, and before it takes the next request.
    person.view();
    let missed = host.hosts_page().get("missed").ok();
    let missed = missed.as_str().unwrap();
    assert!(missed.contains(&answer) && missed.contains("&lt;b&gt;no"), "{missed}");
    host.table(0).get("missed").refused(404);
}
