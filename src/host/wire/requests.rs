//! What a device sends.

use serde::Deserialize;
use serde_json::Value;

use crate::game::Player;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::language::Language;
use crate::seat::{Action, Prompt};
use crate::table::PromptId;

/// What a view is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Client {
    /// It gets only the public fields.
    Program,
    Page,
}

impl Client {
    pub fn if_page<T>(self, drawing: impl FnOnce() -> T) -> Option<T> {
        (self == Self::Page).then(drawing)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct ViewRequest {
    /// None for an onlooker.
    pub token: Option<Token>,
    /// The revision that the device has already, if it has any.
    pub after: Option<u64>,
    pub client: Client,
    /// Whether to answer even if nothing has changed, as a page wants to test its connection.
    pub at_once: bool,
    pub language: Language,
}

impl ViewRequest {
    /// For the public view, once there is something after `after`.
    pub fn public(token: Option<Token>, after: Option<u64>, language: Language) -> Self {
        Self { token, after, client: Client::Program, at_once: false, language }
    }

    pub fn is_due(self, revision: u64) -> bool {
        self.at_once || self.after.is_none_or(|after| revision > after)
    }
}

#[derive(Debug, Deserialize)]
pub struct Join {
    pub name: String,
    pub picture: Option<usize>,
}

/// Its ids may be any JSON, so that one that was never offered is refused as such.
#[derive(Debug, Deserialize)]
pub struct Act {
    prompt: Value,
    pick: Option<Vec<Value>>,
    /// Only a quiz reads it.
    #[serde(default)]
    text: Value,
    #[serde(default)]
    target: Value,
}

impl Act {
    /// Refuses one that could answer no prompt at all.
    pub fn check_form(&self) -> Result {
        if self.pick.is_none() && !self.text.is_string() {
            return Err(Refusal::Malformed("it has neither `pick` nor `text`".to_owned()));
        }
        Ok(())
    }

    pub fn answers(&self, prompt: PromptId) -> bool {
        PromptId::deserialize(&self.prompt).is_ok_and(|answered| answered == prompt)
    }

    /// A turn's options are numbered with its asks first, and then its moves.
    pub fn action(&self, prompt: &Prompt) -> Result<Action> {
        let refuse = |why: &str| Refusal::NotAllowed(why.to_owned());
        if let Prompt::Quiz(_) = prompt {
            let text = self.text.as_str().ok_or_else(|| refuse("Give your answer as `text`."))?;
            return Ok(Action::Reply(text.to_owned()));
        }
        let pick = self.pick.as_ref().ok_or_else(|| refuse("Give your options as `pick`."))?;
        let picks = pick.iter().map(|id| usize::deserialize(id).ok());
        let picks: Vec<usize> =
            picks.collect::<Option<_>>().ok_or_else(|| refuse("That isn't on offer now."))?;
        let Prompt::Turn { asks, .. } = prompt else { return Ok(Action::Answer(picks)) };
        let [option] = picks[..] else { return Err(refuse("Pick one option.")) };
        let Some(ask) = asks.get(option) else { return Ok(Action::Move(option - asks.len())) };
        if ask.targets.contains(&None) {
            return Ok(Action::Ask { option, target: None });
        }
        match Player::deserialize(&self.target) {
            Ok(target) => Ok(Action::Ask { option, target: Some(target) }),
            Err(_) => Err(refuse("Say whom you are asking: one of the option's `targets`.")),
        }
    }
}
