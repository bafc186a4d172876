//! Decisions by name, which keep their meaning when positions and numbering change.

use serde::{Deserialize, Serialize};

use crate::card::Value;
use crate::game::{Ask, Choice, Decision, Picks, Player, Reply, View};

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
    Choice {
        player: Player,
        #[serde(flatten)]
        pick: Pick,
    },
    Decline {
        player: Player,
    },
    Cards {
        player: Player,
        cards: Vec<Pick>,
    },
    Reply {
        player: Player,
        text: String,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pick {
    choice: Value,
    /// Tells apart choices of the same name, counting from 0.
    copy: usize,
}

impl Pick {
    fn of(view: View, position: usize) -> Option<Self> {
        let choice = choice_names(view).nth(position)?;
        let copy = choice_names(view).take(position).filter(|other| *other == choice).count();
        Some(Self { choice, copy })
    }

    fn position(&self, view: View) -> Option<usize> {
        let mut alike = choice_names(view).enumerate().filter(|(_, name)| *name == self.choice);
        alike.nth(self.copy).map(|(position, _)| position)
    }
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
    pub fn of(view: View, decision: &Decision) -> Option<Self> {
        let player = view.viewer()?;
        Some(match *decision {
            Decision::Ask(Ask { target, value }) => {
                let (_, group) = view.phase().asks.iter().nth(value.index())?;
                Self::Ask { player, target, value: group.values.clone() }
            }
            Decision::Move(index) => Self::Own { player, label: view.moves().get(index)?.clone() },
            Decision::Reply(ref reply) => Self::Reply { player, text: reply.as_str().to_owned() },
            Decision::Answer(ref picked) => {
                let picks = picked.iter().map(|position| Pick::of(view, *position));
                let mut picks: Vec<Pick> = picks.collect::<Option<_>>()?;
                match view.question()?.picks {
                    Picks::Cards { .. } => Self::Cards { player, cards: picks },
                    Picks::One | Picks::Offer | Picks::Typed => match picks.pop() {
                        Some(pick) => Self::Choice { player, pick },
                        None => Self::Decline { player },
                    },
                }
            }
        })
    }

    pub fn player(&self) -> Player {
        let (Self::Ask { player, .. }
        | Self::Own { player, .. }
        | Self::Choice { player, .. }
        | Self::Decline { player }
        | Self::Reply { player, .. }
        | Self::Cards { player, .. }) = self;
        *player
    }

    /// The decision that this names in the view of the awaited player, if there is one.
    pub fn decision(&self, view: View) -> Option<Decision> {
        if view.viewer() != Some(self.player()) {
            return None;
        }
        match self {
            Self::Ask { target, value, .. } => {
                let is_named = |values: &[Value]| {
                    values.len() == value.len() && values.iter().zip(value).all(|(a, b)| a.means(b))
                };
                let named = view.phase().asks.iter().filter(|(_, group)| is_named(&group.values));
                // Letter case may be all that tells two cards apart.
                let (value, _) = named.min_by_key(|(_, group)| group.values != *value)?;
                Some(Decision::Ask(Ask { target: *target, value }))
            }
            Self::Own { label, .. } => {
                view.moves().iter().position(|offered| offered == label).map(Decision::Move)
            }
            Self::Choice { pick, .. } => Some(Decision::Answer(vec![pick.position(view)?])),
            Self::Reply { text, .. } => Some(Decision::Reply(Reply::new(text))),
            Self::Decline { .. } => Some(Decision::DECLINE),
            Self::Cards { cards, .. } => cards
                .iter()
                .map(|pick| pick.position(view))
                .collect::<Option<_>>()
                .map(Decision::Answer),
        }
    }
}
