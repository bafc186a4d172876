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

/// Between the parts of the middle.
const GAP: f32 = 3.0;

const DETAIL_HEIGHT: f32 = 14.0;
const DETAIL_LETTERS_PER_LINE: usize = 20;
const MAX_DETAILS_SHARE: f32 = 0.55;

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

/// Names are made no smaller than this for the sake of a long word, which is broken instead.
const MIN_COMMON_NAME_SIZE: f32 = 9.0;

/// No name is more than so many times as large as another, unless that would make it hard to read.
const MAX_SIZE_RATIO: f32 = 1.5;
const MIN_READABLE_SIZE: f32 = 7.0;

/// What differs between one drawing of a card and another.
#[derive(Default, Clone, Copy)]
pub struct Drawing<'a> {
    pub image_url: Option<&'a str>,
    /// With None, the name is as large as fits, as a small screen needs.
    pub name_size: Option<f32>,
    /// Which of several sets it belongs to, from 1.
    pub set: Option<usize>,
}

/// The size of type that suits all the names of a deck.
pub fn common_name_size(cards: &[Content]) -> f32 {
    let names = cards.iter().filter(|card| card.french.is_none() && !card.is_just_a_picture());
    let boxes = names.map(|card| (Boxes::new(card, card.has_picture()).name, card.title.as_str()));
    let mut common = f32::MAX;
    for (text_box, title) in boxes {
        let unbroken = text_box.font_size(&[title]).max(MIN_COMMON_NAME_SIZE);
        let beside_longest = MAX_SIZE_RATIO * text_box.font_size_with_breaks(title);
        common = common.min(unbroken).min(beside_longest.max(MIN_READABLE_SIZE));
    }
    common
}

pub fn front(content: &Content, drawing: Drawing) -> Markup {
    let labels = text::shorten(&content.labels.join(" · "), 2 * MAX_REMINDER);
    html! {
        article.card data-name=(content.name) data-set=[drawing.set] {
            @if let Some((rank, suit)) = content.french {
                (french::front(rank, suit))
                @if !labels.is_empty() {
                    (fitted("edge", &labels, FRENCH_LABELS))
                }
            } @else {
                (framed(content, &labels, drawing))
            }
            (set_mark(drawing.set))
        }
    }
}

fn set_mark(set: Option<usize>) -> Markup {
    html! { @if let Some(set) = set { b.set { (set) } } }
}

/// How the height below the band is shared out.
struct Boxes {
    name: TextBox,
    picture: TextBox,
    details: TextBox,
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

        let letters: usize = content.details.iter().map(|detail| text::width(detail)).sum();
        let lines = content.details.len() + letters / DETAIL_LETTERS_PER_LINE;
        let details_height = (DETAIL_HEIGHT * lines as f32).min(middle_height * MAX_DETAILS_SHARE);
        if !content.details.is_empty() {
            middle_height -= details_height + GAP;
        }

        let name = if has_picture {
            TextBox { width: WIDTH, height: middle_height * NAME_SHARE, max_size: 15.0 }
        } else {
            TextBox { width: WIDTH, height: middle_height - ORNAMENT_HEIGHT, max_size: 26.0 }
        };
        let picture_share =
            if content.is_just_a_picture() { PICTURE_SHARE + NAME_SHARE } else { PICTURE_SHARE };
        let picture_height = if has_picture { middle_height * picture_share } else { 0.0 };
        Self {
            name,
            picture: TextBox { width: WIDTH, height: picture_height, max_size: 44.0 },
            details: TextBox { width: WIDTH, height: details_height, max_size: 11.0 },
            relatives: TextBox { width: WIDTH, height: list_height, max_size: 6.4 },
        }
    }
}

/// The front of any card but a French one.
fn framed(content: &Content, labels: &str, drawing: Drawing) -> Markup {
    let Drawing { image_url, name_size, .. } = drawing;
    let has_picture = image_url.is_some() || content.picture.is_some();
    let relatives: Vec<String> =
        content.relatives.iter().map(|name| text::shorten(name, MAX_REMINDER)).collect();
    let boxes = Boxes::new(content, has_picture);
    let name_size = match name_size {
        Some(max_size) => TextBox { max_size, ..boxes.name }.font_size_with_breaks(&content.title),
        None => boxes.name.font_size(&[&content.title]),
    };
    let mut all_words = [&content.title]
        .into_iter()
        .chain(&content.labels)
        .chain(&content.details)
        .chain(&relatives);
    let has_emoji = all_words.any(|words| text::has_emoji(words));
    let corner = if labels.is_empty() { CORNER_ALONE } else { CORNER_ABOVE_LABELS };

    html! {
        .frame.emoji[has_emoji] style=(content.color.css()) dir=[direction(&content.title)] {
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
                @if image_url.is_none() || !content.is_just_a_picture() {
                    (paragraph("name", &content.title, name_size))
                }
                @if !content.details.is_empty() {
                    @let size = boxes.details.font_size(&content.details);
                    .details { @for detail in &content.details { (paragraph("detail", detail, size)) } }
                }
                @if !has_picture { svg.ornament viewBox="0 0 100 60" { use href="#fish" {} } }
            }
            @if !relatives.is_empty() {
                @let size = boxes.relatives.font_size(&relatives);
                ul.relatives style={ "font-size:" (css_length(size)) } {
                    @for name in &relatives { li dir="auto" { (name) } }
                }
            }
            @if let Some(word) = &content.color_word {
                footer { (fitted("color", word, COLOR_WORD)) }
            }
        }
    }
}

/// Its margin is white and wide, since printers never line the two sides up exactly.
pub fn back(title: &str, set: Option<usize>) -> Markup {
    html! {
        .back {
            .water {
                (ripples())
                .badge {
                    svg viewBox="0 0 100 60" { use href="#fish" {} }
                    (fitted("title", &text::shorten(title, MAX_REMINDER), BACK_TITLE))
                }
            }
            (set_mark(set))
        }
    }
}

/// For a screen, on which a back is too small for words.
pub fn plain_back() -> Markup {
    html! { .back aria-hidden="true" { .water { (ripples()) } } }
}

fn ripples() -> Markup {
    html! { svg.ripples viewBox="0 0 88 128" preserveAspectRatio="none" { use href="#ripples" {} } }
}

/// A paragraph in the largest type that fits its box.
fn fitted(class: &str, words: &str, text_box: TextBox) -> Markup {
    paragraph(class, words, text_box.font_size(&[words]))
}

fn paragraph(class: &str, words: &str, size: f32) -> Markup {
    html! { p class=(class) style={ "font-size:" (css_length(size)) } { bdi { (words) } } }
}

/// The measure is rounded down, so that what was fitted still fits.
fn css_length(measure: f32) -> String {
    const HALF_OF_LAST_DIGIT: f32 = 0.005;
    format!("calc({:.2}*var(--u))", measure - HALF_OF_LAST_DIGIT)
}

/// The whole card follows its name, so that the corner is where its reader starts.
fn direction(name: &str) -> Option<&'static str> {
    let first_letter = name.chars().find(|c| c.is_alphabetic())?;
    if text::is_right_to_left(first_letter) { Some("rtl") } else { None }
}
