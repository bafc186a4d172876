//! Gathering a ruleset's layers in order: what it extends, itself, each `--with`, each `--set`.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::deck_file::DeckFiles;
use super::document::{Document, Layer, Reader};
use super::file_source::{self, FileKind, FileSource};
use super::files::{self, Files};
use super::selection::Selection;
use super::shipped::{DEFAULT, SHIPPED, Shipped};
use super::{own, parse};
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Source};
use crate::rules::node::{Mention, Node};
use crate::rules::{Key, Rules, Section, deck_path};
use crate::sheet::Format;
use crate::text::{self, quote};

const MAX_LAYERS: usize = 32;

/// A layer, with its name and what brought it in.
pub struct NamedLayer {
    /// That of its ruleset or variation, by which others may declare a conflict with it.
    pub name: Option<String>,
    pub layer: Layer,
    pub mention: Place,
}

/// A file that is in the stack.
#[derive(Debug)]
pub struct ParsedFile {
    pub path: String,
    id: String,
    pub source: Arc<Source>,
    pub document: Document,
}

pub struct Stack<'a> {
    file_source: FileSource<'a>,
    /// Files that needn't be read again. They are left out of `files`.
    known: &'a [Arc<ParsedFile>],
    pub reader: Reader,
    pub layers: Vec<NamedLayer>,
    /// The position of the first layer that isn't inherited.
    pub own_layer: usize,
    /// The file that was selected, unless it is a script or can't be read.
    pub root: Option<Arc<ParsedFile>>,
    /// Its path, whatever it is.
    pub root_path: String,
    pub opened: Vec<Arc<ParsedFile>>,
    pub scripts: Vec<Arc<Source>>,
    pub files: Files,
    pub deck_files: DeckFiles,
    /// The file that the last `deck.cards` names, by its path from the current folder.
    deck: Option<Mention>,
    /// The ids of the files, and the names of the variations, that are in already.
    seen: HashSet<String>,
    /// The chain of `extends` that is being followed: each file's id and path.
    extending: Vec<(String, String)>,
    is_full: bool,
}

impl<'a> Stack<'a> {
    pub fn gather(
        selection: &Selection,
        file_source: FileSource<'a>,
        known: &'a [Arc<ParsedFile>],
    ) -> Self {
        let mut stack = Self {
            file_source,
            known,
            reader: Reader::default(),
            layers: Vec::new(),
            own_layer: 0,
            root: None,
            root_path: String::new(),
            opened: Vec::new(),
            scripts: Vec::new(),
            files: Files::default(),
            deck_files: DeckFiles::default(),
            deck: None,
            seen: HashSet::new(),
            extending: Vec::new(),
            is_full: false,
        };
        let argument = |flag, text: &String| Mention {
            text: text.clone(),
            place: Place::argument(flag, text),
        };
        let root = stack.found(&argument("", &selection.ruleset), "");
        stack.root_path.clone_from(&root.text);
        if FileKind::of(&root.text) == Some(FileKind::Script) {
            stack.add_default(&root.place);
            stack.add_lone_script(&root);
        } else {
            stack.root = stack.add_ruleset(&root, "");
            if stack.root.is_none() {
                return stack;
            }
        }
        stack.own_layer = stack.layers.len().saturating_sub(1);
        selection.with.iter().for_each(|name| stack.add_with(&argument("--with", name)));
        stack.add_settings(&selection.set);
        stack.check_conflicts();
        stack
    }

    /// The cards, if they are in a file that can be read under these rules.
    pub fn read_deck(&mut self, rules: &Rules) -> Option<Node> {
        let path = self
            .deck
            .as_ref()
            .filter(|_| self.reader.invalid_keys.is_disjoint(Section::Deck.keys()))?;
        let read =
            self.deck_files.cards(path, (rules, &self.scripts), self.file_source, &mut self.files);
        let Some((cards, warnings)) = self.reader.problems.keep(read) else {
            self.reader.invalid_keys |= Key::DeckCards;
            return None;
        };
        self.reader.problems.extend(warnings);
        Some(cards)
    }

    /// `referrer` is the path of the file in which the layer is written.
    fn find_deck(&mut self, layer: &Layer, referrer: &str) {
        for (_, cards) in layer.settings.iter().filter(|(key, _)| *key == Key::DeckCards) {
            self.deck = deck_path(cards)
                .map(|path| Mention { text: files::beside(referrer, &path.text), ..path });
        }
    }

    fn fail(&mut self, problem: Diagnostic) {
        self.reader.problems.push(problem);
        self.reader.doubt_everything();
    }

    fn add_default(&mut self, place: &Place) {
        self.add_file(&file_source::shipped_path(DEFAULT), place);
    }

    /// A name of one of the user's own files as its path, and anything else as it is.
    fn found(&self, name: &Mention, referrer: &str) -> Mention {
        let is_shipped = Shipped::named(&name.text).is_some();
        let path = (!is_shipped).then(|| own::find(&name.text, referrer, self.file_source));
        Mention { text: path.flatten().unwrap_or_else(|| name.text.clone()), ..name.clone() }
    }

