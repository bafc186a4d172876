//! The many ways to spell one thing, and how well typed words match them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::card::{Card, Deck, GroupId, Grouping, NAME, ROW, Value, french};
use crate::game::Phase;
use crate::text;

/// Words that are only there to be polite or grammatical.
const FILLER: &str = "ask asks asking do does did you u have has got any some a an the for of from to \
    please pls thanks thank me my i id ill give gimme hand over can could may would will like want \
    need get all your card cards hey hi ok okay so um well now there happen kindly by chance \
    everyone everybody anyone anybody her his one ones word is at home it that";

pub fn is_filler(word: &str) -> bool {
    FILLER.split(' ').any(|filler| filler == word)
}

/// The text folded, with one kind of dash, of quote and of apostrophe, and nothing full-width.
pub fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '‐'..='―' | '−' | '־' => '-',
        '`' | '“'..='‟' | '«' | '»' | '‹' | '›' | '「'..='』' | '״' => '"',
        '‘'..='‛' | 'ʼ' | '´' | '׳' => '\'',
        '！'..='～' => c.nfkc().next().unwrap_or(c),
        c => c,
    };
    text::fold(text).chars().map(plain).collect()
}

/// The words of a line, folded and without punctuation.
pub fn words(line: &str) -> Vec<String> {
    let line = plain(line).replace(['\'', '\u{fe0f}', '\u{fe0e}'], "");
    let is_break = |c: char| c.is_whitespace() || ",!?;:\"()[]_…¿¡、。・【】《》〈〉،؟".contains(c);
    let words = line.split(is_break).flat_map(|word| {
        // A hyphen or a full stop separates words, unless it belongs to a number.
        let word = word.trim_end_matches('.');
        let is_number = word.parse::<f64>().is_ok();
        word.split(move |c| matches!(c, '-' | '.') && !is_number)
    });
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// How well typed words match, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// The same, apart from a plural or an accent.
    Close,
    Start,
    /// The start of a later word, as "animals" is of "Be Kind to Animals".
    Inner,
}

/// The spellings of one thing, each as its words.
#[derive(Debug, Clone, Default)]
pub struct Spellings(Vec<Vec<String>>);

impl Spellings {
    pub fn of(label: &str) -> Self {
        Self(vec![words(label)])
    }

    pub fn also(mut self, label: impl AsRef<str>) -> Self {
        self.0.push(words(label.as_ref()));
        self
    }

    /// Every spelling of this followed by every spelling of the other.
    fn then(&self, other: &Self) -> impl Iterator<Item = Vec<String>> {
        self.0
            .iter()
            .flat_map(|first| other.0.iter().map(move |second| [&first[..], second].concat()))
    }

    pub fn of_value(attribute: &str, value: &Value) -> Self {
        let label = value.to_string();
        // A name such as `?` has no words, and stands for itself.
        let plain = match words(&label) {
            words if words.is_empty() => Self(vec![vec![plain(&label)]]),
            words => Self(vec![words]),
        };
        let is_rank = text::same(attribute, french::RANK) || value.as_number().is_some();
        match (french::Rank::of(value), french::Suit::of(value)) {
            (Some(rank), _) if is_rank && rank.index == "10" => plain.also(rank.word).also("t"),
            (Some(rank), _) if is_rank => plain.also(rank.word),
            (_, Some(suit)) => plain.also(suit.symbol.to_string()).also(suit.letter.to_string()),
            _ => plain,
        }
    }

    pub fn of_card(deck: &Deck, card: Card) -> Self {
        let face = deck.face(card);
        let (Some(_), Some(rank), Some(suit)) =
            (french::identify(face), face.get(french::RANK), face.get(french::SUIT))
        else {
            return Self::of_value(NAME, deck.name(card));
        };
        Self::of_both(&Self::of_value(french::RANK, rank), &Self::of_value(french::SUIT, suit))
    }

    /// In either order, with "of" between, or run together as "KH" is.
    fn of_both(first: &Self, second: &Self) -> Self {
        let joined =
            first.then(second).filter(|words| words.iter().all(|word| word.chars().count() <= 2));
        let joined: Vec<_> = joined.map(|words| vec![words.concat()]).collect();
        let with_of = Self(first.then(&Self::of("of")).collect());
        Self(
            first
                .then(second)
                .chain(second.then(first))
                .chain(with_of.then(second))
                .chain(joined)
                .collect(),
        )
    }

