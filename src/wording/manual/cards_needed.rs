//! Who can play, and which cards to use.

use indexmap::IndexMap;

use super::Writer;
use crate::card::french::{Rank, SUITS, Suit};
use crate::card::{Card, Deck, NAME, ROW};
use crate::language::{Speaker, say};
use crate::rules::MustHold;
use crate::text;
use crate::wording::Theme;

/// With more names than this, the cards aren't listed.
const MOST_NAMES: usize = 60;

/// How many copies there are of each card, which is known by its first copy.
type Copies = Vec<(Card, usize)>;

impl Writer<'_> {
    pub(super) fn cards_needed(self) -> Vec<String> {
        let tables = &self.game.tables;
        let deck = &self.game.setup.deck;
        let most = tables[tables.len() - 1].players;
        let mut sentences =
            vec![say!(self, "need-players", sizes = self.sizes(tables), most = most)];
        if tables.iter().any(|table| table.deck.len() != deck.len()) {
            sentences.push(say!(self, "need-deck-for", count = self.game.setup.players));
        }
        if deck.has_french_cards() {
            sentences.extend(self.ordinary_decks(deck));
        } else {
            sentences.push(self.own_cards(deck));
        }
        sentences
    }

    fn ordinary_decks(self, deck: &Deck) -> Vec<String> {
        let (french, extras): (Copies, Copies) =
            copies(deck).into_iter().partition(|(card, _)| deck.french(*card).is_some());
        let decks = french.iter().map(|(_, copies)| *copies).max().unwrap_or(1);
        if french.iter().any(|(_, copies)| *copies != decks) {
            return vec![self.own_cards(deck)];
        }
        let present: Vec<_> = french.iter().filter_map(|(card, _)| deck.french(*card)).collect();
        let missing = self.missing_from(&present);

        let mut sentences = vec![say!(self, "need-french", decks = decks)];
        if !missing.is_empty() {
            sentences.push(say!(self, "need-without", list = self.and(&missing)));
        }
        if !extras.is_empty() {
            let names = extras
                .iter()
                .map(|(card, copies)| format!("{copies} × {}", self.deck().name(*card)));
            sentences.push(say!(self, "need-extras", list = self.and(names)));
        }
        if !missing.is_empty() || !extras.is_empty() {
            sentences.push(say!(self, "need-total", cards = self.count_cards(deck.len())));
        }
        sentences
    }

    /// The whole ranks, the whole suits, and then the single cards that an ordinary deck has besides these.
    fn missing_from(self, present: &[(Rank, Suit)]) -> Vec<String> {
        let (ranks, lacking_ranks): (Vec<Rank>, Vec<Rank>) =
            Rank::all().partition(|rank| present.iter().any(|(own, _)| own == rank));
        let (suits, lacking_suits): (Vec<Suit>, Vec<Suit>) =
            SUITS.into_iter().partition(|suit| present.iter().any(|(_, own)| own == suit));

        let mut missing = Vec::new();
        for rank in lacking_ranks {
            missing.push(say!(self, "need-without-rank", rank = rank.word));
        }
        for suit in lacking_suits {
            missing.push(say!(self, "need-without-suit", suit = suit.word));
        }
        for rank in ranks {
            for suit in suits.iter().filter(|suit| !present.contains(&(rank, **suit))) {
                missing.push(say!(self, "the-french-card", rank = rank.word, suit = suit.word));
            }
        }
        missing
    }

    fn own_cards(self, deck: &Deck) -> String {
        let cards = self.count_cards(deck.len());
        let kinds = copies(deck);
        if kinds.len() > MOST_NAMES {
            return say!(self, "need-unlisted", cards = cards);
        }
        let usual = kinds.iter().map(|(_, copies)| *copies).min().unwrap_or(1);
        let is_even = kinds.iter().all(|(_, copies)| *copies == usual);
        let lead = if is_even && usual > 1 {
            say!(self, "need-listed-copies", copies = usual, cards = cards)
        } else {
            say!(self, "need-listed", cards = cards)
        };

        let mut families: IndexMap<Option<String>, Vec<String>> = IndexMap::new();
        for (card, copies) in kinds {
            let face = self.deck().card(card);
            let name = self.theme.card(&face) + Theme::details(&face).as_str();
            let name = if is_even || copies == 1 { name } else { format!("{copies} × {name}") };
            families.entry(self.family_of(card)).or_default().push(name);
        }
        families.sort_by_cached_key(|family, _| family.is_none());
        let mut lines = vec![lead];
        for (family, mut names) in families {
            if self.has_secret_matches() {
                names.sort_by_cached_key(|name| text::fold(name));
            }
            let separator = if names.iter().any(|name| name.contains(',')) { "; " } else { ", " };
            let names = names.join(separator);
            match family {
                Some(family) => {
                    lines.push(format!("- {} {names}", say!(self, "label", label = family)));
                }
                None if lines.len() == 1 => lines[0] += format!(" {names}.").as_str(),
                None => lines.push(format!("- {names}")),
            }
        }
        lines.join("\n")
    }

    /// What the card is asked for or booked by, besides its name, unless that is a secret.
    fn family_of(self, card: Card) -> Option<String> {
        let rules = &self.phase.rules;
        let shared = match &rules.ask.must_hold {
            MustHold::Sharing(attribute) => Some(attribute),
            _ => None,
        };
        let deck = &self.game.setup.deck;
        let attributes = shared.into_iter().chain(&rules.ask.by).chain(&rules.book.by);
        let mut families = attributes.filter(|name| !text::same(name, NAME) && *name != ROW);
        let family = families.find_map(|name| deck.face(card).get(name))?;
        let says_nothing = self.has_secret_matches() || family.means(deck.name(card));
        (!says_nothing).then(|| self.deck().value(family))
    }

    fn has_secret_matches(self) -> bool {
        self.game.setup.phases().iter().any(|phase| Self { phase, ..self }.deck().hides_matches())
    }
}

fn copies(deck: &Deck) -> Copies {
    let mut copies: IndexMap<usize, (Card, usize)> = IndexMap::new();
    for card in deck.cards() {
        copies.entry(deck.name_index(card)).or_insert((card, 0)).1 += 1;
    }
    copies.into_values().collect()
}
