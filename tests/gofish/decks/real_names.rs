//! Typed asks, with the names that people's own decks have.

use super::print::pairs_of;
use crate::support::{Folder, Run, gofish};

/// Ann's line to Bob, at a table where anything may be asked for.
fn ask(cards: &str, keys: &str, line: &str) -> Run {
    let rules = format!("ask.must_hold = false\nask.bluff = true\n{keys}\n{}", pairs_of(cards));
    let play = "play r.toml --humans Ann --players 2 --seed 1 --bots random";
    Folder::new().with("r.toml", rules).typing(play, format!("{line}\n")).ok()
}

fn assert_asks(cards: &str, cases: &[(&str, &str)]) {
    for (line, name) in cases {
        let run = ask(cards, "", line);
        let asked = run.out.split("You ask Marlin for ").nth(1).unwrap_or_default();
        assert!(asked.trim_start_matches('"').starts_with(name), "{line}:\n{}", run.out);
    }
}

#[test]
fn words_may_come_in_any_order_but_their_own_comes_first() {
    let cards =
        "'Father (Baker)', 'Father (Smith)', 'Son (Baker)', 'Dog Bites Man', 'Man Bites Dog'";
    assert_asks(
        cards,
        &[
            ("marlin baker father", "Father (Baker)"),
            ("father baker marlin", "Father (Baker)"),
            ("Marlin, do you have the Smiths' father?", "Father (Smith)"),
            ("marlin son of the baker", "Son (Baker)"),
            ("marlin man bites dog", "Man Bites Dog"),
            ("marlin dog bites man", "Dog Bites Man"),
        ],
    );
    ask(cards, "", "marlin father").says("Do you mean").never_says("You ask");
    ask(cards, "", "marlin smith son").never_says("You ask");
}

#[test]
fn dashes_quotes_widths_and_special_letters_do_not_matter() {
    assert_asks(
        "'Baden–Baden', '„Faust“', 'Kırmızı', 'Maður', 'Straße', '猫', 'ＡＢＣ'",
        &[
            ("marlin baden-baden", "Baden–Baden"),
            ("marlin — baden baden", "Baden–Baden"),
            ("marlin faust", "„Faust“"),
            ("marlin «kirmizi»", "Kırmızı"),
            ("marlin madur", "Maður"),
            ("marlin strasse", "Straße"),
            ("marlin，「猫」？", "猫"),
            ("marlin abc", "ＡＢＣ"),
        ],
    );
}

#[test]
fn a_quoted_word_is_never_filler_and_a_mark_may_be_a_name() {
    assert_asks(
        "'the', 'you', 'me', 'cat', '?', '-'",
        &[
            ("marlin, do you have \"the\" for me?", "the"),
            ("marlin, is 'you' at home?", "you"),
            ("marlin, do you have „the“ ?", "the"),
            ("\"Marlin, do you have a cat?\"", "cat"),
            ("marlin - do you have a cat ?", "cat"),
            ("marlin ?", "?"),
            ("marlin -", "-"),
            ("marlin, do you have \"?\"?", "?"),
        ],
    );
}

#[test]
fn a_value_that_only_one_name_has_names_it_unless_it_is_the_answer() {
    let cards = "{ name = 'ねこ', reading = 'neko', kind = 'pet', print = '🐈' }, \
        { name = 'いぬ', reading = 'inu', kind = 'pet' }, { name = 'くま', reading = 'x' }";
    assert_asks(cards, &[("marlin neko", "ねこ"), ("inu, marlin?", "いぬ"), ("marlin x", "x")]);
    ask(cards, "", "marlin pet").never_says("You ask");
    ask(cards, "", "marlin 🐈").never_says("You ask");
    ask(cards, "ask.say = 'name'", "marlin neko").never_says("You ask").never_says("ねこ`?");
}

#[test]
fn no_bot_takes_a_cards_name() {
    ask("'marlin', 'Brain Coral'", "", "").says("2 Finn");
    gofish("play --seed 1").ok().says("2 Marlin");
}

#[test]
fn a_correction_never_turns_a_word_of_the_deck_into_another() {
    let typing = |line| Folder::new().typing("play --seed 12", format!("{line}\n")).ok();
    for line in ["marlin hearts", "Marlin, do you have a heart?"] {
        typing(line).says("Here you ask by rank, not by suit.").never_says("Do you mean");
    }
    typing("marlin ace of hearts").says("Do you mean `marlin A`?");
    let cards = "{ name = 'house', kind = 'field mouse' }, { name = 'vole', kind = 'field mouse' }";
    ask(cards, "", "marlin mouse").never_says("Do you mean");
    ask(cards, "", "marlin hoose").says("Do you mean `marlin house`?");
}
