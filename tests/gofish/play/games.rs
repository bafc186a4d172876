//! The shipped games against their rules, and against an independent model's figures.

use crate::support::{Folder, events_of, gofish, in_repo, list, number, simulated, total_score};

#[test]
fn each_rule_holds_on_a_stacked_deck() {
    let folder = in_repo("tests/rules");
    let run = gofish(&format!("check '{}' --games 0", folder.display())).ok();
    assert_eq!(run.out.matches(": ok").count(), std::fs::read_dir(folder).unwrap().count());
}

#[test]
fn every_shipped_ruleset_and_example_passes_check_with_tests_of_its_own() {
    let [games, examples] = ["rulesets", "examples/house-rules"].map(in_repo);
    let arguments = format!("'{}' '{}'", games.display(), examples.display());
    let run = gofish(&format!("check {arguments} --deny-warnings")).ok().never_says(" 0 tests");
    assert_eq!(run.out.matches(": ok").count(), 6 + 26);
    assert_eq!(run.out.lines().count(), 6 + 26, "there is a note:\n{}", run.out);
}

#[test]
fn every_variant_passes_check_and_finishes_its_random_games_at_each_table_size() {
    let folder = in_repo("tests/variants");
    let run = gofish(&format!("check '{}' --deny-warnings --games 10", folder.display()));
    let run = run.ok().never_says(" 0 tests");
    assert_eq!(run.out.matches(": ok").count(), std::fs::read_dir(folder).unwrap().count());
}

#[test]
fn no_example_leaves_a_card_unlaid() {
    for (rules, total) in [("market", 13), ("lay-off", 52), ("action-cards", 13), ("old-shark", 24)]
    {
        for players in [2, 3, 7] {
            let options = format!("{rules} --players {players} --bots random --games 20 --seed 1");
            for game in Folder::new().logged(&options) {
                assert_eq!(total_score(&game), total, "{options}");
            }
        }
    }
}

#[test]
fn the_examples_still_pass_the_tests_that_they_were_released_with() {
    for name in ["liar", "literature"] {
        let released = in_repo(&format!("tests/released/rulesets/{name}.toml"));
        let released = std::fs::read_to_string(released).unwrap();
        let tests = &released[released.find("[[tests]]").unwrap()..];
        let folder = Folder::new().with("r.toml", format!("extends = '{name}'\n{tests}"));
        folder.run("check r.toml --games 0").ok().never_says(" 0 tests");
    }
}

/// A mean and a standard deviation.
type Asks = (f64, f64);

/// The asks in a game of uniformly random play, at 2, 3, 4 and 6
/// players, with the games that each was measured over. They come from a separate model.
const FIGURES: [(&str, f64, [Asks; 4]); 9] = [
    ("standard", 1e4, [(55.19, 3.0), (56.58, 4.7), (70.85, 8.3), (95.64, 15.7)]),
    ("standard --with short", 1e4, [(53.57, 3.4), (53.54, 6.2), (64.69, 10.1), (77.53, 18.1)]),
    ("pairs", 1e4, [(45.42, 5.2), (42.70, 6.4), (53.07, 8.5), (64.33, 13.7)]),
    ("pairs --with jokers", 1e4, [(48.60, 4.9), (46.18, 6.4), (56.88, 8.6), (70.08, 14.5)]),
    ("easy", 1e4, [(6.47, 1.8), (17.33, 5.2), (28.90, 8.4), (51.69, 14.0)]),
    ("hard", 4e3, [(78.88, 9.4), (137.76, 33.4), (211.22, 49.2), (342.15, 76.1)]),
    ("second-round", 4e3, [(59.57, 3.4), (86.65, 13.5), (150.10, 36.5), (521.89, 309.1)]),
    ("gofilte", 1e4, [(0.0, 0.0), (20.29, 4.0), (28.10, 4.7), (39.57, 5.7)]),
    ("gofilte --with first-out", 1e4, [(0.0, 0.0), (11.69, 7.0), (23.01, 12.6), (61.11, 26.7)]),
];

#[test]
fn random_play_takes_as_many_asks_as_the_model() {
    for (rules, measured, cells) in FIGURES {
        let seated = [2, 3, 4, 6].into_iter().zip(cells).filter(|(_, (mean, _))| *mean > 0.0);
        for (players, (mean, sd)) in seated {
            let games = if rules == "second-round" { 1200.0 / f64::from(players) } else { 4000.0 };
            let result =
                simulated(&format!("{rules} --players {players} --games {games} --bots random"));
            let ours = number(&result["asks"]["mean"]);
            let error = sd * (1.0 / games + 1.0 / measured).sqrt();
            assert!((ours - mean).abs() < 4.0 * error, "{rules} at {players}: {ours}, not {mean}");
        }
    }
}

