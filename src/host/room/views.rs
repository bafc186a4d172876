//! What a room sends to one device. All that it says of the game comes from that seat's `SeatView`.

use super::Room;
use super::person::{Control, Person};
use crate::game::Player;
use crate::host::refusal::{Refusal, Result};
use crate::host::wire::{
    self, Client, FORMAT, Guest, PageView, PlayerDrawing, PlayerEntry, Status, View, ViewRequest,
};
use crate::language::say;
use crate::seat::{Ending, Prompt, SeatView};
use crate::table::Table;
use crate::wording::{Narrator, PICTURES, Theme};

impl Room {
    pub fn view_as_json(&self, request: ViewRequest) -> Result<Vec<u8>> {
        let view = self.view(request)?;
        Ok(serde_json::to_vec(&view)
            .expect("a view has only text keys, and memory takes any write"))
    }

    pub(super) fn view(&self, request: ViewRequest) -> Result<View> {
        let owner = match request.token {
            Some(token) => Some(self.owner_of(token).ok_or(Refusal::WrongToken)?),
            None => None,
        };
        let mut view = View {
            format: FORMAT,
            revision: self.revision,
            status: self.status(),
            you: None,
            awaited: None,
            players: Vec::new(),
            hand: Vec::new(),
            news: Vec::new(),
            prompt: None,
            winners: Vec::new(),
            page: None,
        };
        let seat_view = if let Some(table) = &self.table {
            let seat = owner.and_then(|owner| self.people[owner].seat);
            let seat_view = self.seat_view(table, seat, request);
            self.describe_game(&mut view, table, &seat_view, request.client);
            Some(seat_view)
        } else {
            view.you = owner.map(Player::new);
            view.players =
                self.people.iter().map(|person| in_lobby(person, request.client)).collect();
            None
        };
        if request.client == Client::Page {
            view.page =
                Some(self.page_view(owner, seat_view.as_ref(), Theme::of_page(request.language)));
        }
        Ok(view)
    }

    /// With the news since a revision, or as much of that as the rules let it show.
    fn seat_view(&self, table: &Table, seat: Option<Player>, request: ViewRequest) -> SeatView {
        let ViewRequest { after, language, .. } = request;
        let since = after.map(|revision| self.cursor_at(revision)).unwrap_or_default();
        let view = table.view(seat, since, language);
        if view.rules.hides_history && since < table.last_move_of(seat) {
            return table.view(seat, table.last_move_of(seat), language);
        }
        view
    }

    fn describe_game(&self, view: &mut View, table: &Table, seen: &SeatView, client: Client) {
        view.you = seen.you;
        view.players = self.players(table, seen, client);
        view.hand = wire::hand(seen, client);
        view.news = wire::news(seen, client);
        if let Prompt::Over(Ending::Won(winners)) = &seen.prompt {
            view.winners.clone_from(winners);
        }
        if view.status == Status::Playing {
            view.awaited = table.awaited();
            view.prompt = seen.you.and_then(|you| wire::prompt(seen, table.prompt_id(you), client));
        }
    }

    fn players(&self, table: &Table, seen: &SeatView, client: Client) -> Vec<PlayerEntry> {
        let hands_won = table.summary().hands_won;
        // A latecomer's picture isn't in use yet, so that no bot's changes when someone joins.
        let is_in_use = |picture: &usize| {
            self.people.iter().any(|person| person.seat.is_some() && person.picture == *picture)
        };
        let mut spare_pictures = (0..PICTURES.len()).rev().filter(|picture| !is_in_use(picture));

        let mut entries = Vec::new();
        for seat in seen.seats() {
            let player = seen.player(seat);
            let person = self.person_in(seat);
            let picture = person.map(|person| person.picture).or_else(|| spare_pictures.next());
            let drawing = || PlayerDrawing {
                is_away: person.is_some_and(Person::is_away),
                hands_won: hands_won[seat.index()],
                ..PlayerDrawing::of(seen, seat, picture.unwrap_or_default())
            };
            entries.push(PlayerEntry {
                name: player.name.clone(),
                cards: player.hand.len(),
                points: player.points,
                bot: person.is_none_or(|person| person.control != Control::Person),
                drawing: client.if_page(drawing),
            });
        }
        entries
    }

    fn page_view(&self, owner: Option<usize>, seen: Option<&SeatView>, theme: Theme) -> PageView {
        let is_latecomer = |person: &&Person| self.table.is_some() && person.seat.is_none();
        let guest = |person: &Person| Guest { name: person.name.clone(), picture: person.picture };
        PageView {
            has_joined: owner.is_some(),
            has_room: self.has_room(),
            taken_pictures: self.members().map(|person| person.picture).collect(),
            latecomers: self.members().filter(is_latecomer).map(guest).collect(),
            deal: self.table.as_ref().map_or(0, |table| table.summary().hand),
            headline: self.headline(owner.is_some(), seen, theme),
            piles: seen.map(wire::piles).unwrap_or_default(),
            lines: seen.map(|view| Narrator { view, theme }.table_lines()).unwrap_or_default(),
            replying: self.replying.iter().collect(),
            offers_stand_in: owner.is_some() && self.awaited_and_gone().is_some(),
            pace: self.shared.settings.pace,
        }
    }

    /// How things stand, in a few words.
    fn headline(&self, has_joined: bool, seen: Option<&SeatView>, theme: Theme) -> String {
        if self.has_failed {
            return say!(theme, "headline-fault");
        }
        let (Some(table), Some(seen)) = (&self.table, seen) else {
            return if has_joined {
                say!(theme, "headline-deal")
            } else {
                say!(theme, "headline-lobby")
            };
        };
        let narrator = Narrator { view: seen, theme };
        if let Prompt::Over(ending) = &seen.prompt {
            return narrator.ending(ending);
        }
        let awaited = table.awaited().unwrap_or(seen.turn);
        let about = narrator.about(awaited);
        let person = self.person_in(awaited).filter(|person| person.control == Control::Person);
        if seen.you == Some(awaited) && person.is_none() {
            say!(theme, "headline-bot")
        } else if seen.you == Some(awaited) {
            say!(about, "headline-turn")
        } else if person.is_some_and(Person::is_away) {
            say!(about, "headline-away")
        } else if awaited == seen.turn {
            say!(about, "headline-turn")
        } else {
            say!(about, "headline-waiting")
        }
    }
}

fn in_lobby(person: &Person, client: Client) -> PlayerEntry {
    let drawing = || PlayerDrawing {
        picture: person.picture,
        is_away: person.is_away(),
        ..PlayerDrawing::default()
    };
    PlayerEntry {
        name: person.name.clone(),
        cards: 0,
        points: 0,
        bot: person.control != Control::Person,
        drawing: client.if_page(drawing),
    }
}
