//! What a seat may do, as a list of options of which it picks some.

use std::ops::Not;

use serde::Serialize;

use super::cards::{WantedDrawing, details_of, names_of};
use super::requests::Client;
use crate::game::Player;
use crate::language::{Language, say};
use crate::seat::{Action, AskOption, Choice, Hint, Prompt, SeatView};
use crate::table::PromptId;
use crate::wording::{Narrator, Theme};

#[derive(Debug, Serialize)]
pub struct PromptEntry {
    id: PromptId,
    text: String,
    min: usize,
    max: usize,
    options: Vec<OptionEntry>,
    /// Whether it is a quiz, whose answer is typed.
    #[serde(skip_serializing_if = "Not::not")]
    typed: bool,
}

#[derive(Debug, Serialize)]
struct OptionEntry {
    id: usize,
    label: String,
    targets: Vec<Player>,
    #[serde(flatten)]
    drawing: Option<OptionDrawing>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum OptionDrawing {
    /// `held` are the hand's cards that it names, and `relatives` those that are of its family.
    Ask {
        wanted: WantedDrawing,
        held: Vec<String>,
        relatives: Vec<String>,
    },
    Card {
        spoken: String,
        details: Vec<String>,
    },
    Player {
        player: Player,
    },
    Text,
}

/// None unless the seat is to decide.
pub fn prompt(view: &SeatView, id: PromptId, client: Client) -> Option<PromptEntry> {
    let language = view.language;
    let mut options = Vec::new();
    let mut add = |label: &str, targets, drawing| {
        options.push(OptionEntry { id: options.len(), label: label.to_owned(), targets, drawing });
    };
    let question_text = |written: &str| {
        let spelled_out = || Narrator { view, theme: Theme::spoken(language) }.spell_out(written);
        client.if_page(spelled_out).unwrap_or_else(|| written.to_owned())
    };
    match &view.prompt {
        Prompt::Turn { asks, moves } => {
            for ask in asks {
                let targets = ask.targets.iter().flatten().copied().collect();
                add(&ask.wanted.typed, targets, client.if_page(|| ask_drawing(ask, language)));
            }
            for label in moves {
                add(label, Vec::new(), client.if_page(|| OptionDrawing::Text));
            }
            let text = what_to_do(asks, moves, language);
            Some(PromptEntry { id, text, min: 1, max: 1, options, typed: false })
        }
        Prompt::Question(question) => {
            for choice in &question.options {
                add(
                    view.label(choice),
                    Vec::new(),
                    client.if_page(|| choice_drawing(choice, language)),
                );
            }
            let (min, max) = question.picks.range().into_inner();
            let text = question_text(&question.text);
            Some(PromptEntry { id, text, min, max, options, typed: false })
        }
        Prompt::Quiz(question) => {
            let text = question_text(question);
            Some(PromptEntry { id, text, min: 0, max: 0, options, typed: true })
        }
        Prompt::Waiting | Prompt::Over(_) | Prompt::Fault => None,
    }
}

fn what_to_do(asks: &[AskOption], moves: &[String], language: Language) -> String {
    match (asks, moves) {
        ([], _) => say!(language, "prompt-move"),
        (_, []) => say!(language, "prompt-ask"),
        _ => say!(language, "prompt-ask-or-move"),
    }
}

fn ask_drawing(ask: &AskOption, language: Language) -> OptionDrawing {
    OptionDrawing::Ask {
        wanted: WantedDrawing::of(&ask.wanted, language),
        held: names_of(&ask.held),
        relatives: names_of(&ask.relatives),
    }
}

fn choice_drawing(choice: &Choice, language: Language) -> OptionDrawing {
    match choice {
        Choice::Text(_) => OptionDrawing::Text,
        Choice::Card(card) => OptionDrawing::Card {
            spoken: Theme::spoken(language).card(card) + Theme::details(card).as_str(),
            details: details_of(card),
        },
        Choice::Player(player) => OptionDrawing::Player { player: *player },
    }
}

#[derive(Debug, Serialize)]
pub struct HintEntry {
    text: String,
    pick: Vec<usize>,
    target: Option<Player>,
    /// What it recalls of the game, where the rules hide the history.
    recalled: Vec<String>,
}

/// The view has the whole game's news.
pub fn hint(view: &SeatView, hint: &Hint) -> HintEntry {
    let narrator = Narrator { view, theme: Theme::of_page(view.language) };
    let asks = match &view.prompt {
        Prompt::Turn { asks, .. } => &asks[..],
        _ => &[],
    };
    let mut entry =
        HintEntry { text: String::new(), pick: Vec::new(), target: None, recalled: Vec::new() };
    let hint = match hint {
        Hint::Advice(advice) => advice,
        Hint::FirstLetter(_) => return HintEntry { text: narrator.hint(hint), ..entry },
    };
    let mut advice = say!(narrator, "hint-choose", label = &hint.typed);
    match hint.action {
        Action::Ask { option, target } => {
            let wanted = narrator.theme.wanted(&asks[option].wanted);
            advice = match target.map(|target| view.name(target)) {
                Some(target) => say!(narrator, "hint-ask", target = target, wanted = wanted),
                None => say!(narrator, "hint-ask-everyone", wanted = wanted),
            };
            entry.pick.push(option);
            entry.target = target;
        }
        Action::Move(index) => entry.pick.push(asks.len() + index),
        Action::Answer(ref options) => entry.pick.clone_from(options),
        Action::Reply(_) => {}
    }
    entry.text = [advice, narrator.reason(hint.reason)].join(" ");
    if view.rules.hides_history {
        entry.recalled = narrator.recollection();
    }
    entry
}
