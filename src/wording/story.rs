//! Messages as sentences, and sentences as paragraphs.

use super::narrator::{Narrator, count_books};
use crate::game::{DrawReason, End, Player, TransferReason};
use crate::rules::AskTemplate;
use crate::seat::{Answer, BookNoun, Cards, Ending, LaidBook, Message, Place, Wanted};
use crate::text::{self, count};

const MOVES_RECALLED: usize = 10;

pub struct Sentence {
    pub text: String,
    pub starts_paragraph: bool,
}

/// Where a sentence goes among the paragraphs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    /// It starts a paragraph, which what comes of it joins.
    Starts,
    /// It joins the open paragraph, if there is one.
    Joins,
    /// It joins the open paragraph, and closes it.
    Ends,
    Alone,
}

impl Placing {
    fn of(message: &Message) -> Self {
        match message {
            Message::Asked { .. } | Message::Moved { .. } | Message::Passed { .. } => Self::Starts,
            Message::Transfer { why: TransferReason::Deal, .. }
            | Message::Said { .. }
            | Message::Redealt { .. }
            | Message::Ended(_)
            | Message::Undone => Self::Alone,
            Message::PhaseStarted { .. } => Self::Ends,
            Message::Denied { .. }
            | Message::Transfer { .. }
            | Message::Lucky { .. }
            | Message::Laid { .. }
            | Message::Chose { .. }
            | Message::Shuffled { .. }
            | Message::BookMoved { .. }
            | Message::Scored { .. }
            | Message::Revealed { .. }
            | Message::Retired { .. } => Self::Joins,
        }
    }
}

