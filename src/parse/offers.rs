//! Typed words to a script's moves, and to the choices of its questions.

use std::cmp::Reverse;

use super::lexicon::{Fit, Spellings, best, words};
use crate::card::{Deck, Value, french};
use crate::game::{Choice, Picks, Question};
use crate::language::SmallWords;
use crate::seat::Describer;
use crate::text;

/// A move's label or a choice, and the ways to type it.
struct Offer {
    label: String,
    spellings: Spellings,
}

/// The choices of an open question, or else the scripts' own moves. Each is known by its position.
pub struct Offers<'a> {
    all: Vec<Offer>,
    /// An answer may echo its question, as in "pass 9D" to "Pass which card?".
    echoes: Vec<String>,
    question: Option<&'a Question>,
    deck: &'a Deck,
    small_words: &'static SmallWords,
}

impl<'a> Offers<'a> {
    pub fn new(describer: Describer<'a>) -> Self {
        let view = describer.view;
        let deck = &view.setup().deck;
        let small_words = describer.small_words();
        let Some(question) = view.question() else {
            let offer = |(label, written): (String, &String)| Offer {
                spellings: Spellings::of(&label).also(written),
                label,
            };
            let all = describer.moves().into_iter().zip(view.moves()).map(offer).collect();
            return Self { all, echoes: Vec::new(), question: None, deck, small_words };
        };
        let offer = |choice: &Choice| {
            let label = describer.label(choice);
            let mut spellings = match choice {
                Choice::Card(card) => Spellings::of_card(describer, *card),
                Choice::Player(player) => {
                    Spellings::of(&label).also((player.index() + 1).to_string())
                }
                Choice::Number(number) => {
                    Spellings::of_value(describer, "", &Value::Number(*number))
                }
                Choice::Text(words) => {
                    Spellings::of_value(describer, french::RANK, &Value::text(words)).also(&label)
                }
            };
            if *choice == Choice::Player(question.player) {
                spellings = small_words.myself.iter().fold(spellings, Spellings::also);
            }
            Offer { label, spellings }
        };
        let all = question.choices.iter().map(offer).collect();
        let echoes = words(&describer.line(&question.text));
        Self { all, echoes, question: Some(question), deck, small_words }
    }

    fn first_choice(&self) -> Option<&Choice> {
        self.question?.choices.first()
    }

    /// Whether cards are on offer and this is the very name of one, as "7s" is. It then stands for
    /// no other seven.
    pub fn is_card_name(&self, typed: &[String]) -> bool {
        matches!(self.first_choice(), Some(Choice::Card(_)))
            && !self.deck.named(&typed.join(" ")).is_empty()
    }

    fn is_filler(&self, word: &String) -> bool {
        self.small_words.filler.has(word) || self.echoes.contains(word)
    }

    fn besides(&self, taken: &[usize]) -> impl Iterator<Item = (usize, &Offer)> {
        self.all.iter().enumerate().filter(|(position, _)| !taken.contains(position))
    }

    /// The one whose very label this is, whatever characters it has.
    pub fn labeled(&self, line: &str, taken: &[usize]) -> Option<usize> {
        let exact = text::printable(line.trim());
        let alike = self.besides(taken).filter(|(_, offer)| text::same(&offer.label, line));
        alike.min_by_key(|(_, offer)| offer.label.trim() != exact).map(|(position, _)| position)
    }

    /// Those that fit a whole line best, with or without the filler around the words.
    pub fn meant_by(&self, typed: &[String]) -> Vec<(usize, Fit)> {
        let ranked = self.all.iter().enumerate().filter_map(|(position, offer)| {
            let (fit, length) = self.best_fit(&offer.spellings, typed)?;
            Some(((position, fit), (fit, Reverse(length))))
        });
        best(ranked)
    }

