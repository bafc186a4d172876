//! Imagined games that a bot can't tell from the real one, and the count of what they cost.

use super::deal_sampler::DealSampler;
use crate::bot::belief::Beliefs;
use crate::bot::level::Level;
use crate::bot::random;
use crate::card::Card;
use crate::game::{
    AwaitedSeat, Choice, Decision, Event, EventIndex, Game, Placement, Player, Question, Rng,
    Stream,
};

/// A decision takes about as long as this many of a script's operations.
const DECISION_EFFORT: u64 = 20;

/// A script's fault takes about as long as this many.
const FAULT_EFFORT: u64 = 1000;

/// This many cards are dealt in the time of one operation.
const CARDS_PER_EFFORT: u64 = 2;

/// How often one deal is corrected for the cards that its move turned up.
const MOST_CORRECTIONS: usize = 3;

/// How a move that was imagined differs from what the bot saw.
enum Difference {
    /// It showed other cards than the real one did, which a change to the deal may mend.
    Cards {
        imagined: Vec<Card>,
        real: Vec<Card>,
    },
    Other,
}

impl Difference {
    fn of_choices(imagined: &[Choice], real: &[Choice]) -> Self {
        match (as_cards(imagined), as_cards(real)) {
            (Some(imagined), Some(real)) if imagined.len() == real.len() && imagined != real => {
                Self::Cards { imagined, real }
            }
            _ => Self::Other,
        }
    }
}

/// What the bot has said to a question of the move under way.
#[derive(Clone, Copy)]
enum OwnAnswer<'a> {
    Picked(&'a [Choice]),
    RightReply,
}

impl OwnAnswer<'_> {
    /// The same answer to the question as it was imagined.
    fn repeat(self, asked: &Question) -> Result<Decision, Difference> {
        let Self::Picked(picked) = self else { return Ok(asked.right_reply()) };
        asked.positions(picked).map(Decision::Answer).ok_or_else(|| {
            let offered = &asked.choices[..picked.len().min(asked.choices.len())];
            Difference::of_choices(offered, picked)
        })
    }
}

/// Makes whole games, with every hidden card filled in, from what one seat knows.
pub struct Determinizer<'a> {
    seat: &'a AwaitedSeat<'a>,
    level: Level,
    sampler: DealSampler,
    /// The events of the move under way, each parted from the cards that it showed the bot.
    seen: Vec<(Event, Vec<Card>)>,
    /// The answers that the bot has given in the move under way.
    answers: Vec<OwnAnswer<'a>>,
    /// What has been spent so far, in a script's operations.
    pub effort: u64,
}

impl<'a> Determinizer<'a> {
    /// `beliefs` are as at the start of the move under way.
    pub fn new(seat: &'a AwaitedSeat<'a>, beliefs: &Beliefs, level: Level) -> Self {
        let (view, start) = seat.move_start();
        let mut seen = Vec::new();
        let mut answers = Vec::new();
        for event in view.events_since(start) {
            seen.push(event.split_for(seat.player()));
            match event {
                Event::Chose { picked, .. } => answers.push(OwnAnswer::Picked(picked)),
                Event::Quizzed { is_right: true, .. } => answers.push(OwnAnswer::RightReply),
                Event::Quizzed { .. } => answers.push(OwnAnswer::Picked(&[])),
                _ => {}
            }
        }
        let sampler = DealSampler::new(view, beliefs.clone(), start);
        Self { seat, level, sampler, seen, answers, effort: 0 }
    }

    pub fn me(&self) -> Player {
        self.seat.player()
    }

    /// An answer for whoever is asked. Others are taken to know as much as a casual bot.
    pub fn guess(&self, question: &Question, rng: &mut Rng) -> Decision {
        let level = if question.player == self.me() { self.level } else { Level::Casual };
        random::guess(question, level, rng)
    }

