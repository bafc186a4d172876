//! Imagined games that a bot can't tell from the real one, and the count of what they cost.

use super::beliefs::Beliefs;
use super::deals::Hindsight;
use super::random;
use crate::card::Card;
use crate::game::{
    AwaitedSeat, Choice, Decision, Event, EventIndex, Game, Placement, Player, Question, Rng,
    Stream,
};

/// In a script's operations that take about as long: a decision, and a script's fault.
const DECISION_EFFORT: u64 = 20;
const FAULT_EFFORT: u64 = 1000;

/// How often one deal is corrected for the cards that its move turned up.
const MOST_CORRECTIONS: usize = 3;

/// How a move that was imagined differs from what the bot saw.
enum Difference {
    /// It showed these cards, where the real one showed those.
    Cards {
        imagined: Vec<Card>,
        real: Vec<Card>,
    },
    Other,
}

pub struct Imagination<'a> {
    seat: &'a AwaitedSeat<'a>,
    hindsight: Hindsight,
    /// What the bot has seen of the move under way, and the answers that it has given in it.
    seen: Vec<(Event, Vec<Card>)>,
    answers: Vec<&'a [Choice]>,
    pub effort: u64,
}

impl<'a> Imagination<'a> {
    /// `beliefs` are as at the start of the move under way.
    pub fn new(seat: &'a AwaitedSeat<'a>, beliefs: &Beliefs) -> Self {
        let (view, start) = seat.move_start();
        let answer = |event: &'a Event| match event {
            Event::Chose { picked, .. } => Some(&picked[..]),
            _ => None,
        };
        Self {
            seat,
            hindsight: Hindsight::new(view, beliefs.clone(), start),
            seen: view.events_since(start).map(|it| it.split_for(seat.player())).collect(),
            answers: view.events_since(start).filter_map(answer).collect(),
            effort: 0,
        }
    }

    pub fn me(&self) -> Player {
        self.seat.player()
    }

    /// One try at a game that awaits the same decision, after the same events.
    pub fn game(&mut self, rng: &mut Rng) -> Option<Game> {
        let view = self.seat.move_start().0;
        self.effort += DECISION_EFFORT + view.setup().deck.len() as u64 / 2;
        let (mut hidden, seed) = (self.hindsight.deal(view, rng)?, rng.seed());
        let Some(question) = self.seat.view().question() else {
            return Some(self.seat.imagine(&hidden, seed));
        };
        for _ in 0..=MOST_CORRECTIONS {
            let mut game = self.seat.imagine(&hidden, seed);
            match self.repeat(&mut game, question, &mut seed.rng(Stream::Bot(self.me()))) {
                Ok(()) => {
                    game.stop_keeping_events();
                    return Some(game);
                }
                Err(Difference::Cards { imagined, real }) => swap(&mut hidden, imagined, &real)?,
                Err(Difference::Other) => break,
            }
        }
        None
    }

    /// Runs something on an imagined game, and counts it. None is a refusal or a script's fault.
    pub fn count<T>(
        &mut self,
        game: &mut Game,
        run: impl FnOnce(&mut Game) -> Option<T>,
    ) -> Option<T> {
        let before = game.work();
        let result = run(game);
        self.effort += (game.work() - before).total()
            + if result.is_some() { DECISION_EFFORT } else { FAULT_EFFORT };
        result
    }

    pub fn decide(&mut self, game: &mut Game, decision: &Decision) -> Option<()> {
        self.count(game, |game| game.decide(decision).ok())
    }

    /// Plays the move up to the question, with the bot's own answers and the others' picked afresh.
    fn repeat(
        &mut self,
        game: &mut Game,
        question: &Question,
        rng: &mut Rng,
    ) -> Result<(), Difference> {
        self.count(game, |game| game.repeat_move().ok()).ok_or(Difference::Other)?;
        let mut answered = 0;
        loop {
            let matched = self.compare_events(game)?;
            let asked = game.view(game.awaited()).question().ok_or(Difference::Other)?;
            let picked = match self.answers.get(answered) {
                _ if asked.player != self.me() => random::answer(asked, rng),
                Some(answer) => {
                    answered += 1;
                    asked.positions(answer).ok_or_else(|| {
                        difference(&asked.choices[..answer.len().min(asked.choices.len())], answer)
                    })?
                }
                None if matched < self.seen.len() => return Err(Difference::Other),
                None if asked == question => return Ok(()),
                None => return Err(difference(&asked.choices, &question.choices)),
            };
            self.decide(game, &Decision::Answer(picked)).ok_or(Difference::Other)?;
        }
    }

    /// How many events the imagined move has shown, if they are all as the real one's were.
    fn compare_events(&self, game: &Game) -> Result<usize, Difference> {
        let (mut count, me) = (0, self.me());
        for event in game.view(Some(me)).events_since(EventIndex::default()) {
            let (event, imagined) = event.split_for(me);
            let (_, real) =
                self.seen.get(count).filter(|it| it.0 == event).ok_or(Difference::Other)?;
            if imagined != *real {
                return Err(Difference::Cards { imagined, real: real.clone() });
            }
            count += 1;
        }
        Ok(count)
    }
}

fn difference(imagined: &[Choice], real: &[Choice]) -> Difference {
    let cards = |choices: &[Choice]| -> Option<Vec<Card>> {
        choices
            .iter()
            .map(|it| if let Choice::Card(card) = it { Some(*card) } else { None })
            .collect()
    };
    match (cards(imagined), cards(real)) {
        (Some(imagined), Some(real)) if imagined.len() == real.len() && imagined != real => {
            Difference::Cards { imagined, real }
        }
        _ => Difference::Other,
    }
}

/// Puts each real card where its imagined one was. None if one of them isn't hidden.
fn swap(hidden: &mut [Placement], mut imagined: Vec<Card>, real: &[Card]) -> Option<()> {
    for (at, &right) in real.iter().enumerate() {
        let wrong = *imagined.get(at)?;
        if wrong != right {
            let [from, to] = [wrong, right].map(|card| hidden.iter().position(|it| it.1 == card));
            (hidden[from?].1, hidden[to?].1) = (right, wrong);
            imagined.iter_mut().filter(|card| **card == right).for_each(|card| *card = wrong);
        }
    }
    Some(())
}
