//! One-line answers to short questions, which someone who can't see the table needs most.

use std::io;

use super::command::{Command, Query};
use super::phrases::{Phrases, bare_words};
use super::screen::Screen;
use crate::language::{Speaker, say};
use crate::parse::Counted;
use crate::seat::Prompt;
use crate::wording::Narrator;

pub fn answer(query: &Query, screen: &Screen) -> io::Result<()> {
    let view = screen.view();
    let narrator = screen.narrator(&view);
    let answer = match query {
        Query::Score => score(narrator),
        Query::Pond => pond(narrator),
        Query::Repeat => last_move(screen),
        Query::WhoseTurn => whose_turn(screen, narrator),
        Query::WhatNow => what_now(screen, narrator),
        Query::HowMany(words) => how_many(screen, narrator, words),
    };
    screen.console.say(&answer)
}

fn score(narrator: Narrator) -> String {
    let points: Vec<i64> = narrator.view.players.iter().map(|player| player.points).collect();
    say!(narrator, "score-line", scores = narrator.scores(&points))
}

fn pond(narrator: Narrator) -> String {
    match &narrator.view.pond {
        Some(pond) if pond.cards.len() > 0 => {
            let cards = narrator.count_cards(pond.cards.len());
            say!(narrator, "pond-size", pond = &pond.name, cards = cards)
        }
        _ => say!(narrator, "pond-none"),
    }
}

fn last_move(screen: &Screen) -> String {
    let view = screen.keyboard.history(screen.table);
    let narrator = screen.narrator(&view);
    narrator.story().pop().unwrap_or_else(|| say!(narrator, "nothing-yet"))
}

fn whose_turn(screen: &Screen, narrator: Narrator) -> String {
    if screen.table.is_over() {
        say!(narrator, "game-is-over", game = narrator.hand_or_match())
    } else {
        say!(narrator.about(narrator.view.turn), "turn-of")
    }
}

fn what_now(screen: &Screen, narrator: Narrator) -> String {
    let mut sentences = narrator.offers();
    match narrator.view.prompt {
        Prompt::Turn { .. } => sentences.insert(0, narrator.how_to_move()),
        Prompt::Question(_) => {}
        _ => return whose_turn(screen, narrator),
    }
    sentences.push(say!(narrator, "tip-stuck"));
    sentences.join("\n")
}

fn how_many(screen: &Screen, narrator: Narrator, words: &[String]) -> String {
    let phrases = Phrases::of(narrator.view.language);
    let mut words = words.to_vec();
    words.retain(|word| !phrases.how_many_filler.contains(word));
    let pond_words =
        narrator.view.pond.as_ref().map(|pond| bare_words(&pond.name)).unwrap_or_default();
    let book_words = bare_words(&narrator.view.rules.book.several);

    match screen.table.what_to_count(narrator.view.you, narrator.view.language, &words) {
        Some(Counted::Hand(player)) => {
            let cards = narrator.count_cards(narrator.view.player(player).hand.len());
            say!(narrator.about(player), "holds-cards", cards = cards)
        }
        Some(Counted::Held(cards)) if cards.is_empty() => say!(narrator, "holds-none"),
        Some(Counted::Held(cards)) => {
            let list = narrator.theme.card_items(&cards).join(" ");
            say!(narrator, "holds-these", count = cards.len(), list = list)
        }
        None => {
            let is_about = |query: Query, own_words: &[String]| {
                let is_command = |word| {
                    phrases
                        .find(word)
                        .is_some_and(|typed| typed.command == Command::Query(query.clone()))
                };
                words.chunks(1).any(|word| is_command(word) || own_words.contains(&word[0]))
            };
            if is_about(Query::Pond, &pond_words) {
                pond(narrator)
            } else if is_about(Query::Score, &book_words) {
                score(narrator)
            } else {
                say!(narrator, "holds-unclear")
            }
        }
    }
}
