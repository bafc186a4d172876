//! Telling a person what they may type.

use super::cards::number;
use super::narrator::Narrator;
use super::theme::Theme;
use crate::game::Picks;
use crate::language::{Speaker, say};
use crate::rules::AskTemplate;
use crate::seat::{Action, AskOption, Choice, Prompt, Question, RefusedAsk, Wanted};
use crate::terminal::USUAL_WIDTH;
use crate::text::{self, quote};

/// With more things to ask for than this, none is listed.
const MOST_ASKS_LISTED: usize = 16;

/// Of more answers than this, only some are listed.
const MOST_ANSWERS_LISTED: usize = 8;

/// An ask as it is said at a table.
pub struct SpokenAsk<'a> {
    /// None for everyone.
    pub target: Option<&'a str>,
    pub wanted: &'a Wanted,
    pub template: Option<&'a AskTemplate>,
    pub is_for_match: bool,
}

impl SpokenAsk<'_> {
    pub fn words(&self, theme: Theme) -> String {
        let target = self.target.map_or_else(|| say!(theme, "everyone"), str::to_owned);
        let wanted = theme.wanted(self.wanted);
        match self.template {
            Some(template) => {
                template.fill(&target, &self.wanted.typed, &self.wanted.spoken_attributes)
            }
            None if self.is_for_match => {
                say!(theme, "spoken-ask-for-match", target = target, wanted = wanted)
            }
            None => say!(
                theme,
                "spoken-ask",
                target = target,
                wanted = wanted,
                number = number(self.wanted)
            ),
        }
    }
}

impl Narrator<'_> {
    fn ask_options(&self) -> &[AskOption] {
        match &self.view.prompt {
            Prompt::Turn { asks, .. } => asks,
            _ => &[],
        }
    }

    /// An example of an ask that is legal now, in its short form and as a sentence.
    pub fn how_to_move(self) -> String {
        let Some(asking) = &self.view.rules.asking else { return say!(self, "how-to-call") };
        let Some((Action::Ask { option, target }, line)) = self.view.legal().into_iter().next()
        else {
            return say!(self, "how-to-ask-later");
        };
        let spoken = SpokenAsk {
            target: target.map(|target| self.view.name(target)),
            wanted: &self.ask_options()[option].wanted,
            template: asking.template.as_ref(),
            is_for_match: asking.hides_matches,
        };
        // It must be easy to type, so it has no symbols.
        let theme = if self.knows_suit_letters() { Theme::plain } else { Theme::spoken };
        let sentence = spoken.words(theme(self.theme.language));
        let line = self.spell_out(&line);
        let both =
            say!(self, "how-to-ask-or-say", line = &line, sentence = self.spell_out(&sentence));
        if text::width(&both) <= 2 * USUAL_WIDTH {
            both
        } else {
            say!(self, "how-to-ask", line = line)
        }
    }

    /// What the seat may do that its hand alone doesn't show.
    pub fn offers(self) -> Vec<String> {
        let (asks, moves) = match &self.view.prompt {
            Prompt::Turn { asks, moves } => (asks, moves),
            Prompt::Question(question) => {
                let words = self.theme.bold(&self.spell_out(&question.text));
                return vec![format!("{words} ({})", self.answers(question))];
            }
            Prompt::Quiz(question) => {
                let words = self.theme.bold(&self.spell_out(question));
                return vec![format!("{words} ({})", say!(self, "answers-typed"))];
            }
            Prompt::Waiting | Prompt::Over(_) | Prompt::Fault => return Vec::new(),
        };
        let asking = self.view.rules.asking.as_ref();
        let mut sentences = Vec::new();
        if asking.is_some_and(|asking| asking.needs_no_card)
            && (1..=MOST_ASKS_LISTED).contains(&asks.len())
        {
            let list = self.or(asks.iter().map(|ask| self.spell_out(&ask.wanted.typed)));
            sentences.push(say!(self, "offer-asks", list = list));
        }
        if !moves.is_empty() {
            let lines = self.or(moves.iter().map(quote));
            sentences.push(match asking {
                None => say!(self, "offer-moves", lines = lines),
                Some(_) if asks.is_empty() => say!(self, "offer-moves-only", lines = lines),
                Some(_) => say!(self, "offer-moves-too", lines = lines),
            });
        }
        sentences
    }

    /// What may be typed in answer to a question.
    fn answers(self, question: &Question) -> String {
        let with_details = |choice: &Choice| {
            self.choice(choice) + choice.card().map(Theme::details).unwrap_or_default().as_str()
        };
        let choices: Vec<String> = question.options.iter().map(with_details).collect();
        let decline = question.declining;
        let cards = self.how_many(question.picks);
        match question.picks {
            Picks::One if choices.len() == 1 => say!(self, "answers-only", choice = &choices[0]),
            Picks::One => self.or(choices),
            Picks::Offer => {
                say!(self, "answers-or-decline", choices = self.or(choices), decline = decline)
            }
            Picks::Typed => say!(self, "answers-typed"),
            Picks::Cards { max: 0, .. } => say!(self, "answers-none"),
            Picks::Cards { min: 0, .. } => say!(
                self,
                "answers-cards-or-none",
                cards = cards,
                choices = self.and(choices),
                decline = decline,
            ),
            Picks::Cards { .. } => {
                say!(self, "answers-cards", cards = cards, choices = self.and(choices))
            }
        }
    }

    /// Something legal to type, as close as possible to an ask that was refused.
    pub fn advice(self, refused: Option<&RefusedAsk>) -> String {
        let legal = self.view.legal();
        let mut lines = legal.iter().map(|(_, line)| self.spell_out(line));
        match &self.view.prompt {
            Prompt::Question(Question { picks: picks @ Picks::Cards { .. }, .. }) => {
                let line = lines.next().unwrap_or_default();
                say!(self, "advice-cards", cards = self.how_many(*picks), line = line)
            }
            Prompt::Quiz(_) => say!(self, "advice-reply"),
            Prompt::Question(_) => {
                let lines = self.one_of(lines.map(quote), MOST_ANSWERS_LISTED);
                say!(self, "advice-answer", lines = lines)
            }
            _ => match legal.iter().min_by_key(|(action, _)| self.distance(action, refused)) {
                Some((_, line)) => say!(self, "advice-move", line = self.spell_out(line)),
                None => String::new(),
            },
        }
    }

    /// Asking for something else is a bigger change than asking someone else.
    fn distance(self, action: &Action, refused: Option<&RefusedAsk>) -> u8 {
        let (Action::Ask { option, target }, Some(refused)) = (action, refused) else { return 3 };
        let is_other_value = self.ask_options()[*option].wanted != refused.wanted;
        2 * u8::from(is_other_value) + u8::from(*target != refused.target)
    }
}
