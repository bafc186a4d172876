//! `gofish print`, as far as it can be judged without a browser.

use std::collections::BTreeSet;

use crate::support::{Folder, gofish};

pub const SVG: &str = r#"<?xml version="1.0"?><!-- <a> -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>"#;

/// A ruleset of pairs, with these cards and three more.
pub fn pairs_of(cards: &str) -> String {
    format!(
        "ask.by = 'name'\nbook = {{ by = 'name', size = 2 }}\ndeal.cards = 1\nplayers.max = 3\n\
         deck = {{ copies = 2, cards = [{cards}, 'x', 'y', 'z'] }}"
    )
}

/// Each card's name, as the page has it, and its markup.
fn cards(page: &str) -> Vec<(&str, &str)> {
    let cards = page.split("class=\"card\" data-name=\"").skip(1);
    cards.map(|rest| rest.split("</article>").next().unwrap().split_once('"').unwrap()).collect()
}

fn card<'a>(page: &'a str, name: &str) -> &'a str {
    cards(page).into_iter().find(|card| card.0 == name).expect(name).1
}

fn printed(arguments: &str) -> String {
    gofish(&format!("print {arguments} -o -")).ok().out
}

#[test]
fn every_copy_is_printed_after_the_deck_hook() {
    assert_eq!(cards(&printed("")).len(), 52);
    // A category for each player, of four cards twice.
    let page = printed("gofilte --players 4");
    assert_eq!(cards(&page).len(), 32);
    assert_eq!(cards(&page).iter().filter(|card| card.0 == "Say sorry").count(), 2);
    gofish("print gofilte").ok().complains("`--players 6` has 48 cards");
}

#[test]
fn a_french_card_has_as_many_pips_as_its_rank() {
    let page = printed("");
    for (name, pips) in
        (2..=10).map(|rank| (format!("{rank}H"), rank)).chain([("AS".to_owned(), 1)])
    {
        assert_eq!(card(&page, &name).matches("class=\"pip\"").count(), pips, "{name}");
    }
}

#[test]
fn a_card_shows_its_family_its_color_and_its_picture() {
    let page = printed("happy-families");
    let listed: Vec<_> = card(&page, "Mrs Bun").split("<li dir=\"auto\">").skip(1).collect();
    let listed: Vec<_> = listed.iter().map(|item| item.split('<').next().unwrap()).collect();
    assert_eq!(listed, ["Mr Bun", "Master Bun", "Miss Bun"]);
    let page = printed("gofilte");
    for shown in [">Be a Friend<", ">red<", "💐"] {
        assert!(card(&page, "Say sorry").contains(shown), "{shown}");
    }
}

#[test]
fn matches_that_are_to_be_worked_out_are_only_on_the_page_of_answers() {
    let rules = "extends = 'fractions'\ndeal.cards = 1\nplayers.max = 3\n[deck.cards]
        feline = [{ name = 'cat', color = 'red', print = '🐈' }, { name = 'gato', color = 'red', print = '🐈' }]
        canine = [{ name = 'dog', color = 'blue', print = '🐕' }, { name = 'perro', color = 'blue', print = '🐕' }]
        [book]\nsize = 2";
    let page = Folder::new().with("r.toml", rules).run("print r.toml -o -").ok().out;
    // Nothing but the name tells one card from another.
    assert_eq!(card(&page, "cat").replace(">cat<", ">dog<"), card(&page, "dog"));
    assert!(page.contains("<bdi>cat</bdi><span> = </span><bdi>gato</bdi>"));
    assert!(!printed("happy-families").contains("Answers"));
}

#[test]
fn it_replaces_only_its_own_files() {
    let folder = Folder::new().with("pairs.html", "mine");
    folder.run("print pairs").exits(1).complains("didn't write it");
    assert_eq!(folder.read("pairs.html"), "mine");
    folder.run("print").ok().says("Wrote standard.html: 52 cards on 6 sheets of A4 paper");
    folder.run("print --size small").ok().says("on 4 sheets");
    assert!(folder.read("standard.html").contains("--width: 44mm"));
    folder.run("print -o no/such.html").exits(1).complains("there is no such folder");
}

#[test]
fn a_rulesets_name_does_not_lead_out_of_the_folder() {
    let folder = Folder::new().with("r.toml", "name = '../a/b'");
    folder.run("print r.toml").ok();
    assert_eq!(folder.names_in(""), ["a-b.html", "r.toml"]);
}

