//! Messages as lines of pictures.

use crate::game::{Player, TransferReason};
use crate::seat::{CardFace, Cards, Ending, Message, Place, Wanted};
use crate::text;
use crate::wording::{PICTURES, Theme};

pub const POND: &str = "🌊";
pub const STAR: &str = "⭐";
pub const CARD_BACK: &str = "▮";

/// With more cards than this in one line, the rest are left to the imagination.
const MOST_CARDS: usize = 6;

/// A word that stands in for a picture is cut to so many characters.
const MOST_NAME_CHARS: usize = 12;
const MOST_VALUE_CHARS: usize = 14;

pub fn picture_of(player: Player) -> &'static str {
    let (picture, _) = PICTURES[player.index()];
    picture
}

/// Its picture, or else its name, without color.
pub fn plain_card(card: &CardFace, theme: Theme) -> String {
    match theme.picture(card) {
        Some(picture) => picture.to_owned(),
        None => text::shorten(&theme.without_color().card(card), MOST_NAME_CHARS),
    }
}

pub fn card(card: &CardFace, theme: Theme) -> String {
    theme.paint(Theme::style_of(card.color.as_ref()), &plain_card(card, theme))
}

fn cards(cards: &[CardFace], theme: Theme) -> String {
    cards.iter().take(MOST_CARDS).map(|face| card(face, theme)).collect::<Vec<_>>().join(" ")
}

/// The picture that its cards share, or else its word, in their color.
fn wanted(wanted: &Wanted, theme: Theme) -> String {
    if wanted.cards == 1 {
        return card(&wanted.sample, theme);
    }
    if let Some(picture) = &wanted.picture {
        return picture.clone();
    }
    let style = Theme::style_of(wanted.color.as_ref());
    let swatch = if style.get_fg_color().is_some() { "██ " } else { "" };
    theme
        .paint(style.bold(), &format!("{swatch}{}", text::shorten(&wanted.typed, MOST_VALUE_CHARS)))
}

pub fn asking(asker: Player, target: Option<Player>, what: &Wanted, theme: Theme) -> String {
    format!(
        "{}  →  {}   {} ❓",
        picture_of(asker),
        target.map_or("👥", picture_of),
        wanted(what, theme)
    )
}

/// Whether it is shown with confetti.
pub fn is_festive(message: &Message) -> bool {
    match message {
        Message::Laid { .. } => true,
        Message::Ended(Ending::Won(winners)) => !winners.is_empty(),
        _ => false,
    }
}

/// None where there are only words. `frame` counts down to 0, and stirs the confetti.
pub fn line(message: &Message, theme: Theme, frame: usize) -> Option<String> {
    Some(match message {
        Message::Asked { player, target, wanted, .. } => asking(*player, *target, wanted, theme),
        Message::Denied { player, .. } => format!("{} ❌", picture_of(*player)),
        Message::Quizzed { player, is_right, .. } => {
            format!("{} 📝 {}", picture_of(*player), if *is_right { "✅" } else { "❌" })
        }
        Message::Transfer { why: TransferReason::Deal, .. } => return None,
        Message::Transfer { from, to, cards, why } => transfer(from, to, cards, *why, theme),
        Message::Lucky { player, cards: shown } => {
            format!("{} 🍀 {}", picture_of(*player), cards(shown, theme))
        }
        Message::Laid { player, books, .. } => {
            let books = books.iter().map(|book| cards(&book.cards, theme));
            let lines = books
                .map(|book| confetti(&format!("{} {book} {STAR}", picture_of(*player)), frame));
            lines.collect::<Vec<_>>().join("\n")
        }
        Message::BookMoved { from, to, .. } => moving(picture_of(*from), STAR, picture_of(*to)),
        Message::Scored { player, points } => format!("{} {points:+} {STAR}", picture_of(*player)),
        Message::Ended(Ending::Won(winners)) if !winners.is_empty() => {
            let winners: String = winners.iter().copied().map(picture_of).collect();
            confetti(&format!("🏆 {winners}"), frame)
        }
        Message::Ended(_) => "🏁".to_owned(),
        Message::Undone => "⏪".to_owned(),
        _ => return None,
    })
}

fn transfer(from: &Place, to: &Place, moved: &Cards, why: TransferReason, theme: Theme) -> String {
    let what = match moved {
        Cards::Seen(seen) => cards(seen, theme),
        Cards::Unseen(count) => CARD_BACK.repeat(MOST_CARDS.min(*count)),
    };
    let source = match from {
        Place::Pond { .. } => format!("{POND} 🎣"),
        _ if why == TransferReason::Answer => format!("{} ✅", picture_of_place(from)),
        _ => picture_of_place(from).to_owned(),
    };
    moving(&source, &what, picture_of_place(to))
}

fn picture_of_place(place: &Place) -> &'static str {
    match place {
        Place::Hand(player) => picture_of(*player),
        Place::Pond { .. } => POND,
        Place::Pile { .. } => "🧺",
        Place::Book { .. } => STAR,
    }
}

fn moving(from: &str, what: &str, to: &str) -> String {
    format!("{from}  {what}  →  {to}")
}

fn confetti(around: &str, frame: usize) -> String {
    let [outer, inner] = if frame.is_multiple_of(2) { ["🎉", "✨"] } else { ["✨", "🎊"] };
    format!("{outer} {inner}  {around}  {inner} {outer}")
}
