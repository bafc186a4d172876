//! What things are called, in the ruleset's words and from one player's side of the table.

use anstyle::Style;

use super::theme::{Theme, color};
use crate::card::{Card, GroupId, NAME, Value, french};
use crate::game::{Ask, Choice, Decision, Phase, Picks, PileId, Player, Question, View};
use crate::rules::{Say, Who, Words};
use crate::text;

/// The words that decline an offer, or pick no cards.
pub const DECLINING: [&str; 6] = ["pass", "none", "decline", "no", "nothing", "skip"];

/// Speaks to the viewer of a [`View`], and so can tell them nothing that they shouldn't know.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: View<'a>,
    pub theme: Theme,
}

impl<'a> Narrator<'a> {
    pub fn plain(view: View<'a>) -> Self {
        Self { view, theme: Theme::default() }
    }

    pub fn words(self) -> &'a Words {
        &self.view.phase().rules.words
    }

    pub fn has_asks(self) -> bool {
        self.view.phase().rules.ask.who != Who::Nobody
    }

    /// Whether it is for the players to work out which cards match.
    pub fn hides_matches(self) -> bool {
        self.view.phase().rules.ask.say == Say::Name
    }

    /// Sorted by name, where the deck's own order would show which cards match.
    pub fn arranged<T>(self, mut items: Vec<T>, name: impl Fn(Self, &T) -> String) -> Vec<T> {
        if self.hides_matches() {
            items.sort_by_cached_key(|item| text::fold(&name(Self::plain(self.view), item)));
        }
        items
    }

    pub fn arranged_cards(self, cards: impl IntoIterator<Item = Card>) -> Vec<Card> {
        self.arranged(cards.into_iter().collect(), |narrator, card| narrator.card(*card))
    }

    /// What one whole game is called.
    pub fn hand_or_match(self) -> &'static str {
        if self.view.setup().match_end.is_match() { "match" } else { "hand" }
    }

    pub fn is_you(self, player: Player) -> bool {
        self.view.viewer() == Some(player)
    }

    /// "you" or "Bob".
    pub fn whom(self, player: Player) -> &'a str {
        if self.is_you(player) { "you" } else { self.view.name(player) }
    }

    /// "You ask" or "Bob asks", from the verb's plain form.
    pub fn subject_verb(self, player: Player, verb: &str) -> String {
        if self.is_you(player) {
            return format!("You {verb}");
        }
        let (verb, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
        let verb = match verb {
            "have" => "has".to_owned(),
            _ if verb.ends_with('s') => format!("{verb}es"),
            _ => format!("{verb}s"),
        };
        format!("{} {verb}{rest}", self.view.name(player))
    }

    /// "1 pair", "3 pairs".
    pub fn books(self, count: usize) -> String {
        self.words().count_books(count)
    }

    pub fn card(self, card: Card) -> String {
        let deck = &self.view.setup().deck;
        let label = match french::identify(deck.face(card)) {
            Some((rank, suit)) if self.theme.is_spoken() => {
                format!("{} of {}", rank.word, suit.word)
            }
            Some((rank, suit)) if self.theme.symbols => format!("{}{}", rank.index, suit.symbol),
            _ => deck.name(card).to_string(),
        };
        self.theme.paint(self.style_of(card), &label)
    }

    /// The card's `print`, unless it would give a match away.
    pub fn picture(self, card: Card) -> Option<String> {
        let (deck, matches) = (&self.view.setup().deck, &self.view.phase().matches);
        let picture = deck.picture(card).filter(|_| self.theme.pictures)?;
        let is_twin =
            |other| deck.picture(other) == Some(picture) && deck.name(other) != deck.name(card);
        let is_telling = self.hides_matches()
            && matches.of(card).is_some_and(|it| matches[it].cards.iter().any(is_twin));
        (!is_telling).then(|| text::of_steady_width(&picture.to_string()))
    }

    pub fn style_of(self, card: Card) -> Style {
        let is_secret = self.hides_matches()
            && self.view.phase().matches.attributes.iter().any(|it| text::same(it, french::COLOR));
        let shade = self.view.setup().deck.face(card).get(french::COLOR).filter(|_| !is_secret);
        Style::new().fg_color(shade.and_then(color))
    }

    /// The cards as a sentence names them.
    pub fn cards(self, cards: &[Card]) -> String {
        let cards = &self.arranged_cards(cards.iter().copied());
        if self.are_short(cards) {
            self.card_items(cards).join(" ")
        } else {
            text::and(cards.iter().map(|card| self.named_card(*card)))
        }
    }

    fn are_short(self, cards: &[Card]) -> bool {
        !self.theme.is_spoken()
            && cards
                .iter()
                .all(|card| french::identify(self.view.setup().deck.face(*card)).is_some())
    }

    /// The cards as the items of a list. Short names need no commas between them.
    pub fn card_items(self, cards: &[Card]) -> Vec<String> {
        let names = cards.iter().map(|card| self.card(*card)).collect();
        text::separated(names, if self.are_short(cards) { "" } else { "," })
    }

    /// What an ask names: "sevens", "red sevens", "K♥", "Be a Friend".
    pub fn value(self, phase: &Phase, value: GroupId) -> String {
        let group = &phase.asks[value];
        if let ([attribute], Some(card)) = (&phase.asks.attributes[..], group.cards.iter().next())
            && attribute == NAME
        {
            return self.named_card(card);
        }
        let word = |(attribute, value): (&String, &Value)| match french::Rank::of(value) {
            Some(rank) if text::same(attribute, french::RANK) => rank.plural(),
            _ => value.to_string(),
        };
        phase.asks.attributes.iter().zip(&group.values).map(word).collect::<Vec<_>>().join(" ")
    }

    /// In a sentence, a card that reads as plain words needs quotes.
    fn named_card(self, card: Card) -> String {
        let name = self.view.setup().deck.name(card).to_string();
        let is_word = name.split(' ').any(|word| word.starts_with(char::is_lowercase));
        if is_word { format!("\"{}\"", self.card(card)) } else { self.card(card) }
    }

    pub fn choice(self, choice: &Choice) -> String {
        match choice {
            Choice::Text(label) => label.clone(),
            Choice::Number(number) => number.to_string(),
            Choice::Card(card) => self.card(*card),
            Choice::Player(player) => self.view.name(*player).to_owned(),
        }
    }

    /// A question's choices, as they are listed.
    pub fn choices(self, question: &Question) -> Vec<String> {
        let mut choices = question.choices.clone();
        if choices.iter().all(|choice| matches!(choice, Choice::Card(_))) {
            choices = self.arranged(choices, Self::choice);
        }
        choices.iter().map(|choice| self.choice(choice)).collect()
    }

    /// A line that the viewer could type to make this decision now.
    pub fn typed(self, decision: &Decision) -> String {
        match *decision {
            Decision::Ask(Ask { target, value }) => {
                let target = target.map(|target| format!("{} ", self.view.name(target)));
                format!(
                    "ask {}{}",
                    target.unwrap_or_default(),
                    typed_value(self.view.phase(), value)
                )
            }
            Decision::Move(index) => self.view.moves().get(index).cloned().unwrap_or_default(),
            Decision::Answer(ref picked) => {
                let answer = |question| Self::plain(self.view).typed_answer(question, picked);
                self.view.question().map(answer).unwrap_or_default()
            }
        }
    }

    fn typed_answer(self, question: &Question, picked: &[usize]) -> String {
        if picked.is_empty() {
            let is_free =
                |word: &&str| !question.choices.iter().any(|it| text::same(&self.choice(it), word));
            let words = DECLINING.into_iter().skip((question.picks != Picks::Offer).into());
            return words.into_iter().find(is_free).unwrap_or_default().to_owned();
        }
        let choices = picked.iter().filter_map(|at| question.choices.get(*at));
        choices.map(|choice| self.choice(choice)).collect::<Vec<_>>().join(", ")
    }

    /// What a pile is called, without an article.
    pub fn pile(self, pile: PileId, words: &'a Words) -> &'a str {
        if pile == PileId::POND { &words.pond } else { self.view.setup().pile_name(pile) }
    }
}

/// The words with a full stop, unless they end with a mark of their own.
pub(super) fn with_stop(words: &str) -> String {
    let has_one = words.ends_with(['.', '!', '?', '…', '。', '！', '？']);
    format!("{words}{}", if has_one { "" } else { "." })
}

pub fn typed_value(phase: &Phase, value: GroupId) -> String {
    phase.asks[value].values.iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
}
