//! One line, one move: a label, and then the answers to the questions that the move puts.
//!
//! Only the script knows what it will ask, so the line is tried on a copy of the game. A line that
//! doesn't fit is refused, unless trying it has used a secret. The refusal would then give the
//! secret away for nothing, so the part that did fit is played.

use super::lexicon::Fit;
use super::offers::Offers;
use super::parse_error::ParseError;
use crate::diagnostic::Diagnostic;
use crate::game::{Decision, DecisionError, Game, Player, PrintSink, Question};
use crate::language::{Language, say};
use crate::seat::Describer;

/// How many questions to other players a dry run looks past.
const MAX_GUESSES: usize = 64;

/// What another player is supposed to answer.
type Guess = fn(&Question) -> Option<Vec<usize>>;

/// What a line comes to.
#[derive(Debug)]
pub struct TypedMove {
    /// One may still be illegal. Several are a move and its answers, and have been found legal.
    pub decisions: Vec<Decision>,
    /// Further answers, which must wait until other players have given theirs.
    pub ahead: TypedAhead,
    /// What to tell the player, if the line went on with words that didn't fit.
    pub misfit: Option<String>,
}

impl From<Decision> for TypedMove {
    fn from(decision: Decision) -> Self {
        Self { decisions: vec![decision], ahead: TypedAhead::default(), misfit: None }
    }
}

impl TypedMove {
    pub fn has_answers(&self) -> bool {
        self.decisions.len() > 1 || !self.ahead.0.is_empty() || self.misfit.is_some()
    }
}

/// Words that players have typed for later questions of the move under way.
#[derive(Debug, Clone, Default)]
pub struct TypedAhead(Vec<LaterWords>);

#[derive(Debug, Clone)]
struct LaterWords {
    speaker: Player,
    language: Language,
    words: Vec<String>,
}

impl TypedAhead {
    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Plays a line, and then any answers that were waiting for it.
    pub fn play(&mut self, game: &mut Game, typed: TypedMove) -> Result<(), DecisionError> {
        typed.decisions.iter().try_for_each(|decision| game.decide(decision))?;
        self.add(typed.ahead);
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
        let position = self.0.iter().position(|later| Some(later.speaker) == game.awaited())?;
        let LaterWords { speaker, language, words } = self.0.remove(position);
        let mut dry_run = DryRun::new(game, speaker, language, &words);
        if dry_run.answer().is_err() {
            return dry_run.has_used_secrets.then_some(dry_run.decisions);
        }
        let typed = dry_run.into_move();
        self.add(typed.ahead);
        Some(typed.decisions)
    }
}

/// None unless the words are a label or an answer with more after it.
pub fn read(
    game: &Game,
    language: Language,
    mut typed: &[String],
) -> Option<Result<TypedMove, ParseError>> {
    let speaker = game.awaited()?;
    let describer = Describer::new(game.view(Some(speaker)), language);
    let offers = Offers::new(describer);
    let first = match describer.view.question() {
        Some(question) => Decision::Answer(offers.take_answer(question, &mut typed)?),
        None => Decision::Move(offers.take_one(&mut typed, Fit::Close, &[])?),
    };
    if typed.is_empty() {
        return None;
    }
    // The questions and their choices may be secrets until the move is made, so this names neither.
    let start = describer.typed(&first);
    let mut dry_run = DryRun::new(game, speaker, language, typed);
    let tried = dry_run.decide(first).and_then(|()| dry_run.answer());
    Some(match tried.and_then(|()| dry_run.look_past_others()) {
        Ok(()) => Ok(dry_run.into_move()),
        Err(Misfit::Fault(fault)) => Err(ParseError::Fault(fault)),
        Err(Misfit::BadAnswer) if dry_run.has_used_secrets => Ok(TypedMove {
            decisions: dry_run.decisions,
            ahead: TypedAhead::default(),
            misfit: Some(say!(language, "unclear-rest-dropped", line = start)),
        }),
        Err(Misfit::BadAnswer) => {
            Err(ParseError::BadAnswer(say!(language, "unclear-rest", line = start)))
        }
    })
}

enum Misfit {
    BadAnswer,
    Fault(Diagnostic),
}

#[derive(Clone)]
struct DryRun<'a> {
    real: &'a Game,
    game: Game,
    speaker: Player,
    language: Language,
    /// The words that haven't been used.
    rest: &'a [String],
    decisions: Vec<Decision>,
    /// Whether anything that was tried rested on what is hidden from the speaker.
    has_used_secrets: bool,
}

impl<'a> DryRun<'a> {
    fn new(real: &'a Game, speaker: Player, language: Language, rest: &'a [String]) -> Self {
        let mut game = real.clone();
        game.set_print_sink(PrintSink::Off);
        Self { real, game, speaker, language, rest, decisions: Vec::new(), has_used_secrets: false }
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Misfit> {
        self.game.decide(&decision).map_err(|error| match error {
            DecisionError::Fault(fault) => Misfit::Fault(fault),
            DecisionError::Refused(_) => Misfit::BadAnswer,
        })?;
        self.decisions.push(decision);
        self.has_used_secrets |= self.game.has_used_secrets(self.speaker, self.real);
        Ok(())
    }

    /// Answers the speaker's questions, until the words run out or the game awaits something else.
    fn answer(&mut self) -> Result<(), Misfit> {
        loop {
            let view = self.game.view(Some(self.speaker));
            let offers = Offers::new(Describer::new(view, self.language));
            let is_spent = offers.is_spent(self.rest);
            match view.question().map(|question| offers.take_answer(question, &mut self.rest)) {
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

    /// Checks that the words left over find their questions, if the other players all give their
    /// first answer, or all their last.
    fn look_past_others(&mut self) -> Result<(), Misfit> {
        if self.rest.is_empty() {
            return Ok(());
        }
        let first: Guess = |question| question.answers().next();
        let last: Guess = |question| question.answers().last();
        for guess in [first, last] {
            let mut ahead = self.clone();
            if ahead.use_the_rest(guess).is_some() {
                return Ok(());
            }
            self.has_used_secrets |= ahead.has_used_secrets;
        }
        Err(Misfit::BadAnswer)
    }

    /// None if words are still left once the move is over.
    fn use_the_rest(&mut self, guess: Guess) -> Option<()> {
        for _ in 0..MAX_GUESSES {
            let picked = guess(self.game.view(self.game.awaited()).question()?)?;
            self.decide(Decision::Answer(picked)).and_then(|()| self.answer()).ok()?;
            if self.rest.is_empty() {
                return Some(());
            }
        }
        None
    }

    fn into_move(self) -> TypedMove {
        let mut ahead = TypedAhead::default();
        if !self.rest.is_empty() {
            let Self { speaker, language, .. } = self;
            ahead.0.push(LaterWords { speaker, language, words: self.rest.to_vec() });
        }
        TypedMove { decisions: self.decisions, ahead, misfit: None }
    }
}
