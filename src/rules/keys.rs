//! The one declaration of each key, and the rules that the keys fill.

use std::collections::BTreeMap;
use std::sync::Arc;

use enumset::{EnumSet, EnumSetType};
use indexmap::IndexMap;
use strum::{EnumIter, IntoStaticStr};

use super::ask_template::AskTemplate;
use super::node::Node;
use super::param::{Param, RetypedParam};
use super::pile::BUILT_IN_PILES;
use super::shape::{Parser, Shape};
use super::sheet_layout::{self, SheetLayout};
use super::translations::Translations;
#[allow(clippy::wildcard_imports, reason = "the table is written in their terms")]
use super::{parsers::*, sections::*};
use crate::card::MAX_CARDS;
use crate::diagnostic::{Place, Problems};

pub const MIN_PLAYERS: usize = 1;
pub const MAX_PLAYERS: usize = 16;
const MAX_MOVES: usize = 1_000_000;
const MAX_POINTS: usize = 1_000_000_000;

/// A match that is still undecided after so many has stalled.
pub const MAX_DEALS: usize = 1000;

/// The phase in which play starts.
pub const MAIN_PHASE: &str = "main";

/// Whether a phase may set a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// It holds for the whole game, and its field is in [`Rules`].
    Game,
    /// A phase may change it, and its field is in [`PhaseRules`].
    Phase,
}

/// Declares `Section` and `Key`, with all that there is to know about each key.
macro_rules! keys {
    (@fields Game $rules:ident) => { $rules };
    (@fields Phase $rules:ident) => { $rules.main };
    ($($section:ident {$(
        $(#[doc = $doc:literal])+
        $key:ident($name:literal, $scope:ident, $($field:ident).+) = $parser:expr;
    )+})+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum Section { $($section,)+ }

        /// One rule that a ruleset can state.
        #[derive(Debug, PartialOrd, Ord, EnumSetType)]
        pub enum Key { $($($key,)+)+ }

        impl Key {
            pub fn section(self) -> Section {
                match self { $($(Self::$key)|+ => Section::$section,)+ }
            }

            pub fn name(self) -> &'static str {
                match self { $($(Self::$key => $name,)+)+ }
            }

            pub fn scope(self) -> Scope {
                match self { $($(Self::$key => Scope::$scope,)+)+ }
            }

            /// In Markdown, as the reference has it.
            pub fn description(self) -> &'static str {
                match self { $($(Self::$key => concat!($($doc),+).trim(),)+)+ }
            }

            pub fn shape(self) -> Shape {
                // The field tells the parser which type it reads.
                fn of<T>(parser: Parser<T>, _field: &T) -> Shape { parser.shape }
                let rules = Rules::default();
                match self {
                    $($(Self::$key => of($parser, &keys!(@fields $scope rules).$($field).+),)+)+
                }
            }

            /// Sets this rule, in the main phase if it is a phase's, or leaves the rules unchanged.
            pub fn set(self, node: &Node, rules: &mut Rules) -> Result<(), Problems> {
                match self {
                    $($(Self::$key => keys!(@fields $scope rules).$($field).+ = ($parser.read)(node)?,)+)+
                }
                rules.main.places.insert(self, node.place.clone());
                Ok(())
            }
        }
    };
}

