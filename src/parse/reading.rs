//! Finding a player and a value in a loosely typed line.
//!
//! Every way to pick out the two is tried. A reading stands if the words left over are all filler,
//! and the readings that fit best are kept.

use std::cmp::Reverse;
use std::ops::Range;

use super::lexicon::{Fit, Spellings, best, is_filler, other_names, plain, words};
use crate::card::{GroupId, NAME};
use crate::game::{Ask, Player, View};
use crate::text;
use crate::wording::{Narrator, typed_value};

/// Longer than any ask, label or choice, however politely it is put.
pub const MAX_WORDS: usize = 60;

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
    let (deck, phase) = (&view.setup().deck, view.phase());
    let values: Vec<_> =
        phase.asks.iter().map(|(id, _)| (id, Spellings::of_ask(deck, phase, id))).collect();
    let aliases = aliases(view);
    let line = Line::new(line, |mark| values.iter().any(|(_, it)| it.any(|words| words == [mark])));

    if line.words.len() > MAX_WORDS {
        return Vec::new();
    }

    let mut readings = Vec::new();
    for (who, target, target_fit) in line.targets(view) {
        for what in line.spans().filter(|what| line.is_covered_by(&who, what)) {
            let is_weak = line.is_weak(&what);
            let is_seat = line.words[who.clone()].iter().any(|word| word.parse::<u8>().is_ok());
            // In "do you have a 2", the "a" is no ace and the "2" no seat.
            if is_weak && !(line.is_last(&what) || line.is_bare(&who, &what) && !is_seat) {
                continue;
            }
            let (typed, content) = (&line.words[what.clone()], line.content(&what));
            let named = values.iter().filter_map(|(value, spellings)| {
                let fits = spellings.fit(typed).into_iter();
                Some((value, fits.chain(spellings.fit_in_any_order(&content)).min()?, false))
            });
            let by_alias = aliases.iter().filter_map(|(value, spellings)| {
                Some((value, spellings.fit(typed).filter(|fit| *fit <= Fit::Close)?, true))
            });
            for (value, fit, is_alias) in named.chain(by_alias) {
                if is_weak && fit != Fit::Exact && !line.is_bare(&who, &what) {
                    continue;
                }
                let is_self = target.is_some() && target == view.viewer();
                // A number is a seat or a rank by its position. A name may be anywhere.
                let is_backward = is_seat && what.start < who.start;
                let length = Reverse(who.len() + what.len());
                let rank = (fit, target_fit, is_self, length, is_alias, is_backward);
                readings.push((Ask { target, value: *value }, rank));
            }
        }
    }
    let mut asks = best(readings);
    asks.sort_by_key(|ask| (ask.target, ask.value));
    asks.dedup();
    asks
}

/// Where cards are asked for by name, what else names one. That may be the very answer that the
/// players are to work out.
fn aliases(view: View) -> Vec<(GroupId, Spellings)> {
    let asks = &view.phase().asks;
    if asks.attributes != [NAME] || Narrator::plain(view).hides_matches() {
        return Vec::new();
    }
    let names = other_names(&view.setup().deck).into_iter();
    names.filter_map(|(card, spellings)| Some((asks.of(card)?, spellings))).collect()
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

/// Single quotes around one word, as double ones. Any other may be an apostrophe.
fn with_double_quotes(line: &str) -> String {
    let requoted = line.split_whitespace().map(|token| {
        let word = token.trim_end_matches(['?', '.', '!', ',']);
        let inner = word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        inner.map_or_else(|| token.to_owned(), |inner| format!("\"{inner}\""))
    });
    requoted.collect::<Vec<_>>().join(" ")
}

struct Line {
    words: Vec<String>,
    /// For each word, whether it may be passed over.
    is_filler: Vec<bool>,
}

impl Line {
    /// `is_name` says whether a mark such as `?` can be asked for.
    fn new(line: &str, is_name: impl Fn(&str) -> bool) -> Self {
        let line = with_double_quotes(&plain(line));
        let mut read = Vec::new();
        let parts: Vec<&str> = line.split('"').collect();
        for (at, part) in parts.iter().enumerate() {
            // Quotes around a longer phrase, or a whole ask, leave its filler as it is.
            let is_quoted = at % 2 == 1
                && at + 1 < parts.len()
                && words(part).iter().all(|word| is_filler(word));
            for token in part.split_whitespace() {
                let words = words(token);
                let marks = [token, token.strip_suffix(['?', '.', '!']).unwrap_or(token)];
                let is_question_mark = token == "?" && at > 0 && at % 2 == 0;
                if words.is_empty() && !is_question_mark {
                    let mark = marks.into_iter().find(|mark| is_name(mark));
                    read.extend(mark.map(|mark| (mark.to_owned(), !is_quoted)));
                }
                read.extend(words.into_iter().map(|word| {
                    let is_filler = !is_quoted && is_filler(&word);
                    (word, is_filler)
                }));
            }
        }
        let (words, is_filler) = read.into_iter().unzip();
        Self { words, is_filler }
    }

    fn is_weak(&self, span: &Range<usize>) -> bool {
        self.is_filler[span.clone()].iter().all(|is_filler| *is_filler)
    }

    /// The words of a span without its filler. There are none unless it starts and ends with one.
    fn content(&self, span: &Range<usize>) -> Vec<&String> {
        let is_trimmed = !self.is_filler[span.start] && !self.is_filler[span.end - 1];
        span.clone()
            .filter(|at| is_trimmed && !self.is_filler[*at])
            .map(|at| &self.words[at])
            .collect()
    }

    fn spans(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let length = self.words.len();
        (0..length).flat_map(move |start| (start + 1..=length).map(move |end| start..end))
    }

    /// Each way to read a player from the line, and the reading that there is none.
    fn targets(&self, view: View) -> Vec<(Range<usize>, Option<Player>, Fit)> {
        let mut targets = vec![(0..0, None, Fit::Exact)];
        for who in self.spans() {
            let is_weak = self.is_weak(&who);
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
    ) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|at| !who.contains(at) && !what.contains(at))
    }

    fn is_covered_by(&self, who: &Range<usize>, what: &Range<usize>) -> bool {
        let overlap = who.start < what.end && what.start < who.end;
        !overlap && self.leftovers(who, what).all(|at| self.is_filler[at])
    }

    /// Whether the line has nothing else but "ask".
    fn is_bare(&self, who: &Range<usize>, what: &Range<usize>) -> bool {
        self.leftovers(who, what).all(|at| self.words[at] == "ask")
            && self.words[what.clone()] != ["ask"]
    }

    fn is_last(&self, what: &Range<usize>) -> bool {
        self.words[what.end..]
            .iter()
            .all(|word| ["please", "pls", "thanks"].contains(&word.as_str()))
    }
}
