//! What the person at the keyboard is shown and when, and the hand-over to the next person.

use std::io;

use super::completion::Completions;
use super::console::Console;
use super::render;
use super::session::Session;
use crate::card::CardSet;
use crate::check;
use crate::diagnostic::{Code, Diagnostic};
use crate::game::{Decision, EventIndex, PhaseId, Player, PlayerSet, View};
use crate::rules::History;
use crate::text;
use crate::wording::Narrator;

/// What must be shown again before the next prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Redraw {
    Nothing,
    /// The same person decides again.
    Hand,
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hands {
    Hidden,
    /// Face up for all to see, so that nobody need look away.
    Open,
}

impl Hands {
    pub fn view(self, session: &Session, viewer: Option<Player>) -> View<'_> {
        match self {
            Self::Hidden => session.view(viewer),
            Self::Open => session.recorded().game.open_view(viewer),
        }
    }

    /// Whether people at the one keyboard must be kept from seeing each other's.
    pub fn are_guarded(self, session: &Session) -> bool {
        self == Self::Hidden && session.recorded().is_shared()
    }
}

pub struct Screen {
    pub console: Console,
    hands: Hands,
    /// Whose cards may be shown. None while a shared keyboard is between two people.
    viewer: Option<Player>,
    /// The first event that hasn't been narrated.
    told: EventIndex,
    /// Whether it has waited before this game's test of memory, which may be told more than once.
    has_paused: bool,
    redraw: Redraw,
    shown_hand: CardSet,
    /// The piles, scores and scripts' lines as this viewer last saw them, and in which deal.
    shown_details: Vec<String>,
    shown_deal: usize,
    /// Those who have been shown how to move.
    taught: PlayerSet,
}

impl Screen {
    pub fn new(console: Console, hands: Hands, session: &Session) -> Self {
        let viewer = session.recorded().sole_person();
        let told = session.view(viewer).last_move_of(viewer);
        let (shown_hand, shown_details, shown_deal, taught) = Default::default();
        let redraw = Redraw::All;
        Self {
            console,
            hands,
            viewer,
            told,
            has_paused: hides_history(session),
            redraw,
            shown_hand,
            shown_details,
            shown_deal,
            taught,
        }
    }

    /// Starts afresh on the game that `switch` puts in the session.
    pub fn switch_game<T>(
        &mut self,
        session: &mut Session,
        switch: impl FnOnce(&mut Session) -> T,
    ) -> io::Result<T> {
        // Wiped first, so that a warning from the switch stays in sight.
        if self.hands.are_guarded(session) {
            self.console.hand_to(None)?;
        }
        let result = switch(session);
        self.viewer = session.recorded().sole_person();
        self.told = session.view(self.viewer).last_move_of(self.viewer);
        self.has_paused = hides_history(session);
        self.shown_details.clear();
        self.redraw_all();
        Ok(result)
    }

    pub fn viewer(&self) -> Option<Player> {
        self.viewer
    }