// Under its description, each key is written `Variant(name, scope, field) = parser`.
keys! {
    Players {
        /// The fewest players; see [playing alone](#alone-or-together)
        PlayersMin("min", Game, players.min) = count(MIN_PLAYERS..=MAX_PLAYERS);
        /// The most players. An inherited maximum shrinks to what can be dealt
        PlayersMax("max", Game, players.max) = count(MIN_PLAYERS..=MAX_PLAYERS);
        /// The table size without `--players`. An inherited one is kept within the range
        PlayersDefault("default", Game, players.default) = count(MIN_PLAYERS..=MAX_PLAYERS);
        /// `"none"`; how many [teams](#teams-and-matches) sit alternately; or 1, to [play together](#alone-or-together)
        PlayersTeams("teams", Game, players.teams) = optional_count(1..=MAX_PLAYERS / 2, "none");
    }
    Deck {
        /// `"french"`, a list of cards, a table of families, or a file; see [cards](#cards)
        DeckCards("cards", Game, deck.cards) = deck();
        /// A workbook's sheet, by name or by number
        DeckSheet("sheet", Game, layout.sheet) = sheet_layout::sheet();
        /// A workbook's values as `"stored"`, such as `0.5`; or as `"shown"`, such as `50%`, without
        /// hidden rows
        DeckCells("cells", Game, layout.cells) = word();
        /// What stands between a deck file's cells: `"auto"`, `"none"`, `"tab"`, `"spaces"`, or a
        /// mark such as `"-"`
        DeckSeparator("separator", Game, layout.separator) = sheet_layout::separator();
        /// What to pass over in a deck file: `"comments"`, `"numbering"`, `"markup"`, `"subheadings"`
        DeckIgnore("ignore", Game, layout.ignore) = word().list();
        /// Whether a deck file's first row names its columns: `true`, `false`, `"auto"`, or the
        /// number of the row that does; see [decks](decks.md#a-deck-in-a-ruleset)
        DeckHeader("header", Game, layout.header) = sheet_layout::header();
        /// `"all"` of a deck file's columns, or only some attributes, by heading or by number: `{
        /// name = "Word", family = 1 }`
        DeckColumns("columns", Game, layout.columns) = sheet_layout::columns();
        /// A deck file names the family of `"each"` card, or only of the `"first"`, or by a `"code"`;
        /// or its `"columns"` or `"rows"` are families
        DeckFamilies("families", Game, layout.families) = word();
        /// `"all"` of a deck file's rows of cards, or only some: `"1-20"`, `"1-5, 9, 21-"`
        DeckRows("rows", Game, layout.rows) = sheet_layout::rows();
        /// A deck file's rows with one name are `"copies"` of a card; count `"once"`; count once
        /// with an `"even"` number of copies; or all `"match"` each other
        DeckRepeats("repeats", Game, layout.repeats) = word();
        /// Copies of that whole list
        DeckCopies("copies", Game, deck.copies) = count(1..=MAX_CARDS);
        /// Jokers, added after the copying
        DeckJokers("jokers", Game, deck.jokers) = count(0..=MAX_CARDS);
        /// Cards to take out next, every copy: names, or tables such as
        /// `{ rank = ["J", "Q"], color = "red" }`
        DeckRemove("remove", Game, deck.remove) = removals();
        /// Attributes that are written on a card, on the screen and on paper
        DeckShow("show", Game, deck.show) = non_blank_text().list();
    }
    Deal {
        /// Cards each; `"all"`; or a table whose entries hold from that many players up
        DealCards("cards", Game, deal) = deal(1..=MAX_CARDS, 1..=MAX_PLAYERS);
    }
    Ask {
        /// The attribute that an ask names, or a list named together: `["color", "rank"]` is
        /// "red 7". `"name"` is the exact card
        AskBy("by", Phase, ask.by) = attributes();
        /// `true`: hold a card that the ask names. An attribute, such as `"family"`: hold any card of the same
        /// family as the one asked for. `false`: ask for anything
        AskMustHold("must_hold", Phase, ask.must_hold) = flag_or_attribute();
        /// Whether a player with no cards may ask. It needs `must_hold = false`
        AskEmptyHanded("empty_handed", Phase, ask.empty_handed) = flag();
        /// `"anyone"`; `"everyone"` at once; the nearest player to the `"left"` or `"right"` who
        /// can be asked; `"opponents"`, who are not of your team; or `"nobody"`, which leaves only a
        /// script's moves
        AskWho("who", Phase, ask.who) = word();
        /// `"all"`, or the most cards that a target hands over
        AskGive("give", Phase, ask.give) = optional_count(1..=MAX_CARDS, "all");
        /// Whether you may ask for something of which every card is in your hand or out of play
        AskBluff("bluff", Phase, ask.bluff) = flag();
        /// Whether a player with no cards may be asked
        AskEmptyTarget("empty_target", Phase, ask.empty_target) = flag();
        /// You speak the `"value"` of `ask.by`; or a card's `"name"`, and get what shares its value,
        /// which is never shown
        AskSay("say", Phase, ask.say) = word();
    }
    Book {
        /// The attribute, or list of them, that a book's cards share
        BookBy("by", Phase, book.by) = attributes();
        /// A number; `"all"` such cards in the deck; or `"none"`, which leaves books to scripts
        BookSize("size", Phase, book.size) = count_or_word(1..=MAX_CARDS, BookSize::Cards);
        /// `"down"`: shown once, then only counted. `"up"`: shown on the table
        BookFace("face", Phase, book.face) = word();
        /// Points for a book
        BookPoints("points", Phase, book.points) = integer();
    }
    Turn {
        /// `"again"`, or `"pass"` to the left
        TurnAfterHit("after_hit", Phase, turn.after_hit) = word();
        /// Cards drawn after a miss, or `"until-found"`
        TurnDraw("draw", Phase, turn.draw) = count_or_word(0..=MAX_CARDS, Draw::Cards);
        /// The draw that keeps the turn: what was `"asked"` for, a card that completes
        /// `"any-book"`, or `"never"`
        TurnLucky("lucky", Phase, turn.lucky) = word();
        /// Who plays after any other miss: `"left"`, or the player `"asked"`
        TurnNext("next", Phase, turn.next) = word();
    }
    Refill {
        /// A hand with fewer cards than this is refilled
        RefillBelow("below", Phase, refill.below) = count(0..=MAX_CARDS);
        /// The size that it is drawn up to: a number, or `"deal"` for the number dealt. 0 is no
        /// refill
        RefillTo("to", Phase, refill.to) = count_or_word(0..=MAX_CARDS, RefillTo::Cards);
        /// `"at-once"`, or on that player's `"own-turn"`
        RefillWhen("when", Phase, refill.when) = word();
    }
    End {
        /// `"played-out"`, `"hand-empty"`, `"pond-empty"`, or a list. Play always ends once it is played out
        EndWhen("when", Phase, end.when) = word().list();
        /// Tie-breaks in order, from `"most-points"`, `"fewest-points"` and `"fewest-cards"`. Ties
        /// left over are shared
        EndWinner("winner", Phase, end.winner) = word().at_least_one();
        /// Decisions after which a game has stalled, with no winner
        EndMaxMoves("max_moves", Phase, end.max_moves) = count(1..=MAX_MOVES);
    }
    Match {
        /// `"none"`, or deal again until a deal ends with someone on at least so many points
        MatchPoints("points", Game, match_end.points) = optional_count(1..=MAX_POINTS, "none");
        /// `"none"`, or deal again until so many deals are played
        MatchDeals("deals", Game, match_end.deals) = optional_count(1..=MAX_DEALS, "none");
    }
    Text {
        /// What the pond is called
        TextPond("pond", Phase, words.pond) = non_blank_text();
        /// What is said on a miss
        TextMiss("miss", Phase, words.miss) = non_blank_text();
        /// What a book is called
        TextBook("book", Phase, words.book) = non_blank_text();
        /// What several books are called
        TextBooks("books", Phase, words.books) = non_blank_text();
        /// What a point is called
        TextPoint("point", Phase, words.point) = non_blank_text();
        /// What several points are called
        TextPoints("points", Phase, words.points) = non_blank_text();
        /// `"plain"`, or how an ask is spoken and may be typed, with `{target}`, `{what}`, or any
        /// attribute, as in `{family}`
        TextAsk("ask", Phase, words.ask) = AskTemplate::parser();
    }
    Manual {
        /// `"auto"`; your own words for the aim, with any `{params.NAME}`; or `""` to leave it out
        ManualAim("aim", Phase, manual.aim) = paragraph();
        /// The same for what is needed, and the deal
        ManualSetup("setup", Phase, manual.setup) = paragraph();
        /// The same for a turn, up to a hit
        ManualAsking("asking", Phase, manual.asking) = paragraph();
        /// The same for a miss
        ManualMiss("miss", Phase, manual.miss) = paragraph();
        /// The same for books and points
        ManualScoring("scoring", Phase, manual.scoring) = paragraph();
        /// The same for refills, and for playing without cards
        ManualEmptyHand("empty_hand", Phase, manual.empty_hand) = paragraph();
        /// The same for the end, and who wins
        ManualEnd("end", Phase, manual.end) = paragraph();
    }
    Table {
        /// `"shown"`, or `"on-hint"` to keep earlier turns off the screen
        TableHistory("history", Phase, history) = word();
    }
}

