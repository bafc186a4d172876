//! What a seat is asked to do, and what it may do about it.

use indexmap::IndexMap;
use serde::Serialize;

use super::card::{CardFace, Choice, Wanted};
use super::describer::{Describer, written_value};
use super::message::Ending;
use crate::bot::Reason;
use crate::card::{GroupId, french};
use crate::game::{Ask, Decision, Picks, Player, Reply};
use crate::language::say;
use crate::rules::MustHold;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Prompt {
    /// It is for someone else to decide.
    Waiting,
    Turn {
        asks: Vec<AskOption>,
        /// The labels of a script's own moves.
        moves: Vec<String>,
    },
    Question(Question),
    /// A question to which any line is an answer.
    Quiz(String),
    Over(Ending),
    /// A script has failed. What went wrong may name hidden cards, so it isn't here.
    Fault,
}

impl Prompt {
    /// The words of a script's question, of either kind.
    pub fn question(&self) -> Option<&str> {
        match self {
            Self::Question(Question { text, .. }) | Self::Quiz(text) => Some(text),
            Self::Waiting | Self::Turn { .. } | Self::Over(_) | Self::Fault => None,
        }
    }
}

/// Something that may be asked for.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct AskOption {
    pub wanted: Wanted,
    /// Who may be asked for it. None is everyone at once.
    pub targets: Vec<Option<Player>>,
    /// The cards of the seat's own hand that it names.
    pub held: Vec<CardFace>,
    /// Where one asks within a family, the seat's cards of that family.
    pub relatives: Vec<CardFace>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<Choice>,
    pub picks: Picks,
    /// The word that is typed to pick nothing.
    pub declining: &'static str,
}

/// A reply to a prompt. Each number is a position in one of the prompt's lists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Ask {
        option: usize,
        target: Option<Player>,
    },
    Move(usize),
    /// In the order picked. With none, an offer is declined.
    Answer(Vec<usize>),
    /// What is typed in answer to a quiz.
    Reply(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Hint {
    Advice(Advice),
    /// How the answer to a quiz begins.
    FirstLetter(char),
}

/// What a bot would do in a seat's place.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub action: Action,
    /// The same, as a line to type.
    pub typed: String,
    pub reason: Reason,
}

