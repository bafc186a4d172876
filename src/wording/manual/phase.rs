//! The rules that a phase can change, in sentences: asking, drawing, scoring and ending.

use crate::card::{NAME, ROW};
use crate::rules::{
    AfterHit, AfterMiss, BookSize, Draw, Ending, Facing, History, Lucky, MustHold, PhaseRules,
    RefillTo, RefillWhen, Rules, Say, TieBreak, Who,
};
use crate::text::{self, count};

#[derive(Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub heading: &'static str,
    pub words: String,
}

/// `rules` are those of one phase, and `game` those of the whole game.
pub fn paragraphs(rules: &PhaseRules, game: &Rules, has_pond: bool) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    let mut add = |heading, words| paragraphs.push(Paragraph { heading, words });
    if rules.ask.who == Who::Nobody {
        let words = "Make one of the house rule's moves. If you have none, you pass.";
        add("Your turn", words.to_owned());
    } else {
        add("Asking", asking(rules));
        add("A miss", missing(rules, has_pond));
    }
    add("Scoring", scoring(rules));
    add("An empty hand", refilling(rules, has_pond));
    add("The end", ending(rules, game));
    if rules.history == History::OnHint {
        add("Memory", "Earlier turns stay off the screen, unless you ask for a hint.".to_owned());
    }
    paragraphs
}

/// "a rank", "an exact card", "a color and rank".
fn with_article(attributes: &[String]) -> String {
    let name = text::and(attributes.iter().map(|name| text::fold(name)));
    match name.as_str() {
        NAME => "an exact card".to_owned(),
        _ if name.starts_with(['a', 'e', 'i', 'o']) => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

fn asking(rules: &PhaseRules) -> String {
    let whom = whom_to_ask(rules);
    let what = what_to_ask_for(rules);
    let mut instruction = format!("On your turn, ask {whom} for {what}");
    if rules.ask.say == Say::Name {
        instruction += ". Say only the card's name, and let the others work out what matches it";
    }
    let instruction = match &rules.words.ask {
        Some(template) => {
            format!("{instruction}, in these words: \"{}\"", template.fill("NAME", "..."))
        }
        None => format!("{instruction}."),
    };

    let given = what_is_given(rules);
    let next = match rules.turn.after_hit {
        AfterHit::Again => "you ask again",
        AfterHit::Pass => "the turn passes left",
    };
    let mut sentences = vec![instruction, format!("They hand over {given}, and {next}.")];

    let mut sure_misses = Vec::new();
    if rules.ask.bluff {
        sure_misses.push("bluff, by asking for what nobody else can have");
    }
    if rules.ask.empty_target {
        sure_misses.push("ask a player who has no cards");
    }
    if !sure_misses.is_empty() {
        let when = "as long as a miss would draw a card, or you have some other ask";
        sentences.push(format!("You may also {}, {when}.", text::or(sure_misses)));
    }
    sentences.join(" ")
}

fn whom_to_ask(rules: &PhaseRules) -> String {
    let with_cards = if rules.ask.empty_target { "" } else { " who holds cards" };
    match rules.ask.who {
        Who::Anyone | Who::Nobody => format!("one player{with_cards}"),
        Who::Everyone => "everyone at once".to_owned(),
        Who::Left => format!("the nearest player on your left{with_cards}"),
        Who::Right => format!("the nearest player on your right{with_cards}"),
        Who::Opponents => format!("one opponent{with_cards}"),
    }
}

fn what_to_ask_for(rules: &PhaseRules) -> String {
    let what = match rules.ask.say {
        Say::Value => with_article(&rules.ask.by),
        Say::Name => "a match for a card".to_owned(),
    };
    match &rules.ask.must_hold {
        MustHold::Named => format!("{what} that you hold"),
        MustHold::Sharing(attribute) => {
            let shared = with_article(std::slice::from_ref(attribute));
            format!("{what} of {shared} that you hold")
        }
        MustHold::Nothing => format!("{what}, whether or not you hold it"),
    }
}

fn what_is_given(rules: &PhaseRules) -> String {
    let ask = &rules.ask;
    let is_for_exact_card = matches!(&ask.by[..], [attribute] if text::same(attribute, NAME));
    match (ask.give, ask.say) {
        (None, _) if is_for_exact_card => "that card if they have it".to_owned(),
        (None, Say::Name) => "every card that matches it".to_owned(),
        (None, Say::Value) => "all that they have of it".to_owned(),
        (Some(most), Say::Name) => format!("up to {} to match it", count(most, "card")),
        (Some(most), Say::Value) => format!("up to {} of it", count(most, "card")),
    }
}

fn missing(rules: &PhaseRules, has_pond: bool) -> String {
    let turn = rules.turn;
    let pond = &rules.words.pond;
    let miss = &rules.words.miss;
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
            rules.words.book
        ),
        Lucky::Never => "There is no lucky draw: whatever you get,".to_owned(),
    };
    format!(
        "If they have none, they say \"{miss}\" and you draw {draw}. {lucky} {next}. When the {pond} is empty, you draw nothing."
    )
}

