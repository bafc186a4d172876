//! Playing the move under way again in an imagined game, and mending that until it fits what was seen.

use std::rc::Rc;

use super::determinizer::Determinizer;
use super::difference::{Difference, Divergence};
use crate::card::Card;
use crate::game::{
    AwaitedSeat, Choice, Decision, Event, EventIndex, Game, Luck, Placement, Question, Rng, Roll,
    Seed, Stream, Swap,
};

/// How often one imagined game is mended before it is given up.
const MOST_MENDS: usize = 8;

/// Only so many of the latest rolls are suspected of a difference.
const MOST_SUSPECTS: usize = 8;

/// How many other results are tried blindly, where no number points to the right one.
const BLIND_TRIES: usize = 8;

/// What the bot has seen and said since the move began.
pub struct MoveSoFar<'a> {
    /// Each event, parted from the cards that it showed the bot.
    events: Vec<(Event, Vec<Card>)>,
    answers: Vec<OwnAnswer<'a>>,
    question: &'a Question,
}

#[derive(Clone, Copy)]
enum OwnAnswer<'a> {
    Picked(&'a [Choice]),
    RightReply,
}

/// How closely an imagined move must fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// It need only come to the same choices, which is still better than choosing at random.
    Loose,
}

/// All that is left to chance in one imagined game.
#[derive(Clone)]
pub struct Draft {
    pub hidden: Vec<Placement>,
    pub seed: Seed,
    pub luck: Luck,
}

/// An imagined move that doesn't fit.
struct Misfit {
    difference: Difference,
    /// How chance had fallen by then.
    luck: Rc<Luck>,
}

impl<'a> MoveSoFar<'a> {
    /// None unless a question is open.
    pub fn of(seat: &'a AwaitedSeat) -> Option<Self> {
        let question = seat.view().question()?;
        let mut so_far = Self { events: Vec::new(), answers: Vec::new(), question };
        let (view, start) = seat.move_start();
        for event in view.events_since(start) {
            so_far.events.push(event.split_for(seat.player()));
            so_far.answers.extend(match event {
                Event::Chose { picked, .. } => Some(OwnAnswer::Picked(picked)),
                Event::Quizzed { is_right: true, .. } => Some(OwnAnswer::RightReply),
                Event::Quizzed { .. } => Some(OwnAnswer::Picked(&[])),
                _ => None,
            });
        }
        Some(so_far)
    }

    /// A game that awaits the same question. The draft is left with any rolls that were settled.
    pub fn imagine(
        &self,
        draft: &mut Draft,
        determinizer: &mut Determinizer,
        rng: &mut Rng,
    ) -> Option<Game> {
        let mut replayed = self.replay(draft, determinizer);
        for _ in 0..MOST_MENDS {
            let Err(Misfit { difference, luck }) = replayed else { break };
            replayed = match difference {
                Difference::Cards { imagined, real } => {
                    draft.mend_cards(imagined, &real, luck.shuffles)?;
                    self.replay(draft, determinizer)
                }
                Difference::Words(divergence) => {
                    let mut rolls = other_rolls(&luck.rolls, divergence, rng).into_iter();
                    rolls.find_map(|roll| self.try_roll(draft, roll, divergence, determinizer))?
                }
                Difference::Other => return None,
            };
        }
        replayed.ok()
    }

    /// Keeps another result for a roll, and gives what comes of it, if that fits any better.
    fn try_roll(
        &self,
        draft: &mut Draft,
        (position, result): (usize, usize),
        before: Divergence,
        determinizer: &mut Determinizer,
    ) -> Option<Result<Game, Misfit>> {
        let mut changed = draft.clone();
        changed.luck.fix_roll(position, result);
        let replayed = self.replay(&changed, determinizer);
        let is_better = match replayed.as_ref().map_err(|misfit| &misfit.difference) {
            Ok(_) | Err(Difference::Cards { .. }) => true,
            Err(Difference::Words(after)) => after.agreement > before.agreement,
            Err(Difference::Other) => false,
        };
        if !is_better {
            return None;
        }
        *draft = changed;
        Some(replayed)
    }

    fn replay(&self, draft: &Draft, determinizer: &mut Determinizer) -> Result<Game, Misfit> {
        let mut game = determinizer.imagine(&draft.hidden, draft.seed);
        match self.play_to_question(&mut game, draft, determinizer) {
            Ok(()) => {
                game.stop_keeping_events();
                Ok(game)
            }
            Err(difference) => {
                let luck = game.state().script.luck.clone().unwrap_or_default();
                Err(Misfit { difference, luck })
            }
        }
    }

