//! Events as sentences.

use super::narrator::{Narrator, typed_value, with_stop};
use crate::card::Card;
use crate::game::{
    Ask, Choice, DrawReason, End, Event, EventIndex, Hidden, Location, Outcome, Phase, Picks,
    PileId, Player,
};
use crate::rules::Words;
use crate::text::{self, count};

impl Narrator<'_> {
    /// What has happened since the bookmark: a paragraph for each move and all that came of it.
    pub fn story(self, since: EventIndex) -> Vec<String> {
        self.story_between(since, self.view.event_index())
    }

    pub fn story_between(self, since: EventIndex, until: EventIndex) -> Vec<String> {
        let mut words = &self.view.phase_at(since).rules.words;
        let mut paragraphs: Vec<String> = Vec::new();
        let mut last: Option<&Event> = None;
        let mut events = self.view.events_between(since, until).peekable();
        let mut is_open = false;
        while let Some(event) = events.next() {
            if let Some(phase) = event.phase_started() {
                words = &self.view.setup().phase(phase).rules.words;
            }
            let sentence = match event {
                Event::Laid { player, .. } => {
                    let is_theirs = |next: &&Event| matches!(next, Event::Laid { player: other, .. } if other == player);
                    let run = std::iter::once(event)
                        .chain(std::iter::from_fn(|| events.next_if(is_theirs)));
                    Some(self.laying(*player, run, words))
                }
                // Nobody saw another player's question being put.
                Event::Chose { player, question, .. } if !self.is_you(*player) => {
                    self.sentence(event, words).map(|answer| format!("\"{question}\" {answer}"))
                }
                // Answers of one kind make a list.
                Event::Chose { player, picks: Picks::One, picked, .. } => {
                    let mut answers = picked.clone();
                    let kind = |picked: &[Choice]| picked.first().map(std::mem::discriminant);
                    let is_alike = |next: &&Event| match next {
                        Event::Chose {
                            player: chooser, picks: Picks::One, picked: more, ..
                        } => chooser == player && kind(more) == kind(picked),
                        _ => false,
                    };
                    while let Some(Event::Chose { picked, .. }) = events.next_if(is_alike) {
                        answers.extend_from_slice(picked);
                    }
                    let answers: Vec<_> = answers.iter().map(|it| self.choice(it)).collect();
                    Some(self.answering(*player, &answers.join(", ")))
                }
                // Someone who is out of cards is simply skipped.
                Event::Passed { .. }
                    if !matches!(
                        events.peek(),
                        Some(Event::Drew { reason: DrawReason::Pass, .. })
                    ) =>
                {
                    None
                }
                // With several targets, it matters who answers.
                Event::Answered { target, cards, .. } if cards.is_empty() => {
                    Some(self.denial(*target, last, words))
                }
                _ => self.sentence(event, words),
            };
            let Some(sentence) = sentence else { continue };
            let (starts, ends) = breaks(event);
            match paragraphs.last_mut().filter(|_| is_open && !starts) {
                Some(paragraph) => paragraph.extend([" ", &sentence]),
                None => paragraphs.push(sentence),
            }
            is_open = !ends && (is_open || starts || !matches!(event, Event::Laid { .. }));
            last = Some(event);
        }
        paragraphs
    }

    fn sentence(self, event: &Event, words: &Words) -> Option<String> {
        let pond = &words.pond;
        let pile = |pile: PileId| self.pile(pile, words);
        Some(match event {
            Event::Dealt { player, cards } => self.dealing(*player, cards)?,
            Event::Asked { player, ask, phase } => {
                self.asking(*player, *ask, self.view.setup().phase(*phase))
            }
            Event::Answered { target, cards, .. } => self.handles(*target, "hand over", cards),
            Event::Drew { player, cards, reason } => {
                let verb = if *reason == DrawReason::Refill { "refill with" } else { "draw" };
                format!("{} {}.", self.subject_verb(*player, verb), self.hidden(cards))
            }
            Event::Lucky { player, cards } => {
                format!(
                    "{} {}",
                    self.theme.bold("A lucky draw!"),
                    self.handles(*player, "show", cards)
                )
            }
            Event::Passed { player } => {
                format!("{} nothing to ask for.", self.subject_verb(*player, "have"))
            }
            Event::Moved { player, label } => {
                format!("{}: {}", self.subject_verb(*player, "choose"), with_stop(label))
            }
            Event::Chose { player, picks: Picks::Offer, picked, .. } if picked.is_empty() => {
                format!("{}.", self.subject_verb(*player, "pass"))
            }
            Event::Chose { player, picked, .. } => {
                let picked = text::and(picked.iter().map(|choice| self.choice(choice)));
                self.answering(*player, if picked.is_empty() { "none" } else { &picked })
            }
            Event::Contributed { from, cards, .. } => self.handles(*from, "put down", cards),
            Event::AddedToBook { player, owner, cards, .. } => {
                let (adds, whose) =
                    (self.subject_verb(*player, "add"), self.whose(*owner, *player));
                format!("{adds} {} to {whose} {}.", self.cards(cards), words.book)
            }
            Event::Took { player, pile: from, cards } => {
                format!(
                    "{} {} from the {}.",
                    self.subject_verb(*player, "take"),
                    self.hidden(cards),
                    pile(*from)
                )
            }
            Event::Put { from, pile, end, cards } => {
                self.putting(*from, *pile, *end, cards, words)?
            }
            Event::Shuffled { pile: it } => format!("The cards in the {} are shuffled.", pile(*it)),
            Event::Retired { player } => self.is_out(*player),
            Event::Redealt { deal, dealer, points, .. } => {
                format!(
                    "{} Points so far: {}. {}.",
                    self.theme.bold(&format!("Deal {} is over.", deal - 1)),
                    self.match_score(points),
                    self.subject_verb(*dealer, "deal")
                )
            }
            Event::Gave { from, to, cards } => {
                format!(
                    "{} {} {}.",
                    self.subject_verb(*from, "give"),
                    self.whom(*to),
                    self.hidden(cards)
                )
            }
            Event::PutBack { player, cards } => {
                format!(
                    "{} {} back in the {pond}.",
                    self.subject_verb(*player, "put"),
                    self.hidden(cards)
                )
            }
            Event::Discarded { player, cards } => self.handles(*player, "discard", cards),
            Event::TookBack { player, cards } => {
                format!(
                    "{} {}.",
                    self.subject_verb(*player, "take back"),
                    count(cards.len(), "card")
                )
            }
            Event::BookMoved { from, to, .. } => {
                format!(
                    "{} {} from {}.",
                    self.subject_verb(*to, "take"),
                    words.count_books(1),
                    self.whom(*from)
                )
            }
            Event::Scored { player, points } => {
                let verb = if *points < 0 { "lose" } else { "gain" };
                format!(
                    "{} {}.",
                    self.subject_verb(*player, verb),
                    count(points.unsigned_abs(), "point")
                )
            }
            Event::Revealed { holder: Some(player), cards } => self.handles(*player, "show", cards),
            Event::Revealed { holder: None, cards } => {
                format!("Nobody holds {}.", self.cards(cards))
            }
            Event::Said { to: Some(player), text } if !self.is_you(*player) => {
                format!("To {}: {text}", self.view.name(*player))
            }
            Event::Said { text, .. } => text.clone(),
            Event::PhaseStarted { phase } => {
                format!("The {} phase begins.", self.view.setup().phase(*phase).name)
            }
            Event::Ended { outcome } => self.theme.bold(&self.outcome(*outcome)),
            Event::Laid { .. } | Event::Shown { .. } => return None,
        })
    }

    fn dealing(self, player: Player, cards: &Hidden) -> Option<String> {
        let is_told = self.view.is_open() && cards.len() > 0;
        let what = if is_told { self.hidden(cards) } else { count(cards.len(), "card") };
        if self.is_you(player) {
            return Some(format!("You are dealt {what}."));
        }
        is_told.then(|| format!("{} is dealt {what}.", self.view.name(player)))
    }

    fn putting(
        self,
        from: Location,
        to: PileId,
        end: End,
        cards: &Hidden,
        words: &Words,
    ) -> Option<String> {
        // Where all of a pile is in sight, the table shows its order.
        let way = match (end, from) {
            (_, Location::Pile(from)) if from != to && self.view.pile(to).is_some() => "to",
            (End::Top, _) => "on",
            (End::Bottom, _) => "under",
        };
        let place = format!("{way} the {}", self.pile(to, words));
        let (goes, cards) = (if cards.len() == 1 { "goes" } else { "go" }, self.hidden(cards));
        match from {
            Location::Hand(player) => {
                Some(format!("{} {cards} {place}.", self.subject_verb(player, "put")))
            }
            Location::Pile(from) => {
                Some(format!("From the {}, {cards} {goes} {place}.", self.pile(from, words)))
            }
            Location::Book(_) => None,
        }
    }

    /// "your", "Bob's", or in a sentence about the owner "their own".
    fn whose(self, owner: Player, subject: Player) -> String {
        match (self.is_you(owner), owner == subject) {
            (true, _) => "your".to_owned(),
            (false, true) => "their own".to_owned(),
            (false, false) => format!("{}'s", self.view.name(owner)),
        }
    }

    fn answering(self, player: Player, answer: &str) -> String {
        format!("{}: {}", self.subject_verb(player, "answer"), with_stop(answer))
    }

    pub(super) fn is_out(self, player: Player) -> String {
        let what = if self.view.setup().match_end.is_match() { "this deal" } else { "the game" };
        let is = if self.is_you(player) { "are" } else { "is" };
        let who = if self.is_you(player) { "You" } else { self.view.name(player) };
        format!("{who} {is} out of {what}.")
    }

    fn asking(self, player: Player, ask: Ask, phase: &Phase) -> String {
        let Some(template) = &phase.rules.words.ask else {
            let whom = ask.target.map_or("everyone", |target| self.whom(target));
            return format!(
                "{} {whom} for {}.",
                self.subject_verb(player, "ask"),
                self.value(phase, ask.value)
            );
        };
        let name = ask.target.map_or("Everyone", |target| self.view.name(target));
        let whom =
            ask.target.filter(|_| !template.names_target()).map(|it| format!(" {}", self.whom(it)));
        let spoken = template.fill(name, &typed_value(phase, ask.value));
        format!("{}{}: \"{spoken}\"", self.subject_verb(player, "ask"), whom.unwrap_or_default())
    }

    /// "you and Cy 4; Bob and Di 2", from each player's points.
    fn match_score(self, points: &[i64]) -> String {
        let sides = self.view.setup().sides().map(|side| {
            let total: i128 = side.iter().map(|player| i128::from(points[player.index()])).sum();
            format!("{} {total}", text::and(side.iter().map(|player| self.whom(player))))
        });
        sides.collect::<Vec<_>>().join(if self.view.setup().teams.is_some() { "; " } else { ", " })
    }

    fn handles(self, player: Player, verb: &str, cards: &[Card]) -> String {
        format!("{} {}.", self.subject_verb(player, verb), self.cards(cards))
    }

    fn denial(self, target: Player, before: Option<&Event>, words: &Words) -> String {
        let miss = &words.miss;
        match before {
            Some(Event::Asked { ask, .. }) if ask.target.is_some() => format!("\"{miss}\""),
            _ => format!("{} \"{miss}\"", self.subject_verb(target, "say")),
        }
    }

    fn laying<'e>(
        self,
        player: Player,
        run: impl Iterator<Item = &'e Event>,
        words: &Words,
    ) -> String {
        let books = run.filter_map(|event| match event {
            Event::Laid { cards, points: 1, .. } => Some(self.book(cards)),
            Event::Laid { cards, points, .. } => {
                Some(format!("{} ({})", self.book(cards), count(points, "point")))
            }
            _ => None,
        });
        let books: Vec<String> = books.collect();
        format!(
            "{} {}: {}.",
            self.subject_verb(player, "lay"),
            self.theme.bold(&words.count_books(books.len())),
            books.join("; ")
        )
    }

    /// Identical cards are named once.
    pub fn book(self, cards: &[Card]) -> String {
        let deck = &self.view.setup().deck;
        let are_alike = cards.iter().all(|card| deck.name(*card) == deck.name(cards[0]));
        self.card_items(if are_alike { &cards[..cards.len().min(1)] } else { cards }).join(" ")
    }

    fn hidden(self, cards: &Hidden) -> String {
        match (self.view.open(cards), cards.len()) {
            (Some(cards), _) => self.cards(cards),
            (None, 1) => "a card".to_owned(),
            (None, several) => count(several, "card"),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        let Outcome::Won(winners) = outcome else {
            return "The game has stalled: it reached its limit of moves, and nobody wins."
                .to_owned();
        };
        match winners.iter().collect::<Vec<_>>()[..] {
            [] => "Game over: nobody wins.".to_owned(),
            [winner] => {
                format!(
                    "Game over: {}!",
                    self.subject_verb(winner, "win").replacen("You ", "you ", 1)
                )
            }
            [first, ..] if self.view.setup().team(first) == winners => {
                format!(
                    "Game over: {} win as a team!",
                    text::and(winners.iter().map(|it| self.whom(it)))
                )
            }
            _ => format!(
                "Game over: {} share the win!",
                text::and(winners.iter().map(|it| self.whom(it)))
            ),
        }
    }
}

/// Whether an event starts a paragraph, and whether it ends one.
fn breaks(event: &Event) -> (bool, bool) {
    match event {
        Event::Asked { .. } | Event::Moved { .. } | Event::Passed { .. } => (true, false),
        Event::Dealt { .. } | Event::Said { .. } | Event::Redealt { .. } | Event::Ended { .. } => {
            (true, true)
        }
        Event::PhaseStarted { .. } => (false, true),
        Event::Answered { .. }
        | Event::Drew { .. }
        | Event::Lucky { .. }
        | Event::Laid { .. }
        | Event::Chose { .. }
        | Event::Gave { .. }
        | Event::Contributed { .. }
        | Event::AddedToBook { .. }
        | Event::Took { .. }
        | Event::Put { .. }
        | Event::Shuffled { .. }
        | Event::Shown { .. }
        | Event::Retired { .. }
        | Event::PutBack { .. }
        | Event::Discarded { .. }
        | Event::TookBack { .. }
        | Event::BookMoved { .. }
        | Event::Scored { .. }
        | Event::Revealed { .. } => (false, false),
    }
}
