//! Everything that one seat is shown.

use std::collections::BTreeSet;

use serde::Serialize;

use super::card::{CardFace, Cards, Choice};
use super::describer::{Describer, typed_ask};
use super::hand::Cluster;
use super::message::Message;
use super::prompt::{Action, AskOption, Prompt};
use super::rules::RulesInForce;
use crate::game::{PileId, Player};
use crate::language::Language;
use crate::text;

/// It holds nothing that its seat may not know, so a front end that shows only this can't leak.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SeatView {
    /// That of the ruleset's words in it.
    pub language: Language,
    /// None for an onlooker.
    pub you: Option<Player>,
    pub players: Vec<PlayerView>,
    /// Empty where there are none.
    pub teams: Vec<Vec<Player>>,
    pub hand: Vec<Cluster>,
    /// None where all the cards are dealt, and it has stayed empty.
    pub pond: Option<PileView>,
    /// The ruleset's own piles, and the discards if there are any.
    pub piles: Vec<PileView>,
    /// The lines that scripts keep on the table, as labels and values.
    pub shown: Vec<(String, String)>,
    pub turn: Player,
    pub phase: String,
    /// None unless the game is a match of several deals.
    pub in_match: Option<MatchView>,
    pub rules: RulesInForce,
    pub news: Vec<Message>,
    pub prompt: Prompt,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PlayerView {
    pub name: String,
    pub hand: Cards,
    pub books: Vec<Cards>,
    pub points: i64,
    pub is_retired: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PileView {
    pub name: String,
    /// From the top.
    pub cards: Cards,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct MatchView {
    /// From 1.
    pub deal: usize,
    /// What ends the match.
    pub most_deals: Option<usize>,
    pub points_to_win: Option<usize>,
}

impl SeatView {
    pub fn new(describer: Describer, news: Vec<Message>, prompt: Prompt) -> Self {
        let view = describer.view;
        let setup = view.setup();
        let has_pond = view.pond_size() > 0 || setup.cards_dealt() < setup.deck.len();
        let is_listed = |pile: &PileId| match *pile {
            PileId::POND => false,
            PileId::DISCARDS => view.pile_size(*pile) > 0,
            _ => true,
        };
        let teams = match setup.teams {
            Some(_) => setup.sides().map(|team| team.iter().collect()).collect(),
            None => Vec::new(),
        };
        let shown = view.shown().into_iter();
        Self {
            language: describer.language,
            you: view.viewer(),
            players: view.players().map(|player| player_view(describer, player)).collect(),
            teams,
            hand: describer.hand(),
            pond: has_pond.then(|| pile_view(describer, PileId::POND)),
            piles: setup.piles().filter(is_listed).map(|pile| pile_view(describer, pile)).collect(),
            shown: shown
                .map(|(label, value)| (describer.line(label), describer.line(value)))
                .collect(),
            turn: view.turn(),
            phase: view.phase().name.clone(),
            in_match: setup.match_end.is_match().then(|| MatchView {
                deal: view.deal(),
                most_deals: setup.match_end.deals,
                points_to_win: setup.match_end.points,
            }),
            rules: describer.rules(),
            news,
            prompt,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::all(self.players.len())
    }

    pub fn player(&self, player: Player) -> &PlayerView {
        &self.players[player.index()]
    }

    pub fn name(&self, player: Player) -> &str {
        &self.player(player).name
    }

    /// The seat's own cards, cluster after cluster.
    pub fn own_cards(&self) -> impl Iterator<Item = &CardFace> {
        self.hand.iter().flat_map(|cluster| &cluster.cards)
    }

    /// Whether the whole table wins or loses together.
    pub fn has_one_side(&self) -> bool {
        self.players.len() == 1 || self.teams.len() == 1
    }

    pub fn hides_matches(&self) -> bool {
        self.rules.asking.as_ref().is_some_and(|asking| asking.hides_matches)
    }

    /// A choice as it is typed.
    pub fn label<'a>(&'a self, choice: &'a Choice) -> &'a str {
        match choice {
            Choice::Text(label) => label,
            Choice::Card(card) => &card.name,
            Choice::Player(player) => self.name(*player),
        }
    }

    /// What the seat may do, each with the line that does it. Lists of cards are too many to give,
    /// so for them there is a shortest that starts with each card. For a quiz there is a blank line.
    pub fn legal(&self) -> Vec<(Action, String)> {
        let mut legal = Vec::new();
        match &self.prompt {
            Prompt::Turn { asks, moves } => {
                legal.extend(self.legal_asks(asks));
                legal.extend((0..).map(Action::Move).zip(moves.iter().cloned()));
            }
            Prompt::Question(question) => {
                for picked in question.picks.answers_among(question.options.len()) {
                    let labels: Vec<&str> = picked
                        .iter()
                        .map(|option| self.label(&question.options[*option]))
                        .collect();
                    let line = if picked.is_empty() {
                        question.declining.to_owned()
                    } else {
                        labels.join(", ")
                    };
                    legal.push((Action::Answer(picked), line));
                }
            }
            Prompt::Quiz(_) => legal.push((Action::Reply(String::new()), String::new())),
            Prompt::Waiting | Prompt::Over(_) | Prompt::Fault => {}
        }
        if self.hides_matches() {
            legal.sort_by_cached_key(|(_, line)| text::fold(line));
        }
        legal
    }

    /// Target by target.
    fn legal_asks(&self, asks: &[AskOption]) -> Vec<(Action, String)> {
        let targets: BTreeSet<Option<Player>> =
            asks.iter().flat_map(|ask| &ask.targets).copied().collect();
        let mut legal = Vec::new();
        for target in targets {
            let name = target.map(|target| self.name(target));
            for (option, ask) in asks.iter().enumerate() {
                if ask.targets.contains(&target) {
                    legal.push((
                        Action::Ask { option, target },
                        typed_ask(self.language, name, &ask.wanted.typed),
                    ));
                }
            }
        }
        legal
    }
}

fn player_view(describer: Describer, player: Player) -> PlayerView {
    let view = describer.view;
    let book = |(size, cards): (usize, Option<&[_]>)| match cards {
        Some(cards) => Cards::Seen(describer.cards_in_order(cards.iter().copied())),
        None => Cards::Unseen(size),
    };
    PlayerView {
        name: view.name(player).to_owned(),
        hand: match view.hand_of(player) {
            Some(hand) => Cards::Seen(describer.cards(hand.iter())),
            None => Cards::Unseen(view.hand_size(player)),
        },
        books: view.book_sizes(player).zip(view.books(player)).map(book).collect(),
        points: view.points(player),
        is_retired: !view.active().contains(player),
    }
}

fn pile_view(describer: Describer, pile: PileId) -> PileView {
    let view = describer.view;
    let cards = match view.pile(pile) {
        Some(cards) => Cards::Seen(describer.cards_in_order(cards)),
        None => Cards::Unseen(view.pile_size(pile)),
    };
    PileView { name: describer.pile_name(pile, &view.phase().rules), cards }
}
