//! What the person at the keyboard is shown, and when.

use std::io;

use super::phrases;
use crate::diagnostic::Diagnostic;
use crate::game::{Player, PlayerSet};
use crate::language::{Language, say};
use crate::parse::Completions;
use crate::seat::{Cluster, Prompt, SeatView};
use crate::table::{Change, Hands, Keyboard, Table};
use crate::text;
use crate::ui::console::Console;
use crate::ui::render;
use crate::wording::{Narrator, Theme};

/// How long people get to see what their move brought, as a multiple of the pace.
const PAUSE_BEFORE_HIDING: f32 = 2.5;

/// What must be shown again before the next prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Redraw {
    Nothing,
    /// The same person decides again.
    Hand,
    All,
}

pub struct Screen<'a> {
    pub table: &'a mut Table,
    pub console: Console,
    pub keyboard: Keyboard,
    redraw: Redraw,
    /// The hand, and the piles, scores and scripts' lines, as this viewer last saw them.
    shown_hand: Vec<Cluster>,
    shown_details: Vec<String>,
    /// Those who have been shown how to move.
    taught: PlayerSet,
    /// The line that was last offered, which a yes on the next line stands for.
    suggestion: Option<String>,
}

impl<'a> Screen<'a> {
    pub fn new(table: &'a mut Table, console: Console, hands: Hands) -> Self {
        Self {
            keyboard: Keyboard::new(table, hands, console.theme().language),
            table,
            console,
            redraw: Redraw::All,
            shown_hand: Vec::new(),
            shown_details: Vec::new(),
            taught: PlayerSet::NOBODY,
            suggestion: None,
        }
    }

    /// What whoever has the keyboard may see now.
    pub fn view(&self) -> SeatView {
        self.keyboard.view(self.table)
    }

    pub fn theme(&self) -> Theme {
        self.console.theme()
    }

    pub fn language(&self) -> Language {
        self.theme().language
    }

    pub fn suggest(&mut self, line: String) {
        self.suggestion = Some(line);
    }

    /// The line that was offered, if this one is a yes that answers nothing else.
    pub fn with_suggestion_taken(&mut self, line: String) -> String {
        let language = self.language();
        let is_yes = language.small_words().yes_or_no(&line) == Some(true);
        match self.suggestion.take() {
            Some(offered) if is_yes && !self.table.is_answer(&line, language) => offered,
            _ => line,
        }
    }