impl Key {
    /// The keys that decide how many players the cards can be dealt to.
    pub fn deciding_the_deal() -> EnumSet<Self> {
        Section::Deck.keys() | Section::Deal.keys() | Self::EndWhen
    }
}

impl Section {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn keys(self) -> EnumSet<Key> {
        EnumSet::<Key>::all().iter().filter(|key| key.section() == self).collect()
    }
}

/// Everything that a ruleset's keys say, once its layers are merged.
#[derive(Debug, Clone, Default)]
pub struct Rules {
    pub players: PlayerRange,
    pub deck: DeckRules,
    /// How to read the file that `deck.cards` names, if it names one.
    pub layout: SheetLayout,
    pub deal: DealRule,
    pub match_end: MatchEnd,
    /// Those besides the pond and the discards, by name.
    pub piles: IndexMap<String, Facing>,
    pub main: PhaseRules,
    /// The phases that a script may start, besides the main one.
    pub phases: IndexMap<String, PhaseRules>,
    pub params: IndexMap<String, Param>,
    pub translations: Arc<Translations>,
    pub retyped_params: Vec<RetypedParam>,
    /// The key with which a later layer changed the cards that `deck.remove` was written for.
    pub changed_after_remove: Option<Key>,
    /// The keys that the ruleset states rather than inherits. This is emptied by a later layer that
    /// might change the deal: one with a deck or deal key, `end.when`, a param or a script.
    pub stated: EnumSet<Key>,
}

