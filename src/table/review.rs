//! The turning points of a finished hand, judged only by what each person had seen at the time.

use std::cmp::Reverse;

use super::model::Table;
use super::slips::Slips;
use crate::bot::{Bot, Level, Reason};
use crate::card::{Card, CardSet, GroupId, Mask};
use crate::game::{
    Ask, AwaitedSeat, Decision, Event, EventIndex, Game, Player, Transfer, TransferReason,
};
use crate::language::Language;
use crate::seat::{
    AskMade, BookNoun, CardFace, Clue, Describer, Evidence, Judgment, MissedQuiz, Review,
    TurningPoint,
};

const MOST_POINTS: usize = 3;

/// A turning point that may be worth telling.
struct Candidate {
    point: TurningPoint,
    /// What it is about, so that a hit that was overlooked again and again is told once.
    value: GroupId,
}

impl Candidate {
    /// The higher, the more telling.
    fn weight(&self) -> u8 {
        match self.point.judgment {
            Judgment::WellRemembered { .. } => 0,
            Judgment::Hopeless { .. } => 1,
            Judgment::MissedHit { .. } => 2,
            Judgment::MissedBook { .. } => 3,
        }
    }

    fn is_praise(&self) -> bool {
        matches!(self.point.judgment, Judgment::WellRemembered { .. })
    }

    fn repeats(&self, other: &Self) -> bool {
        let are_both_praise = self.is_praise() && other.is_praise();
        self.value == other.value || are_both_praise
    }
}

impl Table {
    /// None until the hand is over, since a review picks its clues by where the cards really were.
    pub fn review(&self, person: Player, language: Language) -> Option<Review> {
        if !self.is_over() {
            return None;
        }
        let mut expert = Bot::new(Level::Expert, self.recorded.save().seed, person);
        let mut asks = 0;
        let mut candidates = Vec::new();
        let mut slips = Slips::default();
        let replayed = self.recorded.for_each_decision(|game, decision| match *decision {
            _ if game.awaited() != Some(person) => {}
            Decision::Ask(ask) => {
                asks += 1;
                candidates.extend(judge(game, ask, asks, &mut expert, language));
            }
            _ => slips.judge(game, decision, &mut expert, language),
        });
        debug_assert!(replayed.is_ok(), "a game that was played can be played again");
        let missed =
            Describer::new(self.recorded.game.view(Some(person)), language).missed_quizzes();
        Some(Review {
            has_asked: asks > 0,
            points: most_telling(candidates),
            slips: slips.worst(),
            missed,
        })
    }

    /// What everyone has got wrong so far. It is for a teacher, and not for a player.
    pub fn missed_quizzes(&self, language: Language) -> Vec<MissedQuiz> {
        if !self.recorded.game.binding().may_question {
            return Vec::new();
        }
        Describer::new(self.recorded.game.open_view(None), language).missed_quizzes()
    }
}

/// In the order in which they happened.
fn most_telling(mut candidates: Vec<Candidate>) -> Vec<TurningPoint> {
    candidates.sort_by_key(|candidate| Reverse(candidate.weight()));
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if kept.len() < MOST_POINTS && !kept.iter().any(|earlier| candidate.repeats(earlier)) {
            kept.push(candidate);
        }
    }
    kept.sort_by_key(|candidate| candidate.point.number);
    kept.into_iter().map(|candidate| candidate.point).collect()
}

