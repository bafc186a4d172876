//! Finding a player and a value in a loosely typed line.
//!
//! Every way to pick out the two is tried. A reading stands if the words left over are all filler,
//! and the readings that fit best are kept.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::lexicon::{Fit, Spellings, best, other_names, plain, words};
use crate::card::{Attribute, GroupId, NAME};
use crate::game::{Ask, Player, View};
use crate::language::SmallWords;
use crate::seat::{Describer, written_value};
use crate::text;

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

/// How good a reading of a line is. The least is the best, and earlier fields count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    value_fit: Fit,
    target_fit: Fit,
    asks_oneself: bool,
    words_used: Reverse<usize>,
    is_by_alias: bool,
    /// A number is a seat or a rank by its position, the seat first. A name may be anywhere.
    is_backward: bool,
}

/// Words of a line that may name the player who is asked.
struct Target {
    span: Range<usize>,
    player: Option<Player>,
    fit: Fit,
}

/// The ways to spell each thing that may be asked for.
struct Askable {
    names: Vec<(GroupId, Spellings)>,
    aliases: Vec<(GroupId, Spellings)>,
}

/// A value that some words may name.
struct ValueMeant {
    value: GroupId,
    fit: Fit,
    is_by_alias: bool,
}

impl Askable {
    fn new(describer: Describer) -> Self {
        let spell = |(value, _)| (value, Spellings::of_ask(describer, value));
        let names = describer.view.phase().asks.iter().map(spell).collect();
        Self { names, aliases: aliases(describer) }
    }

    /// Whether a mark such as `?` can be asked for.
    fn has_mark(&self, mark: &str) -> bool {
        self.names.iter().any(|(_, spellings)| spellings.any(|words| words == [mark]))
    }

    fn meant_by(&self, sentence: &Sentence, span: &Range<usize>) -> Vec<ValueMeant> {
        let typed = &sentence.words[span.clone()];
        let content = sentence.content(span);
        let mut meant = Vec::new();
        for (value, spellings) in &self.names {
            let fits = [
                spellings.fit(typed),
                spellings.fit_in_any_order(&content, &sentence.small_words.filler),
            ];
            if let Some(fit) = fits.into_iter().flatten().min() {
                meant.push(ValueMeant { value: *value, fit, is_by_alias: false });
            }
        }
        for (value, spellings) in &self.aliases {
            if let Some(fit) = spellings.fit(typed).filter(|fit| *fit <= Fit::Close) {
                meant.push(ValueMeant { value: *value, fit, is_by_alias: true });
            }
        }
        meant
    }
}

/// The asks that a line may mean. A target of None means that the line names nobody.
pub fn asks_meant(describer: Describer, line: &str) -> Vec<Ask> {
    let mut asks = verbatim(describer, line);
    if asks.is_empty() {
        asks = loosely_meant(describer, line);
    }
    in_typed_case(describer, line, &asks)
}

/// Where only letter case tells two of the values apart, keeps the one that is typed last.
fn in_typed_case(describer: Describer, line: &str, asks: &[Ask]) -> Vec<Ask> {
    let line = text::printable(line);
    let spelling = |ask: &Ask| describer.typed_value(ask.value);
    let place = |spelling: &str| {
        let is_whole_word = |(start, _): &(usize, &str)| {
            !line[..*start].ends_with(char::is_alphanumeric)
                && !line[start + spelling.len()..].starts_with(char::is_alphanumeric)
        };
        line.rmatch_indices(spelling).find(is_whole_word).map(|(start, _)| start)
    };
    let mut latest: HashMap<String, Option<usize>> = HashMap::new();
    for spelling in asks.iter().map(spelling) {
        let latest = latest.entry(text::fold(&spelling)).or_default();
        *latest = place(&spelling).max(*latest);
    }
    let is_latest = |ask: &&Ask| place(&spelling(ask)) == latest[&text::fold(&spelling(ask))];
    asks.iter().filter(is_latest).copied().collect()
}