    pub fn narrator<'v>(&self, view: &'v SeatView) -> Narrator<'v> {
        Narrator { view, theme: self.console.theme() }
    }

    /// Puts another game on the table, and starts afresh on it.
    pub fn apply(&mut self, change: Change) -> io::Result<()> {
        if self.keyboard.is_guarded(self.table) {
            self.console.hand_to(None)?;
        }
        let set_aside = self.table.apply(change);
        self.keyboard.reset(self.table);
        self.shown_details.clear();
        self.redraw_all();
        if let Some(path) = set_aside {
            self.console.say(&say!(self.theme(), "set-aside"))?;
            let load = say!(self.theme(), "command-load");
            self.console.show(&format!("  {load} {}", text::path(&path)))?;
        }
        Ok(())
    }

    pub fn redraw_all(&mut self) {
        self.redraw = Redraw::All;
    }

    /// Notes what to redraw after a person's decision, given their view before it.
    pub fn note_move(&mut self, before: &SeatView) {
        let after = self.table.view(None, self.table.now(), self.language());
        let goes_on = Some(after.turn) == before.you
            && after.phase == before.phase
            && after.in_match == before.in_match
            && self.table.fault().is_none();
        self.redraw = self.redraw.max(if goes_on { Redraw::Hand } else { Redraw::All });
    }

    /// The next line that is typed. None at the end of input.
    pub fn prompt(&mut self) -> io::Result<Option<String>> {
        Console::warn(&self.table.take_warnings());
        let view = self.view();
        let name = match view.you {
            Some(you) if self.table.people().len() > 1 => view.name(you),
            _ => "",
        };
        let commands = phrases::listed(view.language).into_iter().map(|listed| listed.name);
        let completions = self.table.completions(view.you, view.language, commands.collect());
        self.console.read_line(&format!("{name}> "), &completions)
    }

    /// `tips` are for someone who has just come in.
    pub fn introduce(&self, tips: &[String]) -> io::Result<()> {
        let view = self.keyboard.common_view(self.table);
        let summary = self.table.summary();
        self.console.say(&render::introduction(&summary, self.narrator(&view)))?;
        if summary.hand == 1 && self.table.favors_starter() {
            self.console.say(&say!(
                self.theme(),
                "intro-starter-wins",
                count = view.players.len()
            ))?;
        }
        tips.iter().try_for_each(|tip| self.console.say(tip))?;
        self.console.show("")
    }

    /// Tells what has happened since it last did.
    pub fn narrate(&mut self) -> io::Result<()> {
        let view = self.keyboard.take_news(self.table);
        self.console.list(self.narrator(&view).story())?;
        if self.keyboard.take_memory_test_notice(&view) && self.console.has_screen() {
            self.console.say(&format!("\n{}", say!(self.theme(), "memory-begins")))?;
            let prompt = format!("{} ", say!(self.theme(), "press-enter"));
            self.console.read_line(&prompt, &Completions::default())?;
            self.console.start_page()?;
        }
        Ok(())
    }

    /// Shows whoever has the keyboard what they need in order to go on.
    pub fn refresh(&mut self) -> io::Result<()> {
        let redraw = std::mem::replace(&mut self.redraw, Redraw::Nothing);
        if redraw == Redraw::Nothing {
            return Ok(());
        }
        if self.keyboard.must_be_passed_on(self.table) {
            self.hide_cards()?;
        }
        if self.table.is_over() {
            return self.show_result();
        }
        if let Some(person) = self.keyboard.awaited_holder(self.table) {
            self.invite(person)?;
        } else if let Some(person) = self.table.person_awaited() {
            self.show_turn(person, redraw)?;
        }
        self.show_fault()
    }

    fn hide_cards(&mut self) -> io::Result<()> {
        if self.console.is_paced() {
            self.console.say(&self.theme().dim(&say!(self.theme(), "hiding-cards")))?;
            self.console.pause(PAUSE_BEFORE_HIDING);
        }
        self.console.hand_to(None)?;
        self.keyboard.put_down(self.table);
        self.shown_details.clear();
        self.narrate()
    }

    fn show_turn(&mut self, person: Player, redraw: Redraw) -> io::Result<()> {
        let view = self.view();
        if redraw == Redraw::All && view.rules.hides_history && self.console.start_page()? {
            self.keyboard.recap(self.table);
            self.shown_details.clear();
            self.narrate()?;
        }
        self.console.show("")?;
        let is_question = view.prompt.question().is_some();
        if redraw == Redraw::All && !is_question {
            self.show_standings(&view)?;
        } else {
            self.show_changed_details(&view)?;
        }
        // In a run of questions, the hand needn't come between each.
        if redraw == Redraw::All || !is_question || self.shown_hand != view.hand {
            self.show_hand(&view)?;
        }
        self.console.list(self.narrator(&view).offers())?;
        self.teach(person, &view)
    }

    /// Shows a person how to move, at their first turn of the usual kind.
    fn teach(&mut self, person: Player, view: &SeatView) -> io::Result<()> {
        let Prompt::Turn { asks, .. } = &view.prompt else { return Ok(()) };
        let is_usual_turn = !asks.is_empty() || view.rules.asking.is_none();
        if !is_usual_turn || self.taught.contains(person) {
            return Ok(());
        }
        self.taught = self.taught.with(person);
        self.console.say(&self.narrator(view).how_to_move())?;
        let tab = self.console.completes().then(|| say!(self.theme(), "tip-tab"));
        let tips: Vec<String> = tab.into_iter().chain([say!(self.theme(), "tip-stuck")]).collect();
        self.console.say(&tips.join(" "))
    }

    pub fn show_standings(&mut self, view: &SeatView) -> io::Result<()> {
        let narrator = self.narrator(view);
        let width = self.console.width();
        self.shown_details = render::details(narrator, width);
        self.console.show(&render::standings(narrator, width))?;
        let others = view.seats().filter(|player| !narrator.is_you(*player));
        render::open_hands(narrator, others, width)
            .iter()
            .try_for_each(|hand| self.console.show(hand))
    }

    fn show_changed_details(&mut self, view: &SeatView) -> io::Result<()> {
        let details = render::details(self.narrator(view), self.console.width());
        for line in details.iter().filter(|line| !self.shown_details.contains(line)) {
            self.console.show(line)?;
        }
        self.shown_details = details;
        Ok(())
    }

    pub fn show_hand(&mut self, view: &SeatView) -> io::Result<()> {
        self.shown_hand.clone_from(&view.hand);
        self.console.show(&render::hand(self.narrator(view), self.console.width()))
    }

    fn show_result(&mut self) -> io::Result<()> {
        let view = self.view();
        let narrator = self.narrator(&view);
        if let Some(cause) = self.table.why_no_move() {
            self.console.say(&render::why_no_move(cause, narrator))?;
        }
        self.console.show("")?;
        self.show_standings(&view)?;
        let summary = self.table.summary();
        self.console.list([render::hands_won(&summary, narrator)])?;
        let game = narrator.hand_or_match();
        // One person was told the seed at the start.
        if let Some(seed) = summary.seed
            && summary.hand == 1
            && self.table.people().len() > 1
        {
            self.console.say(&say!(
                narrator,
                "dealt-from-seed",
                game = game,
                seed = seed.to_string()
            ))?;
        }
        self.console.say(&say!(narrator, "after-game", game = game))
    }

    /// Sets and shows a script's fault that a typed line has met.
    pub fn report(&mut self, fault: Diagnostic, typed: &str) -> io::Result<()> {
        self.table.stop_at_fault(fault, Some(typed));
        self.show_fault()
    }

    pub fn show_fault(&self) -> io::Result<()> {
        let Some(fault) = self.table.fault() else { return Ok(()) };
        self.console.eprint(&fault.styled());
        self.console.say(&say!(self.theme(), "fault-advice"))
    }

    pub fn awaits_hand_over(&self) -> bool {
        self.keyboard.awaited_holder(self.table).is_some()
    }

    fn invite(&self, person: Player) -> io::Result<()> {
        let name = self.console.theme().bold(self.view().name(person));
        self.console.say(&format!(
            "\n{}",
            say!(self.theme(), "pass-keyboard", player = name, who = "other")
        ))
    }

    pub fn confirm_hand_over(&mut self, line: &str) -> io::Result<()> {
        let Some(person) = self.keyboard.awaited_holder(self.table) else { return Ok(()) };
        let is_ready = line.trim().is_empty()
            || self.language().small_words().yes_or_no(line) == Some(true)
            || text::same(line, self.view().name(person));
        if !is_ready {
            if self.console.is_live() {
                return self.invite(person);
            }
            // A pipe has no screen to hide, so the next person may as well begin with their move.
            self.console.unread(line.to_owned());
        }
        self.console.hand_to(Some(person))?;
        self.keyboard.hand_to(self.table, person);
        self.shown_details.clear();
        self.redraw_all();
        self.narrate()
    }

    pub fn say_goodbye(&mut self) -> io::Result<()> {
        if self.keyboard.shows_secrets(self.table) {
            self.console.hand_to(None)?;
        }
        Console::warn(&self.table.take_warnings());
        self.console.say(&if self.table.is_kept() {
            say!(
                self.theme(),
                "game-kept",
                command = crate::ui::resume_command("play", self.language())
            )
        } else {
            say!(self.theme(), "goodbye")
        })
    }
}
