//! The rulesets that properties are tried on.

use std::path::Path;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;

use crate::game::{Binding, Deal, Game, Mode, PrintSink, Seed};
use crate::ruleset::{FileSource, Ruleset, SHIPPED, Selection};
use crate::simulate::Plan;

/// A ruleset at a table of some size.
#[derive(Debug, Clone)]
pub struct Case {
    pub selection: Selection,
    pub players: usize,
    pub seed: Seed,
}

impl Case {
    pub fn ruleset(&self) -> Option<Ruleset> {
        Ruleset::load(&self.selection, FileSource::Disk(Path::new(""))).ok()
    }

    /// None if it can't be played.
    pub fn binding(&self) -> Option<Rc<Binding>> {
        self.ruleset()?.binding(&Plan::names(self.players), PrintSink::Off).ok()
    }

    pub fn deal(&self, binding: &Rc<Binding>, mode: Mode) -> Game {
        Game::new(binding, Deal::first(&binding.setup, self.seed), mode, PrintSink::Off).unwrap()
    }
}

/// Every shipped game and example, alone and with each of its variations, at every table size.
pub fn shipped() -> Vec<Case> {
    let mut cases = Vec::new();
    for shipped in SHIPPED {
        let alone = Case { selection: Selection::of(shipped.name), players: 0, seed: Seed(0) };
        let own = alone.ruleset().unwrap().variations.into_iter().filter(|it| it.is_own);
        for with in own.map(|variation| vec![variation.name]).chain([Vec::new()]) {
            let case =
                Case { selection: Selection { with, ..alone.selection.clone() }, ..alone.clone() };
            for players in case.ruleset().unwrap().table_sizes() {
                cases.push(Case { players, seed: Seed(cases.len() as u64), ..case.clone() });
            }
        }
    }
    cases
}

const KEYS: [(&str, &[&str]); 21] = [
    ("deck.copies", &["1", "1", "2", "3"]),
    ("deck.jokers", &["0", "1", "2"]),
    ("deck.remove", &["[]", "['7S']", "[{ suit = 'clubs' }]", "[{ rank = ['J', 'Q', 'K'] }]"]),
    ("deal.cards", &["1", "3", "5", "all", "{ 2 = 6, 3 = 2 }"]),
    ("ask.by", &["rank", "name", "suit", "color", "['color', 'rank']"]),
    ("ask.must_hold", &["true", "false", "rank", "suit"]),
    ("ask.empty_handed", &["true", "false"]),
    ("ask.who", &["anyone", "anyone", "everyone"]),
    ("ask.give", &["all", "1", "2"]),
    ("book.by", &["rank", "name", "suit", "['color', 'rank']"]),
    ("book.size", &["1", "2", "3", "4", "9", "all", "none"]),
    ("book.face", &["up", "down"]),
    ("turn.after_hit", &["again", "pass"]),
    ("turn.draw", &["0", "1", "3", "until-found"]),
    ("turn.lucky", &["asked", "any-book", "never"]),
    ("turn.next", &["left", "asked"]),
    ("refill.below", &["0", "1", "4"]),
    ("refill.to", &["deal", "0", "1", "6"]),
    ("refill.when", &["at-once", "own-turn"]),
    ("end.when", &["played-out", "hand-empty", "pond-empty", "['hand-empty', 'pond-empty']"]),
    ("end.winner", &["most-points", "['fewest-cards', 'fewest-points']"]),
];

/// Any playable combination of keys, alone or under a script.
pub fn generated() -> impl Strategy<Value = Case> {
    let setting = |(key, values): (&'static str, &'static [&str])| {
        prop::option::of(select(values).prop_map(move |value| format!("{key}={value}")))
    };
    let base = select(&["standard", "standard", "standard", "liar", "second-round"][..]);
    let case = (base, Vec::from(KEYS.map(setting)), 2..=6_usize, any::<u32>()).prop_map(
        |(base, set, players, seed)| {
            let set = set.into_iter().flatten().chain(["end.max_moves=200".to_owned()]).collect();
            Case {
                selection: Selection { set, ..Selection::of(base) },
                players,
                seed: Seed(seed.into()),
            }
        },
    );
    case.prop_filter("it can be played", |case| case.binding().is_some())
}
