//! Walking through a part of a workbook, for what calamine doesn't tell.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::deck::sheet::limits::Unreadable;

/// Names are given without their namespace.
pub enum Step<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub fn walk(
    xml: &[u8],
    mut visit: impl FnMut(Step) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().or(Err(Unreadable::Damaged))? {
            Event::Start(tag) => visit(Step::Open(tag.local_name().as_ref(), &tag))?,
            Event::End(tag) => visit(Step::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Step::Text(&text))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                visit(Step::Text(&unescape(&entity).or(Err(Unreadable::Damaged))?))?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut readable = attributes.with_checks(false).flatten();
    let found = readable.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}

/// The first answer that `pick` gives for a tag of this name.
pub fn find(
    xml: &[u8],
    name: &str,
    pick: impl Fn(&BytesStart) -> Option<String>,
) -> Result<Option<String>, Unreadable> {
    let mut found = None;
    walk(xml, |step| {
        if let Step::Open(opened, tag) = step
            && opened == name
            && found.is_none()
        {
            found = pick(tag);
        }
        Ok(())
    })?;
    Ok(found)
}
