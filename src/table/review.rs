//! The turning points of a finished hand, judged only by what each person had seen at the time.

use crate::bot::{Bot, Level, Reason};
use crate::card::CardSet;
use crate::game::{Ask, AwaitedSeat, Decision, Event, EventIndex, Game, Player};
use crate::record::RecordedGame;
use crate::text;
use crate::wording::{Narrator, Theme};

const MOST_POINTS: usize = 3;

/// From the least telling to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    WellRemembered,
    HopelessAsk,
    MissedHit,
    MissedBook,
}

struct TurningPoint {
    kind: Kind,
    /// The ask that it is about, so that one that was overlooked again and again is told once.
    about: Ask,
    /// Among that person's asks, from 1.
    number: usize,
    words: String,
}

/// Paragraphs, for each person in turn.
pub fn review(recorded: &RecordedGame, theme: Theme) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for person in recorded.people().iter() {
        let name = recorded.game.view(None).name(person);
        paragraphs.extend(recorded.is_shared().then(|| theme.bold(&format!("For {name}:"))));
        let points = turning_points(recorded, person, theme);
        let is_own_ask =
            |it: &Event| matches!(it, Event::Asked { player, .. } if *player == person);
        if !recorded.game.view(None).events_since(EventIndex::default()).any(is_own_ask) {
            paragraphs.push("You made no ask, and a review judges only asks.".to_owned());
        } else if points.iter().all(|it| it.kind == Kind::WellRemembered) {
            paragraphs.push("From what you could see, you missed no sure hit.".to_owned());
        }
        paragraphs.extend(points.iter().map(|it| format!("Your ask {}: {}", it.number, it.words)));
    }
    paragraphs
}

fn turning_points(recorded: &RecordedGame, person: Player, theme: Theme) -> Vec<TurningPoint> {
    let mut expert = Bot::new(Level::Expert, recorded.save().seed, person);
    let (mut points, mut number): (Vec<TurningPoint>, _) = (Vec::new(), 0);
    recorded.for_each_decision(|game, decision| {
        if let (Decision::Ask(ask), true) = (decision, game.awaited() == Some(person)) {
            number += 1;
            let judged = judge(game, *ask, &mut expert, theme);
            points.extend(judged.map(|(kind, about, words)| TurningPoint {
                kind,
                about,
                number,
                words,
            }));
        }
    });
    points.sort_by_key(|it| std::cmp::Reverse(it.kind));
    let mut told: Vec<TurningPoint> = Vec::new();
    for point in points {
        let is_news = |it: &TurningPoint| {
            it.about.value != point.about.value
                && (it.kind, point.kind) != (Kind::WellRemembered, Kind::WellRemembered)
        };
        if told.len() < MOST_POINTS && told.iter().all(is_news) {
            told.push(point);
        }
    }
    told.sort_by_key(|it| it.number);
    told
}

fn judge(game: &mut Game, ask: Ask, expert: &mut Bot, theme: Theme) -> Option<(Kind, Ask, String)> {
    let (mut after, event_index) = (game.clone(), game.view(None).event_index());
    after.decide(&Decision::Ask(ask)).ok()?;
    let is_hit =
        |event: &Event| matches!(event, Event::Answered { cards, .. } if !cards.is_empty());
    let has_hit = after.view(None).events_since(event_index).any(is_hit);

    // These only pick which of the things that were seen is still worth telling.
    let hands: Vec<CardSet> =
        after.view(None).players().map(|it| game.state().hand(it).clone()).collect();

    let mut options = AwaitedSeat::of(game)?;
    let is_advised = expert.ask(&mut options).ok()?.is_some_and(|(advised, _)| advised == ask);
    let appraisal = expert.appraise(&mut options).ok()?;
    let narrator = Narrator { view: options.view(), theme };
    let phase = narrator.view.phase();
    let asking = |ask: Ask| {
        format!(
            "{} for {}",
            ask.target.map_or("everyone", |it| narrator.whom(it)),
            narrator.value(phase, ask.value)
        )
    };
    let clue = |ask: Ask| {
        let mut holders = ask.targets(options.player(), narrator.view.setup().players);
        let clue = holders
            .find_map(|it| narrator.clue(it, &phase.wanted(ask.value).cards, &hands[it.index()]));
        clue.map(|clue| format!(" {}.", text::capitalize(&clue))).unwrap_or_default()
    };
    let own = appraisal.iter().find(|(it, _)| *it == ask)?.1;
    let sure =
        |wanted: Reason| appraisal.iter().find(|(_, reason)| *reason == wanted).map(|it| it.0);
    let (asked, book) = (format!("you asked {}", asking(ask)), &narrator.words().book);
    Some(match (sure(Reason::SureBook), sure(Reason::SureHit)) {
        _ if own == Reason::SureBook => (
            Kind::WellRemembered,
            ask,
            format!("{asked}, and made a {book}. Well remembered!{}", clue(ask)),
        ),
        _ if has_hit || is_advised => return None,
        (Some(better), _) => (
            Kind::MissedBook,
            better,
            format!(
                "{asked}, but asking {} was a sure hit that made a {book}.{}",
                asking(better),
                clue(better)
            ),
        ),
        (None, Some(better)) => (
            Kind::MissedHit,
            better,
            format!("{asked}, but asking {} was a sure hit.{}", asking(better), clue(better)),
        ),
        (None, None) => {
            let target = ask
                .target
                .filter(|it| expert.has_heard_denied(*it, &phase.wanted(ask.value).cards))?;
            let why = format!(
                "{} had already shown that they had none, and had got no card since",
                narrator.whom(target)
            );
            (Kind::HopelessAsk, ask, format!("{asked}, which couldn't hit. {why}."))
        }
    })
}
