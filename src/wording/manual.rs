//! How to play a ruleset, in plain sentences made from its keys.

use std::fmt::Write;

use super::Theme;
use super::top_comment::{is_list_item, top_comment};
use crate::card::{NAME, ROW};
use crate::game::{HandSize, Hook, PrintSink, Setup};
use crate::rules::{
    AfterHit, AfterMiss, BookSize, DealRule, Draw, Ending, Facing, History, Lucky, MatchEnd,
    MustHold, PlayRules, RefillTo, RefillWhen, Rules, Say, TieBreak, Who,
};
use crate::ruleset::{Ruleset, describe_sizes};
use crate::text::{self, count};

/// A ruleset's name and summary.
pub fn heading(ruleset: &Ruleset, theme: Theme) -> String {
    let summary = ruleset.summary.as_ref().map(|summary| format!(" - {summary}"));
    format!("{}{}", theme.bold(&ruleset.title()), summary.unwrap_or_default())
}

/// `setup` is that of the table that the rules are for.
pub fn manual(ruleset: &Ruleset, setup: &Setup, theme: Theme, width: usize) -> String {
    let sections = sections(ruleset, setup).into_iter();
    let sections = sections.map(|(heading, words)| {
        let gap = if is_list_item(&words) { "\n" } else { " " };
        format!("{}{gap}{words}", theme.bold(&(heading + ".")))
    });
    let paragraphs: Vec<String> =
        std::iter::once(heading(ruleset, theme)).chain(sections).collect();
    let wrap = |line| text::wrap(line, width, if is_list_item(line) { "  " } else { "" });
    paragraphs.join("\n\n").lines().map(wrap).collect::<Vec<_>>().join("\n")
}

/// Paragraphs, each with a heading.
pub fn sections(ruleset: &Ruleset, setup: &Setup) -> Vec<(String, String)> {
    let rules = &ruleset.rules;
    let mut sections = vec![("Setting up".to_owned(), setting_up(ruleset, setup))];
    let has_pond = setup.cards_dealt() < setup.deck.len();
    let base = paragraphs(&rules.main, rules, has_pond);
    let teams = rules.players.teams.map(|teams| ("Teams", team_play(teams)));
    let the_match = rules.match_end.is_match().then(|| ("The match", match_play(rules)));
    let all = teams.into_iter().chain(base.clone()).chain(the_match);
    sections.extend(all.map(|(heading, words)| (heading.to_owned(), words)));
    for source in &ruleset.scripts {
        let comment = top_comment(&source.text, &rules.params);
        let name = source.name.rsplit('/').next().unwrap_or_default();
        let heading = format!("House rule, which overrides the above ({name})");
        sections.push((
            heading,
            comment.unwrap_or_else(|| "Its script doesn't say what it does.".to_owned()),
        ));
    }
    for (name, phase) in &rules.phases {
        let changed =
            paragraphs(phase, rules, has_pond).into_iter().filter(|it| !base.contains(it));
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
    let defines =
        |hook| ruleset.interpreter(PrintSink::Off).is_ok_and(|it| it.defined().contains(hook));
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
    write!(words, ". Deal {deal}. {rest}. ").ok();
    if !ruleset.rules.piles.is_empty() {
        let piles = ruleset.rules.piles.iter();
        let piles =
            piles.map(|(name, facing)| format!("the {name} (face {})", <&str>::from(facing)));
        write!(words, "Leave room for {}. ", text::and(piles)).ok();
    }
    words + "The player on the dealer's left starts."
}

fn team_play(teams: usize) -> String {
    format!(
        "Play in {teams} equal teams, seated alternately. Teammates add up their points, and win together."
    )
}

fn match_play(rules: &Rules) -> String {
    let MatchEnd { points, deals } = rules.match_end;
    let side = if rules.players.teams.is_some() { "a team" } else { "someone" };
    let points =
        points.map(|it| format!("a deal ends with {side} on {} or more", count(it, "point")));
    let deals = deals.map(|deals| format!("you have played {}", count(deals, "deal")));
    format!(
        "After each deal, gather and shuffle all the cards, and the deal moves left. Points carry over, until {}. {}",
        text::or(points.into_iter().chain(deals)),
        winning(&rules.main, rules)
    )
}

fn paragraphs(rules: &PlayRules, game: &Rules, has_pond: bool) -> Vec<(&'static str, String)> {
    let mut all = if rules.ask.who == Who::Nobody {
        vec![(
            "Your turn",
            "Make one of the house rule's moves. If you have none, you pass.".to_owned(),
        )]
    } else {
        vec![("Asking", asking(rules)), ("A miss", missing(rules, has_pond))]
    };
    all.extend([
        ("Scoring", scoring(rules)),
        ("An empty hand", refilling(rules, has_pond)),
        ("The end", ending(rules, game)),
    ]);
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
    let holder = if ask.empty_target { "" } else { " who holds cards" };
    let whom = match ask.who {
        Who::Anyone | Who::Nobody => format!("one player{holder}"),
        Who::Everyone => "everyone at once".to_owned(),
        Who::Left => format!("the nearest player on your left{holder}"),
        Who::Right => format!("the nearest player on your right{holder}"),
        Who::Opponents => format!("one opponent{holder}"),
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
        None if ask.say == Say::Name => "every card that matches it".to_owned(),
        None => "all that they have of it".to_owned(),
        Some(most) if ask.say == Say::Name => format!("up to {} to match it", count(most, "card")),
        Some(most) => format!("up to {} of it", count(most, "card")),
    };
    let then = match rules.turn.after_hit {
        AfterHit::Again => "you ask again",
        AfterHit::Pass => "the turn passes left",
    };
    let what = match ask.say {
        Say::Value => thing(&ask.by),
        Say::Name => "a match for a card".to_owned(),
    };
    let mut words = format!("On your turn, ask {whom} for {what}{holding}");
    if ask.say == Say::Name {
        words += ". Say only the card's name, and let the others work out what matches it";
    }
    if let Some(template) = &rules.words.ask {
        write!(words, ", in these words: \"{}\"", template.fill("NAME", "...")).ok();
    } else {
        words += ".";
    }
    write!(words, " They hand over {giving}, and {then}.").ok();
    let sure_misses = [
        (ask.bluff, "bluff, by asking for what nobody else can have"),
        (ask.empty_target, "ask a player who has no cards"),
    ];
    if sure_misses.iter().any(|(is_allowed, _)| *is_allowed) {
        let allowed = sure_misses.iter().filter_map(|(is_allowed, it)| is_allowed.then_some(it));
        let when = "as long as a miss would draw a card, or you have some other ask";
        write!(words, " You may also {}, {when}.", text::or(allowed)).ok();
    }
    words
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
    // The row of a deck file is nothing that a player sees.
    let alike = if shared == ROW {
        "that match each other".to_owned()
    } else {
        format!("of the same {shared}")
    };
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
        "A {} is {cards} {alike}. {facing} as soon as you hold it, even if it was dealt, and score {}.",
        words.book,
        count(book.points, "point")
    )
}

