//! What to say of a name that is no ruleset or variation.

use crate::diagnostic::{Code, Diagnostic};
use crate::rules::node::Mention;
use crate::ruleset::load::{FileSource, SHIPPED, Shipped, own};
use crate::text::{self, quote};

pub fn unknown_ruleset(name: &Mention, file_source: FileSource) -> Diagnostic {
    let known = Shipped::names().collect();
    unknown("ruleset", name).help(suggest(&name.text, "rulesets", known, file_source))
}

/// For the argument of `--with`. `variations` are the names of those that there are.
pub fn unknown_with(name: &Mention, variations: Vec<&str>, file_source: FileSource) -> Diagnostic {
    let heading = format!("[variations.{}]", text::fold(&name.text));
    let help = if let Some(owner) = SHIPPED.iter().find(|shipped| shipped.toml.contains(&heading)) {
        format!("it is a variation of `{}`", owner.name)
    } else {
        let mut known = variations;
        for shipped in Shipped::names() {
            known.push(shipped);
        }
        suggest(&name.text, "choices", known, file_source)
    };
    unknown("variation or ruleset", name).help(help)
}

fn unknown(kind: &str, name: &Mention) -> Diagnostic {
    Diagnostic::new(Code::UnknownRuleset, format!("there is no {kind} {}", quote(&name.text)))
        .at(&name.place)
}

/// Suggests one of the user's own files, but only if none of the `known` names is close.
fn suggest(name: &str, kind: &str, known: Vec<&str>, file_source: FileSource) -> String {
    if let FileSource::Disk(folder) = file_source
        && text::nearest(name, &known).is_none()
    {
        let folders = std::iter::once(folder.join(".")).chain(own::config_folder());
        let own_names = folders.flat_map(|folder| own::names_in(&folder));
        if let Some(nearest) = text::nearest(name, own_names) {
            return format!("did you mean {}?", quote(nearest));
        }
    }
    text::suggest(name, kind, known)
}