impl Rules {
    /// Where the key was last stated.
    pub fn place(&self, key: Key) -> Option<&Place> {
        self.main.place(key)
    }

    /// Every pile by name: the pond, the discards, and then the ruleset's own.
    pub fn all_piles(&self) -> impl Iterator<Item = (&str, Facing)> {
        let own = self.piles.iter().map(|(name, facing)| (name.as_str(), *facing));
        BUILT_IN_PILES.into_iter().chain(own)
    }

    /// Whether cards can be out of everyone's reach forever, in a phase with these rules.
    pub fn may_strand_cards(&self, phase: &PhaseRules) -> bool {
        matches!(phase.ask.who, Who::Left | Who::Right | Who::Opponents)
            || self.piles.values().any(|facing| *facing == Facing::Down)
    }

    /// Every phase by name, the main one first.
    pub fn all_phases(&self) -> impl Iterator<Item = (&str, &PhaseRules)> {
        let others = self.phases.iter().map(|(name, rules)| (name.as_str(), rules));
        std::iter::once((MAIN_PHASE, &self.main)).chain(others)
    }

    /// The attributes that keys name in any phase, that of the main phase's books first.
    pub fn attributes_named(&self) -> impl Iterator<Item = &String> {
        self.all_phases().flat_map(|(_, phase)| {
            let shared = match &phase.ask.must_hold {
                MustHold::Sharing(attribute) => Some(attribute),
                _ => None,
            };
            phase.book.by.iter().chain(&phase.ask.by).chain(shared)
        })
    }
}

/// The rules of one phase.
#[derive(Debug, Clone, Default)]
pub struct PhaseRules {
    pub ask: AskRules,
    pub book: BookRules,
    pub turn: TurnRules,
    pub refill: RefillRules,
    pub end: EndRules,
    pub words: Words,
    pub manual: Manual,
    pub history: History,
    /// Where each rule was stated, those of the whole game included.
    pub places: BTreeMap<Key, Place>,
}

impl PhaseRules {
    pub fn place(&self, key: Key) -> Option<&Place> {
        self.places.get(&key)
    }
}
