//! `gofish host`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::failure::{Failure, Result};
use super::options::{self, BotLevel, LanguageOption, OneRuleset};
use super::output;
use crate::check::Ready;
use crate::game::Seed;
use crate::host::{self, Addresses, Links, PublicUrl, QrCode, Server, Settings, Shared, Store};
use crate::language::{Speaker, say};
use crate::ruleset::{DEFAULT, FOR_KIDS, FileSource, Ruleset};
use crate::table::GameLog;
use crate::wording::{self, Theme};
use crate::{terminal, text};

/// A page takes about this long to show a move.
const DEFAULT_PACE: u16 = 2000;
const KIDS_PACE: u16 = 3500;

const JSON_FORMAT: u32 = 1;

#[derive(Debug, Args)]
pub struct Host {
    #[command(flatten)]
    rules: OneRuleset,

    /// How many play at a table, with bots in the empty seats [default: whoever has come]
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    /// One level for all the bots, or one for each [default: casual, or with --kids random]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    bots: Vec<BotLevel>,

    /// Deal the same game again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The pause before a bot's move, in milliseconds [default: 2000, or with --kids 3500]
    #[arg(long, value_name = "MS")]
    pace: Option<u16>,

    /// Large pictures and a voice, for children who can't read yet
    #[arg(long)]
    kids: bool,

    /// Add each finished hand to a file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    /// How many tables to serve, each with its own link
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(host::MAX_TABLES)))]
    tables: u16,

    /// The port to listen on; 0 is any [default: 7070, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// The address to listen on [default: every interface]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,

    /// The address that players use, behind a proxy or a tunnel
    #[arg(long, value_name = "URL", value_parser = PublicUrl::parse)]
    url: Option<PublicUrl>,

    /// Go on with the last host's tables, with the same port, links and seats
    #[arg(long)]
    #[arg(conflicts_with_all = ["ruleset", "with", "set", "players", "bots", "seed", "tables"])]
    #[arg(conflicts_with = "ListOptions")]
    resume: bool,

    /// Print the links as one line of JSON, and no code
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    language: LanguageOption,
}

impl Host {
    pub fn run(self) -> Result {
        let (store, mut settings, ruleset) = if self.resume {
            let (store, settings, ruleset) = resumed()?;
            (Some(store), settings, ruleset)
        } else {
            let (settings, ruleset) = self.new_game()?;
            (None, settings, ruleset)
        };
        self.apply_options(&mut settings)?;
        let log = match &settings.log {
            Some(path) => GameLog::to(output::open_log(path)?),
            None => GameLog::default(),
        };
        let listener = self.listen(&mut settings)?;
        if self.resume {
            // The deck's pictures are found from there. If it is gone, the cards do without them.
            std::env::set_current_dir(&settings.folder).ok();
        }
        let addresses = Addresses::of(settings.listen, settings.url.clone());
        let language = settings.language;
        let shared = Shared::new(settings, ruleset, log)?;
        let announcement = self.announcement(&shared, &addresses);
        let store = keep(&shared, store);
        let is_kept = store.is_some();
        let server = Server::open(shared, addresses.best, store).map_err(Failure::file)?;

        output::print(&announcement)?;
        server.run(listener).map_err(|error| Failure::file(format!("can't serve: {error}")))?;
        if is_kept {
            terminal::eprint(&format!("\n{}", say!(language, "host-kept")));
        }
        Ok(())
    }

    fn new_game(&self) -> Result<(Settings, Ruleset)> {
        let selection = self.rules.selection_or(if self.kids { FOR_KIDS } else { DEFAULT });
        let Ready { ruleset, .. } = options::ready(&selection, options::table_size(self.players))?;
        let bots = options::bots_or_default(&self.bots, self.kids);
        let settings = Settings {
            selection,
            folder: std::env::current_dir().unwrap_or_default().to_string_lossy().into_owned(),
            players: self.players,
            bots: bots.iter().map(|level| level.0).collect(),
            seed: self.seed.map(Seed),
            pace: if self.kids { KIDS_PACE } else { DEFAULT_PACE },
            kids: false,
            language: self.language.get(),
            log: None,
            listen: (Ipv4Addr::UNSPECIFIED, 0).into(),
            url: None,
            links: Links::random(self.tables.into()),
            files: ruleset.files.clone(),
        };
        Ok((settings, ruleset))
    }

