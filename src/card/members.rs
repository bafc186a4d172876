//! Names that recur from one family to the next.

use std::collections::{HashMap, HashSet};

use super::Face;

/// The attribute of the cards in a table of families.
pub const FAMILY: &str = "family";

/// What a card is called within its family, where other families have one of that name.
pub const MEMBER: &str = "member";

/// Where several families have a `Father`, renames each as `Father (Baker)` and so on.
pub fn name_members(faces: &mut [Face], family_attribute: &str) {
    let mut families_by_name: HashMap<String, HashSet<String>> = HashMap::new();
    for face in faces.iter() {
        if let Some(family) = face.get(family_attribute) {
            families_by_name.entry(face.name().key()).or_default().insert(family.key());
        }
    }
    for face in faces {
        let Some(family) = face.get(family_attribute) else { continue };
        let is_name_shared = families_by_name[&face.name().key()].len() > 1;
        if !is_name_shared {
            continue;
        }
        // The first attribute is the name, which is being replaced.
        let mut others = face.attributes()[1..].to_vec();
        if face.get(MEMBER).is_none() {
            others.push((MEMBER.to_owned(), face.name().clone()));
        }
        *face = Face::new(&format!("{} ({family})", face.name()), others);
    }
}