    /// The bot's own answers are as they were, and the others' are picked afresh.
    fn play_to_question(
        &self,
        game: &mut Game,
        draft: &Draft,
        determinizer: &mut Determinizer,
    ) -> Result<(), Difference> {
        let me = self.question.player;
        let is_exact = determinizer.fit == Fit::Exact;
        let mut rng = draft.seed.rng(Stream::Bot(me));
        let mut answers = self.answers.iter();
        let begun =
            determinizer.run_counted(game, |game| game.repeat_move(draft.luck.clone()).ok());
        begun.ok_or(Difference::Other)?;
        loop {
            let events = if is_exact { self.compare_events(game)? } else { self.events.len() };
            let asked = game.view(game.awaited()).question().ok_or(Difference::Other)?;
            let decision = if asked.player != me {
                determinizer.guess(asked, &mut rng)
            } else if let Some(answer) = answers.next() {
                answer.repeat(asked)?
            } else if events < self.events.len() {
                return Err(Difference::Other);
            } else if asked == self.question || !is_exact && has_same_answers(asked, self.question)
            {
                return Ok(());
            } else {
                return Err(Difference::of_questions(asked, self.question, events));
            };
            determinizer.decide(game, &decision).ok_or(Difference::Other)?;
        }
    }

    /// How many events the imagined move has shown, if they are all as the real one's were.
    fn compare_events(&self, game: &Game) -> Result<usize, Difference> {
        let me = self.question.player;
        let mut count = 0;
        for event in game.view(Some(me)).events_since(EventIndex::default()) {
            let (imagined_event, imagined) = event.split_for(me);
            let (real_event, real) = self.events.get(count).ok_or(Difference::Other)?;
            if imagined_event != *real_event {
                return Err(Difference::of_events(&imagined_event, real_event, count));
            }
            if imagined != *real {
                return Err(Difference::Cards { imagined, real: real.clone() });
            }
            count += 1;
        }
        Ok(count)
    }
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

impl Draft {
    /// Puts each real card where its imagined one was: in the deal if both are hidden there, or else
    /// in the last of the move's shuffles. None if there has been no shuffle to blame.
    fn mend_cards(
        &mut self,
        mut imagined: Vec<Card>,
        real: &[Card],
        shuffles: usize,
    ) -> Option<()> {
        for (position, &right) in real.iter().enumerate() {
            let wrong = *imagined.get(position)?;
            if wrong == right {
                continue;
            }
            let cards = [wrong, right];
            match cards.map(|card| self.hidden.iter().position(|(_, other)| *other == card)) {
                [Some(place_of_wrong), Some(place_of_right)] if self.luck.swaps.is_empty() => {
                    self.hidden[place_of_wrong].1 = right;
                    self.hidden[place_of_right].1 = wrong;
                }
                _ if shuffles > 0 => self.luck.swaps.push(Swap { shuffle: shuffles, cards }),
                _ => return None,
            }
            // If the right card turned up later in the move, the wrong one now will instead.
            for card in imagined.iter_mut().filter(|card| **card == right) {
                *card = wrong;
            }
        }
        Some(())
    }
}

fn has_same_answers(imagined: &Question, real: &Question) -> bool {
    imagined.picks == real.picks && imagined.choices == real.choices
}

/// Positions among the rolls, each with another result that might put the words right.
fn other_rolls(rolls: &[Roll], divergence: Divergence, rng: &mut Rng) -> Vec<(usize, usize)> {
    let suspects = rolls.len().saturating_sub(MOST_SUSPECTS)..rolls.len();
    let mut others = Vec::new();
    if let Some(gap) = divergence.gap.and_then(|gap| isize::try_from(gap).ok()) {
        for position in suspects.clone().rev() {
            let Roll { result, bound } = rolls[position];
            let shifted = [gap, -gap].into_iter().filter_map(|gap| result.checked_add_signed(gap));
            others
                .extend(shifted.filter(|result| *result < bound).map(|result| (position, result)));
        }
    }
    for position in suspects.rev().cycle().take(BLIND_TRIES) {
        others.push((position, rng.below(rolls[position].bound)));
    }
    others
}
