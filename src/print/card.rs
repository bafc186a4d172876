//! The front and the back of a card. Measures are in hundredths of its width.

use maud::{Markup, html};

use super::content::Content;
use super::fit::Room;
use super::french;
use super::image::Images;
use crate::text;

/// Inside the frame and its padding.
const WIDTH: f32 = 80.0;

/// Between the band and the foot of the frame.
const HEIGHT: f32 = 98.0;

const LABELS: Room = Room { width: WIDTH, height: 7.5, largest: 5.4 };
const COLOR_WORD: Room = Room { width: 60.0, height: 6.0, largest: 4.6 };
const BACK_TITLE: Room = Room { width: 56.0, height: 18.0, largest: 9.0 };

/// The most characters of a name that is only there as a reminder.
const MAX_REMINDER: usize = 44;

pub fn front(content: &Content, images: &Images) -> Markup {
    let labels = text::shorten(&content.labels.join(" · "), 2 * MAX_REMINDER);
    html! {
        article.card data-name=(content.name) {
            @if let Some((rank, suit)) = content.french {
                (french::front(rank, suit))
                @if !labels.is_empty() {
                    (fitted("edge", &labels, Room { width: 56.0, ..LABELS }))
                }
            } @else {
                (framed(content, &labels, images))
            }
        }
    }
}

fn framed(content: &Content, labels: &str, images: &Images) -> Markup {
    let image = content.image.and_then(|path| images.url(path));
    let has_picture = image.is_some() || content.picture.is_some();
    let relatives: Vec<String> =
        content.relatives.iter().map(|name| text::shorten(name, MAX_REMINDER)).collect();

    let list_height = (8.0 * relatives.len() as f32).min(if has_picture { 24.0 } else { 44.0 });
    let list = Room { width: WIDTH, height: list_height, largest: 6.4 };
    let foot_height = if relatives.is_empty() { 0.0 } else { list_height + 5.0 };
    let free = HEIGHT - foot_height - if content.color_word.is_some() { 9.0 } else { 0.0 };
    let (name, picture_height) = if has_picture {
        (Room { width: WIDTH, height: free * 0.36, largest: 15.0 }, free * 0.6)
    } else {
        (Room { width: WIDTH, height: free - 14.0, largest: 26.0 }, 0.0)
    };
    let picture = Room { width: WIDTH, height: picture_height, largest: 44.0 };
    let corner_height = if labels.is_empty() { 17.0 } else { 10.5 };
    let corner = Room { width: WIDTH, height: corner_height, largest: 8.5 };

    html! {
        .frame style=(content.color.css()) dir=[direction(&content.title)] {
            header {
                (fitted("corner", &text::shorten(&content.title, MAX_REMINDER), corner))
                @if !labels.is_empty() { (fitted("labels", labels, LABELS)) }
                svg.waves viewBox="0 0 100 4" { use href="#waves" {} }
            }
            .middle {
                @if let Some(url) = image {
                    img src=(url) alt="" style={ "height:" (cqw(picture_height)) };
                } @else if let Some(value) = content.picture {
                    (fitted("picture", &value.to_string(), picture))
                }
                (fitted("name", &content.title, name))
                @if !has_picture { svg.ornament viewBox="0 0 100 60" { use href="#fish" {} } }
            }
            @if !relatives.is_empty() {
                ul.relatives style={ "font-size:" (cqw(list.fit(&relatives))) } {
                    @for name in &relatives { li dir="auto" { (name) } }
                }
            }
            @if let Some(word) = content.color_word {
                footer { (fitted("color", &word.to_string(), COLOR_WORD)) }
            }
        }
    }
}

/// Its margin is white and wide, since printers never line the two sides up exactly.
pub fn back(title: &str) -> Markup {
    html! {
        .back {
            .water {
                .badge {
                    svg viewBox="0 0 100 60" { use href="#fish" {} }
                    (fitted("title", &text::shorten(title, MAX_REMINDER), BACK_TITLE))
                }
            }
        }
    }
}

fn fitted(class: &str, words: &str, room: Room) -> Markup {
    html! { p class=(class) style={ "font-size:" (cqw(room.fit(&[words]))) } { bdi { (words) } } }
}

fn cqw(measure: f32) -> String {
    format!("{:.2}cqw", measure - 0.005)
}

/// The whole card follows its name, so that the corner is where its reader starts.
fn direction(name: &str) -> Option<&'static str> {
    let first = name.chars().find(|c| c.is_alphabetic())?;
    matches!(first, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}')
        .then_some("rtl")
}
