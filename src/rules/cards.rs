//! The ways to write down a deck, and what to take out of it.

use super::node::{Data, Entry, Mention, Node, gather};
use super::sections::Removal;
use crate::card::{Deck, FAMILY, Face, MAX_CARDS, NAME, Value, french, name_members};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::file::DeckFormat;
use crate::text;

pub const FRENCH: &str = "french";
pub const COPIES: &str = "copies";

/// The file that `deck.cards` names, if it names one.
pub fn deck_path(node: &Node) -> Option<Mention> {
    node.mention().ok().filter(|path| DeckFormat::of(&path.text).is_some())
}

/// The warning for two names that differ only in letter case. The caller knows where they are.
pub fn merged_names(first: &Value, other: &Value) -> Diagnostic {
    let first = text::quote(first);
    let other = text::quote(other);
    let message = format!("{first} and {other} are one card, since letter case doesn't count");
    Diagnostic::new(Code::MergedNames, message)
        .help("spell them alike, or tell them apart, as in `big A` and `small a`")
}

/// Reads `deck.cards`. There are no cards yet if it names a file, which is read once the layers are merged.
pub fn read_cards(node: &Node) -> Result<Vec<Face>, Problems> {
    let listed = match &node.data {
        Data::List(_) => node.each(|item| card(item, None))?,
        Data::Table(families) => {
            let members = |family: &Entry| match family.value.data {
                Data::List(_) => family.value.each(|item| card(item, Some(&family.key))),
                _ => Err(family.value.wrong_type("a list of the family's cards").into()),
            };
            gather(families.iter().map(members))?.concat()
        }
        _ if deck_path(node).is_some() => Vec::new(),
        _ => {
            let other =
                Some("a list of cards, a table of families, a `.csv`, `.xlsx` or `.ods` file");
            return Ok(node.word(&[(FRENCH, french::deck())], other)?);
        }
    };
    let total = listed.iter().map(|(_, copies)| copies).sum();
    Deck::check_size(total).map_err(|problem| problem.at(&node.place))?;
    let mut faces: Vec<Face> =
        listed.into_iter().flat_map(|(face, copies)| std::iter::repeat_n(face, copies)).collect();
    name_members(&mut faces, FAMILY);
    Ok(faces)
}

/// A card, and how many of it there are.
fn card(node: &Node, family: Option<&str>) -> Result<(Face, usize), Problems> {
    let family = family.map(|family| (FAMILY.to_owned(), Value::text(family)));
    let entries = match &node.data {
        Data::Table(entries) => entries,
        Data::Text(_) | Data::Integer(_) => return Ok((Face::new(&node.name()?, family), 1)),
        _ => return Err(node.wrong_type("a card's name, or a table with its `name`").into()),
    };
    let mut problems = Problems::default();
    let mut name = None;
    let mut copies = 1;
    let mut attributes: Vec<(String, Value)> = family.into_iter().collect();
    for entry in entries {
        match text::fold(&entry.key).as_str() {
            NAME => name = Some(problems.ok_or_record(entry.value.name()).unwrap_or_default()),
            COPIES => copies = problems.ok_or_record(entry.value.count(1..=MAX_CARDS)).unwrap_or(1),
            _ => {
                if let Some(value) = problems.ok_or_record(entry.value.value()) {
                    attributes.push((entry.key.clone(), value));
                }
            }
        }
    }
    let Some(name) = name else {
        let problem = Diagnostic::new(Code::BadDeck, "this card has no `name`").at(&node.place);
        return Err(problem.help("add one, as in `{ name = \"Cat\" }`").into());
    };
    problems.into_result((Face::new(&name, attributes), copies))
}

/// Reads one item of `deck.remove`.
pub fn removal(node: &Node) -> Result<Removal, Problems> {
    let pattern = match &node.data {
        Data::Table(entries) if !entries.is_empty() => gather(entries.iter().map(|entry| {
            entry.value.at_least_one(Node::value).map(|values| (entry.key.clone(), values))
        }))?,
        Data::Text(_) | Data::Integer(_) => vec![(NAME.to_owned(), vec![node.value()?])],
        _ => {
            return Err(node.wrong_type("a card's name, or a table such as `{ rank = 8 }`").into());
        }
    };
    Ok(Removal { pattern, place: node.place.clone() })
}
