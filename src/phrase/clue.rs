//! How a player could have known that someone holds a card.

use super::voice::Voice;
use crate::card::{Card, Mask};
use crate::game::{Bookmark, Event, Player};

impl Voice<'_> {
    /// The latest thing seen that puts one of these cards in the holder's hand, as a clause.
    pub fn clue(self, holder: Player, wanted: &Mask) -> Option<String> {
        let (view, name) = (self.view, self.view.name(holder));
        let with = |words: String, cards: &[Card]| {
            let cards: Vec<Card> = cards
                .iter()
                .copied()
                .filter(|it| wanted.contains(*it) && !view.hand().contains(*it))
                .collect();
            (!cards.is_empty()).then(|| format!("{words} {}", self.cards(&cards)))
        };
        let clue = |event: &Event| match event {
            Event::Asked { player, ask, phase } if *player == holder => {
                let phase = view.setup().phase(*phase);
                let is_telling = phase.required(ask.value)?.iter().any(|it| wanted.contains(it));
                is_telling.then(|| {
                    format!(
                        "{name} had asked for {}, which takes a card of one's own",
                        self.value(phase, ask.value)
                    )
                })
            }
            Event::Answered { target, asker, cards } if *asker == holder => {
                with(format!("{} had handed {name}", self.whom(*target)), cards)
            }
            Event::Gave { from, to, cards } if *to == holder => {
                with(format!("{} had given {name}", self.whom(*from)), view.open(cards)?)
            }
            Event::Took { player, cards, .. } if *player == holder => {
                with(format!("{name} had taken"), view.open(cards)?)
            }
            Event::Lucky { player, cards } | Event::Revealed { holder: Some(player), cards }
                if *player == holder =>
            {
                with(format!("{name} had shown"), cards)
            }
            Event::Laid { player, cards, .. } if *player == holder => {
                with(format!("{name} had laid and taken back"), cards)
            }
            _ => None,
        };
        view.events_since(Bookmark::default()).filter_map(clue).last()
    }
}
