//! All that a host was started with, which `--resume` starts it with again.

use std::net::SocketAddr;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::address::PublicUrl;
use super::secrets::{Code, Token};
use crate::bot::Level;
use crate::game::Seed;
use crate::language::Language;
use crate::ruleset::{Files, Selection};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub selection: Selection,
    /// Where the selection's paths start from.
    pub folder: String,
    pub players: Option<usize>,
    /// The bots take these levels in turn.
    pub bots: Vec<Level>,
    pub seed: Option<Seed>,
    /// The pause before a bot's move, in milliseconds.
    pub pace: u16,
    pub kids: bool,
    /// That of the terminal, and of a browser that asks for none that there is.
    #[serde(default)]
    pub language: Language,
    pub log: Option<PathBuf>,
    pub listen: SocketAddr,
    pub url: Option<PublicUrl>,
    #[serde(flatten)]
    pub links: Links,
    pub files: Files,
}

/// What follows the address in each link.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Links {
    pub host: Token,
    pub tables: Vec<Code>,
}

impl Links {
    pub fn random(count: usize) -> Self {
        let mut tables = Vec::new();
        while tables.len() < count {
            let code = Code::random();
            if !tables.contains(&code) {
                tables.push(code);
            }
        }
        Self { host: Token::random(), tables }
    }
}
