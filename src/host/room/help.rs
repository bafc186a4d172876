//! What the page fetches only when it is wanted: cards, the rules, a hint and a review.

use std::sync::Arc;

use super::Room;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::shared::Printed;
use crate::host::wire::{self, HintEntry};
use crate::language::{Language, say};
use crate::print::{Face, Image};
use crate::table::Cursor;
use crate::wording::{Narrator, Section, Theme};

impl Room {
    fn printed(&self, language: Language) -> &Printed {
        self.shared.printed(self.table.as_ref().map(|table| table.summary().setup), language)
    }

    fn face(&self, card: &str, language: Language) -> Result<&Face> {
        self.printed(language).faces.get(card).ok_or(Refusal::NotFound)
    }

    pub fn face_html(&self, card: &str, language: Language) -> Result<String> {
        Ok(self.face(card, language)?.html.clone())
    }

    pub fn image(&self, card: &str, language: Language) -> Result<Arc<Image>> {
        self.face(card, language)?.image.clone().ok_or(Refusal::NotFound)
    }

    pub fn rules(&self, language: Language) -> Vec<Section> {
        self.printed(language).rules.clone()
    }

    pub fn hint(&mut self, token: Token, language: Language) -> Result<HintEntry> {
        let seat = self.awaited_seat_of(token)?;
        let table = self.table.as_mut().ok_or(Refusal::StalePrompt)?;
        let hint = match table.hint(seat, language) {
            Ok(hint) => hint.ok_or(Refusal::StalePrompt)?,
            Err(fault) => {
                self.tell(&format!("A house rule has failed in a hint.\n{}", fault.styled()));
                return Err(Refusal::NotAllowed(say!(language, "denied-no-hint")));
            }
        };
        Ok(wire::hint(&table.view(Some(seat), Cursor::default(), language), &hint))
    }

    /// Paragraphs.
    pub fn review(&mut self, token: Token, language: Language) -> Result<Vec<String>> {
        let index = self.identify(token)?;
        let (Some(table), Some(seat)) = (&self.table, self.people[index].seat) else {
            return Err(Refusal::NotAllowed(say!(language, "denied-no-seat")));
        };
        let review = table.review(seat, language).ok_or(Refusal::UnderWay)?;
        let view = table.view(Some(seat), table.now(), language);
        Ok(Narrator { view: &view, theme: Theme::of_page(language) }.review(&review))
    }
}
