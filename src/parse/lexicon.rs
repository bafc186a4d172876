//! The many ways to spell one thing, and how well typed words match them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::card::{Attribute, Card, Deck, GroupId, Grouping, NAME, ROW, Value, french};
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
    let plain_char = |c: char| match c {
        '‐'..='―' | '−' | '־' => '-',
        '`' | '“'..='‟' | '«' | '»' | '‹' | '›' | '「'..='』' | '״' => '"',
        '‘'..='‛' | 'ʼ' | '´' | '׳' => '\'',
        '！'..='～' => c.nfkc().next().unwrap_or(c),
        c => c,
    };
    text::fold(text).chars().map(plain_char).collect()
}

/// The words of a line, folded and without punctuation.
pub fn words(line: &str) -> Vec<String> {
    // Apostrophes and the variation selectors of emoji are dropped without parting a word.
    let line = plain(line).replace(['\'', '\u{fe0f}', '\u{fe0e}'], "");
    let is_break = |c: char| c.is_whitespace() || ",!?;:\"()[]_…¿¡、。・【】《》〈〉،؟".contains(c);
    let mut words = Vec::new();
    for word in line.split(is_break) {
        // A hyphen or a full stop separates words, unless it belongs to a number.
        let word = word.trim_end_matches('.');
        if word.parse::<f64>().is_ok() {
            words.push(word.to_owned());
        } else {
            let parts = word.split(['-', '.']).filter(|part| !part.is_empty());
            words.extend(parts.map(str::to_owned));
        }
    }
    words
}

/// How well typed words match, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// The same, apart from a plural or an accent.
    Close,
    /// The start of the spelling, as "ele" is of "elephant".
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
    fn followed_by(&self, other: &Self) -> Self {
        let mut spellings = Vec::new();
        for first in &self.0 {
            for second in &other.0 {
                spellings.push([first.as_slice(), second].concat());
            }
        }
        Self(spellings)
    }

    pub fn of_value(attribute: &str, value: &Value) -> Self {
        let label = value.to_string();
        let mut label_words = words(&label);
        if label_words.is_empty() {
            // A name such as `?` has no words, and stands for itself.
            label_words.push(plain(&label));
        }
        let as_written = Self(vec![label_words]);

        let may_be_rank = text::same(attribute, french::RANK) || value.as_number().is_some();
        if may_be_rank && let Some(rank) = french::Rank::of(value) {
            let spellings = as_written.also(rank.word);
            return if rank.index == "10" { spellings.also("t") } else { spellings };
        }
        match french::Suit::of(value) {
            Some(suit) => as_written.also(suit.symbol.to_string()).also(suit.letter.to_string()),
            None => as_written,
        }
    }

    pub fn of_card(deck: &Deck, card: Card) -> Self {
        let face = deck.face(card);
        if deck.french(card).is_some()
            && let Some(rank) = face.get(french::RANK)
            && let Some(suit) = face.get(french::SUIT)
        {
            let rank = Self::of_value(french::RANK, rank);
            let suit = Self::of_value(french::SUIT, suit);
            return Self::of_both(&rank, &suit);
        }
        Self::of_value(NAME, deck.name(card))
    }

    /// The two in either order, with "of" between, or run together as "KH" is.
    fn of_both(first: &Self, second: &Self) -> Self {
        const MAX_ABBREVIATION_CHARS: usize = 2;
        let Self(in_order) = first.followed_by(second);
        let Self(reversed) = second.followed_by(first);
        let Self(with_of) = first.followed_by(&Self::of("of")).followed_by(second);
        let mut run_together = Vec::new();
        for words in &in_order {
            if words.iter().all(|word| word.chars().count() <= MAX_ABBREVIATION_CHARS) {
                run_together.push(vec![words.concat()]);
            }
        }
        Self(in_order.into_iter().chain(reversed).chain(with_of).chain(run_together).collect())
    }

    pub fn of_ask(deck: &Deck, phase: &Phase, value: GroupId) -> Self {
        let group = &phase.asks[value];
        let mut parts = Vec::new();
        for (attribute, attribute_value) in phase.asks.attributes.iter().zip(&group.values) {
            if attribute == NAME
                && let Some(card) = group.cards.iter().next()
            {
                parts.push(Self::of_card(deck, card));
            } else {
                parts.push(Self::of_value(attribute, attribute_value));
            }
        }
        match parts.as_slice() {
            [only] => only.clone(),
            [first, second] => Self::of_both(first, second),
            _ => Self::of(&crate::seat::typed_value(phase, value)),
        }
    }

    /// The most words that any of them has.
    pub fn longest(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn any(&self, holds: impl Fn(&[String]) -> bool) -> bool {
        self.0.iter().any(|spelling| holds(spelling))
    }

    /// How well the words match the spelling that suits them best.
    pub fn fit(&self, typed: &[String]) -> Option<Fit> {
        self.0.iter().filter_map(|spelling| fit(typed, spelling)).min()
    }

    /// This is for two or more words, none of them filler. The fit is never [`Fit::Exact`], so that
    /// words in their own order win.
    pub fn fit_in_any_order(&self, typed: &[&String]) -> Option<Fit> {
        self.0.iter().filter_map(|spelling| fit_in_any_order(typed, spelling)).min()
    }
}

