//! What depends on time. These tell a room the time, so that none of them waits.

use std::net::Ipv4Addr;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot::{self, Receiver};

use super::Room;
use super::person::Control;
use super::polls::MAX_ONLOOKERS;
use crate::game::Seed;
use crate::host::refusal::{Refusal, Result};
use crate::host::secrets::Token;
use crate::host::wire::{Client, Join, ViewRequest};
use crate::host::{Links, Settings, Shared};
use crate::language::Language;
use crate::ruleset::{FileSource, Ruleset, Selection};
use crate::table::GameLog;

const PACE: Duration = Duration::from_secs(2);

/// A room in which Ann and Bob have been dealt the standard game, and one of them is to start.
struct Evening {
    room: Room,
    mover: Token,
    other: Token,
}

impl Evening {
    fn begin(change: impl FnOnce(&mut Settings)) -> Self {
        let selection = Selection::of("standard");
        let ruleset = Ruleset::load(&selection, FileSource::current_folder()).unwrap();
        let mut settings = Settings {
            selection,
            folder: String::new(),
            players: None,
            bots: Vec::new(),
            seed: Some(Seed(1)),
            pace: PACE.as_millis() as u16,
            kids: false,
            language: Language::ENGLISH,
            log: None,
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            url: None,
            links: Links::random(1),
            files: ruleset.files.clone(),
        };
        change(&mut settings);
        let shared = Arc::new(Shared::new(settings, ruleset, GameLog::default()).unwrap());
        let ruleset = Rc::new(shared.ruleset.clone());
        let mut room = Room::open(shared, ruleset, 1, None, Instant::now()).unwrap();
        let [ann, bob] = ["Ann", "Bob"]
            .map(|name| room.join(&Join { name: name.to_owned(), picture: None }).unwrap());
        room.deal_for(ann).unwrap();
        let mut evening = Self { room, mover: ann, other: bob };
        if evening.look(ann)["prompt"].is_null() {
            std::mem::swap(&mut evening.mover, &mut evening.other);
        }
        evening
    }

    fn wait(&mut self, time: Duration) {
        self.room.advance(self.room.now + time);
    }

    fn poll(&mut self, token: Option<Token>, after: Option<u64>) -> Receiver<Result<Vec<u8>>> {
        let (reply, view) = oneshot::channel();
        self.room.poll(
            ViewRequest {
                token,
                after,
                client: Client::Page,
                at_once: false,
                language: Language::ENGLISH,
            },
            reply,
        );
        self.room.answer_polls();
        view
    }

    fn look(&mut self, token: Token) -> Value {
        serde_json::from_slice(&self.poll(Some(token), None).try_recv().unwrap().unwrap()).unwrap()
    }

    /// The mover asks the other person for the first thing on offer.
    fn ask(&mut self) {
        let prompt = self.look(self.mover)["prompt"]["id"].take();
        let target = self.look(self.other)["you"].take();
        let act = json!({ "prompt": prompt, "pick": [0], "target": target });
        self.room
            .act(self.mover, &serde_json::from_value(act).unwrap(), Language::ENGLISH)
            .unwrap();
    }
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn a_poll_is_answered_after_25_seconds_and_its_sender_is_here_meanwhile() {
    let mut evening = Evening::begin(|_| {});
    let revision = Some(evening.room.revision);
    let mut polls = [evening.mover, evening.other].map(|token| evening.poll(Some(token), revision));
    evening.wait(seconds(24));
    assert!(polls[0].try_recv().is_err());

    evening.wait(seconds(1));
    let view: Value = serde_json::from_slice(&polls[0].try_recv().unwrap().unwrap()).unwrap();
    assert_eq!((view["revision"].as_u64(), &view["news"]), (revision, &json!([])));
}

#[test]
fn after_a_minute_a_bot_may_stand_in_until_the_player_is_back() {
    let mut evening = Evening::begin(|_| {});
    let Evening { mover, other, .. } = evening;
    let seat = evening.look(mover)["you"].as_u64().unwrap() as usize;

    evening.wait(seconds(59));
    let view = evening.look(other);
    assert!(view["headline"].as_str().unwrap().ends_with("who is away."));
    assert_eq!([&view["players"][seat]["isAway"], &view["offersStandIn"]], [true, false]);
    assert_eq!(evening.room.call_stand_in(other), Err(Refusal::NobodyIsGone));

    evening.wait(seconds(1));
    assert_eq!(evening.look(other)["offersStandIn"], true);
    evening.room.call_stand_in(other).unwrap();
    let news_before = evening.look(other)["news"].take();
    evening.wait(PACE);
    let view = evening.look(other);
    assert_ne!(view["news"], news_before);
    assert_eq!(view["players"][seat]["bot"], true);

    let player = &evening.look(mover)["players"][seat];
    assert_eq!([&player["bot"], &player["isAway"]], [false, false]);
}

#[test]
fn a_bot_moves_only_when_its_pause_is_over() {
    let mut evening = Evening::begin(|_| {});
    let mover = evening.room.owner_of(evening.mover).unwrap();
    evening.room.set_control(mover, Control::Bot);
    let revision = evening.room.revision;
    evening.wait(PACE / 2);
    assert_eq!(evening.room.revision, revision);
    evening.wait(PACE / 2);
    assert_eq!(evening.room.revision, revision + 1);
}

#[test]
fn a_child_who_is_asked_is_waited_for_until_they_tap_or_time_is_up() {
    for taps in [true, false] {
        let mut evening = Evening::begin(|settings| settings.kids = true);
        evening.ask();
        let view = evening.look(evening.other);
        assert_eq!(view["replying"], json!([view["you"]]));

        evening.room.reply(evening.mover).unwrap();
        evening.wait(seconds(3));
        assert_eq!(evening.look(evening.mover)["replying"], view["replying"]);
        if taps {
            evening.room.reply(evening.other).unwrap();
        } else {
            evening.wait(seconds(7));
        }
        assert_eq!(evening.look(evening.mover)["replying"], json!([]));
    }
}

#[test]
fn onlookers_cannot_crowd_out_a_player() {
    let mut evening = Evening::begin(|_| {});
    let revision = Some(evening.room.revision);
    let mut waiting: Vec<_> = (0..=MAX_ONLOOKERS).map(|_| evening.poll(None, revision)).collect();
    assert_eq!(waiting[MAX_ONLOOKERS].try_recv().unwrap(), Err(Refusal::TooManyWaiting));
    assert!(waiting[MAX_ONLOOKERS - 1].try_recv().is_err());
    assert!(evening.poll(Some(evening.mover), revision).try_recv().is_err());
}
