//! `gofish host`, over HTTP. Its pages are tested in `tests/browser/`.

pub mod client;
mod command;
mod languages;
mod limits;
mod orders;
mod protocol;
mod quizzes;
mod resume;
mod secrets;
