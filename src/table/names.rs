//! Checking people's names, and seating them with the bots.

use std::collections::HashSet;

use crate::bot::Level;
use crate::card::{Attribute, Deck};
use crate::parse::words;
use crate::record::Seat;
use crate::simulate::BOT_NAMES;
use crate::text;

pub const MAX_NAME_WIDTH: usize = 24;

/// A person's name, if the others will be able to type it.
pub fn check_name(name: &str) -> Result<String, String> {
    let name = text::with_single_spaces(name);
    if name.is_empty() || name.contains(text::is_control) {
        Err("a name must be plain text, and not blank".to_owned())
    } else if name.parse::<i64>().is_ok() {
        Err("give names, as in `--humans Ann,Bob`: a number means a seat".to_owned())
    } else if text::width(&name) > MAX_NAME_WIDTH {
        Err(format!("a name may be at most {MAX_NAME_WIDTH} letters wide"))
    } else {
        Ok(text::printable(&name))
    }
}

/// The people first, then the bots, whose names start unlike the people's where they can. No bot
/// is named by a word of the deck, or an ask could be read in two ways.
pub fn seats(people: &[String], bots: &[Level], deck: &Deck) -> Vec<Seat> {
    let initial = |name: &str| text::fold(name).chars().next();
    let values = deck.attributes().flat_map(Attribute::values);
    let taken: HashSet<String> = values
        .flat_map(|value| words(&value.to_string()))
        .chain(people.iter().map(|person| text::fold(person)))
        .collect();
    let mut names = BOT_NAMES.map(str::to_owned);
    let shares_an_initial =
        |name: &String| people.iter().any(|person| initial(person) == initial(name));
    names.sort_by_key(shares_an_initial);
    let spares = (1..).map(|number| format!("Bot{number}"));
    let names = names.into_iter().chain(spares).filter(|name| !taken.contains(&text::fold(name)));

    let people = people.iter().map(|name| (name.clone(), None));
    let bots = names.zip(bots.iter().copied().map(Some));
    people.chain(bots).map(|(name, bot)| Seat { name, bot, hands_won: 0 }).collect()
}
