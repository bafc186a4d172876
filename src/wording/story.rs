//! Messages as sentences, and sentences as paragraphs.

use super::cards::{only_kind, shape};
use super::narrator::Narrator;
use crate::game::{Player, TransferReason};
use crate::language::{Speaker, say};
use crate::rules::AskTemplate;
use crate::seat::{Answer, BookNoun, Ending, LaidBook, Message, Wanted};
use crate::text;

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
    fn of(message: &Message, previous: Option<&Message>) -> Self {
        match message {
            // It tells what came of the move or the quiz, and a page shows one paragraph at a time.
            Message::Said { .. }
                if matches!(previous, Some(Message::Moved { .. } | Message::Quizzed { .. })) =>
            {
                Self::Joins
            }
            Message::Asked { .. } | Message::Moved { .. } | Message::Passed { .. } => Self::Starts,
            Message::Transfer { why: TransferReason::Deal, .. }
            | Message::Said { .. }
            | Message::Redealt { .. }
            | Message::Ended(_)
            | Message::Undone => Self::Alone,
            Message::PhaseStarted { .. } => Self::Ends,
            Message::Denied { .. }
            | Message::Unanswered
            | Message::Quizzed { .. }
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
            let placing = Placing::of(message, previous);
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
            Message::Unanswered => say!(self, "story-unanswered"),
            Message::Denied { player, ref words } => match previous {
                Some(Message::Asked { target: Some(_), .. }) => say!(self, "quoted", words = words),
                // With several targets, it matters who answers.
                _ => say!(self.about(player), "story-says", words = words),
            },
            Message::Transfer { ref from, ref to, ref cards, why } => {
                self.transfer(from, to, cards, why)
            }
            Message::Lucky { player, ref cards } => {
                let shows = say!(self.about(player), "story-show", cards = theme.cards(cards));
                [theme.bold(&say!(self, "story-lucky")), shows].join(" ")
            }
            Message::Laid { player, ref books, ref noun } => self.laying(player, books, noun),
            Message::Passed { player } => say!(self.about(player), "story-nothing-to-ask"),
            Message::Moved { player, ref label } => {
                say!(self.about(player), "story-move", label = label.trim_end_matches(['.', '!']))
            }
            Message::Chose { player, ref answer, .. } if self.is_you(player) => {
                self.answering(player, answer)
            }
            // Nobody saw another player's question being put.
            Message::Chose { player, ref question, ref answer } => {
                let question = say!(self, "quoted", words = self.spell_out(question));
                [question, self.answering(player, answer)].join(" ")
            }
            Message::Quizzed { player, ref question, ref reply, is_right } => {
                self.quizzing(player, question, reply, is_right)
            }
            Message::Shuffled { ref pile } => say!(self, "story-shuffle", pile = pile),
            Message::BookMoved { from, to, ref noun } => {
                say!(self.about(to).toward(from), "story-take-book", books = &noun.with_article)
            }
            Message::Scored { player, points: change } => {
                let points = self.count_points(change.unsigned_abs());
                if change < 0 {
                    say!(self.about(player), "story-lose", points = points)
                } else {
                    say!(self.about(player), "story-gain", points = points)
                }
            }
            Message::Revealed { holder: Some(player), ref cards } => {
                say!(self.about(player), "story-show", cards = theme.cards(cards))
            }
            Message::Revealed { holder: None, ref cards } => {
                say!(self, "story-nobody-holds", cards = theme.cards(cards))
            }
            Message::Said { to: Some(player), ref text } if !self.is_you(player) => {
                say!(self.about(player), "story-whisper", words = self.spell_out(text))
            }
            Message::Said { ref text, .. } => self.spell_out(text),
            Message::Retired { player } => self.is_out(player),
            Message::Redealt { finished_deal, dealer, ref points } => [
                theme.bold(&say!(self, "story-deal-over", deal = finished_deal)),
                say!(
                    self,
                    "story-points-so-far",
                    noun = text::capitalize(&self.view.rules.point.several),
                    scores = self.scores(points)
                ),
                say!(self.about(dealer), "story-deals"),
            ]
            .join(" "),
            Message::PhaseStarted { ref name } => say!(self, "story-phase", phase = name),
            Message::Ended(ref ending) => theme.bold(&self.ending(ending)),
            Message::Undone => say!(self, "story-undone"),
        }
    }

    fn asking(
        self,
        player: Player,
        target: Option<Player>,
        wanted: &Wanted,
        template: Option<&AskTemplate>,
    ) -> String {
        let about = self.about(player);
        let Some(template) = template else {
            let wanted = self.theme.wanted(wanted);
            return match target {
                Some(target) => say!(about.toward(target), "story-ask", wanted = wanted),
                None => say!(about, "story-ask-everyone", wanted = wanted),
            };
        };
        let everyone = say!(self, "everyone");
        let name = target.map_or(everyone.as_str(), |target| self.view.name(target));
        let words = template.fill(name, &self.spell_out(&wanted.typed), &wanted.spoken_attributes);
        match target {
            Some(target) if !template.names_target() => {
                say!(about.toward(target), "story-ask-someone-aloud", words = words)
            }
            _ => say!(about, "story-ask-aloud", words = words),
        }
    }

    fn answering(self, player: Player, answer: &Answer) -> String {
        let words = match answer {
            Answer::Declined => return say!(self.about(player), "story-pass"),
            Answer::Picks(picks) => {
                picks.iter().map(|pick| self.choice(pick)).collect::<Vec<_>>().join(", ")
            }
            Answer::List(list) if list.is_empty() => say!(self, "answer-none"),
            Answer::List(list) => self.and(list.iter().map(|pick| self.choice(pick))),
        };
        say!(self.about(player), "story-answer", answer = with_stop(&words))
    }

    fn quizzing(self, player: Player, question: &str, reply: &str, is_right: bool) -> String {
        let mut sentences = Vec::new();
        if !self.is_you(player) {
            sentences.push(say!(self, "quoted", words = self.spell_out(question)));
        }
        let about = self.about(player);
        if reply.is_empty() {
            sentences.push(say!(about, "story-no-reply"));
        } else {
            sentences.push(say!(about, "story-answer", answer = with_stop(reply)));
            sentences.push(if is_right {
                say!(self, "story-right")
            } else {
                say!(self, "story-wrong")
            });
        }
        sentences.join(" ")
    }

    fn laying(self, player: Player, laid: &[LaidBook], noun: &BookNoun) -> String {
        let about = self.about(player);
        let books = self.theme.bold(&match laid {
            [_] => noun.with_article.clone(),
            _ => self.count_books(laid.len(), noun),
        });
        if let [LaidBook { cards, points: 1, .. }] = laid
            && let Some(card) = only_kind(cards).filter(|card| shape(card) == "noun")
        {
            return say!(about, "story-lay-alike", books = books, name = self.theme.card(card));
        }
        let describe = |book: &LaidBook| match book.points {
            1 => self.theme.book(&book.cards),
            points => format!("{} ({})", self.theme.book(&book.cards), self.count_points(points)),
        };
        let list = laid.iter().map(describe).collect::<Vec<_>>().join("; ");
        say!(about, "story-lay", books = books, list = list)
    }

    pub fn ending(self, ending: &Ending) -> String {
        let Ending::Won(winners) = ending else { return say!(self, "ending-stalled") };
        let names = self.names(winners);
        let who = if winners.iter().any(|winner| self.is_you(*winner)) { "you" } else { "other" };
        match winners[..] {
            [] if self.view.players.len() == 1 => say!(self.about(self.view.turn), "ending-lost"),
            [] if self.view.has_one_side() => say!(self, "ending-all-lose"),
            [] => say!(self, "ending-nobody"),
            [winner] => say!(self.about(winner), "ending-winner"),
            _ if self.view.has_one_side() => say!(self, "ending-all-win"),
            _ if self.view.teams.contains(winners) => {
                say!(self, "ending-team", names = names, who = who)
            }
            _ => say!(self, "ending-shared", names = names, who = who),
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
                sentences.push(say!(self.about(player), "story-laid", list = books.join("; ")));
            }
        }
        sentences
    }
}

/// The words with a period, unless they end with a mark of their own.
fn with_stop(words: &str) -> String {
    let has_stop = words.ends_with(['.', '!', '?', '…', '。', '！', '？']);
    format!("{words}{}", if has_stop { "" } else { "." })
}