/// None if there is nothing to say of the ask that the game awaits. That is also so if a script fails
/// on an ask that wasn't made, since the hand itself was played without a fault.
fn judge(
    game: &mut Game,
    ask: Ask,
    number: usize,
    expert: &mut Bot,
    language: Language,
) -> Option<Candidate> {
    let mut after = game.clone();
    after.decide(&Decision::Ask(ask)).ok()?;
    let has_hit = after.view(None).events_since(game.view(None).event_index()).any(Event::is_hit);

    let mut seat = AwaitedSeat::of(game)?;
    let person = seat.player();
    let is_advised = expert.ask(&mut seat).ok()?.is_some_and(|(advised, _)| advised == ask);
    let appraisal = expert.appraise(&mut seat).ok()?;
    let (_, own_reason) = appraisal.iter().find(|(appraised, _)| *appraised == ask)?;
    let ask_that_is = |wanted: Reason| {
        appraisal.iter().find(|(_, reason)| *reason == wanted).map(|(ask, _)| *ask)
    };

    let describer = Describer::new(game.view(Some(person)), language);
    let phase = describer.view.phase();
    let describe = |ask: Ask| AskMade { target: ask.target, wanted: describer.wanted(ask.value) };
    let clue_to = |ask: Ask| {
        let wanted = &phase.wanted(ask.value).cards;
        let mut holders = ask.targets(person, game.state().players());
        holders.find_map(|holder| {
            ClueSearch { describer, holder, wanted, held: game.state().hand(holder) }.find()
        })
    };
    let (about, judgment) = if *own_reason == Reason::SureBook {
        (ask, Judgment::WellRemembered { clue: clue_to(ask) })
    } else if has_hit || is_advised {
        return None;
    } else if let Some(better) = ask_that_is(Reason::SureBook) {
        (better, Judgment::MissedBook { better: describe(better), clue: clue_to(better) })
    } else if let Some(better) = ask_that_is(Reason::SureHit) {
        (better, Judgment::MissedHit { better: describe(better), clue: clue_to(better) })
    } else {
        let wanted = &phase.wanted(ask.value).cards;
        let target = ask.target.filter(|target| expert.has_heard_denied(*target, wanted))?;
        (ask, Judgment::Hopeless { target })
    };
    let book = BookNoun::of(&phase.rules, describer.translator());
    Some(Candidate {
        point: TurningPoint { number, made: describe(ask), judgment, book },
        value: about.value,
    })
}

/// A search for how one could have known that a player held some of the wanted cards.
struct ClueSearch<'a> {
    describer: Describer<'a>,
    holder: Player,
    wanted: &'a Mask,
    /// Their real hand. It only picks which of the things that were seen is still worth telling.
    held: &'a CardSet,
}

impl ClueSearch<'_> {
    /// A card that was seen to reach them says more than an ask of theirs.
    fn find(&self) -> Option<Clue> {
        let events = || self.describer.view.events_since(EventIndex::default());
        let evidence = events()
            .filter_map(|event| self.card_seen(event))
            .last()
            .or_else(|| events().filter_map(|event| self.ask_heard(event)).last())?;
        Some(Clue { holder: self.holder, evidence })
    }

    fn card_seen(&self, event: &Event) -> Option<Evidence> {
        match event {
            Event::Transfer(Transfer { from, to, cards, why })
                if to.player() == Some(self.holder) =>
            {
                let cards = self.still_held(self.describer.view.open(cards)?)?;
                match why {
                    TransferReason::Answer | TransferReason::Give => {
                        Some(Evidence::Given { by: from.player()?, cards })
                    }
                    TransferReason::Take => Some(Evidence::Taken(cards)),
                    _ => None,
                }
            }
            Event::Lucky { player, cards } | Event::Revealed { holder: Some(player), cards }
                if *player == self.holder =>
            {
                self.still_held(cards).map(Evidence::Shown)
            }
            Event::Laid { player, cards, .. } if *player == self.holder => {
                self.still_held(cards).map(Evidence::LaidAndTakenBack)
            }
            _ => None,
        }
    }

    /// Those of the cards that are wanted and still in the hand, if any are.
    fn still_held(&self, cards: &[Card]) -> Option<Vec<CardFace>> {
        let is_relevant = |card: &Card| self.wanted.contains(*card) && self.held.contains(*card);
        let faces = self.describer.cards(cards.iter().copied().filter(is_relevant));
        if faces.is_empty() { None } else { Some(faces) }
    }

    fn ask_heard(&self, event: &Event) -> Option<Evidence> {
        let Event::Asked { player, ask, phase } = *event else { return None };
        let phase = self.describer.view.setup().phase(phase);
        let required = phase.required(ask.value)?;
        let wanted_among_them = required.iter().filter(|card| self.wanted.contains(*card)).count();
        if player != self.holder || wanted_among_them == 0 {
            return None;
        }
        let asked = self.describer.deck().wanted(phase, ask.value);
        Some(if wanted_among_them == required.len() {
            Evidence::AskedFor(asked)
        } else {
            Evidence::AskedInFamily(asked)
        })
    }
}
