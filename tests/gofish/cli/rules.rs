//! `gofish rules`: what it makes of the keys, and of an author's own words.

use crate::support::{Folder, gofish, in_repo};

#[test]
fn rules_cover_the_edge_cases_and_follow_the_keys() {
    gofish("rules")
        .ok()
        .says("If you draw what you asked for, show it and ask again.")
        .says("run out of cards")
        .says("pond is empty")
        .says("the win is shared");
    gofish("rules --set deal.cards=9 --set turn.next=asked")
        .ok()
        .says("9 cards to each player")
        .says("the player you asked goes next");
    gofish("rules --with short").ok().never_says("run out of cards").says("fewest cards");
    gofish("rules gofilte")
        .ok()
        .says("\"GoFilte Fish!\"")
        .never_says("ask again")
        .says("one category for each player");
}

#[test]
fn an_attributes_letter_case_changes_no_rules_text() {
    let text = |by: &str| {
        let keys = format!("ask.by = '{by}'\nask.must_hold = false");
        Folder::new().with("r.toml", keys).run("rules r.toml").ok().out
    };
    assert_eq!(text("NAME"), text("name"));
}

#[test]
fn rules_promise_no_draw_to_a_lone_player() {
    gofish("rules --set refill.to=0")
        .ok()
        .says("if there is one and someone else still holds cards");
}

#[test]
fn rules_cover_wider_asks_teams_matches_and_piles() {
    for (keys, words) in [
        ("ask.who=left", "the nearest player on your left"),
        ("ask.who=right", "no more cards can change hands"),
        ("ask.bluff=true", "bluff"),
        ("ask.empty_target=true", "ask a player who has no cards"),
        ("ask.say=name", "Don't say what the match is"),
        ("players.teams=2", "for 4, 6, 8 or 10 players"),
        ("players.teams=3", "the team with the most wins"),
        ("match.points=15", "someone on 15 points or more"),
        ("match.deals=3", "lasts for 3 deals"),
        ("piles.market=up", "the market, whose cards lie face up"),
        ("'text.ask=\"{target}, ¿tienes {what}?\"'", "¿tienes"),
    ] {
        gofish(&format!("rules --set {keys}")).ok().says(words);
    }
    let silent = Folder::new().with("r.toml", "ask.who = 'nobody'");
    silent.run("rules r.toml").ok().never_says("ask").never_says("miss");
}

#[test]
fn rules_keep_a_top_comments_paragraphs_and_lists_and_fill_in_params() {
    let ruleset = "params = { target = 9 }
rhai = '''
// Race to {params.target},
// not {params.other}.
//
// - One item,
//   and its end.
// - Another.
fn is_over(game, over) { game.points(0) >= params.target }'''";
    let out = Folder::new().with("r.toml", ruleset).run("rules r.toml").ok().out;
    let words = out.split_once("House rule. ").unwrap().1;
    assert!(
        words.starts_with(
            "Race to 9, not {params.other}.\n\n- One item, and its end.\n- Another.\n"
        )
    );
}

#[test]
fn rules_say_which_cards_to_use() {
    for (rules, words) in [
        ("literature", "Take out the eights. That makes 48 cards."),
        ("pairs --with jokers", "Add these: 2 × Joker. That makes 54 cards."),
        ("--set deck.copies=2", "Use 2 ordinary decks"),
        (
            "--set \"deck.remove=[{suit='clubs'},'KH']\" --set book.size=all",
            "Take out the clubs and the king of hearts.",
        ),
        ("animals", "Use 2 of each of these, which makes 24 cards: Dog, Cat,"),
        ("gofilte --players 4", "- Be Kind to Animals: Feed the birds,"),
    ] {
        gofish(&format!("rules {rules}")).ok().says(words);
    }
}

#[test]
fn nothing_is_said_that_cannot_arise() {
    gofish("rules").ok().never_says("Now and then");
    gofish("rules literature").ok().never_says("pond").never_says("one more than");
    gofish("rules easy").ok().never_says("pond").says("one more than others");
    gofish("rules second-round").ok().never_says("don't have to hold");
    gofish("rules --set ask.by=name --set ask.must_hold=false")
        .ok()
        .says("any card that isn't in your own hand")
        .never_says("don't have to hold");
    gofish("rules spanish-animals").ok().never_says("dog, el perro").never_says("row");
}

#[test]
fn no_games_rules_name_a_file_or_a_key() {
    for folder in ["rulesets", "examples/house-rules"] {
        for entry in std::fs::read_dir(in_repo(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "toml") {
                let name = path.file_stem().unwrap().to_str().unwrap();
                let run = gofish(&format!("rules {name} --set end.max_moves=999")).ok();
                for word in [".rhai", ".toml", ".csv", "params", "max_moves", "hasn't written"] {
                    assert!(!run.out.contains(word), "{name}: {word}");
                }
            }
        }
    }
}

#[test]
fn an_author_may_replace_or_drop_any_paragraph() {
    let ruleset = "summary = 'Mine.'
        params.prize = 'a biscuit'
        ask.must_hold = false
        [manual]
        aim = 'Win {params.prize}.'
        setup = 'Deal.'
        asking = 'Ask.'
        miss = ''
        scoring = 'Score.'
        empty_hand = ''
        end = 'Stop.'";
    let run = Folder::new().with("r.toml", ruleset).run("rules r.toml").ok();
    let paragraphs: Vec<&str> = run.out.trim().split("\n\n").collect();
    let expected = [
        "r - Mine.",
        "The aim. Win a biscuit.",
        "Setting up. Deal.",
        "Your turn. Ask.",
        "Scoring. Score.",
        "The end. Stop.",
    ];
    assert_eq!(paragraphs, expected);
    assert_eq!(run.err, "");
}

#[test]
fn a_phase_has_paragraphs_of_its_own() {
    gofish("rules second-round --set 'phases.memory.manual.end=Shout.'")
        .ok()
        .says("Lay nothing down in this round. Shout.")
        .says("The first round ends when");
}

#[test]
fn a_paragraph_that_names_no_param_gets_a_warning() {
    let folder = Folder::new().with("r.toml", "manual.aim = 'Reach {params.goal}.'");
    folder.run("check r.toml --games 0").complains("`{params.goal}` names no param");
}
