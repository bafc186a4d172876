//! Events as lines of pictures.

use crate::card::{Card, GroupId};
use crate::game::{Event, Hidden, Phase, PileId, Player};
use crate::rules::MAX_PLAYERS;
use crate::text;
use crate::wording::{Narrator, typed_value};

const PLAYERS: [&str; MAX_PLAYERS] = [
    "🐠", "🐙", "🐢", "🐳", "🦀", "🐬", "🐧", "🐡", "🦈", "🦑", "🦐", "🐊", "🦆", "🐚", "🦞", "🐋",
];

pub const POND: &str = "🌊";
pub const STAR: &str = "⭐";
pub const CARD_BACK: &str = "▮";

/// With more cards than this in one line, the rest are left to the imagination.
const MOST_CARDS: usize = 6;

pub fn picture_of(player: Player) -> &'static str {
    PLAYERS[player.index()]
}

/// Its picture, or else its name.
pub fn card(narrator: Narrator, card: Card) -> String {
    narrator.picture(card).unwrap_or_else(|| {
        text::shorten(
            &Narrator { theme: narrator.theme.without_color(), ..narrator }.card(card),
            12,
        )
    })
}

pub fn cards(narrator: Narrator, cards: &[Card]) -> String {
    let shown = narrator.arranged_cards(cards.iter().copied()).into_iter().take(MOST_CARDS);
    shown
        .map(|it| narrator.theme.paint(narrator.style_of(it), &card(narrator, it)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// What is asked for: the picture that its cards share, or else its word, in their color.
pub fn value(narrator: Narrator, phase: &Phase, value: GroupId) -> String {
    let cards: Vec<Card> = phase.asks[value].cards.iter().collect();
    if let [only] = cards[..] {
        return self::cards(narrator, &[only]);
    }
    let shared = |of: &dyn Fn(Card) -> bool| cards.iter().all(|it| of(*it));
    let picture = narrator
        .picture(cards[0])
        .filter(|first| shared(&|it| narrator.picture(it).as_ref() == Some(first)));
    let is_one_color = shared(&|it| narrator.style_of(it) == narrator.style_of(cards[0]));
    let style = if is_one_color { narrator.style_of(cards[0]) } else { anstyle::Style::new() };
    let swatch = if is_one_color && style.get_fg_color().is_some() { "██ " } else { "" };
    picture.unwrap_or_else(|| {
        narrator.theme.paint(
            style.bold(),
            &format!("{swatch}{}", text::shorten(&typed_value(phase, value), 14)),
        )
    })
}

pub fn asking(asker: Player, target: Option<Player>, what: &str) -> String {
    format!("{}  →  {}   {what} ❓", picture_of(asker), target.map_or("👥", picture_of))
}

/// `frame` counts down to 0, and stirs the confetti.
pub fn line(narrator: Narrator, event: &Event, frame: usize) -> Option<String> {
    let hidden = |it: &Hidden| match narrator.view.open(it) {
        Some(seen) => cards(narrator, seen),
        None => CARD_BACK.repeat(it.len().min(MOST_CARDS)),
    };
    let moving = |from: &str, what: String, to: &str| format!("{from}  {what}  →  {to}");
    let party = |words: String| {
        let [outer, inner] =
            if frame.is_multiple_of(2) { ["🎉", "✨"] } else { ["✨", "🎊"] };
        format!("{outer} {inner}  {words}  {inner} {outer}")
    };
    Some(match event {
        Event::Asked { player, ask, phase } => asking(
            *player,
            ask.target,
            &value(narrator, narrator.view.setup().phase(*phase), ask.value),
        ),
        Event::Answered { target, cards, .. } if cards.is_empty() => {
            format!("{} ❌", picture_of(*target))
        }
        Event::Answered { target, asker, cards: given } => moving(
            &format!("{} ✅", picture_of(*target)),
            cards(narrator, given),
            picture_of(*asker),
        ),
        Event::Took { player, cards, pile } if *pile != PileId::POND => {
            moving("🧺", hidden(cards), picture_of(*player))
        }
        Event::Drew { player, cards, .. } | Event::Took { player, cards, .. } => {
            moving(&format!("{POND} 🎣"), hidden(cards), picture_of(*player))
        }
        Event::Gave { from, to, cards } => {
            moving(picture_of(*from), hidden(cards), picture_of(*to))
        }
        Event::Lucky { player, cards: shown } => {
            format!("{} 🍀 {}", picture_of(*player), cards(narrator, shown))
        }
        Event::Laid { player, cards: book, .. } => {
            party(format!("{} {} {STAR}", picture_of(*player), cards(narrator, book)))
        }
        Event::BookMoved { from, to, .. } => {
            moving(picture_of(*from), STAR.to_owned(), picture_of(*to))
        }
        Event::Scored { player, points } => format!("{} {points:+} {STAR}", picture_of(*player)),
        Event::Ended { outcome } => {
            party(format!("🏆 {}", outcome.winners().iter().map(picture_of).collect::<String>()))
        }
        _ => return None,
    })
}
