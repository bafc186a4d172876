//! A ruleset's own words for points and for an ask, and what is written on its cards.

use crate::support::{Folder, stacked_save};

const FAMILIES: &str = r#"
deck.cards = [
    { name = "Léon", family = "Martin", member = "le père", age = 40 },
    { name = "Zoé", family = "Martin", member = "la fille", age = 9 },
    { name = "Anne", family = "Martin", member = "la mère", age = 41 },
    { name = "Paul", family = "Petit", member = "le père", age = 35 },
    { name = "Lou", family = "Petit", member = "la fille", age = 7 },
    { name = "Inès", family = "Petit", member = "la mère", age = 36 },
]
deal.cards = 2
players.max = 2
ask = { by = "name", must_hold = "family" }
book = { by = "family", size = "all" }
"#;

const SEATS: [(&str, &str); 2] = [("Ann", "Léon Paul"), ("Bob:random", "Zoé Lou")];

fn families(more: &str) -> Folder {
    Folder::new().with("rule.toml", format!("{more}\n{FAMILIES}"))
}

#[test]
fn an_ask_is_spoken_and_typed_by_its_attributes() {
    let folder = families("text.ask = 'Dans la famille {family}, je voudrais {member}'");
    stacked_save(&folder, "rule.toml", &SEATS, "");
    folder
        .typing("play --resume game.json", "Bob, dans la famille petit, je voudrais la fille\n")
        .ok()
        .says("You ask Bob: \"Dans la famille Petit, je voudrais la fille\"")
        .says("Bob hands over \"Lou\".");
    folder.run("rules rule.toml").ok().says("Dans la famille Martin, je voudrais le père");
}

#[test]
fn an_ask_that_could_not_be_spoken_or_told_apart_is_an_error() {
    let cases = [
        ("text.ask = '{famly}: {what}?'", "did you mean `family`?"),
        ("text.ask = 'Any {member}?'", "two different asks would sound the same"),
        ("text.ask = 'Well?'", "this doesn't say `{what}`"),
    ];
    for (key, complaint) in cases {
        families(key)
            .run("check rule.toml")
            .exits(1)
            .complains("rule.toml:1:")
            .complains(complaint);
    }
    let run = Folder::new()
        .with("rule.toml", "text.ask = 'Any {what} of {suit}?'")
        .run("check rule.toml");
    run.exits(1).complains("has no one `suit`");
}

#[test]
fn points_go_by_the_rulesets_own_name() {
    let keys = "text = { point = 'pearl', points = 'pearls' }\nbook.points = 2
        rhai = 'fn on_start(game) { game.add_points(0, 1); }'
        translations.de = { pearl = 'Perle', pearls = 'Perlen' }";
    let folder = Folder::new().with("rule.toml", keys);
    let played = folder.typing("play rule.toml --seed 1", "table\n").ok();
    played.says("You gain 1 pearl.").says("0 pearls").never_says("point");
    folder
        .run("rules rule.toml")
        .ok()
        .says("worth 2 pearls")
        .says("most pearls")
        .never_says("point");
    folder.run("rules rule.toml --lang de").ok().says("2 Perlen").never_says("Punkt");
}

#[test]
fn a_questions_cards_come_with_what_is_written_on_them() {
    let script =
        "rhai = 'fn on_start(game) { game.choose(0, \"Who?\", game.deck.extract(0, 2)); }'";
    let folder = families(&format!("deck.show = ['age']\n{script}"));
    folder.typing("play rule.toml", "").ok().says("Who? (Léon (age: 40) or Zoé (age: 9))");
}

#[test]
fn a_file_of_ones_own_comes_before_a_lately_shipped_example() {
    let folder = Folder::new()
        .with("patience.toml", "summary = 'All my own.'")
        .with("more.toml", "extends = 'patience'\ndeal.cards = 9");
    folder.typing("play patience", "save game.json\n").ok().says("All my own.");
    folder.typing("play --resume game.json", "").ok().says("All my own.");
    folder.run("rules more.toml").ok().says("ordinary deck of 52 cards");
}