/// The values that only one name has, such as a reading or a code, each with a card of that name.
pub fn other_names(deck: &Deck, is_known: impl Fn(&Attribute) -> bool) -> Vec<(Card, Spellings)> {
    let mut found = Vec::new();
    // A row's number is on no card, and would be taken for a seat.
    let attributes =
        deck.attributes().filter(|attribute| attribute.name != NAME && attribute.name != ROW);
    for attribute in attributes.filter(|attribute| is_known(attribute)) {
        for (_, group) in Grouping::new(deck, &[attribute]).iter() {
            let mut cards = group.cards.iter();
            let Some(first) = cards.next() else { continue };
            if cards.all(|card| deck.name(card) == deck.name(first)) {
                found.push((first, Spellings::of(&group.values[0].to_string())));
            }
        }
    }
    found
}

fn fit_in_any_order(typed: &[&String], spelling: &[String]) -> Option<Fit> {
    if typed.len() < 2 || typed.len() > spelling.len() {
        return None;
    }
    let mut unmatched: Vec<&String> = spelling.iter().collect();
    let mut worst = Fit::Close;
    for typed_word in typed {
        let fits = unmatched.iter().enumerate().filter_map(|(index, word)| {
            let fit = fit_word(typed_word, word)?;
            Some((fit, index))
        });
        let (best_fit, index) = fits.min()?;
        unmatched.remove(index);
        worst = worst.max(best_fit);
    }
    let is_whole = worst == Fit::Close && unmatched.iter().all(|word| is_filler(word));
    Some(if is_whole { Fit::Close } else { Fit::Inner })
}

fn fit(typed: &[String], spelling: &[String]) -> Option<Fit> {
    if typed.is_empty() || typed.len() > spelling.len() {
        return None;
    }
    if let Some(fit) = fit_word_by_word(typed, spelling) {
        let is_whole = typed.len() == spelling.len();
        return Some(if is_whole { fit } else { fit.max(Fit::Start) });
    }
    let fits_later =
        spelling.windows(typed.len()).any(|part| fit_word_by_word(typed, part).is_some());
    fits_later.then_some(Fit::Inner)
}

/// The worst fit of any typed word with the word in the same position, if they all fit.
fn fit_word_by_word(typed: &[String], words: &[String]) -> Option<Fit> {
    let mut worst = Fit::Exact;
    for (typed_word, word) in typed.iter().zip(words) {
        worst = worst.max(fit_word(typed_word, word)?);
    }
    Some(worst)
}

fn fit_word(typed: &str, word: &str) -> Option<Fit> {
    if typed == word {
        return Some(Fit::Exact);
    }
    if !typed.is_ascii() || !word.is_ascii() {
        return fit_unaccented(&unaccented(typed), &unaccented(word));
    }
    fit_unaccented(typed, word)
}

/// The word as a keyboard without its accents or its own letters would give it.
fn unaccented(word: &str) -> String {
    let mut letters = String::new();
    for c in word.nfd().filter(|c| !is_combining_mark(*c)) {
        match c {
            'ı' => letters.push('i'),
            'ð' | 'đ' => letters.push('d'),
            'ł' => letters.push('l'),
            'ø' => letters.push('o'),
            'æ' => letters.push_str("ae"),
            'œ' => letters.push_str("oe"),
            'ß' => letters.push_str("ss"),
            'þ' => letters.push_str("th"),
            c => letters.push(c),
        }
    }
    letters
}

fn fit_unaccented(typed: &str, word: &str) -> Option<Fit> {
    // "7s" is a plural of "7", but "7" doesn't stand for the card "7S".
    const MIN_SINGULAR_BYTES: usize = 3;
    let is_singular = typed.len() >= MIN_SINGULAR_BYTES && is_plural_of(word, typed);
    if typed == word || is_plural_of(typed, word) || is_singular {
        return Some(Fit::Close);
    }
    // A number is never cut short, so "1" is not the start of "10".
    let is_number = typed.ends_with(|c: char| c.is_ascii_digit());
    let is_start = !typed.is_empty() && !is_number && word.starts_with(typed);
    is_start.then_some(Fit::Start)
}

fn is_plural_of(plural: &str, singular: &str) -> bool {
    if let Some(ending) = plural.strip_prefix(singular) {
        return ending == "s" || ending == "es";
    }
    plural.strip_suffix("ies").is_some_and(|stem| singular.strip_suffix('y') == Some(stem))
}

/// The candidates that fit best. More than one means that the words are ambiguous.
pub fn best<T, R: Ord + Copy>(candidates: impl IntoIterator<Item = (T, R)>) -> Vec<T> {
    let candidates: Vec<(T, R)> = candidates.into_iter().collect();
    let Some(best_fit) = candidates.iter().map(|(_, fit)| *fit).min() else { return Vec::new() };
    let best = candidates.into_iter().filter(|(_, fit)| *fit == best_fit);
    best.map(|(candidate, _)| candidate).collect()
}
