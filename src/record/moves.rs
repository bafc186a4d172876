//! Decisions by name, which keep their meaning when positions and numbering change.

use serde::{Deserialize, Serialize};

use crate::card::Value;
use crate::game::{Ask, Choice, Decision, Player, View};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Move {
    Ask {
        player: Player,
        target: Option<Player>,
        value: Vec<Value>,
    },
    #[serde(rename = "move")]
    Own {
        player: Player,
        label: String,
    },
    /// `copy` tells apart choices of the same name, counting from 0.
    Choice {
        player: Player,
        choice: Value,
        copy: usize,
    },
}

fn choice_names(view: View<'_>) -> impl Iterator<Item = Value> {
    view.question().into_iter().flat_map(|question| &question.choices).map(move |choice| {
        match choice {
            Choice::Text(label) => Value::Text(label.as_str().into()),
            Choice::Number(number) => Value::Number(*number),
            Choice::Card(card) => view.setup().deck.name(*card).clone(),
            Choice::Player(player) => Value::Number(player.index().try_into().unwrap_or_default()),
        }
    })
}

impl Move {
    /// `view` is that of the player who decides. None if the decision isn't on offer.
    pub fn of(view: View, decision: Decision) -> Option<Self> {
        let player = view.viewer()?;
        Some(match decision {
            Decision::Ask(Ask { target, value }) => {
                let (_, group) = view.phase().asks.iter().nth(value.index())?;
                Self::Ask { player, target, value: group.values.clone() }
            }
            Decision::Move(index) => Self::Own { player, label: view.moves().get(index)?.clone() },
            Decision::Choice(index) => {
                let choice = choice_names(view).nth(index)?;
                let copy = choice_names(view).take(index).filter(|other| *other == choice).count();
                Self::Choice { player, choice, copy }
            }
        })
    }

    pub fn player(&self) -> Player {
        let (Self::Ask { player, .. } | Self::Own { player, .. } | Self::Choice { player, .. }) =
            self;
        *player
    }

    /// The decision that this names in the view of the awaited player, if there is one.
    pub fn decision(&self, view: View) -> Option<Decision> {
        if view.viewer() != Some(self.player()) {
            return None;
        }
        match self {
            Self::Ask { target, value, .. } => {
                let is_it = |values: &[Value]| {
                    values.len() == value.len() && values.iter().zip(value).all(|(a, b)| a.means(b))
                };
                let (value, _) =
                    view.phase().asks.iter().find(|(_, group)| is_it(&group.values))?;
                Some(Decision::Ask(Ask { target: *target, value }))
            }
            Self::Own { label, .. } => {
                view.moves().iter().position(|it| it == label).map(Decision::Move)
            }
            Self::Choice { choice, copy, .. } => {
                let mut alike = choice_names(view).enumerate().filter(|(_, name)| name == choice);
                alike.nth(*copy).map(|(index, _)| Decision::Choice(index))
            }
        }
    }
}
