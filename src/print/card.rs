//! The front and the back of a card. Measures are in hundredths of its width.

use maud::{Markup, html};

use super::content::Content;
use super::fit::TextBox;
use super::french;
use crate::text;

pub const CARD_STYLE: &str = include_str!("card.css");

/// The drawings that cards refer to. A page that shows cards must hold these.
pub const SHAPES: &str = include_str!("shapes.svg");

/// The width inside the frame and its padding.
const WIDTH: f32 = 80.0;

/// The height between the colored band at the top and the foot of the frame.
const HEIGHT: f32 = 98.0;

/// The height of the footer that names the card's color.
const FOOTER_HEIGHT: f32 = 9.0;

/// The height of the fish, and the gap above it, on a card that has no picture.
const ORNAMENT_HEIGHT: f32 = 14.0;

const RELATIVE_HEIGHT: f32 = 8.0;
const RELATIVES_PADDING: f32 = 5.0;

/// On a card with a picture, these are the shares of the middle. The rest is the gap between them.
const NAME_SHARE: f32 = 0.36;
const PICTURE_SHARE: f32 = 0.6;

const LABELS: TextBox = TextBox { width: WIDTH, height: 7.5, max_size: 5.4 };
const FRENCH_LABELS: TextBox = TextBox { width: 56.0, ..LABELS };
const CORNER_ALONE: TextBox = TextBox { width: WIDTH, height: 17.0, max_size: 8.5 };
const CORNER_ABOVE_LABELS: TextBox = TextBox { height: 10.5, ..CORNER_ALONE };
const COLOR_WORD: TextBox = TextBox { width: 60.0, height: 6.0, max_size: 4.6 };
const BACK_TITLE: TextBox = TextBox { width: 56.0, height: 18.0, max_size: 9.0 };

/// The most characters of a name that is only there as a reminder.
const MAX_REMINDER: usize = 44;

pub fn front(content: &Content, image_url: Option<&str>) -> Markup {
    let labels = text::shorten(&content.labels.join(" · "), 2 * MAX_REMINDER);
    html! {
        article.card data-name=(content.name) {
            @if let Some((rank, suit)) = content.french {
                (french::front(rank, suit))
                @if !labels.is_empty() {
                    (fitted("edge", &labels, FRENCH_LABELS))
                }
            } @else {
                (framed(content, &labels, image_url))
            }
        }
    }
}

/// How the height below the band is shared out.
struct Boxes {
    name: TextBox,
    picture: TextBox,
    relatives: TextBox,
}

impl Boxes {
    fn new(content: &Content, has_picture: bool) -> Self {
        let max_list_height = if has_picture { 24.0 } else { 44.0 };
        let list_height = (RELATIVE_HEIGHT * content.relatives.len() as f32).min(max_list_height);

        let mut middle_height = HEIGHT;
        if !content.relatives.is_empty() {
            middle_height -= list_height + RELATIVES_PADDING;
        }
        if content.color_word.is_some() {
            middle_height -= FOOTER_HEIGHT;
        }

        let name = if has_picture {
            TextBox { width: WIDTH, height: middle_height * NAME_SHARE, max_size: 15.0 }
        } else {
            TextBox { width: WIDTH, height: middle_height - ORNAMENT_HEIGHT, max_size: 26.0 }
        };
        let picture_height = if has_picture { middle_height * PICTURE_SHARE } else { 0.0 };
        Self {
            name,
            picture: TextBox { width: WIDTH, height: picture_height, max_size: 44.0 },
            relatives: TextBox { width: WIDTH, height: list_height, max_size: 6.4 },
        }
    }
}

/// The front of any card but a French one.
fn framed(content: &Content, labels: &str, image_url: Option<&str>) -> Markup {
    let has_picture = image_url.is_some() || content.picture.is_some();
    let relatives: Vec<String> =
        content.relatives.iter().map(|name| text::shorten(name, MAX_REMINDER)).collect();
    let boxes = Boxes::new(content, has_picture);
    let corner = if labels.is_empty() { CORNER_ALONE } else { CORNER_ABOVE_LABELS };

    html! {
        .frame style=(content.color.css()) dir=[direction(&content.title)] {
            header {
                (fitted("corner", &text::shorten(&content.title, MAX_REMINDER), corner))
                @if !labels.is_empty() { (fitted("labels", labels, LABELS)) }
                svg.waves viewBox="0 0 100 4" { use href="#waves" {} }
            }
            .middle {
                @if let Some(url) = image_url {
                    img src=(url) alt="" style={ "height:" (css_length(boxes.picture.height)) };
                } @else if let Some(value) = content.picture {
                    (fitted("picture", &value.to_string(), boxes.picture))
                }
                (fitted("name", &content.title, boxes.name))
                @if !has_picture { svg.ornament viewBox="0 0 100 60" { use href="#fish" {} } }
            }
            @if !relatives.is_empty() {
                @let size = boxes.relatives.font_size(&relatives);
                ul.relatives style={ "font-size:" (css_length(size)) } {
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

/// A paragraph in the largest type that fits its box.
fn fitted(class: &str, words: &str, text_box: TextBox) -> Markup {
    let size = text_box.font_size(&[words]);
    html! { p class=(class) style={ "font-size:" (css_length(size)) } { bdi { (words) } } }
}

/// The measure is rounded down, so that what was fitted still fits.
fn css_length(measure: f32) -> String {
    const HALF_OF_LAST_DIGIT: f32 = 0.005;
    format!("{:.2}cqw", measure - HALF_OF_LAST_DIGIT)
}

/// The whole card follows its name, so that the corner is where its reader starts.
fn direction(name: &str) -> Option<&'static str> {
    let first_letter = name.chars().find(|c| c.is_alphabetic())?;
    if is_right_to_left(first_letter) { Some("rtl") } else { None }
}

/// Whether it is in the Unicode blocks from Hebrew to Arabic, or their presentation forms.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}')
}
