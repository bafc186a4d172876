//! The public protocol, as `docs/reference/protocol.md` has it.

use std::thread;

use serde_json::{Value, json};

use super::client::{Host, answer, awaited, each, make_move, play_out};
use crate::support::{Folder, GAMES, list, total_score};

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn people_sit_in_the_order_in_which_they_joined_and_see_just_the_public_fields() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1");
    let people = ["Ann", "Bob"].map(|name| host.table(0).join(name));
    let lobby = people[1].view();
    let player = |name| json!({ "name": name, "cards": 0, "points": 0, "bot": false });
    let expected = json!({
        "format": 1, "revision": 2, "status": "lobby", "you": 1, "awaited": null,
        "players": [player("Ann"), player("Bob")], "hand": [], "news": [], "prompt": null, "winners": [],
    });
    assert_eq!(lobby, expected);

    assert_eq!(people[1].post("deal", &json!({})).ok()["status"], "playing");
    let (_, view) = awaited(&people).unwrap();
    assert_eq!(keys(&view), keys(&lobby));
    assert_eq!(each(&view["players"], "cards"), json!([7, 7]));
    assert_eq!(view["news"], json!([{ "text": "You are dealt 7 cards." }]));
    assert_eq!(keys(&view["hand"][0]), ["name"]);
    assert_eq!(keys(&view["prompt"]), ["id", "text", "min", "max", "options"]);
    assert_eq!(keys(&view["prompt"]["options"][0]), ["id", "label", "targets"]);

    let onlooker = host.table(0).view();
    assert_eq!(
        [&onlooker["you"], &onlooker["prompt"], &onlooker["hand"]],
        [&Value::Null, &Value::Null, &json!([])]
    );
}

#[test]
fn a_seed_deals_as_it_does_at_the_prompt() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 7 --tables 2");
    let [ann, _] = host.deal_to(["Ann", "Bob"]);
    let game = gofish::Game::new(&gofish::Ruleset::load("standard").unwrap(), &["Ann", "Bob"], 7);
    assert_eq!(each(&ann.view()["hand"], "name"), json!(game.unwrap().hand(0)));

    let [cy, _] = ["Cy", "Di"].map(|name| host.table(1).join(name));
    assert_ne!(cy.post("deal", &json!({})).ok()["hand"], ann.view()["hand"]);
}

#[test]
fn people_and_bots_finish_each_game_and_the_log_has_it() {
    for game in GAMES.into_iter().chain(["liar", "market"]) {
        let folder = Folder::new();
        let host = Host::start(&folder, &format!("{game} --players 3 --seed 2 --log log.jsonl"));
        let ending = play_out(&host.deal_to(["Ann", "Bob"]));
        assert_eq!(ending["status"], "over", "{game}");
        assert_eq!(each(&ending["players"], "bot"), json!([false, false, true]));

        host.terminal_with("Game over");
        let [_, logged] = &folder.json_lines("log.jsonl")[..] else {
            panic!("{game} isn't logged once")
        };
        assert_eq!(logged["scores"], each(&ending["players"], "points"));
        assert_eq!(logged["winners"], ending["winners"]);
        assert!(game != "standard" || total_score(logged) == 13);
    }
}

#[test]
fn a_table_fits_whoever_has_come() {
    for (arguments, bots) in
        [("", 1), ("literature", 5), ("--players 4", 3), ("--bots sharp,expert", 2)]
    {
        let folder = Folder::new();
        let host = Host::start(&folder, arguments);
        let [ann] = host.deal_to(["Ann"]);
        assert_eq!(list(&ann.view()["players"]).len(), 1 + bots, "{arguments}");
    }
    let folder = Folder::new();
    let host = Host::start(&folder, "--players 2");
    host.deal_to(["Ann", "Bob"]);
    assert!(host.table(0).post("join", &json!({ "name": "Cy" })).refused(409).contains("full"));
}

#[test]
fn a_latecomer_watches_and_is_dealt_in_next_time() {
    let folder = Folder::new();
    let host = Host::start(&folder, "easy --seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let cy = host.table(0).join("Cy");
    assert_eq!([&cy.view()["you"], &cy.view()["hand"]], [&Value::Null, &json!([])]);
    cy.post("deal", &json!({})).refused(409);

    play_out(&people);
    let next = cy.post("deal", &json!({})).ok();
    assert_eq!(next["you"], 2);
    assert_eq!(each(&next["players"], "name"), json!(["Ann", "Bob", "Cy"]));
}

#[test]
fn a_waiting_view_brings_just_what_came_after() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let onlooker = host.table(0);
    let mut view = onlooker.view();
    let mut news = list(&view["news"]).to_vec();
    for _ in 0..5 {
        let next = thread::scope(|scope| {
            let waiting = scope.spawn(|| onlooker.view_after(&view));
            make_move(&people);
            waiting.join().unwrap()
        });
        assert!(next["revision"].as_u64() > view["revision"].as_u64());
        news.extend_from_slice(list(&next["news"]));
        view = next;
    }
    assert!(news.len() >= 10);
    assert_eq!(onlooker.view()["news"], json!(news));
}

