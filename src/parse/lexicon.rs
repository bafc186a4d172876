//! The many ways to spell one thing, and how well typed words match them.

use unicode_normalization::UnicodeNormalization;

use crate::card::{Attribute, Card, Deck, GroupId, Grouping, NAME, ROW, Value, french};
use crate::language::{Language, WordList, items, say};
use crate::seat::Describer;
use crate::text::{self, unaccented};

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
        // A hyphen or a period separates words, unless it belongs to a number.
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
        let spelling = words(label.as_ref());
        if !self.0.contains(&spelling) {
            self.0.push(spelling);
        }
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

    /// As it is written, as it is shown, and by the words of the common deck.
    pub fn of_value(describer: Describer, attribute: &str, value: &Value) -> Self {
        let mut spellings = Self::default();
        for label in [describer.deck().value(value), value.to_string()] {
            let label_words = words(&label);
            // A name such as `?` has no words, and stands for itself.
            spellings.0.push(if label_words.is_empty() {
                vec![plain(&label)]
            } else {
                label_words
            });
        }
        spellings.0.dedup();

        let may_be_rank = text::same(attribute, french::RANK) || value.as_number().is_some();
        let rank = french::Rank::of(value).filter(|_| may_be_rank);
        let suit = french::Suit::of(value);
        let is_color = french::SUITS.iter().any(|suit| suit.color == value.key());
        for language in describer.language.and_english() {
            // In a list of words, "hearts" is the lesson, and its translation the answer.
            let is_known =
                || language == Language::ENGLISH || describer.view.setup().deck.has_french_cards();
            let list = match (rank, suit) {
                (Some(rank), _) => rank_words(language, rank),
                (_, Some(suit)) if is_known() => suit_words(language, suit),
                _ if is_color && is_known() => {
                    say!(language, "typed-card-color", color = value.key())
                }
                _ => continue,
            };
            spellings = items(&list).iter().fold(spellings, Self::also);
        }
        spellings
    }

    pub fn of_card(describer: Describer, card: Card) -> Self {
        let deck = &describer.view.setup().deck;
        let face = deck.face(card);
        if deck.french(card).is_some()
            && let Some(rank) = face.get(french::RANK)
            && let Some(suit) = face.get(french::SUIT)
        {
            let rank = Self::of_value(describer, french::RANK, rank);
            let suit = Self::of_value(describer, french::SUIT, suit);
            return Self::of_both(describer, &rank, &suit);
        }
        Self::of_value(describer, NAME, deck.name(card))
    }

    /// The two in either order, with "of" between, or run together as "KH" is.
    fn of_both(describer: Describer, first: &Self, second: &Self) -> Self {
        const MAX_ABBREVIATION_CHARS: usize = 2;
        let of = describer.small_words().of.iter().fold(Self::default(), Self::also);
        let Self(in_order) = first.followed_by(second);
        let Self(reversed) = second.followed_by(first);
        let Self(with_of) = first.followed_by(&of).followed_by(second);
        let mut run_together = Vec::new();
        for words in &in_order {
            if words.iter().all(|word| word.chars().count() <= MAX_ABBREVIATION_CHARS) {
                run_together.push(vec![words.concat()]);
            }
        }
        Self(in_order.into_iter().chain(reversed).chain(with_of).chain(run_together).collect())
    }

    pub fn of_ask(describer: Describer, value: GroupId) -> Self {
        let asks = &describer.view.phase().asks;
        let group = &asks[value];
        let mut parts = Vec::new();
        for (attribute, attribute_value) in asks.attributes.iter().zip(&group.values) {
            if attribute == NAME
                && let Some(card) = group.cards.iter().next()
            {
                parts.push(Self::of_card(describer, card));
            } else {
                parts.push(Self::of_value(describer, attribute, attribute_value));
            }
        }
        match parts.as_slice() {
            [only] => only.clone(),
            [first, second] => Self::of_both(describer, first, second),
            _ => Self::of(&describer.typed_value(value))
                .also(crate::seat::written_value(describer.view.phase(), value)),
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
    pub fn fit_in_any_order(&self, typed: &[&String], filler: &WordList) -> Option<Fit> {
        self.0.iter().filter_map(|spelling| fit_in_any_order(typed, spelling, filler)).min()
    }
}

/// As a catalog's list. An English plural is left to the fit, which knows its endings.
fn rank_words(language: Language, french::Rank { word: rank, .. }: french::Rank) -> String {
    let mut lists =
        vec![say!(language, "rank", rank = rank), say!(language, "typed-rank", rank = rank)];
    if language != Language::ENGLISH {
        lists.push(say!(language, "ranks", rank = rank));
    }
    lists.join(",")
}

fn suit_words(language: Language, suit: french::Suit) -> String {
    let others = say!(language, "typed-suit", suit = suit.word);
    format!("{},{},{others}", suit.symbol, suit.letter)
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

fn fit_in_any_order(typed: &[&String], spelling: &[String], filler: &WordList) -> Option<Fit> {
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
    let is_whole = worst == Fit::Close && unmatched.iter().all(|word| filler.has(word));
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
        // French "des" and "tes" are no plurals of the letters for diamonds and tens.
        let is_letter = singular.len() == 1 && singular.starts_with(char::is_alphabetic);
        return ending == "s" || ending == "es" && !is_letter;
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