/// In each of these, `legal` is every decision that the viewer may make.
impl Describer<'_> {
    pub fn prompt(self, legal: &[Decision]) -> Prompt {
        let view = self.view;
        if let Some(outcome) = view.outcome() {
            return Prompt::Over(outcome.into());
        }
        if let Some(question) = view.question() {
            if question.is_quiz() {
                return Prompt::Quiz(self.line(&question.text));
            }
            let order = self.order_of_choices(question);
            return Prompt::Question(Question {
                text: self.line(&question.text),
                options: order
                    .iter()
                    .map(|position| self.choice(&question.choices[*position]))
                    .collect(),
                picks: question.picks,
                declining: self.declining_word(question),
            });
        }
        if legal.is_empty() {
            return Prompt::Waiting;
        }
        let option = |(value, targets): (GroupId, Vec<Option<Player>>)| AskOption {
            wanted: self.wanted(value),
            targets,
            held: self.held_among(&view.phase().asks[value].cards),
            relatives: self.relatives(value),
        };
        let asks = self.targets_by_value(legal).into_iter().map(option).collect();
        Prompt::Turn { asks, moves: self.moves() }
    }

    fn relatives(self, value: GroupId) -> Vec<CardFace> {
        let phase = self.view.phase();
        let is_by_family = matches!(phase.rules.ask.must_hold, MustHold::Sharing(_));
        match phase.required(value) {
            Some(family) if is_by_family && !self.hides_matches() => self.held_among(family),
            _ => Vec::new(),
        }
    }

    /// In the order of the prompt's options.
    fn targets_by_value(self, legal: &[Decision]) -> Vec<(GroupId, Vec<Option<Player>>)> {
        let mut targets: IndexMap<GroupId, Vec<Option<Player>>> = IndexMap::new();
        for decision in legal {
            if let Decision::Ask(ask) = decision {
                targets.entry(ask.value).or_default().push(ask.target);
            }
        }
        targets.sort_keys();
        let mut options: Vec<_> = targets.into_iter().collect();
        self.hide_order(&mut options, |(value, _)| written_value(self.view.phase(), *value));
        options
    }

    /// None if the action names an option that the prompt lacks, or a seat that the table does.
    pub fn decision(self, action: &Action, legal: &[Decision]) -> Option<Decision> {
        Some(match *action {
            Action::Ask { option, target } => {
                let (value, _) = *self.targets_by_value(legal).get(option)?;
                if target.is_some_and(|target| self.view.players().all(|seat| seat != target)) {
                    return None;
                }
                Decision::Ask(Ask { target, value })
            }
            Action::Move(index) => Decision::Move(index),
            Action::Reply(ref line) => Decision::Reply(self.reply(line)),
            Action::Answer(ref options) => {
                let question = self.view.question().filter(|question| !question.is_quiz())?;
                let order = self.order_of_choices(question);
                let positions = options.iter().map(|option| order.get(*option).copied());
                Decision::Answer(positions.collect::<Option<_>>()?)
            }
        })
    }

    /// The game knows only the ruleset's own words, so a solution that is typed as the viewer is
    /// shown it becomes those.
    pub fn reply(self, line: &str) -> Reply {
        let reply = Reply::new(line);
        let Some(quiz) = self.view.question().filter(|_| !reply.is_too_long()) else {
            return reply;
        };
        let deck = &self.view.setup().deck;
        let is_meant = |solution: &&String| {
            let mut shown = vec![self.line(solution)];
            shown.extend(self.spoken_card(solution));
            shown.retain(|words| words != *solution);
            reply.is_among(&shown, deck.cards().map(|card| self.deck().name(card)))
        };
        quiz.solutions.iter().find(is_meant).map_or(reply.clone(), |solution| Reply::new(solution))
    }

    /// The other ways in which a card such as `7C` is shown or said.
    fn spoken_card(self, name: &str) -> Vec<String> {
        let has_french_cards = self.view.setup().deck.has_french_cards();
        let Some((rank, suit)) = french::named(name).filter(|_| has_french_cards) else {
            return Vec::new();
        };
        let spoken = say!(self.language, "french-card", rank = rank.word, suit = suit.word);
        let rank_word = say!(self.language, "rank", rank = rank.word);
        let with_index = spoken.replacen(&rank_word, rank.index, 1);
        vec![spoken, with_index, format!("{}{}", rank.index, suit.symbol)]
    }

    /// None if the decision isn't legal.
    pub fn hint(self, decision: &Decision, reason: Reason, legal: &[Decision]) -> Option<Hint> {
        let action = match *decision {
            Decision::Ask(Ask { target, value }) => {
                let options = self.targets_by_value(legal);
                Action::Ask {
                    option: options.iter().position(|(known, _)| *known == value)?,
                    target,
                }
            }
            Decision::Move(index) => Action::Move(index),
            Decision::Reply(ref reply) => {
                return self.line(reply.as_str()).chars().next().map(Hint::FirstLetter);
            }
            Decision::Answer(ref picked) => {
                let order = self.order_of_choices(self.view.question()?);
                let option_of = |pick| order.iter().position(|position| position == pick);
                Action::Answer(picked.iter().map(option_of).collect::<Option<_>>()?)
            }
        };
        let reason = match reason {
            // How many cards match is for the player to work out.
            Reason::Promising { chance, .. } if self.hides_matches() => {
                Reason::Promising { chance, held: 0 }
            }
            reason => reason,
        };
        Some(Hint::Advice(Advice { action, typed: self.typed(decision), reason }))
    }
}
