//! What the host sees of a table. None of it shows a hand.

use std::sync::Arc;

use super::Room;
use super::person::{Control, Person};
use crate::host::secrets::Token;
use crate::host::wire::Status;
use crate::seat::{MissedQuiz, SeatView};

/// Of a table's mistakes, only so many of the latest are kept.
const MOST_MISTAKES: usize = 500;

#[derive(Debug, Clone, Default)]
pub struct Overview {
    pub status: Status,
    /// An onlooker's view, once a hand is over, for its ending to be told in any language.
    pub last_view: Option<Arc<SeatView>>,
    pub rows: Vec<OverviewRow>,
    pub mistakes: Vec<Mistake>,
}

/// A quiz that someone at the table got wrong.
#[derive(Debug, Clone)]
pub struct Mistake {
    pub name: String,
    pub quiz: MissedQuiz,
}

#[derive(Debug, Clone)]
pub struct OverviewRow {
    pub name: String,
    /// A person's. A bot has none, and nor has someone who has been removed.
    pub token: Option<Token>,
    pub picture: Option<usize>,
    pub is_played_by_bot: bool,
    pub is_away: bool,
    pub is_awaited: bool,
    /// None for someone who hasn't been dealt in.
    pub points: Option<i64>,
    pub hands_won: u32,
}

impl Room {
    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = self.earlier_mistakes.clone();
        if let Some(table) = &self.table {
            for quiz in table.missed_quizzes(self.language()) {
                let name = table.recorded().save().seats[quiz.player.index()].name.clone();
                mistakes.push(Mistake { name, quiz });
            }
        }
        mistakes.split_off(mistakes.len().saturating_sub(MOST_MISTAKES))
    }

    pub(super) fn overview(&self) -> Overview {
        let mut overview =
            Overview { status: self.status(), mistakes: self.mistakes(), ..Overview::default() };
        if let Some(table) = &self.table {
            let view = table.view(None, table.now(), self.language());
            for (seat, hands_won) in view.seats().zip(table.summary().hands_won) {
                let person = self.person_in(seat);
                overview.rows.push(OverviewRow {
                    name: view.name(seat).to_owned(),
                    token: person.and_then(|person| person.token),
                    picture: person.map(|person| person.picture),
                    is_played_by_bot: person.is_none_or(|person| person.control != Control::Person),
                    is_away: person.is_some_and(Person::is_away),
                    is_awaited: table.awaited() == Some(seat),
                    points: Some(view.player(seat).points),
                    hands_won,
                });
            }
            overview.last_view = table.is_over().then(|| Arc::new(view));
        }
        for person in self.members().filter(|person| person.seat.is_none()) {
            overview.rows.push(OverviewRow {
                name: person.name.clone(),
                token: person.token,
                picture: Some(person.picture),
                is_played_by_bot: person.control != Control::Person,
                is_away: person.is_away(),
                is_awaited: false,
                points: None,
                hands_won: 0,
            });
        }
        overview
    }
}
