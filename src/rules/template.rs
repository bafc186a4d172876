//! Text with holes in it, such as `${name} lied.` or `{params.size} cards`.

pub struct Template<'a> {
    /// The text around the holes. There is one more of these than of those.
    pub parts: Vec<&'a str>,
    /// Each with its braces, and its dollar sign if it has one.
    pub holes: Vec<&'a str>,
}

impl<'a> Template<'a> {
    /// Braces may nest inside a hole. One that is never closed is plain text.
    pub fn of(text: &'a str) -> Self {
        let mut template = Self { parts: Vec::new(), holes: Vec::new() };
        let mut part_start = 0;
        let mut hole_start = 0;
        let mut depth = 0_usize;
        for (index, mark) in text.match_indices(['{', '}']) {
            if mark == "{" {
                if depth == 0 {
                    hole_start = index - usize::from(text[..index].ends_with('$'));
                }
                depth += 1;
            } else if depth == 1 {
                template.parts.push(&text[part_start..hole_start]);
                template.holes.push(&text[hole_start..=index]);
                part_start = index + 1;
                depth = 0;
            } else {
                depth = depth.saturating_sub(1);
            }
        }
        template.parts.push(&text[part_start..]);
        template
    }

    pub fn fill(&self, filling: impl Fn(&'a str) -> String) -> String {
        let mut filled = self.parts[0].to_owned();
        for (hole, part) in self.holes.iter().zip(&self.parts[1..]) {
            filled += &filling(hole);
            filled += part;
        }
        filled
    }

    /// What stands in each hole, if the line could have been made from this. Each is as short as it can be.
    pub fn fillings_in<'l>(&self, line: &'l str) -> Option<Vec<&'l str>> {
        let [first, between @ .., last] = &self.parts[..] else { return None };
        let mut rest = line.strip_prefix(first)?.strip_suffix(last)?;
        let mut fillings = Vec::new();
        for part in between {
            let (filling, after) = rest.split_once(part)?;
            fillings.push(filling);
            rest = after;
        }
        fillings.push(rest);
        Some(fillings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hole_may_have_braces_of_its_own() {
        let template = Template::of(r#"${name} ${if lied { "lied" } else { "didn't" }}. {"#);
        assert_eq!(template.holes, ["${name}", r#"${if lied { "lied" } else { "didn't" }}"#]);
        assert_eq!(template.parts, ["", " ", ". {"]);
    }

    #[test]
    fn a_line_fits_only_from_end_to_end() {
        let template = Template::of("Give ${card} to ${name}?");
        assert_eq!(template.fillings_in("Give 7C to Bo Peep?"), Some(vec!["7C", "Bo Peep"]));
        assert_eq!(template.fillings_in("Give 7C to Bo Peep? Yes."), None);
        assert_eq!(template.fillings_in("Give 7C?"), None);
    }
}