#[test]
fn a_tap_that_is_sent_twice_is_played_once_even_if_it_is_still_legal() {
    let folder = Folder::new();
    // With one card given at a time, a hit leaves the same ask open.
    let host =
        Host::start(&folder, "--seed 1 --set deck.copies=4 --set book.size=16 --set ask.give=1");
    let people = host.deal_to(["Ann", "Bob"]);
    let mut hits = 0;
    for _ in 0..20 {
        let (person, view) = awaited(&people).unwrap();
        let after = person.post("act", &answer(&view)).ok();
        person.post("act", &answer(&view)).refused(409);
        assert_eq!(person.view()["revision"], after["revision"]);
        hits += usize::from(after["prompt"]["options"] == view["prompt"]["options"]);
    }
    assert!(hits > 0);
}

#[test]
fn a_move_counts_though_someone_has_joined_since_its_prompt() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let (person, view) = awaited(&people).unwrap();
    host.table(0).join("Cy").view();
    assert_ne!(person.view()["revision"], view["revision"]);
    let news = each(&person.post("act", &answer(&view)).ok()["news"], "text");
    assert!(news[0].as_str().unwrap().starts_with("You ask"));
}

#[test]
fn a_seated_players_name_gives_no_seat() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--players 4");
    let [zoe] = host.deal_to(["Zoë Ann"]);
    let bot = zoe.view()["players"][1]["name"].take();
    for name in [json!("Zoë Ann"), json!(" zoe\u{308}  ANN"), bot] {
        let reply = host.table(0).post("join", &json!({ "name": name }));
        assert!(reply.refused(409).contains("name") && !reply.text.contains("token"), "{name}");
    }
}

#[test]
fn a_question_is_answered_by_picking_from_min_to_max() {
    let script = "fn moves(game, p, moves) { [`show`] }
        fn on_move(game, p, label) {
            let cards = game.choose_cards(p, `Which?`, game.hand(p), 2, 3);
            let tip = game.offer(p, `A tip?`, [`yes`]);
            game.say(`${cards.len()} cards, and ${tip ?? `no tip`}`);
        }";
    let folder = Folder::new().with("show.rhai", script);
    let host = Host::start(&folder, "show.rhai --seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let (person, view) = awaited(&people).unwrap();
    let pick = |view: &Value, ids: Value| {
        person.post("act", &json!({ "prompt": view["prompt"]["id"], "pick": ids }))
    };

    let show = list(&view["prompt"]["options"]).last().unwrap();
    assert_eq!([&show["label"], &show["targets"]], [&json!("show"), &json!([])]);
    let which = pick(&view, json!([show["id"]])).ok();
    assert_eq!([&which["prompt"]["min"], &which["prompt"]["max"]], [2, 3]);
    for ids in [json!([]), json!([0]), json!([0, 0]), json!([0, 1, 2, 3]), json!([0, 7])] {
        pick(&which, ids).refused(422);
    }
    let offer = pick(&which, json!([4, 1])).ok();
    assert_eq!([&offer["prompt"]["min"], &offer["prompt"]["max"]], [0, 1]);
    assert!(pick(&offer, json!([])).text.contains("2 cards, and no tip"));
}

#[test]
fn a_failing_script_ends_one_tables_hand_and_only_the_terminal_says_why() {
    let script =
        "fn on_ask(game, ask) { if game.name(0) == `Ann` { throw `SECRET ${game.hand(1)}`; } }";
    let folder = Folder::new().with("bad.rhai", script);
    let host = Host::start(&folder, "easy --with bad.rhai --tables 2 --seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let others = ["Cy", "Di"].map(|name| host.table(1).join(name));
    others[0].post("deal", &json!({})).ok();

    let view = make_move(&people).unwrap();
    assert_eq!([&view["status"], &view["prompt"]], [&json!("fault"), &Value::Null]);
    let sent = [people[0].get("page/view"), people[1].get("view"), host.hosts_page().get("tables")];
    assert!(sent.iter().all(|reply| reply.status == 200 && !reply.text.contains("SECRET")));
    assert!(host.terminal_with("SECRET").contains("Table 1: A house rule has failed"));
    assert_eq!(play_out(&others)["status"], "over");
    assert_eq!(people[0].post("deal", &json!({})).ok()["status"], "playing");
}

#[test]
fn a_slow_script_holds_up_no_other_table() {
    // It prints far more than a pipe holds, so it can't finish until the test lets it.
    let script = "fn on_ask(game, ask) {
            if game.name(0) == `Ann` { let text = `zzzzzzzzzz`; for i in 0..6 { text += text; }
                for i in 0..1000 { print(text); } }
        }";
    let folder = Folder::new().with("slow.rhai", script);
    let mut host = Host::with_unread_terminal(&folder, "easy --with slow.rhai --tables 2 --seed 1");
    let people = host.deal_to(["Ann", "Bob"]);
    let stuck = thread::spawn(move || make_move(&people));

    let others = ["Cy", "Di"].map(|name| host.table(1).join(name));
    others[0].post("deal", &json!({})).ok();
    assert_eq!(play_out(&others)["status"], "over");
    host.hosts_page().get("tables").ok();
    assert!(!stuck.is_finished());

    let mut terminal = host.process.stderr.take().unwrap();
    thread::spawn(move || std::io::copy(&mut terminal, &mut std::io::sink()));
    assert!(stuck.join().unwrap().is_some());
}