fn loosely_meant(describer: Describer, line: &str) -> Vec<Ask> {
    let view = describer.view;
    let askable = Askable::new(describer);
    let sentence = Sentence::new(line, describer.small_words(), |mark| askable.has_mark(mark));
    if sentence.words.len() > MAX_WORDS {
        return Vec::new();
    }

    let mut readings = Vec::new();
    for Target { span: who, player, fit: target_fit } in sentence.targets(view) {
        let is_seat = sentence.words[who.clone()].iter().any(|word| word.parse::<u8>().is_ok());
        for what in sentence.spans().filter(|what| sentence.is_covered_by(&who, what)) {
            let is_filler = sentence.is_all_filler(&what);
            let is_bare = sentence.is_bare(&who, &what);
            // In "do you have a 2", the "a" is no ace and the "2" no seat.
            let stands_as_card = sentence.is_last(&what) || sentence.follows_article(&what);
            if is_filler && !stands_as_card && (!is_bare || is_seat) {
                continue;
            }
            for meant in askable.meant_by(&sentence, &what) {
                if is_filler && meant.fit != Fit::Exact && !is_bare {
                    continue;
                }
                let rank = Rank {
                    value_fit: meant.fit,
                    target_fit,
                    asks_oneself: player.is_some() && player == view.viewer(),
                    words_used: Reverse(who.len() + what.len()),
                    is_by_alias: meant.is_by_alias,
                    is_backward: is_seat && what.start < who.start,
                };
                readings.push((Ask { target: player, value: meant.value }, rank));
            }
        }
    }
    let mut asks = best(readings);
    asks.sort_by_key(|ask| (ask.target, ask.value));
    asks.dedup();
    asks
}

/// Where cards are asked for by name, what else names one. That may be the very answer that the
/// players are to work out, and then it must be written on the card.
fn aliases(describer: Describer) -> Vec<(GroupId, Spellings)> {
    let view = describer.view;
    let asks = &view.phase().asks;
    if asks.attributes != [NAME] {
        return Vec::new();
    }
    let setup = view.setup();
    let is_known = |attribute: &Attribute| {
        !describer.hides_matches() || setup.shown.contains(&attribute.position)
    };
    let names = other_names(&setup.deck, is_known).into_iter();
    names.filter_map(|(card, spellings)| Some((asks.of(card)?, spellings))).collect()
}