    /// These may be given again with `--resume`, to change them.
    fn apply_options(&self, settings: &mut Settings) -> Result {
        settings.kids |= self.kids;
        settings.language = self.language.named().unwrap_or(settings.language);
        settings.pace = self.pace.unwrap_or(settings.pace);
        if let Some(url) = &self.url {
            settings.url = Some(url.clone());
        }
        if let Some(path) = &self.log {
            let path = std::path::absolute(path).map_err(|error| output::log_failure(path, &error));
            settings.log = Some(path?);
        }
        Ok(())
    }

    /// Notes in the settings which port it got.
    fn listen(&self, settings: &mut Settings) -> Result<TcpListener> {
        let address = self.bind.unwrap_or(settings.listen.ip());
        // Open pages must find a resumed host, so "any port" means the one that it had.
        let port = match self.port {
            None | Some(0) if self.resume => Some(settings.listen.port()),
            port => port,
        };
        let failure = |error| {
            let place =
                port.map_or(address.to_string(), |port| SocketAddr::new(address, port).to_string());
            Failure::file(format!(
                "can't listen on {place}: {error}; try another `--port` or `--bind`"
            ))
        };
        let listener = host::listen(address, port).map_err(failure)?;
        settings.listen = listener.local_addr().map_err(failure)?;
        Ok(listener)
    }

    fn announcement(&self, shared: &Shared, addresses: &Addresses) -> String {
        let Shared { settings, ruleset, .. } = shared;
        let Links { host, tables } = &settings.links;
        let host_link = addresses.best.link(host);
        let links: Vec<String> = tables.iter().map(|code| addresses.best.link(code)).collect();
        if self.json {
            return json!({ "format": JSON_FORMAT, "host": host_link, "tables": links })
                .to_string();
        }

        let language = settings.language;
        let title = wording::title(ruleset, Theme::plain(language));
        let mut paragraphs = Vec::new();
        if let [link] = &links[..] {
            paragraphs.push(say!(language, "host-ready", title = title, link = link) + "\n");
            paragraphs.push(QrCode::of(link).to_text());
        } else {
            let count = links.len();
            paragraphs
                .push(say!(language, "host-ready-tables", title = title, count = count) + "\n");
            for (number, link) in (1_usize..).zip(&links) {
                paragraphs
                    .push(format!("  {}: {link}", say!(language, "page-table", number = number)));
            }
        }
        paragraphs.push(format!("\n{}", say!(language, "host-seats", count = shared.capacity())));
        paragraphs.push(say!(language, "host-own-page", link = host_link));
        if !addresses.others.is_empty() {
            let links = language.or(addresses.others.iter().map(|url| url.link(&tables[0])));
            paragraphs.push(say!(language, "host-other-networks", links = links));
        }
        let advice = say!(language, "host-advice", port = settings.listen.port());
        paragraphs.push(text::wrap(&advice, terminal::width(), ""));
        paragraphs.join("\n")
    }
}

fn resumed() -> Result<(Store, Settings, Ruleset)> {
    let (store, settings) = Store::latest().map_err(Failure::file)?;
    let ruleset = Ruleset::load(&settings.selection, FileSource::Saved(&settings.files))?;
    Ok((store, settings, ruleset))
}

/// Writes the settings, in a new store unless there is one. A host that can't keep them still plays.
fn keep(shared: &Shared, store: Option<Store>) -> Option<Store> {
    let Some(store) = store else {
        return Store::create(&shared.settings).inspect_err(|error| shared.warn_unkept(error)).ok();
    };
    if let Err(error) = store.write(&shared.settings) {
        shared.warn_unkept(&error);
    }
    Some(store)
}