    /// How well a line fits one offer, and with how many of its words.
    fn best_fit(&self, spellings: &Spellings, typed: &[String]) -> Option<(Fit, usize)> {
        let is_filler = |word: &String| self.is_filler(word);
        let leading = typed.iter().take_while(|word| is_filler(word)).count();
        let trailing = typed.iter().rev().take_while(|word| is_filler(word)).count();
        let mut fits = Vec::new();
        for start in 0..=leading {
            for part in (0..=trailing).filter_map(|cut| typed.get(start..typed.len() - cut)) {
                // Some of a line's filler stands for an offer only if it is its very label.
                let is_scrap = part.len() < typed.len() && part.iter().all(is_filler);
                if let Some(fit) = spellings.fit(part)
                    && (!is_scrap || fit == Fit::Exact)
                {
                    fits.push((fit, part.len()));
                }
            }
        }
        let content: Vec<&String> = typed.iter().filter(|word| !is_filler(word)).collect();
        if content.len() > 1
            && spellings.any(|label| content.iter().all(|word| label.contains(word)))
        {
            fits.push((Fit::Inner, 0));
        }
        fits.into_iter().min_by_key(|(fit, length)| (*fit, Reverse(*length)))
    }

    /// Takes from the start of `typed` the longest run of words that is one offer and fits at
    /// least so well. Filler before it goes too.
    pub fn take_one(&self, typed: &mut &[String], worst: Fit, taken: &[usize]) -> Option<usize> {
        let longest = self.all.iter().map(|offer| offer.spellings.longest()).max()?;
        let meant = |run: &[String]| {
            let is_strict = self.is_spent(run) || self.is_card_name(run);
            let worst = if is_strict { Fit::Exact } else { worst };
            let fitting = self.besides(taken).filter_map(|(position, offer)| {
                Some((position, offer.spellings.fit(run).filter(|fit| *fit <= worst)?))
            });
            let found = best(fitting);
            let first = *found.first()?;
            found
                .iter()
                .all(|position| self.all[*position].label == self.all[first].label)
                .then_some(first)
        };
        let leading = typed.iter().take_while(|word| self.is_link(word)).count();
        let mut runs = (0..=leading).flat_map(|start| {
            (start + 1..=typed.len().min(start + longest)).rev().map(move |end| start..end)
        });
        let (found, end) = runs.find_map(|run| Some((meant(&typed[run.clone()])?, run.end)))?;
        *typed = &typed[end..];
        Some(found)
    }

    /// Takes an answer to the question from the start of `typed`. A list of cards takes it all.
    pub fn take_answer(&self, question: &Question, typed: &mut &[String]) -> Option<Vec<usize>> {
        // A line is tried before it is played, which would be a free guess at a quiz.
        if question.is_quiz() {
            return None;
        }
        let declines = |word: &String| self.small_words.declining.has(word);
        let leading = typed.iter().take_while(|word| self.is_link(word) && !declines(word)).count();
        if let [word, rest @ ..] = &typed[leading..]
            && declines(word)
            && question.picks != Picks::One
            && (question.picks == Picks::Offer || self.is_spent(rest))
            && self.take_one(&mut &**typed, Fit::Close, &[]).is_none()
        {
            *typed = rest;
            return Some(Vec::new());
        }
        let mut picked = vec![self.take_one(typed, Fit::Inner, &[])?];
        if let Picks::Cards { .. } = question.picks {
            while let Some(next) = self.take_one(typed, Fit::Inner, &picked) {
                picked.push(next);
            }
            return self.is_spent(typed).then_some(picked);
        }
        Some(picked)
    }

    /// A list of very labels, with commas between them.
    pub fn listed(&self, line: &str) -> Option<Vec<usize>> {
        let pieces: Vec<&str> = line.split(',').take(2 * self.all.len() + 1).collect();
        let most = self.all.iter().map(|offer| offer.label.split(',').count()).max()?;
        let mut picked = Vec::new();
        let mut rest = &pieces[..];
        while !rest.is_empty() {
            let (found, used) = (1..=most.min(rest.len()))
                .rev()
                .find_map(|used| Some((self.labeled(&rest[..used].join(","), &picked)?, used)))?;
            picked.push(found);
            rest = &rest[used..];
        }
        (pieces.len() == line.split(',').count()).then_some(picked)
    }

    /// Whether these words say nothing more.
    pub fn is_spent(&self, typed: &[String]) -> bool {
        typed.iter().all(|word| self.is_link(word))
    }

    fn is_link(&self, word: &String) -> bool {
        if self.small_words.myself.has(word)
            && matches!(self.first_choice(), Some(Choice::Player(_)))
        {
            return false;
        }
        self.is_filler(word) || self.small_words.links.has(word)
    }
}