#[test]
fn markup_stays_text() {
    let rules = pairs_of(r#"{ name = '"><b>', color = '"><b>', print = '<b>' }"#);
    let folder = Folder::new().with("r.toml", format!("name = '<b>'\nsummary = '<b>'\n{rules}"));
    let run = folder.run("print r.toml --backs -o -").ok().never_says("<b>").never_says("<script");
    assert_eq!(cards(&run.out)[0].0, "&quot;&gt;&lt;b&gt;");
}

#[test]
fn an_image_is_found_beside_the_file_that_names_it_and_known_by_its_content() {
    let folder = Folder::new()
        .with("deck/art/a.jpg", b"\x89PNG\r\n")
        .with("deck/b.svg", SVG)
        .with(
            "deck/d.toml",
            pairs_of(r"{ name = 'a', image = 'art\a.jpg' }, { name = 'b', image = 'b.svg' }"),
        )
        .with("r.toml", "extends = 'deck/d.toml'");
    let page = folder.run("print r.toml -o -").ok().out;
    assert!(card(&page, "a").contains("<img src=\"data:image/png;base64,iVBORw0K\""));
    assert!(card(&page, "b").contains("<img src=\"data:image/svg+xml;base64,"));
}

#[test]
fn an_image_that_cannot_be_used_is_refused_at_its_line_and_only_by_print() {
    let folder = Folder::new()
        .with("out.svg", SVG)
        .with("deck/notes.png", "<html><svg>")
        .with("deck/large.png", vec![0; (8 << 20) + 1]);
    let absolute = folder.path("out.svg").display().to_string();
    let mut cases = vec![
        ("../out.svg", "not in or under the folder"),
        (&absolute, "not in or under the folder"),
        ("missing.png", "there is no such file"),
        ("notes.png", "not a PNG"),
        ("large.png", "limit of 8 MiB"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../out.svg", folder.path("deck/link.svg")).unwrap();
        cases.push(("link.svg", "not in or under the folder"));
    }
    for (path, why) in cases {
        folder.write("deck/r.toml", pairs_of(&format!("{{ name = 'a', image = '{path}' }}")));
        folder.run("print deck/r.toml").exits(1).complains(why).complains("deck/r.toml:5");
        folder.run("rules deck/r.toml").ok();
    }
    assert!(!folder.path("r.html").exists());
}

#[test]
fn a_pdf_is_refused_with_how_to_get_one() {
    let folder = Folder::new();
    folder.run("print -o cards.PDF").exits(2).complains("Save as PDF");
    assert!(folder.names_in("").is_empty());
}

#[test]
fn each_set_starts_a_sheet_and_marks_its_cards() {
    let folder = Folder::new().with("w.csv", "dog,Hund\ncat,Katze\n");
    folder.run("print w.csv --sets 7 --backs").ok().says("7 sets of 4 cards on 7 sheets");
    let page = folder.read("w.html");
    for set in 1..=7 {
        assert_eq!(page.matches(&format!("<b class=\"set\">{set}</b>")).count(), 4 + 4);
    }
    assert_eq!(page.matches("<h2>Answers</h2>").count(), 1);
    assert!(!printed("").contains("class=\"set\""));
}

/// What follows each of these in a page's cards, up to a mark, without repeats.
fn distinct<'a>(page: &'a str, before: &str, end: char) -> BTreeSet<&'a str> {
    let values = cards(page).into_iter().filter_map(|(_, card)| card.split_once(before));
    values.map(|(_, rest)| rest.split(end).next().unwrap()).collect()
}

#[test]
fn a_word_cards_color_neither_misleads_nor_gives_its_match_away() {
    let folder = Folder::new()
        .with("pairs.txt", "said\nwhere\nwhich\n")
        .with("hues.txt", "Colors: red, blue, green\nPets: dog, cat, rat\n")
        .with("jobs.txt", "Jobs: vet, cook, spy\nPets: dog, cat, rat\n");
    for (list, colors) in [("pairs.txt", 1), ("hues.txt", 1), ("jobs.txt", 2)] {
        let page = folder.run(&format!("print {list} -o -")).ok().out;
        assert_eq!(distinct(&page, "--color:", ';').len(), colors, "{list}");
    }
}

#[test]
fn a_decks_words_are_of_one_size_and_a_long_one_breaks() {
    let folder = Folder::new().with("w.txt", "a\nhorse\nDonaudampfschifffahrtsgesellschaft\n");
    let page = folder.run("print w.txt -o -").ok().out;
    let sizes = distinct(&page, "class=\"name\" style=\"font-size:calc(", '*');
    let [size] = Vec::from_iter(sizes)[..] else { panic!("the sizes differ") };
    // That is in hundredths of 63 mm, so 8 is 14 points.
    assert!(size.parse::<f64>().unwrap() > 8.0);
}

#[test]
fn direction_marks_leave_no_trace() {
    let folder = Folder::new().with("w.txt", "\u{202b}שלום\u{202c}\n\u{2067}سلام\u{2069}\n");
    folder.run("print w.txt -o -").ok().says("<bdi>שלום</bdi>").never_says("\u{fffd}");
}
