//! Telling a person what they may type.

use super::narrator::{Narrator, how_many};
use super::theme::Theme;
use crate::game::Picks;
use crate::seat::{Action, AskOption, Prompt, Question, RefusedAsk};
use crate::terminal::USUAL_WIDTH;
use crate::text::{self, quote};

/// With more things to ask for than this, none is listed.
const MOST_ASKS_LISTED: usize = 16;

/// Of more answers than this, only some are listed.
const MOST_ANSWERS_LISTED: usize = 8;

impl Narrator<'_> {
    fn ask_options(&self) -> &[AskOption] {
        match &self.view.prompt {
            Prompt::Turn { asks, .. } => asks,
            _ => &[],
        }
    }

    /// An example of an ask that is legal now, in its short form and as a sentence.
    pub fn how_to_move(self) -> String {
        let Some(asking) = &self.view.rules.asking else {
            return "Type a move on offer. Its answers may follow on the same line.".to_owned();
        };
        let Some((Action::Ask { option, target }, line)) = self.view.legal().into_iter().next()
        else {
            return "On your turn, type an ask, as in `ask PLAYER WHAT`, or a move on offer."
                .to_owned();
        };
        let wanted = &self.ask_options()[option].wanted;
        let whom = target.map_or("Everyone", |target| self.view.name(target));
        let spoken = if let Some(template) = &asking.template {
            template.fill(whom, &wanted.typed)
        } else {
            let any = if wanted.cards > 2 { "any " } else { "" };
            format!("{whom}, do you have {any}{}?", Theme::default().wanted(wanted))
        };
        let brief = format!("To ask, type {}", quote(line));
        let both = format!("{brief}, or `{spoken}`");
        if text::width(&both) <= USUAL_WIDTH { both } else { format!("{brief}.") }
    }

    /// What the seat may do that its hand alone doesn't show.
    pub fn offers(self) -> Vec<String> {
        let (asks, moves) = match &self.view.prompt {
            Prompt::Turn { asks, moves } => (asks, moves),
            Prompt::Question(question) => {
                return vec![format!(
                    "{} ({})",
                    self.theme.bold(&question.text),
                    self.answers(question)
                )];
            }
            Prompt::Waiting | Prompt::Over(_) | Prompt::Fault => return Vec::new(),
        };
        let asking = self.view.rules.asking.as_ref();
        let mut lines = Vec::new();
        if asking.is_some_and(|asking| asking.needs_no_card)
            && (1..=MOST_ASKS_LISTED).contains(&asks.len())
        {
            lines.push(format!(
                "You may ask for {}.",
                text::or(asks.iter().map(|ask| &ask.wanted.typed))
            ));
        }
        if !moves.is_empty() {
            let you_may = match asking {
                None => "You may",
                Some(_) if asks.is_empty() => "You can't ask, but may",
                Some(_) => "You may also",
            };
            lines.push(format!("{you_may} type {}.", text::or(moves.iter().map(quote))));
        }
        lines
    }

    /// What may be typed in answer to a question.
    fn answers(self, question: &Question) -> String {
        let choices: Vec<String> =
            question.options.iter().map(|choice| self.choice(choice)).collect();
        let decline = quote(question.declining);
        match question.picks {
            Picks::One if choices.len() == 1 => format!("Press Enter for {}", choices[0]),
            Picks::One => text::or(choices),
            Picks::Offer => format!("{}; Enter or {decline} declines", text::or(choices)),
            Picks::Cards { max: 0, .. } => "Press Enter for none".to_owned(),
            Picks::Cards { min, .. } => {
                let or_none = if min == 0 { format!("; or {decline}") } else { String::new() };
                format!(
                    "{}, on one line, from {}{or_none}",
                    how_many(question.picks),
                    text::and(choices)
                )
            }
        }
    }

    /// Something legal to type, as close as possible to an ask that was refused.
    pub fn advice(self, refused: Option<&RefusedAsk>) -> String {
        let legal = self.view.legal();
        let mut lines = legal.iter().map(|(_, line)| quote(line));
        match &self.view.prompt {
            Prompt::Question(Question { picks: picks @ Picks::Cards { .. }, .. }) => {
                let example = lines.next().unwrap_or_default();
                format!("Name {} of those listed, as in {example}.", how_many(*picks))
            }
            Prompt::Question(_) => {
                format!("Answer {}, or `undo`.", text::one_of(lines, MOST_ANSWERS_LISTED))
            }
            _ => match legal.iter().min_by_key(|(action, _)| self.distance(action, refused)) {
                Some((_, line)) => format!("You could type {}.", quote(line)),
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