    pub fn of_ask(deck: &Deck, phase: &Phase, value: GroupId) -> Self {
        let group = &phase.asks[value];
        let part = |(attribute, value): (&String, &Value)| match group.cards.iter().next() {
            Some(card) if attribute == NAME => Self::of_card(deck, card),
            _ => Self::of_value(attribute, value),
        };
        match &phase.asks.attributes.iter().zip(&group.values).map(part).collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            [first, second] => Self::of_both(first, second),
            _ => Self::of(&crate::wording::typed_value(phase, value)),
        }
    }

    /// The most words that any of them has.
    pub fn longest(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn any(&self, holds: impl Fn(&[String]) -> bool) -> bool {
        self.0.iter().any(|spelling| holds(spelling))
    }

    pub fn fit(&self, typed: &[String]) -> Option<Fit> {
        self.0.iter().filter_map(|spelling| fit(typed, spelling)).min()
    }

    /// For two or more words, none of them filler. It is never as good as their own order.
    pub fn fit_in_any_order(&self, typed: &[&String]) -> Option<Fit> {
        self.0.iter().filter_map(|spelling| fit_in_any_order(typed, spelling)).min()
    }
}

/// The values that only one name has, such as a reading or a code, each with a card of that name.
pub fn other_names(deck: &Deck) -> Vec<(Card, Spellings)> {
    let mut found = Vec::new();
    // A row's number is on no card, and would be taken for a seat.
    for attribute in deck.attributes().filter(|it| it.name != NAME && it.name != ROW) {
        for (_, group) in Grouping::new(deck, &[attribute]).iter() {
            let mut cards = group.cards.iter();
            let only =
                cards.next().filter(|first| cards.all(|it| deck.name(it) == deck.name(*first)));
            found.extend(only.map(|card| (card, Spellings::of(&group.values[0].to_string()))));
        }
    }
    found
}

fn fit_in_any_order(typed: &[&String], spelling: &[String]) -> Option<Fit> {
    if typed.len() < 2 || typed.len() > spelling.len() {
        return None;
    }
    let (mut left, mut worst): (Vec<&String>, _) = (spelling.iter().collect(), Fit::Close);
    for word in typed {
        let fits = left.iter().enumerate().filter_map(|(at, it)| Some((fit_word(word, it)?, at)));
        let (fit, at) = fits.min()?;
        left.remove(at);
        worst = worst.max(fit);
    }
    let is_whole = worst == Fit::Close && left.iter().all(|word| is_filler(word));
    Some(if is_whole { Fit::Close } else { Fit::Inner })
}

fn fit(typed: &[String], spelling: &[String]) -> Option<Fit> {
    let aligned = |part: &[String]| {
        let mut fits = typed.iter().zip(part).map(|(typed, word)| fit_word(typed, word));
        fits.try_fold(Fit::Exact, |worst, fit| Some(worst.max(fit?)))
    };
    if typed.is_empty() || typed.len() > spelling.len() {
        return None;
    }
    let at_least = if typed.len() < spelling.len() { Fit::Start } else { Fit::Exact };
    let from_start = aligned(spelling).map(|fit| fit.max(at_least));
    from_start.or_else(|| spelling.windows(typed.len()).find_map(aligned).map(|_| Fit::Inner))
}

fn fit_word(typed: &str, word: &str) -> Option<Fit> {
    if typed == word {
        return Some(Fit::Exact);
    }
    if !typed.is_ascii() || !word.is_ascii() {
        return fit_bare(&bare(typed), &bare(word));
    }
    fit_bare(typed, word)
}

/// The word as a keyboard without its accents or its own letters would give it.
fn bare(word: &str) -> String {
    let mut bare = String::new();
    for c in word.nfd().filter(|c| !is_combining_mark(*c)) {
        match c {
            'ı' => bare.push('i'),
            'ð' | 'đ' => bare.push('d'),
            'ł' => bare.push('l'),
            'ø' => bare.push('o'),
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'ß' => bare.push_str("ss"),
            'þ' => bare.push_str("th"),
            c => bare.push(c),
        }
    }
    bare
}

fn fit_bare(typed: &str, word: &str) -> Option<Fit> {
    let is_plural = |many: &str, one: &str| match many.strip_prefix(one) {
        Some(ending) => ending == "s" || ending == "es",
        None => many.strip_suffix("ies").is_some_and(|stem| one.strip_suffix('y') == Some(stem)),
    };
    // "7s" is a plural, but "7" is not "7S", nor "1" the start of "10".
    let is_number = typed.ends_with(|c: char| c.is_ascii_digit());
    if typed == word || is_plural(typed, word) || typed.len() > 2 && is_plural(word, typed) {
        Some(Fit::Close)
    } else {
        (!typed.is_empty() && !is_number && word.starts_with(typed)).then_some(Fit::Start)
    }
}

/// The candidates that fit best. More than one means that the words are ambiguous.
pub fn best<T, R: Ord + Copy>(candidates: impl IntoIterator<Item = (T, R)>) -> Vec<T> {
    let candidates: Vec<(T, R)> = candidates.into_iter().collect();
    let top = candidates.iter().map(|(_, rank)| *rank).min();
    candidates.into_iter().filter(|(_, rank)| Some(*rank) == top).map(|(it, _)| it).collect()
}