    fn add_parent(&mut self, name: &Mention, referrer: &str) {
        let found = self.found(name, referrer);
        if Path::new(&name.text).extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")) {
            // Any text at all reads as a list, so a ruleset must say that it means a deck.
            let message = format!("can't extend {}: it is not a `.toml` file", quote(&name.text));
            let problem = Diagnostic::new(Code::UnreadableFile, message).at(&name.place);
            self.fail(problem.help("to play with its words, name it in `deck.cards`"));
        } else if found.text == name.text {
            self.add_ruleset(name, referrer);
        } else if FileKind::of(&found.text) == Some(FileKind::Script) {
            self.add_default(&name.place);
            self.add_lone_script(&found);
        } else {
            self.add_file(&found.text, &name.place);
        }
    }

    /// A shipped ruleset, or a path beside `referrer`.
    fn add_ruleset(&mut self, name: &Mention, referrer: &str) -> Option<Arc<ParsedFile>> {
        let is_path = own::is_path(&name.text);
        if is_path && referrer.is_empty() {
            self.add_file(&name.text, &name.place)
        } else if is_path {
            self.add_file(&files::beside(referrer, &name.text), &name.place)
        } else if Shipped::named(&name.text).is_some() {
            self.add_file(&file_source::shipped_path(&name.text), &name.place)
        } else {
            let help = self.advise(&name.text, "rulesets", Shipped::names().collect());
            self.fail(unknown("ruleset", name).help(help));
            None
        }
    }

    fn advise(&self, name: &str, kind: &str, known: Vec<&str>) -> String {
        let folders = match self.file_source {
            FileSource::Disk(folder) => [Some(folder.join(".")), own::config_folder()],
            FileSource::Saved(_) => [None, None],
        };
        let names = folders.iter().flatten().flat_map(|folder| own::names_in(folder));
        match text::nearest(name, names) {
            Some(own) if text::nearest(name, &known).is_none() => {
                format!("did you mean {}?", quote(own))
            }
            _ => text::suggest(name, kind, known),
        }
    }

    fn read(&mut self, path: &str, kind: FileKind, place: &Place) -> Option<(String, Arc<Source>)> {
        let copied =
            self.file_source.read(path, kind, place).map_err(|problem| self.fail(problem)).ok()?;
        let read = (copied.id.clone(), file_source::source(path, &copied));
        self.files.insert(path, copied);
        Some(read)
    }

    /// Adds those of a file's layers that aren't in yet.
    fn add_file(&mut self, path: &str, place: &Place) -> Option<Arc<ParsedFile>> {
        let known = self.known.iter().find(|file| file.path == path);
        let (id, source) = match known {
            Some(file) => (file.id.clone(), Arc::clone(&file.source)),
            None if Format::of(path).is_some() => {
                let read = self.deck_files.ruleset(path, place, self.file_source, &mut self.files);
                let read = self.reader.problems.keep(read);
                read.or_else(|| {
                    self.reader.doubt_everything();
                    None
                })?
            }
            None => self.read(path, FileKind::Ruleset, place)?,
        };
        if let Some(start) = self.extending.iter().position(|(other, _)| *other == id) {
            let chain = self.extending[start..].iter().map(|(_, path)| path.as_str());
            let chain: Vec<&str> = chain.chain([path]).collect();
            let problem = Diagnostic::new(Code::ExtendsCycle, "this ruleset extends itself");
            let help = "make one of them extend something else";
            self.fail(problem.at(place).note(chain.join(" extends ")).help(help));
            return None;
        }
        if !self.seen.insert(id.clone()) || !self.has_room(place) {
            return None;
        }
        let parse = || {
            let entries = self.reader.problems.keep(parse::file(&source))?;
            let document = self.reader.document(&entries)?;
            Some(Arc::new(ParsedFile { path: path.to_owned(), id: id.clone(), source, document }))
        };
        let Some(opened) = known.cloned().or_else(parse) else {
            self.reader.doubt_everything();
            return None;
        };
        let document = &opened.document;

        self.extending.push((id, path.to_owned()));
        if let Some(parent) = &document.extends {
            self.add_parent(parent, path);
        }
        // The default is beneath everything, even where what was to be extended is missing.
        if self.layers.is_empty() && path != file_source::shipped_path(DEFAULT) {
            let chain = std::mem::take(&mut self.extending);
            self.add_default(place);
            self.extending = chain;
        }
        self.extending.pop();

        let name = document.name.clone().unwrap_or_else(|| stem(path));
        self.push(Some(name), document.layer.clone(), path, place);
        self.opened.push(Arc::clone(&opened));
        Some(opened)
    }

    fn has_room(&mut self, place: &Place) -> bool {
        let has_room = self.layers.len() + self.extending.len() < MAX_LAYERS;
        if !has_room && !std::mem::replace(&mut self.is_full, true) {
            let message = format!("this ruleset is over the limit of {MAX_LAYERS} layers");
            let problem = Diagnostic::new(Code::OverLimit, message).at(place).blaming(Blame::File);
            self.fail(problem.help("merge some of the files into one"));
        }
        has_room
    }

    /// `path` is that of the file in which the layer is written.
    fn push(&mut self, name: Option<String>, layer: Layer, path: &str, mention: &Place) {
        if !self.has_room(mention) {
            return;
        }
        if let Some(script) = &layer.script {
            let path = if path.is_empty() {
                script.text.clone()
            } else {
                files::beside(path, &script.text)
            };
            if let Some((id, source)) = self.read(&path, FileKind::Script, &script.place)
                && self.seen.insert(id)
            {
                self.scripts.push(source);
            }
        }
        self.find_deck(&layer, path);
        self.scripts.extend(layer.inline_scripts.iter().cloned());
        self.layers.push(NamedLayer { name, layer, mention: mention.clone() });
    }

    fn add_lone_script(&mut self, script: &Mention) {
        let layer = Layer { script: Some(script.clone()), ..Layer::default() };
        self.push(Some(stem(&script.text)), layer, "", &script.place);
    }

    fn add_with(&mut self, name: &Mention) {
        let files = self.opened.clone();
        let variations = || {
            files.iter().flat_map(|file| file.document.variations.iter().map(move |it| (file, it)))
        };
        let mut matching =
            variations().filter(|(_, (known, _))| text::same(known, &name.text)).peekable();
        let found = self.found(name, "");
        if matching.peek().is_some() {
            if self.seen.insert(format!("variation {}", text::fold(&name.text))) {
                for (file, (known, layer)) in matching {
                    self.push(Some(known.clone()), layer.clone(), &file.path, &name.place);
                }
            }
        } else if FileKind::of(&found.text) == Some(FileKind::Script) {
            self.add_lone_script(&found);
        } else if own::is_path(&found.text) || Shipped::named(&name.text).is_some() {
            self.add_ruleset(&found, "");
        } else {
            let mut known: Vec<&str> = Shipped::names().collect();
            known.splice(..0, variations().map(|(_, (name, _))| name.as_str()));
            let heading = format!("[variations.{}]", text::fold(&name.text));
            let help = match SHIPPED.iter().find(|shipped| shipped.toml.contains(&heading)) {
                Some(owner) => format!("it is a variation of `{}`", owner.name),
                None => self.advise(&name.text, "choices", known),
            };
            self.fail(unknown("variation or ruleset", name).help(help));
        }
    }

    /// However many there are, they don't count toward the limit on layers.
    fn add_settings(&mut self, settings: &[String]) {
        for setting in settings {
            let place = Place::argument("--set", setting);
            let entries = self.reader.problems.keep(parse::assignment(setting, &place));
            let Some(document) = entries.and_then(|entries| self.reader.document(&entries)) else {
                continue;
            };
            let Document { name, extends, layer, variations, tests } = document;
            if name.is_some()
                || extends.is_some()
                || layer.has_script()
                || tests.is_some()
                || !variations.is_empty()
            {
                let problem =
                    Diagnostic::new(Code::UnknownKey, "`--set` changes only rules and params");
                self.fail(problem.at(&place).help("use `--with` to add a ruleset or a script"));
            }
            self.find_deck(&layer, "");
            self.layers.push(NamedLayer { name: None, layer, mention: place });
        }
    }

    fn check_conflicts(&mut self) {
        for (at, stacked) in self.layers.iter().enumerate() {
            for conflict in &stacked.layer.conflicts {
                let is_it = |other: &NamedLayer| {
                    other.name.as_ref().is_some_and(|it| text::same(it, &conflict.text))
                };
                let others = self.layers.iter().enumerate();
                let Some((other_at, _)) =
                    others.filter(|(other, _)| *other != at).find(|(_, it)| is_it(it))
                else {
                    continue;
                };
                let [name, other] =
                    [stacked.name.as_deref().unwrap_or("--set"), &conflict.text].map(quote);
                let problem =
                    Diagnostic::new(Code::Conflict, format!("{name} conflicts with {other}"));
                // What came in last is at fault, unless the files themselves brought both in.
                let (first, last) = (at.min(other_at), at.max(other_at));
                let problem = if last > self.own_layer {
                    problem.at(&self.layers[last].mention).and(&conflict.place, "declared here")
                } else {
                    problem.at(&conflict.place).and(&self.layers[first].mention, "brought in here")
                };
                self.reader.problems.push(problem.help("leave one of them out"));
            }
        }
    }
}

fn unknown(kind: &str, name: &Mention) -> Diagnostic {
    Diagnostic::new(Code::UnknownRuleset, format!("there is no {kind} {}", quote(&name.text)))
        .at(&name.place)
}

pub fn stem(path: &str) -> String {
    text::printable(
        &Path::new(&path.replace('\\', "/")).file_stem().unwrap_or_default().to_string_lossy(),
    )
}
