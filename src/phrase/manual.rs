//! How to play a ruleset, in plain sentences made from its keys.

use std::fmt::Write;

use super::Look;
use crate::card::NAME;
use crate::game::{Echo, HandSize, Hook, Setup};
use crate::rules::{
    AfterHit, AfterMiss, BookSize, DealRule, Draw, Ending, Facing, History, Lucky, MustHold,
    PlayRules, RefillTo, RefillWhen, TieBreak, Who,
};
use crate::ruleset::{Ruleset, describe_sizes};
use crate::script;
use crate::text::{self, count};

/// A ruleset's name and summary.
pub fn heading(ruleset: &Ruleset, look: Look) -> String {
    let summary = ruleset.summary.as_ref().map(|summary| format!(" - {summary}"));
    format!("{}{}", look.bold(&ruleset.title()), summary.unwrap_or_default())
}

/// `setup` is that of the table that the rules are for.
pub fn manual(ruleset: &Ruleset, setup: &Setup, look: Look, width: usize) -> String {
    let sections = sections(ruleset, setup).into_iter();
    let sections =
        sections.map(|(heading, words)| format!("{} {words}", look.bold(&(heading + "."))));
    let paragraphs: Vec<String> = std::iter::once(heading(ruleset, look)).chain(sections).collect();
    text::wrap(&paragraphs.join("\n\n"), width, "")
}

/// Paragraphs, each with a heading.
fn sections(ruleset: &Ruleset, setup: &Setup) -> Vec<(String, String)> {
    let main = &ruleset.rules.main;
    let mut sections = vec![("Setting up".to_owned(), setting_up(ruleset, setup))];
    let has_pond = setup.cards_dealt() < setup.deck.len();
    let base = paragraphs(main, has_pond);
    sections.extend(base.iter().map(|(heading, words)| ((*heading).to_owned(), words.clone())));
    for source in &ruleset.scripts {
        let comment = script::leading_comment(source);
        let name = source.name.rsplit('/').next().unwrap_or_default();
        let heading = format!("House rule, which overrides the above ({name})");
        sections.push((
            heading,
            comment.unwrap_or_else(|| "Its script doesn't say what it does.".to_owned()),
        ));
    }
    for (name, phase) in &ruleset.rules.phases {
        let changed = paragraphs(phase, has_pond).into_iter().filter(|it| !base.contains(it));
        let words: Vec<String> = changed.map(|(_, words)| words).collect();
        if !words.is_empty() {
            sections.push((format!("In the {name} phase"), words.join(" ")));
        }
    }
    for variation in ruleset.variations.iter().filter(|it| ruleset.has_on(&it.name)) {
        sections
            .extend(variation.summary.clone().map(|it| (format!("With {}", variation.name), it)));
    }
    sections
}

fn setting_up(ruleset: &Ruleset, setup: &Setup) -> String {
    let (sizes, pond) = (ruleset.table_sizes(), &ruleset.rules.main.words.pond);
    let defines = |hook| ruleset.interpreter(Echo::Off).is_ok_and(|it| it.defined().contains(hook));
    let at_this_table = format!(" for {} players", setup.players);
    let mut words =
        format!("For {} players, with {}", describe_sizes(&sizes), count(setup.deck.len(), "card"));
    if defines(Hook::Deck) && sizes.len() > 1 {
        words += &at_this_table;
    }
    let deal = match (&ruleset.rules.deal, setup.hand_size) {
        (_, HandSize::All) => "the whole deck, so hands may differ by a card".to_owned(),
        (_, HandSize::Each(each)) if defines(Hook::DealSize) => {
            format!("{} each{at_this_table}", count(each, "card"))
        }
        (DealRule::ByTableSize(by_size), _) => {
            let dealt = |players: &usize| {
                by_size.range(..=*players).next_back().map_or(0, |(_, cards)| *cards)
            };
            let runs = sizes.chunk_by(|a, b| dealt(a) == dealt(b));
            text::and(runs.map(|run| {
                format!("{} each to {} players", count(dealt(&run[0]), "card"), describe_sizes(run))
            }))
        }
        (_, HandSize::Each(each)) => format!("{} each", count(each, "card")),
    };
    let rest = if setup.hand_size == HandSize::All {
        format!("There is no {pond}")
    } else {
        format!("The rest is the {pond}")
    };
    write!(words, ". Deal {deal}. {rest}. The player on the dealer's left starts.").ok();
    words
}

fn paragraphs(rules: &PlayRules, has_pond: bool) -> Vec<(&'static str, String)> {
    let mut all = vec![
        ("Asking", asking(rules)),
        ("A miss", missing(rules, has_pond)),
        ("Scoring", scoring(rules)),
        ("An empty hand", refilling(rules, has_pond)),
        ("The end", ending(rules)),
    ];
    if rules.history == History::OnHint {
        all.push((
            "Memory",
            "Earlier turns stay off the screen, unless you ask for a hint.".to_owned(),
        ));
    }
    all
}

