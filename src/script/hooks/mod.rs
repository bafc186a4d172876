//! Calling a script's hooks: what each is given, and how what it returns is checked.

mod advice;
pub mod memo;
pub mod play;
pub mod setup;
