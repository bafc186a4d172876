//! The rulesets that properties are tried on.

use std::fmt;
use std::path::Path;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;

use crate::bot::Level;
use crate::game::{Binding, Deal, Game, Mode, PrintSink, Seed};
use crate::record::{RecordedGame, Seat};
use crate::ruleset::{FileSource, Ruleset, SHIPPED, Selection};
use crate::simulate::Plan;

/// A ruleset at a table that it can be played at.
///
/// Loading takes longer than most games do, so a case keeps its ruleset and shares it with others.
#[derive(Clone)]
pub struct Case {
    pub ruleset: Rc<Ruleset>,
    pub players: usize,
    pub seed: Seed,
}

impl Case {
    /// None if it can't be played.
    pub fn new(selection: &Selection, players: usize, seed: Seed) -> Option<Self> {
        let ruleset = load(selection)?;
        let is_playable = ruleset.binding(&Plan::names(players), PrintSink::Off).is_ok();
        is_playable.then_some(Self { ruleset, players, seed })
    }

    /// A new one each time, whose scripts remember nothing yet.
    pub fn binding(&self) -> Rc<Binding> {
        self.ruleset.binding(&Plan::names(self.players), PrintSink::Off).unwrap()
    }

    pub fn deal(&self, binding: &Rc<Binding>, mode: Mode) -> Game {
        Game::new(binding, Deal::first(&binding.setup, self.seed), mode, PrintSink::Off).unwrap()
    }

    /// A game with so many people in the first seats, and casual bots in the rest.
    pub fn seat(&self, people: usize) -> RecordedGame {
        let binding = self.binding();
        let bot = |seat| (seat >= people).then_some(Level::Casual);
        let names = Plan::names(self.players).into_iter().enumerate();
        let seats = names.map(|(seat, name)| Seat { name, bot: bot(seat), hands_won: 0 }).collect();
        let deal = Deal::first(&binding.setup, self.seed);
        let ruleset = Rc::clone(&self.ruleset);
        RecordedGame::begin(ruleset, &binding, Path::new(""), seats, deal, PrintSink::Off).unwrap()
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { ruleset, players, seed } = self;
        write!(formatter, "{} --players {players} --seed {}", ruleset.selection, seed.0)
    }
}

fn load(selection: &Selection) -> Option<Rc<Ruleset>> {
    Ruleset::load(selection, FileSource::current_folder()).ok().map(Rc::new)
}

/// Every shipped game and example, alone and with each of its variations, at every table size.
pub fn shipped() -> Vec<Case> {
    let mut rulesets = Vec::new();
    for shipped in SHIPPED {
        let alone = load(&Selection::of(shipped.name)).unwrap();
        for variation in alone.variations.iter().filter(|variation| variation.is_own) {
            let with = vec![variation.name.clone()];
            rulesets.push(load(&Selection { with, ..Selection::of(shipped.name) }).unwrap());
        }
        rulesets.push(alone);
    }

    let mut cases = Vec::new();
    for ruleset in rulesets {
        for players in ruleset.table_sizes() {
            let seed = Seed(cases.len() as u64);
            cases.push(Case { ruleset: Rc::clone(&ruleset), players, seed });
        }
    }
    cases
}

/// The same, but only at the smallest, the middle and the largest table of each.
pub fn shipped_at_three_sizes() -> Vec<Case> {
    let mut cases = shipped();
    cases.retain(|case| {
        let sizes = case.ruleset.table_sizes();
        let last = sizes.len() - 1;
        [sizes[0], sizes[last / 2], sizes[last]].contains(&case.players)
    });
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

/// A key set to one of its values, or left alone.
pub fn setting(
    (key, values): (&'static str, &'static [&str]),
) -> impl Strategy<Value = Option<String>> {
    prop::option::of(select(values).prop_map(move |value| format!("{key}={value}")))
}

/// Any playable combination of keys, alone or under a script.
pub fn generated() -> impl Strategy<Value = Case> {
    let base = select(&["standard", "standard", "standard", "liar", "second-round"][..]);
    let parts = (base, Vec::from(KEYS.map(setting)), 2..=6_usize, any::<u32>());
    parts.prop_filter_map("it can be played", |(base, set, players, seed)| {
        let set = set.into_iter().flatten().chain(["end.max_moves=200".to_owned()]).collect();
        Case::new(&Selection { set, ..Selection::of(base) }, players, Seed(seed.into()))
    })
}
