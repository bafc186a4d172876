//! House rules in Rhai: their hooks, their calls, their limits and their mistakes.

mod api;
mod bots;
mod hooks;
mod rhai;
mod sandbox;
mod slips;
mod stalls;
mod unreached;