impl Narrator<'_> {
    /// The view's news: a paragraph for each move and all that came of it.
    pub fn story(self) -> Vec<String> {
        let mut paragraphs: Vec<String> = Vec::new();
        for sentence in self.sentences() {
            match paragraphs.last_mut() {
                Some(paragraph) if !sentence.starts_paragraph => {
                    paragraph.extend([" ", &sentence.text]);
                }
                _ => paragraphs.push(sentence.text),
            }
        }
        paragraphs
    }

    /// The words for each message of the view's news.
    pub fn sentences(self) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        let mut is_open = false;
        let mut previous = None;
        for message in &self.view.news {
            let placing = Placing::of(message);
            let joins = is_open && matches!(placing, Placing::Joins | Placing::Ends);
            sentences.push(Sentence {
                text: self.sentence(message, previous),
                starts_paragraph: !joins,
            });
            is_open = match placing {
                Placing::Starts => true,
                // Books that are laid as the cards are dealt get a line for each player.
                Placing::Joins => is_open || !matches!(message, Message::Laid { .. }),
                Placing::Ends | Placing::Alone => false,
            };
            previous = Some(message);
        }
        sentences
    }

    fn sentence(self, message: &Message, previous: Option<&Message>) -> String {
        let theme = self.theme;
        match *message {
            Message::Asked { player, target, ref wanted, ref template } => {
                self.asking(player, target, wanted, template.as_ref())
            }
            Message::Denied { player, ref words } => match previous {
                Some(Message::Asked { target: Some(_), .. }) => format!("\"{words}\""),
                // With several targets, it matters who answers.
                _ => format!("{} \"{words}\"", self.subject_verb(player, "say")),
            },
            Message::Transfer { ref from, ref to, ref cards, why } => {
                self.transfer(from, to, cards, why)
            }
            Message::Lucky { player, ref cards } => {
                let shows = self.subject_verb(player, "show");
                format!("{} {shows} {}.", theme.bold("A lucky draw!"), theme.cards(cards))
            }
            Message::Laid { player, ref books, ref noun } => self.laying(player, books, noun),
            Message::Passed { player } => {
                format!("{} nothing to ask for.", self.subject_verb(player, "have"))
            }
            Message::Moved { player, ref label } => {
                format!("{}: {}", self.subject_verb(player, "choose"), with_stop(label))
            }
            Message::Chose { player, ref answer, .. } if self.is_you(player) => {
                self.answering(player, answer)
            }
            // Nobody saw another player's question being put.
            Message::Chose { player, ref question, ref answer } => {
                format!("\"{question}\" {}", self.answering(player, answer))
            }
            Message::Shuffled { ref pile } => format!("The cards in the {pile} are shuffled."),
            Message::BookMoved { from, to, ref noun } => {
                let takes = self.subject_verb(to, "take");
                format!("{takes} {} from {}.", count_books(1, noun), self.whom(from))
            }
            Message::Scored { player, points } => {
                let gains = self.subject_verb(player, if points < 0 { "lose" } else { "gain" });
                format!("{gains} {}.", count(points.unsigned_abs(), "point"))
            }
            Message::Revealed { holder: Some(player), ref cards } => {
                format!("{} {}.", self.subject_verb(player, "show"), theme.cards(cards))
            }
            Message::Revealed { holder: None, ref cards } => {
                format!("Nobody holds {}.", theme.cards(cards))
            }
            Message::Said { to: Some(player), ref text } if !self.is_you(player) => {
                format!("To {}: {text}", self.view.name(player))
            }
            Message::Said { ref text, .. } => text.clone(),
            Message::Retired { player } => self.is_out(player),
            Message::Redealt { finished_deal, dealer, ref points } => {
                let over = theme.bold(&format!("Deal {finished_deal} is over."));
                let deals = self.subject_verb(dealer, "deal");
                format!("{over} Points so far: {}. {deals}.", self.match_score(points))
            }
            Message::PhaseStarted { ref name } => format!("The {name} phase begins."),
            Message::Ended(ref ending) => theme.bold(&self.ending(ending)),
            Message::Undone => "A move has been taken back since you last looked.".to_owned(),
        }
    }

    fn asking(
        self,
        player: Player,
        target: Option<Player>,
        wanted: &Wanted,
        template: Option<&AskTemplate>,
    ) -> String {
        let asks = self.subject_verb(player, "ask");
        let Some(template) = template else {
            return format!(
                "{asks} {} for {}.",
                self.whom_asked(target),
                self.theme.wanted(wanted)
            );
        };
        let name = target.map_or("Everyone", |target| self.view.name(target));
        let spoken = template.fill(name, &wanted.typed);
        match target {
            Some(target) if !template.names_target() => {
                format!("{asks} {}: \"{spoken}\"", self.whom(target))
            }
            _ => format!("{asks}: \"{spoken}\""),
        }
    }

    fn transfer(self, from: &Place, to: &Place, cards: &Cards, why: TransferReason) -> String {
        let what = self.theme.cards_or_count(cards);
        let giver = |verb| self.place_verb(from, verb);
        let taker = |verb| self.place_verb(to, verb);
        match why {
            TransferReason::Deal => self.dealing(to, cards),
            TransferReason::Answer => format!("{} {what}.", giver("hand over")),
            TransferReason::Draw(DrawReason::Refill) => format!("{} {what}.", taker("refill with")),
            TransferReason::Draw(_) => format!("{} {what}.", taker("draw")),
            TransferReason::Give => format!("{} {} {what}.", giver("give"), self.place(to)),
            TransferReason::Contribute => format!("{} {what}.", giver("put down")),
            TransferReason::AddToBook { owner } => {
                format!(
                    "{} {what} to {} {}.",
                    giver("add"),
                    self.whose(owner, from),
                    self.place(to)
                )
            }
            TransferReason::Take => format!("{} {what} from {}.", taker("take"), self.place(from)),
            TransferReason::Put(end) => self.putting(from, to, cards, end),
            TransferReason::PutBack => {
                format!("{} {what} back in {}.", giver("put"), self.place(to))
            }
            TransferReason::Discard => format!("{} {what}.", giver("discard")),
            TransferReason::TakeBack => {
                format!("{} {}.", taker("take back"), count(cards.len(), "card"))
            }
        }
    }

    /// "you", "Bob", "the pond", or for a book just its noun.
    fn place(self, place: &Place) -> String {
        match place {
            Place::Hand(player) => self.whom(*player).to_owned(),
            Place::Pond { name } | Place::Pile { name, .. } => format!("the {name}"),
            Place::Book { noun } => noun.clone(),
        }
    }

    fn place_verb(self, place: &Place, verb: &str) -> String {
        match place {
            Place::Hand(player) => self.subject_verb(*player, verb),
            _ => format!("{} {verb}s", text::capitalize(&self.place(place))),
        }
    }

    fn dealing(self, to: &Place, cards: &Cards) -> String {
        let what = match cards {
            Cards::Seen(cards) => self.theme.cards(cards),
            Cards::Unseen(number) => count(number, "card"),
        };
        match to {
            Place::Hand(player) if self.is_you(*player) => format!("You are dealt {what}."),
            _ => format!("{} is dealt {what}.", self.place(to)),
        }
    }

    fn putting(self, from: &Place, to: &Place, cards: &Cards, end: End) -> String {
        let what = self.theme.cards_or_count(cards);
        let on = if end == End::Top { "on" } else { "under" };
        if let Place::Hand(player) = from {
            return format!(
                "{} {what} {on} {}.",
                self.subject_verb(*player, "put"),
                self.place(to)
            );
        }
        // Where all of a pile is in sight, the table shows its order.
        let on = if from != to && matches!(to, Place::Pile { is_face_up: true, .. }) {
            "to"
        } else {
            on
        };
        let goes = if cards.len() == 1 { "goes" } else { "go" };
        format!("From {}, {what} {goes} {on} {}.", self.place(from), self.place(to))
    }

    /// "your", "Bob's", or in a sentence about the owner "their own".
    fn whose(self, owner: Player, subject: &Place) -> String {
        if self.is_you(owner) {
            "your".to_owned()
        } else if *subject == Place::Hand(owner) {
            "their own".to_owned()
        } else {
            format!("{}'s", self.view.name(owner))
        }
    }

    fn answering(self, player: Player, answer: &Answer) -> String {
        let words = match answer {
            Answer::Declined => return format!("{}.", self.subject_verb(player, "pass")),
            Answer::Picks(picks) => {
                picks.iter().map(|pick| self.choice(pick)).collect::<Vec<_>>().join(", ")
            }
            Answer::List(list) if list.is_empty() => "none".to_owned(),
            Answer::List(list) => text::and(list.iter().map(|pick| self.choice(pick))),
        };
        format!("{}: {}", self.subject_verb(player, "answer"), with_stop(&words))
    }

    fn laying(self, player: Player, books: &[LaidBook], noun: &BookNoun) -> String {
        let describe = |book: &LaidBook| match book.points {
            1 => self.theme.book(&book.cards),
            points => format!("{} ({})", self.theme.book(&book.cards), count(points, "point")),
        };
        let how_many = self.theme.bold(&count_books(books.len(), noun));
        let books: Vec<String> = books.iter().map(describe).collect();
        format!("{} {how_many}: {}.", self.subject_verb(player, "lay"), books.join("; "))
    }

    /// "you and Cy 4; Bob and Di 2", from each player's points.
    fn match_score(self, points: &[i64]) -> String {
        let score = |side: &[Player]| {
            let total: i128 = side.iter().map(|player| i128::from(points[player.index()])).sum();
            format!("{} {total}", self.all_of(side))
        };
        if self.view.teams.is_empty() {
            self.view.seats().map(|player| score(&[player])).collect::<Vec<_>>().join(", ")
        } else {
            self.view.teams.iter().map(|team| score(team)).collect::<Vec<_>>().join("; ")
        }
    }

    /// "you, Bob and Cy".
    pub fn all_of(self, players: &[Player]) -> String {
        text::and(players.iter().map(|player| self.whom(*player)))
    }

    pub fn ending(self, ending: &Ending) -> String {
        let Ending::Won(winners) = ending else {
            return "The game has stalled: it reached its limit of moves, and nobody wins."
                .to_owned();
        };
        match winners[..] {
            [] => "Game over: nobody wins.".to_owned(),
            [winner] if self.is_you(winner) => "Game over: you win!".to_owned(),
            [winner] => format!("Game over: {} wins!", self.view.name(winner)),
            _ if self.view.teams.contains(winners) => {
                format!("Game over: {} win as a team!", self.all_of(winners))
            }
            _ => format!("Game over: {} share the win!", self.all_of(winners)),
        }
    }

    /// What a hint recalls of the view's news, where the rules hide the history: all the books, and
    /// the last moves.
    pub fn recollection(self) -> Vec<String> {
        let story = self.story();
        let last_moves = &story[story.len().saturating_sub(MOVES_RECALLED)..];
        [&self.books_laid(), last_moves].concat()
    }

    /// The books that each player has laid, wherever they are now.
    fn books_laid(self) -> Vec<String> {
        let name = |book: &LaidBook| match &book.value {
            Some(value) => self.theme.wanted(value),
            None => self.theme.book(&book.cards),
        };
        let mut sentences = Vec::new();
        for player in self.view.seats() {
            let theirs = self.view.news.iter().flat_map(|message| match message {
                Message::Laid { player: owner, books, .. } if *owner == player => &books[..],
                _ => &[],
            });
            let books: Vec<String> = theirs.map(name).collect();
            if !books.is_empty() {
                sentences.push(format!(
                    "{} laid {}.",
                    text::capitalize(self.whom(player)),
                    books.join("; ")
                ));
            }
        }
        sentences
    }
}

/// The words with a full stop, unless they end with a mark of their own.
fn with_stop(words: &str) -> String {
    let has_stop = words.ends_with(['.', '!', '?', '…', '。', '！', '？']);
    format!("{words}{}", if has_stop { "" } else { "." })
}