/// "a rank", "an exact card", "a color and rank".
fn thing(attributes: &[String]) -> String {
    let name = text::and(attributes.iter().map(|name| text::fold(name)));
    match name.as_str() {
        NAME => "an exact card".to_owned(),
        _ if name.starts_with(['a', 'e', 'i', 'o']) => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

fn asking(rules: &PlayRules) -> String {
    let ask = &rules.ask;
    let whom = match ask.who {
        Who::Anyone => "one player who holds cards",
        Who::Everyone => "everyone at once",
        Who::Left => "the nearest player on your left who holds cards",
        Who::Right => "the nearest player on your right who holds cards",
        Who::Opponents => "one opponent who holds cards",
        Who::Nobody => return "Nobody asks for cards.".to_owned(),
    };
    let holding = match &ask.must_hold {
        MustHold::Named => " that you hold".to_owned(),
        MustHold::Sharing(attribute) => {
            format!(" of {} that you hold", thing(std::slice::from_ref(attribute)))
        }
        MustHold::Nothing => ", whether or not you hold it".to_owned(),
    };
    let giving = match ask.give {
        None if matches!(&ask.by[..], [by] if text::same(by, NAME)) => {
            "that card if they have it".to_owned()
        }
        None => "all that they have of it".to_owned(),
        Some(most) => format!("up to {} of it", count(most, "card")),
    };
    let then = match rules.turn.after_hit {
        AfterHit::Again => "you ask again",
        AfterHit::Pass => "the turn passes left",
    };
    format!(
        "On your turn, ask {whom} for {}{holding}. They hand over {giving}, and {then}.",
        thing(&ask.by)
    )
}

fn missing(rules: &PlayRules, has_pond: bool) -> String {
    let (turn, words) = (rules.turn, &rules.words);
    let (pond, miss) = (&words.pond, &words.miss);
    let next = match turn.next {
        AfterMiss::Left => "the turn passes left",
        AfterMiss::Asked => "the player whom you asked goes next",
    };
    let draw = match turn.draw {
        Draw::Cards(cards) if cards > 0 && has_pond => {
            format!("{} from the {pond}", count(cards, "card"))
        }
        Draw::UntilFound if has_pond => {
            format!("from the {pond} until what you asked for turns up")
        }
        _ => {
            return format!("If they have none, they say \"{miss}\" You draw nothing, and {next}.");
        }
    };
    let lucky = match turn.lucky {
        Lucky::Asked => {
            "Drawing what you asked for is a lucky draw: show it and ask again. Otherwise"
                .to_owned()
        }
        Lucky::AnyBook => format!(
            "A card that completes any {} is a lucky draw: show it and ask again. Otherwise",
            words.book
        ),
        Lucky::Never => "There is no lucky draw: whatever you get,".to_owned(),
    };
    format!(
        "If they have none, they say \"{miss}\" and you draw {draw}. {lucky} {next}. When the {pond} is empty, you draw nothing."
    )
}

fn scoring(rules: &PlayRules) -> String {
    let (book, words) = (&rules.book, &rules.words);
    let shared = text::and(book.by.iter().map(|name| text::fold(name)));
    let cards = match book.size {
        BookSize::None => {
            return format!("No {} are laid, unless a house rule makes them.", words.books);
        }
        BookSize::Cards(size) => count(size, "card"),
        BookSize::All => "all the cards".to_owned(),
    };
    let facing = match book.face {
        Facing::Down => "Show it and lay it face down",
        Facing::Up => "Lay it face up",
    };
    format!(
        "A {} is {cards} of the same {shared}. {facing} as soon as you hold it, even if it was dealt, and score {}.",
        words.book,
        count(book.points, "point")
    )
}

fn refilling(rules: &PlayRules, has_pond: bool) -> String {
    let (refill, pond) = (rules.refill, &rules.words.pond);
    let out = if rules.ask.empty_handed {
        "can't be asked, but may still ask"
    } else {
        "is skipped and can't be asked, but can still win"
    };
    let draw =
        if has_pond { ", first drawing one if you can and someone else holds cards" } else { "" };
    let stuck = format!("If you hold cards but have nothing to ask for, you pass{draw}.");
    let size = match refill.to {
        RefillTo::Deal if refill.below > 0 && has_pond => "as many cards as were dealt".to_owned(),
        RefillTo::Cards(cards) if cards.min(refill.below) > 0 && has_pond => count(cards, "card"),
        _ => return format!("There are no refills. A player with no cards {out}. {stuck}"),
    };
    let who = match refill.below {
        1 => "runs out of cards".to_owned(),
        below => format!("has fewer than {below} cards"),
    };
    let when = match refill.when {
        RefillWhen::AtOnce => "at once",
        RefillWhen::OwnTurn => "on their own turn",
    };
    format!(
        "A player who {who} refills {when}, to {size} or as near as the {pond} allows. With no cards and no {pond}, a player {out}. {stuck}"
    )
}

fn ending(rules: &PlayRules) -> String {
    let early = rules.end.when.iter().filter_map(|ending| match ending {
        Ending::HandEmpty => Some("a player is out of cards".to_owned()),
        Ending::PondEmpty => Some(format!("the {} is empty", rules.words.pond)),
        Ending::PlayedOut => None,
    });
    let when = text::or(early.chain(["nobody can ask any more".to_owned()]));
    let mut tie_breaks = rules.end.winner.iter().map(|tie_break| match tie_break {
        TieBreak::MostPoints => "most points",
        TieBreak::FewestPoints => "fewest points",
        TieBreak::FewestCards => "fewest cards",
    });
    let mut words = format!(
        "Play ends when {when}. The player with {} wins",
        tie_breaks.next().unwrap_or_default()
    );
    words.extend(tie_breaks.map(|tie_break| format!("; if level, the one with {tie_break}")));
    words + ". Ties are shared."
}
