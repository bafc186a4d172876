//! Dealing a hand to whoever has come.

use std::path::Path;
use std::rc::Rc;

use super::{Changed, Room};
use crate::bot::Level;
use crate::diagnostic::Problems;
use crate::game::{Deal, Player, PlayerSet, PrintSink, Seed};
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::wire::Status;
use crate::record::{RecordedGame, Seat};
use crate::table::{self, Table};

impl Room {
    pub fn deal_for(&mut self, token: Token) -> Result {
        self.identify(token)?;
        self.deal()
    }

    pub(super) fn deal(&mut self) -> Result {
        if self.status() == Status::Playing {
            return Err(Refusal::UnderWay);
        }
        if self.members().next().is_none() {
            return Err(Refusal::NobodySeated);
        }
        match self.next_game() {
            Ok(recorded) => self.begin(recorded),
            Err(problems) => {
                self.fail(&problems.styled());
                self.commit(Changed::Play);
            }
        }
        Ok(())
    }

    fn begin(&mut self, recorded: RecordedGame) {
        self.earlier_mistakes = self.mistakes();
        self.table = Some(Table::new(recorded, None));
        self.has_failed = false;
        self.marks.clear();
        self.bot_due = None;
        self.bot_streak = 0;
        self.replying = PlayerSet::NOBODY;
        self.people.retain(|person| person.token.is_some());
        for index in 0..self.people.len() {
            self.people[index].seat = Some(Player::new(index));
            self.apply_control(index);
        }
        self.prepare_next_move();
        self.commit(Changed::Everything);
        self.announce_ending();
    }

    fn next_game(&self) -> std::result::Result<RecordedGame, Problems> {
        let ruleset = Rc::clone(&self.ruleset);
        let people: Vec<String> = self.members().map(|person| person.name.clone()).collect();
        let levels = self.bot_levels(people.len());
        let scripts = ruleset.interpreter(PrintSink::On)?;
        let setup = ruleset.setup(&scripts, people.len() + levels.len())?;
        let mut seats = table::seats(&people, &levels, &setup.deck);
        let names: Vec<String> = seats.iter().map(|seat| seat.name.clone()).collect();
        let binding = ruleset.bind(scripts, setup, &names);

        if let Some(last) = self.table.as_ref().map(Table::recorded) {
            carry_over(&last.tally(), &mut seats);
            return Ok(last.next_hand_with(&binding, seats)?);
        }
        let deal = Deal::first(&binding.setup, self.first_seed());
        let folder = Path::new(&self.shared.settings.folder);
        Ok(RecordedGame::begin(ruleset, &binding, folder, seats, deal, PrintSink::On)?)
    }

    /// The bots that it takes to make a table of the smallest size that seats so many people.
    /// Several levels mean as many bots, where there is room.
    fn bot_levels(&self, people: usize) -> Vec<Level> {
        let levels = &self.shared.settings.bots;
        let wanted = if levels.len() > 1 { people + levels.len() } else { people };
        let fitting = self.shared.sizes.iter().copied().find(|size| *size >= wanted);
        let bots = fitting.unwrap_or(self.shared.capacity()).saturating_sub(people);
        let mut levels = levels.iter().copied().cycle();
        (0..bots).map(|_| levels.next().unwrap_or_default()).collect()
    }

    /// With `--seed`, each table still gets a deal of its own, so that no table can tell another.
    fn first_seed(&self) -> Seed {
        match self.shared.settings.seed {
            Some(Seed(seed)) => Seed(seed.wrapping_add(self.number as u64 - 1)),
            None => Seed::random(),
        }
    }
}

fn carry_over(tally: &[Seat], seats: &mut [Seat]) {
    for seat in seats {
        if let Some(earlier) = tally.iter().find(|earlier| earlier.name == seat.name) {
            seat.hands_won = earlier.hands_won;
        }
    }
}
