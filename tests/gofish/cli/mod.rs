//! The commands around a game, the files that they read, and the docs' transcripts of them.

mod authoring;
mod check;
mod command_line;
mod docs;
mod files;
mod own_rulesets;
mod rules;
mod simulate;
mod tuning;
mod watch;
