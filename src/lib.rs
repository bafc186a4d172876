//! An interpreter for Go Fish and its variants.

mod bot;
mod card;
mod check;
mod diagnostic;
mod game;
mod phrase;
mod record;
mod rules;
mod ruleset;
mod script;
mod simulate;
mod text;
