//! House rules in Rhai: their hooks, their calls, their limits and their mistakes.

mod api;
mod ask_start;
mod bot_sense;
mod bots;
mod hooks;
mod one_side;
mod quizzes;
mod rhai;
mod sandbox;
mod slips;
mod stalls;
mod unreached;
