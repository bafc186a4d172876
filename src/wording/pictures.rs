//! The pictures that stand for players.

use crate::rules::MAX_PLAYERS;

/// Each picture, with the name by which the catalogs know it.
pub const PICTURES: [(&str, &str); MAX_PLAYERS] = [
    ("🐠", "fish"),
    ("🐙", "octopus"),
    ("🐢", "turtle"),
    ("🐳", "spouting-whale"),
    ("🦀", "crab"),
    ("🐬", "dolphin"),
    ("🐧", "penguin"),
    ("🐡", "pufferfish"),
    ("🦈", "shark"),
    ("🦑", "squid"),
    ("🦐", "shrimp"),
    ("🐊", "crocodile"),
    ("🦆", "duck"),
    ("🐚", "shell"),
    ("🦞", "lobster"),
    ("🐋", "blue-whale"),
];
