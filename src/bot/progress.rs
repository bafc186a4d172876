//! Whether a bot's own choices under a script are keeping the game from its end.
//!
//! Cards go from face-down piles to hands, and from there out of play. The game makes progress
//! whenever they have come further along that way than ever before in the deal.

use crate::game::{Event, EventIndex, Location, Player, Transfer, View};
use crate::rules::Facing;

/// The stages of that way.
const FACE_DOWN: usize = 0;
const IN_HAND: usize = 1;
const OUT_OF_PLAY: usize = 2;

/// Each step of progress makes up for this many moves in which the bot chose something.
const CHOICES_PER_STEP: usize = 2;

/// With more such moves than this outstanding, it wants the cards to move on, and then the game over.
const PATIENCE: usize = 12;
const LAST_PATIENCE: usize = 100;

/// What a bot insists on from a script's move or an answer, if any gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    None,
    /// The cards must come further.
    Progress,
    /// The same, or else the deal must end. A game of dice moves no cards, so this comes late.
    ProgressOrEnd,
}

#[derive(Debug, Default)]
pub struct Progress {
    next_event: EventIndex,
    /// The sum of all the cards' stages, and the most that it has been.
    advance: usize,
    furthest: usize,
    idle_choices: usize,
    /// Whether the move that is being heard has been counted.
    has_chosen: bool,
}

impl Progress {
    /// Hears each new event before `until`.
    pub fn catch_up(&mut self, view: View, me: Player, until: EventIndex) {
        for event in view.events_between(self.next_event, until) {
            self.hear(view, me, event);
        }
        self.next_event = until;
    }

    fn hear(&mut self, view: View, me: Player, event: &Event) {
        if matches!(event, Event::Asked { .. } | Event::Moved { .. } | Event::Passed { .. }) {
            self.has_chosen = false;
        }
        match event {
            Event::Moved { player, .. } | Event::Chose { player, .. } if *player == me => {
                self.idle_choices += usize::from(!self.has_chosen);
                self.has_chosen = true;
            }
            Event::Transfer(Transfer { from, to, cards, .. }) => {
                self.note_move(cards.len(), stage(view, *from), stage(view, *to));
            }
            Event::Laid { cards, .. } => self.note_move(cards.len(), IN_HAND, OUT_OF_PLAY),
            Event::Redealt { .. } => {
                *self = Self { next_event: self.next_event, ..Self::default() }
            }
            _ => {}
        }
    }

    fn note_move(&mut self, cards: usize, from: usize, to: usize) {
        self.advance = (self.advance + cards * to).saturating_sub(cards * from);
        if self.advance > self.furthest {
            self.furthest = self.advance;
            self.idle_choices = self.idle_choices.saturating_sub(CHOICES_PER_STEP);
        }
    }

    pub fn urgency(&self) -> Urgency {
        match self.idle_choices {
            idle if idle > LAST_PATIENCE => Urgency::ProgressOrEnd,
            idle if idle > PATIENCE => Urgency::Progress,
            _ => Urgency::None,
        }
    }
}

fn stage(view: View, location: Location) -> usize {
    match location {
        Location::Pile(pile) if view.setup().facing(pile) == Facing::Down => FACE_DOWN,
        Location::Hand(_) => IN_HAND,
        Location::Pile(_) | Location::Book(_) => OUT_OF_PLAY,
    }
}

/// The sum of all the cards' stages.
pub fn advance(view: View) -> usize {
    let held: usize = view.players().map(|player| view.hand_size(player)).sum();
    IN_HAND * held + OUT_OF_PLAY * view.out().iter().count()
}
