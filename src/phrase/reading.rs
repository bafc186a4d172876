//! Finding a player and a value in a loosely typed line.
//!
//! Every way to pick out the two is tried. A reading stands if the words left over are all filler,
//! and the readings that fit best are kept.

use std::cmp::Reverse;
use std::ops::Range;

use super::lexicon::{Fit, Spellings, best, is_filler, words};
use super::voice::typed_value;
use crate::game::{Ask, Player, View};
use crate::text;

/// The players whom these words may mean, by name, the start of one, or seat number.
pub fn players_meant(view: View, typed: &[String]) -> Vec<(Player, Fit)> {
    let fit = |player: Player| match typed {
        [seat] if *seat == (player.index() + 1).to_string() => Some(Fit::Exact),
        _ => Spellings::of(view.name(player)).fit(typed),
    };
    view.players().filter_map(|player| Some((player, fit(player)?))).collect()
}

/// The asks that a line may mean. A target of None means that the line names nobody.
pub fn asks_meant(view: View, line: &str) -> Vec<Ask> {
    if let Some(ask) = verbatim(view, line) {
        return vec![ask];
    }
    let line = Line::new(line);
    let (deck, phase) = (&view.setup().deck, view.phase());
    let values: Vec<_> =
        phase.asks.iter().map(|(id, _)| (id, Spellings::of_ask(deck, phase, id))).collect();

    let mut readings = Vec::new();
    for (who, target, target_fit) in line.targets(view) {
        for what in line.spans().filter(|what| line.is_covered_by(&who, what)) {
            let is_weak = line.words[what.clone()].iter().all(|word| is_filler(word));
            let is_seat = line.words[who.clone()].iter().any(|word| word.parse::<u8>().is_ok());
            // In "do you have a 2", the "a" is no ace and the "2" no seat.
            if is_weak && !(line.is_last(&what) || line.is_bare(&who, &what) && !is_seat) {
                continue;
            }
            for (value, spellings) in &values {
                let Some(fit) = spellings.fit(&line.words[what.clone()]) else { continue };
                if is_weak && fit != Fit::Exact && !line.is_bare(&who, &what) {
                    continue;
                }
                let is_self = target.is_some() && target == view.viewer();
                // A number is a seat or a rank by its position. A name may be anywhere.
                let is_backward = is_seat && what.start < who.start;
                let rank = (fit, target_fit, is_self, Reverse(who.len() + what.len()), is_backward);
                readings.push((Ask { target, value: *value }, rank));
            }
        }
    }
    let mut asks = best(readings);
    asks.sort_by_key(|ask| (ask.target, ask.value));
    asks.dedup();
    asks
}

/// The form that completion and hints give, which must work whatever characters the names have.
fn verbatim(view: View, line: &str) -> Option<Ask> {
    let line = text::fold(line);
    let rest = line.strip_prefix("ask ")?;
    let named = view.players().filter_map(|player| {
        let rest = rest.strip_prefix(&text::fold(view.name(player)))?.strip_prefix(' ')?;
        Some((Some(player), rest))
    });
    let phase = view.phase();
    named.chain([(None, rest)]).find_map(|(target, rest)| {
        let (value, _) =
            phase.asks.iter().find(|(id, _)| text::same(&typed_value(phase, *id), rest))?;
        Some(Ask { target, value })
    })
}

struct Line {
    words: Vec<String>,
}

impl Line {
    fn new(line: &str) -> Self {
        Self { words: words(line) }
    }

    fn spans(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let length = self.words.len();
        (0..length).flat_map(move |start| (start + 1..=length).map(move |end| start..end))
    }

    /// Each way to read a player from the line, and the reading that there is none.
    fn targets(&self, view: View) -> Vec<(Range<usize>, Option<Player>, Fit)> {
        let mut targets = vec![(0..0, None, Fit::Exact)];
        for who in self.spans() {
            let is_weak = self.words[who.clone()].iter().all(|word| is_filler(word));
            let is_terse = self.words.iter().filter(|word| *word != "ask").count() <= 2
                && self.words[who.clone()].iter().all(|word| word.len() <= 2);
            for (player, fit) in players_meant(view, &self.words[who.clone()]) {
                let is_self = Some(player) == view.viewer();
                if !is_weak || !is_self && (fit == Fit::Exact || is_terse) {
                    // A bare letter is as good as a name, where it can be nothing else.
                    targets.push((
                        who.clone(),
                        Some(player),
                        if is_weak { Fit::Exact } else { fit },
                    ));
                }
            }
        }
        targets
    }

    fn leftovers<'a>(
        &'a self,
        who: &'a Range<usize>,
        what: &'a Range<usize>,
    ) -> impl Iterator<Item = &'a String> {
        let words = self.words.iter().enumerate();
        words.filter(|(at, _)| !who.contains(at) && !what.contains(at)).map(|(_, word)| word)
    }

    fn is_covered_by(&self, who: &Range<usize>, what: &Range<usize>) -> bool {
        let overlap = who.start < what.end && what.start < who.end;
        !overlap && self.leftovers(who, what).all(|word| is_filler(word))
    }

    /// Whether the line has nothing else but "ask".
    fn is_bare(&self, who: &Range<usize>, what: &Range<usize>) -> bool {
        self.leftovers(who, what).all(|word| word == "ask") && self.words[what.clone()] != ["ask"]
    }

    fn is_last(&self, what: &Range<usize>) -> bool {
        self.words[what.end..]
            .iter()
            .all(|word| ["please", "pls", "thanks"].contains(&word.as_str()))
    }
}
