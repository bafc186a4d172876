//! Rules made ready for one table size: attributes are checked and masks are built.

use std::cell::OnceCell;

use super::hand_tables::HandTables;
use super::location::PileId;
use super::player::{Player, PlayerSet};
use crate::card::{Attribute, Deck, Group, GroupId, Grouping, Mask, NAME};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::rules::{
    BookSize, Ending, Facing, Key, MatchEnd, MustHold, PlayRules, RefillTo, Rules, Say, Who,
};
use crate::text::{self, quote};

/// How many cards each player is dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandSize {
    Each(usize),
    /// The whole deck, so hands may differ by a card.
    All,
}

impl HandSize {
    pub fn largest(self, cards: usize, players: usize) -> usize {
        match self {
            Self::Each(count) => count,
            Self::All => cards.div_ceil(players),
        }
    }

    pub fn total(self, cards: usize, players: usize) -> usize {
        match self {
            Self::Each(count) => count.saturating_mul(players),
            Self::All => cards,
        }
    }
}

/// A phase's position in its [`Setup`]. The default is the main phase.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PhaseId(usize);

impl PhaseId {
    pub fn index(self) -> usize {
        self.0
    }
}

/// Everything about a game that never changes. Play relies on it without checking again.
#[derive(Debug, Clone)]
pub struct Setup {
    pub players: usize,
    pub deck: Deck,
    pub hand_size: HandSize,
    pub teams: Option<usize>,
    pub match_end: MatchEnd,
    /// The pond, the discards, and then the ruleset's own.
    piles: Vec<(String, Facing)>,
    phases: Vec<Phase>,
}

impl Setup {
    /// Whether so many cards can be dealt is for the caller to check: a test stacks its own hands.
    pub fn new(
        rules: &Rules,
        players: usize,
        deck: Deck,
        hand_size: HandSize,
    ) -> Result<Self, Problems> {
        let dealt = hand_size.largest(deck.len(), players);
        let mut problems = Problems::default();
        let phases =
            rules.all_phases().map(|(name, play)| Phase::new(name, play, rules, &deck, dealt));
        let phases = phases.filter_map(|phase| problems.keep(phase)).collect();
        let (teams, match_end) = (rules.players.teams, rules.match_end);
        let piles = rules.all_piles().map(|(name, facing)| (name.to_owned(), facing)).collect();
        problems.or_ok(Self { players, deck, hand_size, teams, match_end, piles, phases })
    }

    /// Without the shortcuts that rest on the cards having been dealt and played.
    pub fn for_any_layout(mut self) -> Self {
        self.phases.iter_mut().for_each(|phase| phase.books_what_is_asked = false);
        self
    }

    /// The player and any teammates.
    #[inline]
    pub fn team(&self, player: Player) -> PlayerSet {
        let Some(teams) = self.teams else { return PlayerSet::default().with(player) };
        Player::all(self.players).skip(player.index() % teams).step_by(teams).collect()
    }

    /// Each team, or without teams each player alone.
    pub fn sides(&self) -> impl Iterator<Item = PlayerSet> {
        Player::all(self.teams.unwrap_or(self.players).min(self.players)).map(|it| self.team(it))
    }

    pub fn piles(&self) -> impl Iterator<Item = PileId> + use<> {
        (0..self.piles.len()).map(PileId)
    }

    pub fn pile_name(&self, pile: PileId) -> &str {
        &self.piles[pile.0].0
    }

    pub fn facing(&self, pile: PileId) -> Facing {
        self.piles[pile.0].1
    }

    pub fn find_pile(&self, name: &str) -> Option<PileId> {
        self.piles().find(|pile| text::same(self.pile_name(*pile), name))
    }

    pub fn phase(&self, id: PhaseId) -> &Phase {
        &self.phases[id.0]
    }

    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    pub fn find_phase(&self, name: &str) -> Option<PhaseId> {
        self.phases.iter().position(|phase| text::same(&phase.name, name)).map(PhaseId)
    }

    pub fn cards_dealt(&self) -> usize {
        self.hand_size.total(self.deck.len(), self.players)
    }
}

/// One phase's rules, in the form that the turn loop reads.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts, worked out once")]
pub struct Phase {
    pub name: String,
    pub rules: PlayRules,
    /// What can be asked for, as it is spoken: a value, or under `ask.say = "name"` a card's name.
    pub asks: Grouping,
    /// The cards by `ask.by`. An ask fetches one of these groups.
    pub matches: Grouping,
    /// For each of `asks`, which.
    match_of: Vec<GroupId>,
    /// What can make a book.
    pub books: Grouping,
    /// For each of `asks`, the cards of which the asker must hold one, if any must be held.
    required: Vec<Mask>,
    /// Made when first played, since most setups are only checked.
    tables: OnceCell<HandTables>,
    pub refill_to: usize,
    /// A hand with fewer cards than this is due a refill.
    pub refill_below: usize,
    pub ends_on_empty_hand: bool,
    pub ends_on_empty_pond: bool,
    /// Whether cards can be out of everyone's reach for ever.
    pub may_strand_cards: bool,
    /// One asks for what one holds, and all such cards make a book. So unless a script has put
    /// some elsewhere, another of them is always at large.
    pub(super) books_what_is_asked: bool,
}

