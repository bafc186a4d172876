//! How a player could have known that someone holds a card.

use super::narrator::Narrator;
use crate::card::{Card, CardSet, Mask};
use crate::game::{Event, EventIndex, Player};

impl Narrator<'_> {
    /// How one could know that the holder has some of the `wanted` cards, of which they have those
    /// in `held`. A card that was seen to reach them says more than an ask of theirs.
    pub fn clue(self, holder: Player, wanted: &Mask, held: &CardSet) -> Option<String> {
        let (view, name) = (self.view, self.view.name(holder));
        let with = |words: String, cards: &[Card]| {
            let cards: Vec<Card> = cards
                .iter()
                .copied()
                .filter(|it| wanted.contains(*it) && held.contains(*it))
                .collect();
            (!cards.is_empty()).then(|| format!("{words} {}", self.cards(&cards)))
        };
        let asked = |event: &Event| {
            let Event::Asked { player, ask, phase } = event else { return None };
            let phase = view.setup().phase(*phase);
            let required = phase.required(ask.value).filter(|_| *player == holder)?;
            let why = match required.iter().filter(|it| wanted.contains(*it)).count() {
                0 => return None,
                all if all == required.iter().count() => "so must have held one",
                _ => "so held one of its kind, and the others were ruled out",
            };
            Some(format!("{name} had asked for {}, {why}", self.value(phase, ask.value)))
        };
        let seen = |event: &Event| match event {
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
        let events = || view.events_since(EventIndex::default());
        events().filter_map(seen).last().or_else(|| events().filter_map(asked).last())
    }
}
