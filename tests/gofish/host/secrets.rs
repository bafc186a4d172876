//! Nothing that reaches a device tells of a card that it hasn't seen, or of a match.

use std::collections::HashSet;

use serde_json::Value;

use super::client::{Host, awaited, each, make_move};
use crate::support::{Folder, list};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>"#;

fn words(text: &str) -> HashSet<&str> {
    text.split(|c: char| !c.is_alphanumeric()).collect()
}

#[test]
fn no_device_is_sent_a_card_that_has_stayed_in_another_hand_nor_the_seed() {
    let seed = "8675309123";
    let folder = Folder::new();
    let host = Host::start(&folder, &format!("--seed {seed} --set turn.lucky=never"));
    let people = host.deal_to(["Ann", "Bob", "Cy"]);
    let mut ever_in_ann_or_bobs_hand = HashSet::new();
    let mut hidden_cards = 0;
    for _ in 0..12 {
        let names = |person: usize| list(&each(&people[person].view()["hand"], "name")).to_vec();
        ever_in_ann_or_bobs_hand.extend([names(0), names(1)].concat());
        // What Cy holds and nobody else ever has was dealt or drawn, and so is Cy's secret.
        let mut secrets = names(2);
        secrets.retain(|name| !ever_in_ann_or_bobs_hand.contains(name));
        hidden_cards += secrets.len();

        let mut replies = vec![host.hosts_page().get("tables")];
        for device in [&people[0], &people[1], &host.table(0)] {
            let paths = ["view", "page/view", "page/hint", "page/review"];
            replies.extend(paths.map(|path| device.get(path)));
        }
        let sent: String = replies.iter().map(|reply| reply.text.as_str()).collect();
        let sent = sent + host.terminal_with("Cy has joined").as_str();
        assert!(!sent.contains(seed));
        for name in secrets.iter().filter_map(Value::as_str) {
            assert!(!words(&sent).contains(name), "{name} in {sent}");
        }
        make_move(&people);
    }
    assert!(hidden_cards > 20);
}

#[test]
fn a_hand_of_matches_comes_in_the_order_of_its_names() {
    let rows = ["zebra,ape", "yak,bee", "wolf,cat", "vole,dog", "toad,eel", "seal,fox"];
    let list_file = format!("English,French\n{}", rows.join("\n"));
    let folder = Folder::new().with("words.csv", list_file);
    let host = Host::start(&folder, "words.csv --seed 3 --set deal.cards=5 --set players.max=2");
    let people = host.deal_to(["Ann", "Bob"]);
    let (_, view) = awaited(&people).unwrap();
    for names in [each(&view["hand"], "name"), each(&view["prompt"]["options"], "label")] {
        let names: Vec<&str> = list(&names).iter().filter_map(Value::as_str).collect();
        assert!(names.len() > 1 && names.is_sorted(), "{names:?}");
    }
}

#[test]
fn a_picture_is_served_harmlessly_unless_a_match_shares_it() {
    let ruleset = "
        deck.cards = [
            { name = 'dog', pair = 1, image = 'a.svg' }, { name = 'Hund', pair = 1, image = 'a.svg' },
            { name = 'cat', pair = 2, image = 'b.svg' }, { name = 'Katze', pair = 2 },
        ]
        players.max = 2
        deal.cards = 1
        ask = { by = 'pair', say = 'name' }
        book = { by = 'pair', size = 2 }";
    let folder = Folder::new().with("r.toml", ruleset).with("a.svg", SVG).with("b.svg", SVG);
    let host = Host::start(&folder, "r.toml");
    let table = host.table(0);
    let picture = table.get("page/image?card=cat");
    assert_eq!(picture.text, SVG);
    assert!(picture.headers["content-security-policy"].to_str().unwrap().contains("sandbox"));
    for card in ["dog", "Hund", "b.svg", "../r.toml"] {
        table.get(&format!("page/image?card={card}")).refused(404);
    }
    assert!(!table.get("page/face?card=dog").text.contains("<img"));
}

#[test]
fn links_and_tokens_do_not_follow_from_the_seed() {
    let secrets = [(); 2].map(|()| {
        let folder = Folder::new();
        let host = Host::start(&folder, "--seed 1");
        let ending = |link: String| link.rsplit_once('/').unwrap().1.to_owned();
        [
            ending(host.table(0).link),
            ending(host.hosts_page().link),
            host.table(0).join("Ann").token.unwrap(),
        ]
    });
    assert_eq!(secrets[0].each_ref().map(String::len), [6, 32, 32]);
    assert!(secrets[0].iter().zip(&secrets[1]).all(|(first, second)| first != second));
}

#[test]
fn a_test_of_memory_keeps_earlier_turns_out_of_the_news() {
    let folder = Folder::new();
    let host = Host::start(&folder, "--seed 1 --set table.history=on-hint");
    let people = host.deal_to(["Ann", "Bob"]);
    for _ in 0..12 {
        make_move(&people);
    }
    for person in &people {
        assert_eq!(person.get("view?after=0").text.matches("You ask").count(), 1);
    }
    let (mover, _) = awaited(&people).unwrap();
    assert!(list(&mover.get("page/hint").ok()["recalled"]).len() >= 10);
}