fn refilling(rules: &PlayRules, has_pond: bool) -> String {
    let (refill, pond) = (rules.refill, &rules.words.pond);
    let out = match (rules.ask.empty_handed, rules.ask.empty_target) {
        _ if rules.ask.who == Who::Nobody => "can still win",
        (true, true) => "may still ask and be asked",
        (true, false) => "can't be asked, but may still ask",
        (false, true) => "is skipped, but may still be asked and can still win",
        (false, false) => "is skipped and can't be asked, but can still win",
    };
    let draw =
        if has_pond { ", first drawing one if you can and someone else holds cards" } else { "" };
    let stuck = match rules.ask.who {
        Who::Nobody => String::new(),
        _ => format!(" If you hold cards but have nothing to ask for, you pass{draw}."),
    };
    let size = match refill.to {
        RefillTo::Deal if refill.below > 0 && has_pond => "as many cards as were dealt".to_owned(),
        RefillTo::Cards(cards) if cards.min(refill.below) > 0 && has_pond => count(cards, "card"),
        _ => return format!("There are no refills. A player with no cards {out}.{stuck}"),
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
        "A player who {who} refills {when}, to {size} or as near as the {pond} allows. With no cards and no {pond}, a player {out}.{stuck}"
    )
}

fn ending(rules: &PlayRules, game: &Rules) -> String {
    let early = rules.end.when.iter().filter_map(|ending| match ending {
        Ending::HandEmpty => Some("a player is out of cards".to_owned()),
        Ending::PondEmpty => Some(format!("the {} is empty", rules.words.pond)),
        Ending::PlayedOut => None,
    });
    let played_out = match rules.ask.who {
        Who::Nobody => "nobody has a move".to_owned(),
        _ if game.may_strand_cards(rules) => {
            format!("nobody can get a card any more, from a player or the {}", rules.words.pond)
        }
        _ => "nobody can ask any more".to_owned(),
    };
    let when = text::or(early.chain([played_out]));
    if game.match_end.is_match() {
        format!("A deal ends when {when}.")
    } else {
        format!("Play ends when {when}. {}", winning(rules, game))
    }
}

fn winning(rules: &PlayRules, game: &Rules) -> String {
    let mut tie_breaks = rules.end.winner.iter().map(|tie_break| match tie_break {
        TieBreak::MostPoints => "most points",
        TieBreak::FewestPoints => "fewest points",
        TieBreak::FewestCards => "fewest cards",
    });
    let side = if game.players.teams.is_some() { "team" } else { "player" };
    let mut words = format!("The {side} with {} wins", tie_breaks.next().unwrap_or_default());
    words.extend(tie_breaks.map(|tie_break| format!("; if level, the one with {tie_break}")));
    words + ". Ties are shared."
}