fn scoring(rules: &PhaseRules) -> String {
    let book = &rules.book;
    let words = &rules.words;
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

fn refilling(rules: &PhaseRules, has_pond: bool) -> String {
    let refill = rules.refill;
    let pond = &rules.words.pond;
    let without_cards = play_without_cards(rules);
    let stuck = if rules.ask.who == Who::Nobody {
        String::new()
    } else {
        let draw = if has_pond {
            ", first drawing one if you can and someone else holds cards"
        } else {
            ""
        };
        format!(" If you hold cards but have nothing to ask for, you pass{draw}.")
    };
    let can_refill = has_pond && refill.below > 0;
    let size = match refill.to {
        RefillTo::Deal if can_refill => "as many cards as were dealt".to_owned(),
        RefillTo::Cards(cards) if can_refill && cards > 0 => count(cards, "card"),
        _ => {
            return format!("There are no refills. A player with no cards {without_cards}.{stuck}");
        }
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
        "A player who {who} refills {when}, to {size} or as near as the {pond} allows. With no cards and no {pond}, a player {without_cards}.{stuck}"
    )
}

/// What follows "A player with no cards".
fn play_without_cards(rules: &PhaseRules) -> &'static str {
    if rules.ask.who == Who::Nobody {
        return "can still win";
    }
    let may_ask = rules.ask.empty_handed;
    let may_be_asked = rules.ask.empty_target;
    if may_ask && may_be_asked {
        "may still ask and be asked"
    } else if may_ask {
        "can't be asked, but may still ask"
    } else if may_be_asked {
        "is skipped, but may still be asked and can still win"
    } else {
        "is skipped and can't be asked, but can still win"
    }
}

fn ending(rules: &PhaseRules, game: &Rules) -> String {
    let mut endings = Vec::new();
    for ending in &rules.end.when {
        match ending {
            Ending::HandEmpty => endings.push("a player is out of cards".to_owned()),
            Ending::PondEmpty => endings.push(format!("the {} is empty", rules.words.pond)),
            // Every game can end this way, so it is always told, and last.
            Ending::PlayedOut => {}
        }
    }
    let played_out = match rules.ask.who {
        Who::Nobody => "nobody has a move".to_owned(),
        _ if game.may_strand_cards(rules) => {
            format!("nobody can get a card any more, from a player or the {}", rules.words.pond)
        }
        _ => "nobody can ask any more".to_owned(),
    };
    endings.push(played_out);

    let when = text::or(endings);
    if game.match_end.is_match() {
        format!("A deal ends when {when}.")
    } else {
        format!("Play ends when {when}. {}", winning(rules, game))
    }
}

pub fn winning(rules: &PhaseRules, game: &Rules) -> String {
    let mut tie_breaks = rules.end.winner.iter().map(|tie_break| match tie_break {
        TieBreak::MostPoints => "most points",
        TieBreak::FewestPoints => "fewest points",
        TieBreak::FewestCards => "fewest cards",
    });
    let side = if game.players.teams.is_some() { "team" } else { "player" };
    let first = tie_breaks.next().unwrap_or_default();
    let mut clauses = vec![format!("The {side} with {first} wins")];
    for tie_break in tie_breaks {
        clauses.push(format!("if level, the one with {tie_break}"));
    }
    format!("{}. Ties are shared.", clauses.join("; "))
}
