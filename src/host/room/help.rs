//! What the page fetches only when it is wanted: cards, the rules, a hint and a review.

use std::sync::Arc;

use super::Room;
use crate::bot::Level;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::shared::Kit;
use crate::host::wire::{self, HintEntry, PAGE_THEME};
use crate::print::{Face, Image};
use crate::table::Cursor;
use crate::wording::Narrator;

impl Room {
    fn kit(&self) -> &Kit {
        self.shared.kit(self.table.as_ref().map(|table| table.summary().setup))
    }

    fn face(&self, card: &str) -> Result<&Face> {
        self.kit().faces.get(card).ok_or(Refusal::NotFound)
    }

    pub fn face_html(&self, card: &str) -> Result<String> {
        Ok(self.face(card)?.html.clone())
    }

    pub fn image(&self, card: &str) -> Result<Arc<Image>> {
        self.face(card)?.image.clone().ok_or(Refusal::NotFound)
    }

    /// Each section's heading and words.
    pub fn rules(&self) -> Vec<(String, String)> {
        self.kit().rules.clone()
    }

    pub fn hint(&mut self, token: Token) -> Result<HintEntry> {
        let seat = self.awaited_seat_of(token)?;
        let table = self.table.as_mut().ok_or(Refusal::StalePrompt)?;
        let hint = match table.hint(seat, Level::Expert) {
            Ok(hint) => hint.ok_or(Refusal::StalePrompt)?,
            Err(fault) => {
                self.tell(&format!("A house rule has failed in a hint.\n{}", fault.styled()));
                return Err(Refusal::NotAllowed("There is no hint for this move.".to_owned()));
            }
        };
        Ok(wire::hint(&table.view(Some(seat), Cursor::default()), &hint))
    }

    /// Paragraphs.
    pub fn review(&mut self, token: Token) -> Result<Vec<String>> {
        let index = self.identify(token)?;
        let (Some(table), Some(seat)) = (&self.table, self.people[index].seat) else {
            return Err(Refusal::NotAllowed("You had no seat in this hand.".to_owned()));
        };
        let review = table.review(seat).ok_or(Refusal::UnderWay)?;
        let view = table.view(Some(seat), table.now());
        Ok(Narrator { view: &view, theme: PAGE_THEME }.review(&review))
    }
}