/// The form that completion and hints give, which must work whatever characters the names have.
fn verbatim(describer: Describer, line: &str) -> Vec<Ask> {
    let view = describer.view;
    let line = text::fold(line);
    let Some((first, rest)) = line.split_once(' ') else { return Vec::new() };
    if !describer.small_words().ask.has(first) {
        return Vec::new();
    }
    let named = view.players().filter_map(|player| {
        let rest = rest.strip_prefix(&text::fold(view.name(player)))?.strip_prefix(' ')?;
        Some((Some(player), rest))
    });
    let phase = view.phase();
    let spelled_by = |spelling: &dyn Fn(GroupId) -> String,
                      (target, rest): (Option<Player>, &str)| {
        let values = phase.asks.iter().map(|(value, _)| value);
        let spelled = values.filter(|value| text::same(&spelling(*value), rest));
        spelled.map(|value| Ask { target, value }).collect::<Vec<_>>()
    };
    // One card's translation may be another's name as written, and then it is the first.
    let mut readings = named.chain([(None, rest)]).flat_map(|reading| {
        [
            spelled_by(&|value| describer.typed_value(value), reading),
            spelled_by(&|value| written_value(phase, value), reading),
        ]
    });
    readings.find(|asks| !asks.is_empty()).unwrap_or_default()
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

/// A line as its words.
struct Sentence {
    words: Vec<String>,
    /// For each word, whether it may be passed over.
    is_filler: Vec<bool>,
    small_words: &'static SmallWords,
}

impl Sentence {
    /// `is_name` says whether a mark such as `?` can be asked for.
    fn new(line: &str, small_words: &'static SmallWords, is_name: impl Fn(&str) -> bool) -> Self {
        let line = with_double_quotes(&plain(line));
        let parts: Vec<&str> = line.split('"').collect();
        let mut sentence = Self { words: Vec::new(), is_filler: Vec::new(), small_words };
        for (index, part) in parts.iter().enumerate() {
            let is_in_quotes = index % 2 == 1 && index + 1 < parts.len();
            let follows_quotes = index > 0 && index % 2 == 0;
            // Quotes around a longer phrase, or a whole ask, leave its filler as it is.
            let is_literal =
                is_in_quotes && words(part).iter().all(|word| small_words.filler.has(word));
            for token in part.split_whitespace() {
                let words = words(token);
                let is_punctuation = token == "?" && follows_quotes;
                let marks = [token, token.strip_suffix(['?', '.', '!']).unwrap_or(token)];
                if words.is_empty()
                    && !is_punctuation
                    && let Some(mark) = marks.into_iter().find(|mark| is_name(mark))
                {
                    sentence.words.push(mark.to_owned());
                    sentence.is_filler.push(!is_literal);
                }
                for word in words {
                    sentence.is_filler.push(!is_literal && small_words.filler.has(&word));
                    sentence.words.push(word);
                }
            }
        }
        sentence
    }

    fn is_all_filler(&self, span: &Range<usize>) -> bool {
        self.is_filler[span.clone()].iter().all(|is_filler| *is_filler)
    }

    /// The words of a span without its filler. There are none if it starts or ends with filler.
    fn content(&self, span: &Range<usize>) -> Vec<&String> {
        if self.is_filler[span.start] || self.is_filler[span.end - 1] {
            return Vec::new();
        }
        span.clone()
            .filter(|index| !self.is_filler[*index])
            .map(|index| &self.words[index])
            .collect()
    }

    fn spans(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let length = self.words.len();
        (0..length).flat_map(move |start| (start + 1..=length).map(move |end| start..end))
    }

    /// Each way to read a player from the line, and the reading that there is none.
    fn targets(&self, view: View) -> Vec<Target> {
        let mut targets = vec![Target { span: 0..0, player: None, fit: Fit::Exact }];
        let is_two_words =
            self.words.iter().filter(|word| !self.small_words.ask.has(word)).count() <= 2;
        for span in self.spans() {
            let typed = &self.words[span.clone()];
            let is_terse = is_two_words && typed.iter().all(|word| word.len() <= 2);
            for (player, fit) in players_meant(view, typed) {
                let fit = if !self.is_all_filler(&span) {
                    fit
                } else if Some(player) != view.viewer() && (fit == Fit::Exact || is_terse) {
                    // A bare letter is as good as a name, where it can be nothing else.
                    Fit::Exact
                } else {
                    continue;
                };
                targets.push(Target { span: span.clone(), player: Some(player), fit });
            }
        }
        targets
    }

    fn leftovers<'a>(
        &'a self,
        who: &'a Range<usize>,
        what: &'a Range<usize>,
    ) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|index| !who.contains(index) && !what.contains(index))
    }

    fn is_covered_by(&self, who: &Range<usize>, what: &Range<usize>) -> bool {
        let overlap = who.start < what.end && what.start < who.end;
        !overlap && self.leftovers(who, what).all(|index| self.is_filler[index])
    }

    /// Whether the line has nothing else but "ask".
    fn is_bare(&self, who: &Range<usize>, what: &Range<usize>) -> bool {
        self.leftovers(who, what).all(|index| self.small_words.ask.has(&self.words[index]))
            && !matches!(&self.words[what.clone()], [only] if self.small_words.ask.has(only))
    }

    fn follows_article(&self, what: &Range<usize>) -> bool {
        self.words[..what.start].last().is_some_and(|word| self.small_words.articles.has(word))
    }

    fn is_last(&self, what: &Range<usize>) -> bool {
        self.words[what.end..].iter().all(|word| self.small_words.please.has(word))
    }
}