#[test]
fn cards_are_dealt_singly_from_the_dealers_left_who_starts() {
    for (players, each) in [(2, 7), (3, 7), (4, 5), (10, 5)] {
        for game in Folder::new().logged(&format!("--players {players} --games 4 --seed 2")) {
            let seat =
                |place: usize| (game["dealer"].as_u64().unwrap() as usize + 1 + place) % players;
            for (place, deal) in events_of(&game, "deal").into_iter().enumerate() {
                let mut cards = (0..each).map(|round| &game["deck"][round * players + place]);
                assert_eq!(deal["player"], seat(place));
                assert_eq!(list(&deal["cards"]).len(), each);
                assert!(cards.all(|card| list(&deal["cards"]).contains(card)));
            }
            assert_eq!(events_of(&game, "ask")[0]["player"], seat(0));
        }
    }
}

#[test]
fn the_first_dealer_is_chosen_at_random() {
    let openings: Vec<String> =
        (0..20).map(|seed| gofish(&format!("play --seed {seed}")).ok().out).collect();
    for dealer in ["You deal", "Marlin deals", "Coral deals"] {
        assert!(openings.iter().any(|opening| opening.contains(dealer)), "{dealer}");
    }
}

#[test]
fn easy_deals_the_whole_deck_and_warns_a_table_of_two() {
    let games = Folder::new().logged("easy --players 3 --games 1 --seed 1");
    let sizes: Vec<usize> =
        events_of(&games[0], "deal").iter().map(|deal| list(&deal["cards"]).len()).collect();
    assert_eq!(sizes, [18, 17, 17]);
    gofish("play easy --players 2").ok().says("whoever starts can't lose");
    gofish("play easy --players 3").ok().never_says("can't lose");
}

#[test]
fn second_round_seats_six_at_most_and_conflicts_with_short() {
    gofish("simulate second-round --players 7").exits(2).complains("for 2 to 6 players");
    for rules in ["second-round --with short", "standard --with short --with second-round"] {
        gofish(&format!("play {rules}"))
            .exits(2)
            .complains("`second-round` conflicts with `short`");
    }
    assert_eq!(simulated("hard --with second-round --games 20")["stalled"], 0);
}

#[test]
fn gofilte_plays_a_category_of_four_pairs_for_each_player_up_to_six() {
    const CATEGORIES: [&str; 6] = [
        "Give Tzedakah",
        "Be a Friend",
        "Welcome Guests",
        "Be Kind to Animals",
        "Honor Elders",
        "Take Care of the Earth",
    ];
    for (options, categories) in
        [("--players 3", 3), ("--players 8", 6), ("--set params.categories=4", 4)]
    {
        let folder = Folder::new();
        folder.logged(&format!("gofilte {options} --games 1"));
        let header = &folder.json_lines("log.jsonl")[0];
        let cards = list(&header["cards"]);
        assert_eq!(cards.len(), 8 * categories);
        for card in cards {
            assert!(CATEGORIES[..categories].contains(&card["category"].as_str().unwrap()));
            assert_eq!(cards.iter().filter(|other| *other == card).count(), 2);
            assert_eq!(cards.iter().filter(|other| other["color"] == card["color"]).count(), 8);
        }
    }
}

#[test]
fn gofilte_refuses_a_choice_that_leaves_no_pile() {
    gofish("play gofilte --players 8 --set params.categories=5")
        .exits(2)
        .complains("leaves no GoFilte Fish pile");
    gofish("play gofilte --set params.categories=7").exits(1).complains("1 to 6 categories");
    gofish("play gofilte --set params.categories=Fish").exits(1).complains("no category \"Fish\"");
    gofish("play gofilte --players 2").exits(2).complains("for 3 to 8 players");
}

#[test]
fn standard_in_rhai_gives_the_same_events_as_standard() {
    // The same seed deals the same deck, and the standard game's decisions are typed into both.
    let [keys, script] =
        ["standard", "standard-in-rhai"].map(|name| gofish::Ruleset::load(name).unwrap());
    for seed in 0..200 {
        let names = &["Ann", "Bob", "Cy", "Di", "Ed"][..2 + seed as usize % 4];
        let [mut plain, mut scripted] =
            [&keys, &script].map(|ruleset| gofish::Game::new(ruleset, names, seed).unwrap());
        while let Some(decision) = plain.suggest(gofish::Level::Random).unwrap() {
            if seed < 8 {
                assert_eq!(plain.legal(), scripted.legal());
            }
            plain.decide(&decision).unwrap();
            scripted.decide(&decision).unwrap();
        }
        for player in 0..names.len() {
            assert_eq!(plain.story(Some(player)), scripted.story(Some(player)), "seed {seed}");
        }
    }
}
