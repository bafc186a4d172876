//! The marks that show which blocks have run change nothing else.

use std::path::Path;

use crate::bot::Level;
use crate::game::{Event, Mode, PrintSink, Seed, Work};
use crate::ruleset::{FileSource, Ruleset, SHIPPED, Selection};
use crate::script::{self, Coverage};
use crate::simulate::Plan;

const EVERY_FORM: &str = r#"
    const TWICE = |n| n * 2;
    fn on_ask(game, ask) {
        let hand = game.hand(ask.player);
        let low = hand.filter(|card| hand.some(|other| other.value > card.value));
        low.sort(|a, b| a.value - b.value);
        let sum = low.reduce(|sum, card| { sum + card.value }, 0);
        let maps = low.map(|card| #{ name: `a ${card} of ${low.map(|other| other.suit)}` });
        let add = |n| sum += n;
        add.call(TWICE.call(2) | 1);
        switch low.len() {
            0 | 1 => sum += 1,
            2 if ask.hit || ask.lucky => return,
            3 => { sum += 3 }
            4 => if ask.hit { sum = 0 } else { sum -= 1 },
            _ => maps.for_each(|| this.name += "!") // The last.
        }
        for card in low { sum += card.value; }
        do { sum -= 7; } while sum > 0;
        game.say(`${sum} ${maps}`);
    }
"#;

fn played(ruleset: &Ruleset) -> (Work, Vec<Event>) {
    let bots = vec![Level::Casual; ruleset.default_players(0)];
    let plan = Plan { ruleset, bots, seed: Seed(1), games: 0..1 };
    let mut table = plan.card_table(Mode::Unattended, PrintSink::Off).unwrap();
    let (game, _) = table.play(0).unwrap();
    (game.work(), game.events().to_vec())
}

#[test]
fn a_covered_game_has_the_same_events_and_work() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("r.rhai"), EVERY_FORM).unwrap();
    let load =
        |name, folder| Ruleset::load(&Selection::of(name), FileSource::Disk(folder)).unwrap();
    let shipped = SHIPPED.iter().map(|shipped| load(shipped.name, Path::new("")));
    for ruleset in
        shipped.chain([load("r.rhai", folder.path())]).filter(|ruleset| !ruleset.scripts.is_empty())
    {
        let coverage = Coverage::default();
        let covered = ruleset.clone().covered_by(Some(coverage.clone()));
        covered.interpreter(PrintSink::Off).unwrap();
        assert!(!coverage.unreached().is_empty(), "{} isn't marked", ruleset.name);
        script::with_stack(|| assert_eq!(played(&covered), played(&ruleset), "{}", ruleset.name));
    }
}
