//! One line, one move: a label, and then the answers to the questions that the move puts.
//!
//! Only the script knows what it will ask, so the line is tried on a copy of the game.

use super::lexicon::Fit;
use super::offers::Offers;
use super::parse_error::ParseError;
use super::voice::Voice;
use crate::diagnostic::Diagnostic;
use crate::game::{Decision, DecisionError, Echo, Game, Player, Question};
use crate::text::quote;

/// How many questions to other players a trial looks past.
const MAX_GUESSES: usize = 64;

/// What a line comes to.
#[derive(Debug)]
pub struct Line {
    /// One may still be illegal. Several are a move and its answers, and have been found legal.
    pub decisions: Vec<Decision>,
    /// Further answers, which must wait until other players have given theirs.
    pub ahead: TypedAhead,
}

impl From<Decision> for Line {
    fn from(decision: Decision) -> Self {
        Self { decisions: vec![decision], ahead: TypedAhead::default() }
    }
}

impl Line {
    pub fn has_answers(&self) -> bool {
        self.decisions.len() > 1 || !self.ahead.0.is_empty()
    }
}

/// Words that players have typed for later questions of the move under way.
#[derive(Debug, Clone, Default)]
pub struct TypedAhead(Vec<(Player, Vec<String>)>);

impl TypedAhead {
    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Plays a line, and then any answers that were waiting for it.
    pub fn play(&mut self, game: &mut Game, line: Line) -> Result<(), DecisionError> {
        line.decisions.iter().try_for_each(|decision| game.decide(decision))?;
        self.add(line.ahead);
        while let Some(answers) = self.take(game) {
            answers.iter().try_for_each(|answer| game.decide(answer))?;
        }
        Ok(())
    }

    /// The awaited player's answers, if they have typed them. Call it after each line that is
    /// played. Words that no longer fit are dropped, so that the question is put as usual.
    pub fn take(&mut self, game: &Game) -> Option<Vec<Decision>> {
        if !game.is_mid_move() {
            self.0.clear();
        }
        let at = self.0.iter().position(|(player, _)| Some(*player) == game.awaited())?;
        let (player, words) = self.0.remove(at);
        let mut trial = Trial::new(game, player, &words);
        trial.answer().ok()?;
        let line = trial.line();
        self.add(line.ahead);
        Some(line.decisions)
    }
}

/// None unless the words are a label or an answer with more after it.
pub fn read(game: &Game, mut typed: &[String]) -> Option<Result<Line, ParseError>> {
    let speaker = game.awaited()?;
    let view = game.view(Some(speaker));
    let offers = Offers::new(view);
    let first = match view.question() {
        Some(question) => Decision::Answer(offers.take_answer(question, &mut typed)?),
        None => Decision::Move(offers.take_one(&mut typed, Fit::Close, &[])?),
    };
    if typed.is_empty() {
        return None;
    }
    // The questions and their choices may be secrets until the move is made, so this names neither.
    let start = quote(Voice::plain(view).typed(&first));
    let why =
        format!("What follows {start} doesn't fit, so nothing was played. Try {start} alone.");
    let mut trial = Trial::new(game, speaker, typed);
    Some(match trial.decide(first).and_then(|()| trial.answer()) {
        Ok(()) if trial.may_use_the_rest() => Ok(trial.line()),
        Ok(()) | Err(Misfit::BadAnswer) => Err(ParseError::BadAnswer(why)),
        Err(Misfit::Fault(fault)) => Err(ParseError::Fault(fault)),
    })
}

enum Misfit {
    BadAnswer,
    Fault(Diagnostic),
}

#[derive(Clone)]
struct Trial<'a> {
    game: Game,
    speaker: Player,
    /// The words that haven't been used.
    rest: &'a [String],
    decisions: Vec<Decision>,
}

impl<'a> Trial<'a> {
    fn new(game: &Game, speaker: Player, rest: &'a [String]) -> Self {
        let mut game = game.clone();
        game.set_echo(Echo::Off);
        Self { game, speaker, rest, decisions: Vec::new() }
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Misfit> {
        self.game.decide(&decision).map_err(|error| match error {
            DecisionError::Fault(fault) => Misfit::Fault(fault),
            DecisionError::Refused(_) => Misfit::BadAnswer,
        })?;
        self.decisions.push(decision);
        Ok(())
    }

    /// Answers the speaker's questions, until the words run out or the game awaits something else.
    fn answer(&mut self) -> Result<(), Misfit> {
        loop {
            let view = self.game.view(Some(self.speaker));
            let offers = Offers::new(view);
            let is_spent = offers.is_spent(self.rest);
            match view.question().map(|it| offers.take_answer(it, &mut self.rest)) {
                Some(Some(picked)) => self.decide(Decision::Answer(picked))?,
                _ if is_spent => {
                    self.rest = &[];
                    break;
                }
                Some(None) => return Err(Misfit::BadAnswer),
                None => break,
            }
        }
        Ok(())
    }

    /// Whether the words left over find their questions, if the other players all give their first
    /// answer, or all their last.
    fn may_use_the_rest(&self) -> bool {
        let guesses: [fn(&Question) -> _; 2] = [|it| it.answers().next(), |it| it.answers().last()];
        let uses_them = |guess: fn(&Question) -> Option<Vec<usize>>| {
            let mut trial = self.clone();
            for _ in 0..MAX_GUESSES {
                let picked = guess(trial.game.view(trial.game.awaited()).question()?)?;
                trial.decide(Decision::Answer(picked)).and_then(|()| trial.answer()).ok()?;
                if trial.rest.is_empty() {
                    return Some(());
                }
            }
            None
        };
        self.rest.is_empty() || guesses.into_iter().find_map(uses_them).is_some()
    }

    fn line(self) -> Line {
        let ahead = (!self.rest.is_empty()).then(|| (self.speaker, self.rest.to_vec()));
        Line { decisions: self.decisions, ahead: TypedAhead(ahead.into_iter().collect()) }
    }
}
