//! As much of the rules in force as a front end needs in order to explain itself.

use serde::Serialize;

use super::describer::Describer;
use super::message::{BookNoun, PointNoun};
use crate::game::{Hook, PhaseId};
use crate::rules::{AskTemplate, BookSize, Draw, History, MustHold, Who};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct RulesInForce {
    pub book: BookNoun,
    pub point: PointNoun,
    /// None where nobody asks.
    pub asking: Option<Asking>,
    /// Whether earlier turns are kept off the screen, as a test of memory.
    pub hides_history: bool,
    /// Whether the players' books, and their points, are worth a column.
    pub counts_books: bool,
    pub counts_points: bool,
    /// Whether a word such as `2S` is a card of the common 52.
    pub has_french_cards: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Asking {
    /// The ruleset's own words for an ask.
    #[serde(skip)]
    pub template: Option<AskTemplate>,
    /// The side on which the only player who may be asked sits.
    pub neighbor: Option<Side>,
    /// The attribute that an asker's card must share with the card asked for.
    pub family: Option<String>,
    /// Whether one may ask without holding anything like it.
    pub needs_no_card: bool,
    /// Whether one names a card, and must work out what matches it.
    pub hides_matches: bool,
    pub allows_bluffs: bool,
    pub allows_empty_targets: bool,
    /// Whether a miss would draw a card now.
    pub draws_on_miss: bool,
    pub is_answered_by_script: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Describer<'_> {
    pub(super) fn rules(self) -> RulesInForce {
        let view = self.view;
        let rules = &view.phase().rules;
        let books = |player| view.books(player).count();
        // A later phase without books has no use for their count, nor for points if a script judges.
        let counts_books = view.phase_id() == PhaseId::default()
            || rules.book.size != BookSize::None
            || view.players().any(|player| books(player) > 0);
        let points_differ_from_books =
            view.players().any(|player| usize::try_from(view.points(player)) != Ok(books(player)));
        let points_matter = counts_books || !view.has_hook(Hook::Winners);
        RulesInForce {
            book: BookNoun::of(rules, self.translator()),
            point: PointNoun::of(rules, self.translator()),
            asking: self.has_asks().then(|| self.asking()),
            hides_history: rules.history == History::OnHint && view.outcome().is_none(),
            has_french_cards: view.setup().deck.has_french_cards(),
            counts_books,
            counts_points: view.setup().match_end.is_match()
                || points_matter && points_differ_from_books,
        }
    }

    fn asking(self) -> Asking {
        let rules = &self.view.phase().rules;
        Asking {
            template: rules.words.ask.as_ref().map(|ask| ask.translated(self.translator())),
            neighbor: match rules.ask.who {
                Who::Left => Some(Side::Left),
                Who::Right => Some(Side::Right),
                _ => None,
            },
            family: match &rules.ask.must_hold {
                MustHold::Sharing(attribute) => Some(self.translator().text(attribute)),
                _ => None,
            },
            needs_no_card: rules.ask.must_hold == MustHold::Nothing,
            hides_matches: self.hides_matches(),
            allows_bluffs: rules.ask.bluff,
            allows_empty_targets: rules.ask.empty_target,
            draws_on_miss: rules.turn.draw != Draw::Cards(0) && self.view.pond_size() > 0,
            is_answered_by_script: self.view.has_hook(Hook::Answer),
        }
    }
}
