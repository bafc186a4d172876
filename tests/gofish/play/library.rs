//! The library's public items.

use gofish::{Error, Game, Level, Ruleset, Simulation};

use crate::support::{Folder, number, simulated};

#[test]
fn a_bad_decision_is_an_error_of_its_own_kind_and_changes_nothing() {
    let mut game = Game::new(&Ruleset::load("standard").unwrap(), &["Ann", "Bob"], 1).unwrap();
    let asker = game.awaited().unwrap();
    let story = game.story(None);
    let own_self = format!("ask {} 7", ["Ann", "Bob"][asker]);
    assert!(matches!(game.decide("banana"), Err(Error::NotUnderstood(_))));
    assert_eq!(game.decide(&own_self), Err(Error::Refused("You can't ask yourself.".to_owned())));
    assert_eq!(game.awaited(), Some(asker));
    assert_eq!(game.story(None), story);
    assert_eq!(game.hand(asker).len(), 7);
    assert!(game.hand(2).is_empty());
    assert!(game.winners().is_empty());
    assert!(game.question().is_none());
}

#[test]
fn what_cannot_be_played_is_an_error() {
    assert!(matches!(Ruleset::load("nonesuch"), Err(Error::Ruleset(_))));
    let ruleset = Ruleset::load_with("standard", &[], &["deal.cards=9"]).unwrap();
    assert_eq!(ruleset.table_sizes(), [2, 3, 4, 5]);
    for players in [0, 1, 6, 300] {
        assert!(Game::new(&ruleset, &vec!["Ann"; players], 1).is_err());
        assert!(Simulation::new(&ruleset, &vec![Level::Random; players]).run(1).is_err());
    }
}

#[test]
fn a_rulesets_problems_have_codes_and_places() {
    let folder = Folder::new()
        .with("bad.toml", "[deal]\n  crads = 5\n")
        .with("odd.rhai", "\nfn on_strat(game) {}\n");
    let problems = |ruleset: &str, set: &[&str]| -> Vec<_> {
        let problems = Ruleset::problems(ruleset, &[], set).into_iter();
        problems.map(|problem| (problem.code, problem.is_error, problem.place)).collect()
    };
    let [bad, odd] = ["bad.toml", "odd.rhai"].map(|name| folder.path(name).display().to_string());
    assert_eq!(problems(&bad, &[]), [("unknown-key", true, Some((bad.clone(), 2, 3)))]);
    assert_eq!(problems(&odd, &[]), [("misnamed-hook", false, Some((odd.clone(), 2, 4)))]);
    assert_eq!(problems("standard", &["deal.crads=5"]), [("unknown-key", true, None)]);
    assert_eq!(problems("standard", &[]), []);
}

#[test]
fn every_legal_decision_can_be_typed_as_it_is_given() {
    for name in
        ["liar", "literature", "happy-families", "color-pairs", "sight-words", "ask-everyone"]
    {
        let ruleset = Ruleset::load(name).unwrap();
        let names = &["Ann", "Anne", "Bo Peep", "Ace", "Ask", "Zoë"][..ruleset.table_sizes()[0]];
        let mut game = Game::new(&ruleset, names, 3).unwrap();
        for turn in 0..150 {
            let legal = game.legal().unwrap();
            let Some(decision) = legal.get(turn * 7 % legal.len().max(1)) else { break };
            assert_eq!(game.decide(decision), Ok(()), "{name}: {decision}");
        }
    }
}

#[test]
fn a_simulation_agrees_with_the_command() {
    let ruleset = Ruleset::load("pairs").unwrap();
    let summary =
        Simulation::new(&ruleset, &[Level::Sharp, Level::Casual]).seed(1).run(50).unwrap();
    let result = simulated("pairs --bots sharp,casual --games 50");
    assert_eq!(summary.games(), 50);
    assert_eq!(summary.stalled(), 0);
    assert!((summary.mean_asks() - number(&result["asks"]["mean"])).abs() < 1e-9);
    assert!((summary.win_shares()[0] - number(&result["by_player"][0]["win_share"])).abs() < 1e-9);
}

#[test]
fn two_players_cannot_have_one_name() {
    let ruleset = Ruleset::load("standard").unwrap();
    for names in [["Ann", "Ann"], ["Zoë", " ZOE\u{308}"], ["Bo Peep", "bo  peep"]] {
        assert!(matches!(Game::new(&ruleset, &names, 1), Err(Error::SameName(_))), "{names:?}");
    }
}

#[test]
fn a_clone_plays_on_by_itself_even_from_the_middle_of_a_move() {
    let mut game = Game::new(&Ruleset::load("liar").unwrap(), &["Ann", "Bob", "Cy"], 5).unwrap();
    for _ in 0..40 {
        let mut copy = game.clone();
        let legal = game.legal().unwrap();
        copy.decide(legal.last().unwrap()).unwrap();
        assert_eq!(game.legal().unwrap(), legal);

        let mut twin = game.clone();
        game.decide(&legal[0]).unwrap();
        twin.decide(&legal[0]).unwrap();
        assert_eq!(game.story(Some(0)), twin.story(Some(0)));
    }
}