    /// Everything that is shown of the game comes through this, so only what the viewer may know.
    pub fn narrator<'a>(&self, session: &'a Session) -> Narrator<'a> {
        Narrator { view: self.hands.view(session, self.viewer), theme: self.console.theme() }
    }

    pub fn redraw_all(&mut self) {
        self.redraw = Redraw::All;
    }

    /// Notes what to redraw after a decision that was made in this phase.
    pub fn note_move(&mut self, session: &Session, phase: PhaseId) {
        let view = session.view(self.viewer);
        let is_same_turn = Some(view.turn()) == self.viewer
            && view.phase_id() == phase
            && view.deal() == self.shown_deal;
        let goes_on = is_same_turn && session.fault().is_none();
        self.redraw = self.redraw.max(if goes_on { Redraw::Hand } else { Redraw::All });
    }

    /// The next line that is typed. None at the end of input.
    pub fn prompt(&mut self, session: &mut Session) -> io::Result<Option<String>> {
        let (legal, view) = (session.legal(self.viewer), session.view(self.viewer));
        let named = self.viewer.filter(|_| session.recorded().is_shared());
        let prompt = format!("{}> ", named.map_or("", |viewer| view.name(viewer)));
        let completions = Completions::new(&session.recorded().game, self.viewer, &legal);
        self.console.read_line(&prompt, &completions)
    }

    /// `tips` are for someone who has just come in.
    pub fn introduce(&self, session: &Session, tips: &[&str]) -> io::Result<()> {
        let (recorded, players) = (session.recorded(), session.view(None).setup().players);
        self.console.say(&render::introduction(recorded, self.narrator(session)))?;
        if recorded.save().hand == 1
            && recorded.ruleset.allows(Code::StarterCannotLose)
            && check::starter_cannot_lose(&recorded.ruleset, players)
        {
            self.console.say(&format!(
                "With {players} players, whoever starts can't lose. Take turns to deal, or seat \
                 another player."
            ))?;
        }
        tips.iter().try_for_each(|tip| self.console.say(tip))?;
        self.console.show("")
    }

    /// Tells what has happened since it last did.
    pub fn narrate(&mut self, session: &Session) -> io::Result<()> {
        let mut narrator = self.narrator(session);
        if self.hands == Hands::Open {
            // Nobody is "you" where several people read the same lines.
            narrator.view = self.hands.view(session, session.recorded().sole_person());
        }
        let since = std::mem::replace(&mut self.told, narrator.view.event_index());
        self.console.list(narrator.story(since))?;
        let is_test_of_memory =
            hides_history(session) && narrator.view.phase_at(since).rules.history == History::Shown;
        if is_test_of_memory
            && self.console.has_screen()
            && !std::mem::replace(&mut self.has_paused, true)
        {
            self.console.say("\nRemember what you can, since the screen will be cleared.")?;
            self.console.read_line("Press Enter to go on. ", &Completions::default())?;
            self.console.start_page()?;
        }
        Ok(())
    }

    /// Shows whoever has the keyboard what they need in order to go on.
    pub fn refresh(&mut self, session: &mut Session) -> io::Result<()> {
        let redraw = std::mem::replace(&mut self.redraw, Redraw::Nothing);
        if redraw == Redraw::Nothing {
            return Ok(());
        }
        if self.shows_secrets(session) && self.viewer != session.person_awaited() {
            // They get a moment to see what their move brought.
            if self.console.is_paced() {
                self.console.say(&self.console.theme().dim("Hiding your cards..."))?;
                self.console.pause(2.5);
            }
            self.change_viewer(session, None)?;
        }
        if self.hands == Hands::Open {
            self.viewer = session.person_awaited().or(session.recorded().sole_person());
        }
        if session.is_over() {
            return self.show_result(session);
        }
        match session.person_awaited() {
            Some(person) if self.awaits_hand_over(session) => self.invite(session, person)?,
            Some(person) => self.show_turn(session, person, redraw)?,
            None => {}
        }
        self.show_fault(session)
    }

    fn show_turn(&mut self, session: &mut Session, who: Player, redraw: Redraw) -> io::Result<()> {
        if redraw == Redraw::All && hides_history(session) && self.console.start_page()? {
            self.told = session.view(self.viewer).last_move_of(self.viewer);
            self.shown_details.clear();
            self.narrate(session)?;
        }
        self.console.show("")?;
        let view = session.view(self.viewer);
        let is_question = view.question().is_some();
        if redraw == Redraw::All && !is_question {
            self.show_standings(session)?;
        } else {
            self.show_changed_details(session)?;
        }
        // In a run of questions, the hand needn't come between each.
        if redraw == Redraw::All || !is_question || self.shown_hand != view.hand() {
            self.show_hand(session)?;
        }
        self.show_offers(session)?;
        let legal = session.legal(self.viewer);
        let is_usual_turn = match legal.first() {
            Some(Decision::Ask(_)) => true,
            Some(Decision::Move(_)) => !self.narrator(session).has_asks(),
            Some(Decision::Answer(_)) | None => false,
        };
        if is_usual_turn && !self.taught.contains(who) {
            self.taught = self.taught.with(who);
            let has_tab = self.console.completes();
            self.console.say(&render::first_steps(self.narrator(session), &legal, has_tab))?;
        }
        Ok(())
    }

    pub fn show_standings(&mut self, session: &Session) -> io::Result<()> {
        let (narrator, width) = (self.narrator(session), self.console.width());
        (self.shown_details, self.shown_deal) =
            (render::details(narrator, width), narrator.view.deal());
        self.console.show(&render::standings(narrator, width))?;
        let others = narrator.view.players().filter(|player| Some(*player) != self.viewer);
        render::open_hands(narrator, others, width).iter().try_for_each(|it| self.console.show(it))
    }

    fn show_changed_details(&mut self, session: &Session) -> io::Result<()> {
        let details = render::details(self.narrator(session), self.console.width());
        let seen = std::mem::replace(&mut self.shown_details, details);
        let mut changed = self.shown_details.iter().filter(|line| !seen.contains(line));
        changed.try_for_each(|line| self.console.show(line))
    }

    pub fn show_hand(&mut self, session: &Session) -> io::Result<()> {
        self.shown_hand = session.view(self.viewer).hand();
        self.console.show(&render::hand(self.narrator(session), self.console.width()))
    }

    pub fn show_offers(&self, session: &mut Session) -> io::Result<()> {
        let legal = session.legal(self.viewer);
        self.console.list(render::offers(self.narrator(session), &legal))
    }

    fn show_result(&mut self, session: &Session) -> io::Result<()> {
        let (recorded, save) = (session.recorded(), session.recorded().save());
        if recorded.last_line().is_none() {
            self.console.say(&render::why_no_move(self.narrator(session)))?;
        }
        self.console.show("")?;
        self.show_standings(session)?;
        self.console.list([render::hands_won(recorded, self.narrator(session))])?;
        let hand = self.narrator(session).hand_or_match();
        if recorded.is_shared() && save.hand == 1 {
            self.console.say(&format!("This {hand} was dealt from seed {}.", save.seed))?;
        }
        self.console.say(&format!(
            "Type `deal` or `again` for the next {hand}, `review` to look back, or `quit`."
        ))
    }

    /// Sets and shows a script's fault that a typed line has met.
    pub fn report(&self, session: &mut Session, fault: Diagnostic, typed: &str) -> io::Result<()> {
        session.set_fault(fault, Some(typed));
        self.show_fault(session)
    }

    fn show_fault(&self, session: &Session) -> io::Result<()> {
        let Some(fault) = session.fault() else { return Ok(()) };
        self.console.eprint(&fault.styled());
        self.console.say(
            "The game stands as it did before that move. Mend the script and type `reload`, or \
             else `undo`, `save` or `quit`.",
        )
    }

    /// Whether the viewer's cards must be wiped before anyone else looks.
    fn shows_secrets(&self, session: &Session) -> bool {
        self.hands.are_guarded(session) && self.viewer.is_some()
    }

    pub fn awaits_hand_over(&self, session: &Session) -> bool {
        session.person_awaited().is_some_and(|person| Some(person) != self.viewer)
    }

    fn invite(&self, session: &Session, person: Player) -> io::Result<()> {
        let name = self.console.theme().bold(session.view(None).name(person));
        self.console.say(&format!("\nPass to {name}. {name}, press Enter when only you can see."))
    }

    pub fn confirm_hand_over(&mut self, session: &mut Session, line: &str) -> io::Result<()> {
        let Some(person) = session.person_awaited() else { return Ok(()) };
        let is_ready = line.trim().is_empty()
            || text::yes_or_no(line) == Some(true)
            || text::same(line, session.view(None).name(person));
        if !is_ready {
            if self.console.is_live() {
                return self.invite(session, person);
            }
            // A pipe has no screen to hide, so the next person may as well begin with their move.
            self.console.unread(line.to_owned());
        }
        self.redraw_all();
        self.change_viewer(session, Some(person))?;
        if session.take_undo_notice(person) {
            self.console.say("A move has been taken back since you last looked.")?;
        }
        Ok(())
    }

    /// Wipes the screen, and narrates from the last move of the person who comes, or else who goes.
    fn change_viewer(&mut self, session: &Session, viewer: Option<Player>) -> io::Result<()> {
        self.console.hand_to(viewer)?;
        self.told = session.view(self.viewer).last_move_of(viewer.or(self.viewer));
        self.viewer = viewer;
        self.shown_details.clear();
        self.narrate(session)
    }

    pub fn say_goodbye(&mut self, session: &Session) -> io::Result<()> {
        if self.shows_secrets(session) {
            self.console.hand_to(None)?;
        }
        self.console.say(if session.is_autosaved() {
            "The game is kept. To go on with it: gofish play --resume"
        } else {
            "Goodbye!"
        })
    }
}

/// Whether the rules keep earlier turns off the screen for now.
pub fn hides_history(session: &Session) -> bool {
    session.view(None).phase().rules.history == History::OnHint && !session.is_over()
}