impl Phase {
    fn new(
        name: &str,
        rules: &PlayRules,
        all: &Rules,
        deck: &Deck,
        dealt: usize,
    ) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let mut group = |key: Key, names: &[String]| {
            let grouping = group_by(deck, names).map_err(|problem| {
                problem.at(rules.place(key)).and(rules.place(Key::DeckCards), "the cards")
            });
            problems.keep(grouping).unwrap_or_else(|| Grouping::new(deck, &[]))
        };
        let has_asks = rules.ask.who != Who::Nobody;
        let matches = group(Key::AskBy, if has_asks { &rules.ask.by } else { &[] });
        let asks = match (rules.ask.say, deck.attribute(NAME)) {
            (Say::Name, Some(name)) => {
                Grouping::among(deck, &[name], |it| matches.of(it).is_some())
            }
            _ => matches.clone(),
        };
        let match_of = |(_, ask): (_, &Group)| matches.of(ask.cards.iter().next()?);
        let match_of = asks.iter().filter_map(match_of).collect();
        let has_books = rules.book.size != BookSize::None;
        let books = group(Key::BookBy, if has_books { &rules.book.by } else { &[] });
        let named = || asks.iter().map(|(_, group)| &group.cards);
        let required = match &rules.ask.must_hold {
            MustHold::Nothing => Vec::new(),
            MustHold::Named => named().cloned().collect(),
            MustHold::Sharing(attribute) => {
                let families = group(Key::AskMustHold, std::slice::from_ref(attribute));
                named().map(|cards| families.around(cards)).collect()
            }
        };
        let refill_to = match rules.refill.to {
            RefillTo::Cards(count) => count,
            RefillTo::Deal => dealt,
        };
        let is_whole = |group: &Group| match rules.book.size {
            BookSize::Cards(size) => group.cards.len() == size,
            size => size == BookSize::All,
        };
        let books_what_is_asked = rules.ask.must_hold == MustHold::Named
            && books.attributes == matches.attributes
            && books.iter().all(|(_, group)| is_whole(group));
        problems.or_ok(Self {
            books_what_is_asked,
            name: name.to_owned(),
            asks,
            matches,
            match_of,
            books,
            required,
            tables: OnceCell::new(),
            refill_to,
            refill_below: rules.refill.below.min(refill_to),
            ends_on_empty_hand: rules.end.when.contains(&Ending::HandEmpty),
            ends_on_empty_pond: rules.end.when.contains(&Ending::PondEmpty),
            may_strand_cards: all.may_strand_cards(rules),
            rules: rules.clone(),
        })
    }

    /// Which of `matches` an ask fetches.
    #[inline]
    pub fn match_of(&self, ask: GroupId) -> GroupId {
        self.match_of[ask.index()]
    }

    /// The cards that an ask fetches.
    #[inline]
    pub fn wanted(&self, ask: GroupId) -> &Group {
        &self.matches[self.match_of(ask)]
    }

    /// The cards of which one must be held to ask for `value`, unless `ask.must_hold` is off.
    pub fn required(&self, value: GroupId) -> Option<&Mask> {
        self.required.get(value.index())
    }

    #[inline]
    pub(super) fn tables(&self) -> &HandTables {
        self.tables.get_or_init(|| {
            let wanted: Vec<&Mask> =
                self.asks.iter().map(|(id, _)| &self.wanted(id).cards).collect();
            HandTables::new(&wanted, &self.required, &self.books, |it| self.book_size(it))
        })
    }

    /// How many cards of this group make a book.
    #[inline]
    pub fn book_size(&self, group: GroupId) -> usize {
        match self.rules.book.size {
            BookSize::Cards(size) => size,
            BookSize::All | BookSize::None => self.books[group].cards.len(),
        }
    }
}

fn group_by(deck: &Deck, names: &[String]) -> Result<Grouping, Diagnostic> {
    let find = |name: &String| {
        deck.attribute(name).ok_or_else(|| {
            let message = format!("no card has the attribute {}", quote(name));
            Diagnostic::new(Code::UnknownAttribute, message)
                .note("`ask.by`, `ask.must_hold` and `book.by` name attributes of the deck's cards")
                .help(deck.suggest_attribute(name))
        })
    };
    let attributes: Vec<&Attribute> = names.iter().map(find).collect::<Result<_, _>>()?;
    let grouping = Grouping::new(deck, &attributes);
    if grouping.len() == 0 && !names.is_empty() {
        let message = format!("no card has all of {}", text::and(names.iter().map(quote)));
        return Err(Diagnostic::new(Code::UnknownAttribute, message)
            .help("name attributes that one card has together"));
    }
    Ok(grouping)
}
