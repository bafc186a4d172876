//! An interpreter for Go Fish and its variants.

mod card;
mod diagnostic;
mod rules;
mod text;
