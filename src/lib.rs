//! An interpreter for Go Fish and its variants.

mod bot;
mod card;
mod diagnostic;
mod game;
mod phrase;
mod rules;
mod ruleset;
mod script;
mod text;
