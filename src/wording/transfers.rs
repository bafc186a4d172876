//! A sentence for each way in which cards move.

use super::narrator::Narrator;
use crate::game::{DrawReason, End, Player, TransferReason};
use crate::language::{Speaker, say};
use crate::seat::{Cards, Place};

impl Narrator<'_> {
    pub(super) fn transfer(
        self,
        from: &Place,
        to: &Place,
        moved: &Cards,
        why: TransferReason,
    ) -> String {
        let cards = match why {
            TransferReason::TakeBack => self.count_cards(moved.len()),
            _ => self.theme.cards_or_count(moved),
        };
        let is_gift = !matches!(why, TransferReason::Answer | TransferReason::Contribute);
        match (from, to) {
            (Place::Hand(giver), Place::Hand(taker)) if is_gift => {
                say!(self.about(*giver).toward(*taker), "story-give", cards = cards)
            }
            (Place::Hand(giver), _) => self.parting_with(*giver, &cards, &self.place(to), why),
            (_, Place::Hand(taker)) => self.receiving(*taker, &cards, &self.place(from), why),
            _ => {
                // Where all of a pile is in sight, the table shows its order.
                let is_in_sight = from != to && matches!(to, Place::Pile { is_face_up: true, .. });
                let end = match why {
                    TransferReason::Put(End::Top) if !is_in_sight => "on",
                    TransferReason::Put(_) if !is_in_sight => "under",
                    _ => "to",
                };
                say!(
                    self,
                    "story-between-piles",
                    from = self.place(from),
                    to = self.place(to),
                    cards = cards,
                    count = moved.len(),
                    end = end,
                )
            }
        }
    }

    fn parting_with(self, giver: Player, cards: &str, to: &str, why: TransferReason) -> String {
        let about = self.about(giver);
        match why {
            TransferReason::Answer => say!(about, "story-hand-over", cards = cards),
            TransferReason::AddToBook { owner } if owner == giver => {
                say!(about, "story-add-to-own-book", cards = cards, book = to)
            }
            TransferReason::AddToBook { owner } => {
                say!(about.toward(owner), "story-add-to-book", cards = cards, book = to)
            }
            TransferReason::Put(End::Top) => say!(about, "story-put-on", cards = cards, pile = to),
            TransferReason::Put(_) => say!(about, "story-put-under", cards = cards, pile = to),
            TransferReason::PutBack => say!(about, "story-put-back", cards = cards, pile = to),
            TransferReason::Discard => say!(about, "story-discard", cards = cards),
            _ => say!(about, "story-put-down", cards = cards),
        }
    }

    fn receiving(self, taker: Player, cards: &str, from: &str, why: TransferReason) -> String {
        let about = self.about(taker);
        match why {
            TransferReason::Deal => say!(about, "story-dealt", cards = cards),
            TransferReason::Draw(DrawReason::Refill) => say!(about, "story-refill", cards = cards),
            TransferReason::Draw(_) => say!(about, "story-draw", cards = cards),
            TransferReason::TakeBack => say!(about, "story-take-back", cards = cards),
            _ => say!(about, "story-take", cards = cards, pile = from),
        }
    }

    fn place(self, place: &Place) -> String {
        match place {
            Place::Hand(player) => self.name(*player),
            Place::Pond { name } | Place::Pile { name, .. } => name.clone(),
            Place::Book { noun } => noun.clone(),
        }
    }
}