    /// Makes one try at a game that awaits the same decision, after the same events.
    pub fn sample_game(&mut self, rng: &mut Rng) -> Option<Game> {
        let (view, _) = self.seat.move_start();
        self.effort += DECISION_EFFORT + view.setup().deck.len() as u64 / CARDS_PER_EFFORT;
        let mut hidden = self.sampler.sample(view, rng)?;
        let seed = rng.seed();
        let Some(question) = self.seat.view().question() else {
            return Some(self.seat.imagine(&hidden, seed));
        };
        // A game can't be imagined from the middle of a move, so the move is played again.
        for _ in 0..=MOST_CORRECTIONS {
            let mut game = self.seat.imagine(&hidden, seed);
            let mut answer_rng = seed.rng(Stream::Bot(self.me()));
            match self.replay_move(&mut game, question, &mut answer_rng) {
                Ok(()) => {
                    game.stop_keeping_events();
                    return Some(game);
                }
                Err(Difference::Cards { imagined, real }) => {
                    correct_deal(&mut hidden, imagined, &real)?;
                }
                Err(Difference::Other) => break,
            }
        }
        None
    }

    /// Runs something on an imagined game, and counts its effort. None is a refusal or a script's fault.
    pub fn run_counted<T>(
        &mut self,
        game: &mut Game,
        run: impl FnOnce(&mut Game) -> Option<T>,
    ) -> Option<T> {
        let work_before = game.work();
        let result = run(game);
        self.effort += (game.work() - work_before).total();
        self.effort += if result.is_some() { DECISION_EFFORT } else { FAULT_EFFORT };
        result
    }

    /// A fault is dropped, since the imagined game that met it may be one that could never happen.
    pub fn decide(&mut self, game: &mut Game, decision: &Decision) -> Option<()> {
        self.run_counted(game, |game| game.decide(decision).ok())
    }

    /// Plays the move up to the question, with the bot's own answers and the others' picked afresh.
    fn replay_move(
        &mut self,
        game: &mut Game,
        question: &Question,
        rng: &mut Rng,
    ) -> Result<(), Difference> {
        self.run_counted(game, |game| game.repeat_move().ok()).ok_or(Difference::Other)?;
        let mut answered = 0;
        loop {
            let matching_events = self.compare_events(game)?;
            let asked = game.view(game.awaited()).question().ok_or(Difference::Other)?;
            let decision = if asked.player != self.me() {
                self.guess(asked, rng)
            } else if let Some(answer) = self.answers.get(answered) {
                answered += 1;
                answer.repeat(asked)?
            } else if matching_events < self.seen.len() {
                return Err(Difference::Other);
            } else if asked == question {
                return Ok(());
            } else {
                return Err(Difference::of_choices(&asked.choices, &question.choices));
            };
            self.decide(game, &decision).ok_or(Difference::Other)?;
        }
    }

    /// How many events the imagined move has shown, if they are all as the real one's were.
    fn compare_events(&self, game: &Game) -> Result<usize, Difference> {
        let me = self.me();
        let mut count = 0;
        for event in game.view(Some(me)).events_since(EventIndex::default()) {
            let (imagined_event, imagined) = event.split_for(me);
            let (real_event, real) = self.seen.get(count).ok_or(Difference::Other)?;
            if imagined_event != *real_event {
                return Err(Difference::Other);
            }
            if imagined != *real {
                return Err(Difference::Cards { imagined, real: real.clone() });
            }
            count += 1;
        }
        Ok(count)
    }
}

/// None unless every choice is a card.
fn as_cards(choices: &[Choice]) -> Option<Vec<Card>> {
    let as_card = |choice: &Choice| match choice {
        Choice::Card(card) => Some(*card),
        _ => None,
    };
    choices.iter().map(as_card).collect()
}

/// Puts each real card where its imagined one was. None if one of them isn't hidden.
fn correct_deal(hidden: &mut [Placement], mut imagined: Vec<Card>, real: &[Card]) -> Option<()> {
    for (position, &right) in real.iter().enumerate() {
        let wrong = *imagined.get(position)?;
        if wrong == right {
            continue;
        }
        let place_of_wrong = hidden.iter().position(|(_, card)| *card == wrong)?;
        let place_of_right = hidden.iter().position(|(_, card)| *card == right)?;
        hidden[place_of_wrong].1 = right;
        hidden[place_of_right].1 = wrong;
        // If the right card turned up later in the move, the wrong one now will instead.
        for card in &mut imagined {
            if *card == right {
                *card = wrong;
            }
        }
    }
    Some(())
}
