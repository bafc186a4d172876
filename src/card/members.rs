//! Names that recur from one family to the next.

use std::collections::{HashMap, HashSet};

use super::{Face, Value};

/// The attribute of the cards in a table of families.
pub const FAMILY: &str = "family";

/// What a card is called within its family, where other families have one of that name.
pub const MEMBER: &str = "member";

/// Renames each `Father` who is not the only one, as `Father (Baker)`. `by` holds the family.
pub fn name_members(faces: &mut [Face], by: &str) {
    let mut families: HashMap<String, HashSet<String>> = HashMap::new();
    for face in faces.iter() {
        families.entry(face.name().key()).or_default().extend(face.get(by).map(Value::key));
    }
    for face in faces.iter_mut().filter(|face| families[&face.name().key()].len() > 1) {
        let Some(family) = face.get(by) else { continue };
        let member = face.get(MEMBER).is_none().then(|| (MEMBER.to_owned(), face.name().clone()));
        let others = face.attributes()[1..].iter().cloned().chain(member);
        *face = Face::new(&format!("{} ({family})", face.name()), others);
    }
}
