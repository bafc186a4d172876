//! Gathering a ruleset's layers in order: what it extends, itself, each `--with`, each `--set`.
//!
//! A `referrer` is the path of the file in which a name is written.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::list_options;
use super::named_layer::{NamedLayer, conflicts};
use super::selection::Selection;
use super::unknown_name::{unknown_ruleset, unknown_with};
use crate::diagnostic::{Blame, Code, Diagnostic, Place, Source};
use crate::file::DeckFormat;
use crate::rules::node::{Mention, Node};
use crate::rules::{Key, Rules, Section, deck_path};
use crate::ruleset::format::{Document, DocumentReader, Layer, parse};
use crate::ruleset::load::{
    DEFAULT, DeckFiles, FileKind, FileSource, Files, LoadedFile, Shipped, beside, own,
    shipped_path, source_of, stem,
};
use crate::text::{self, quote};

const MAX_LAYERS: usize = 32;

/// The referrer of a name that is in no file, and so is looked for from the current folder.
const NO_REFERRER: &str = "";

/// A file that is in the stack.
#[derive(Debug)]
pub struct ParsedFile {
    pub path: String,
    pub loaded: LoadedFile,
    pub document: Document,
}

/// A file whose parent is being added.
struct Extending {
    id: String,
    path: String,
}

pub struct Stack<'a> {
    file_source: FileSource<'a>,
    /// Files that needn't be read again. They are left out of `files`.
    already_parsed: &'a [Arc<ParsedFile>],
    pub reader: DocumentReader,
    pub layers: Vec<NamedLayer>,
    /// The position of the first layer that isn't inherited.
    pub own_layer: usize,
    /// The file that was selected, unless it is a script or can't be read.
    pub root: Option<Arc<ParsedFile>>,
    /// The path of what was selected, whatever that is.
    pub root_path: String,
    pub parsed_files: Vec<Arc<ParsedFile>>,
    pub scripts: Vec<Arc<Source>>,
    pub files: Files,
    pub deck_files: DeckFiles,
    /// The file that the last `deck.cards` names, by its path from the current folder.
    deck_path: Option<Mention>,
    added_file_ids: HashSet<String>,
    /// Their folded names.
    added_variations: HashSet<String>,
    /// The chain of `extends` that is being followed.
    extending: Vec<Extending>,
    has_reported_limit: bool,
}

impl<'a> Stack<'a> {
    pub fn gather(
        selection: &Selection,
        file_source: FileSource<'a>,
        already_parsed: &'a [Arc<ParsedFile>],
    ) -> Self {
        let mut stack = Self {
            file_source,
            already_parsed,
            reader: DocumentReader::default(),
            layers: Vec::new(),
            own_layer: 0,
            root: None,
            root_path: String::new(),
            parsed_files: Vec::new(),
            scripts: Vec::new(),
            files: Files::default(),
            deck_files: DeckFiles::default(),
            deck_path: None,
            added_file_ids: HashSet::new(),
            added_variations: HashSet::new(),
            extending: Vec::new(),
            has_reported_limit: false,
        };
        stack.deck_files.corrections = list_options::corrections(selection);
        let root = stack.resolve(&argument("", &selection.ruleset), NO_REFERRER);
        stack.root_path.clone_from(&root.text);
        if is_script(&root) {
            stack.add_default(&root.place);
            stack.add_lone_script(&root);
        } else {
            stack.root = stack.add_ruleset(&root, NO_REFERRER);
            if stack.root.is_none() {
                return stack;
            }
        }
        stack.own_layer = stack.layers.len().saturating_sub(1);
        for name in &selection.with {
            stack.add_with(&argument("--with", name));
        }
        let has_guessed = stack.deck_files.has_guessed;
        let options =
            if has_guessed { Vec::new() } else { list_options::as_settings(&selection.list) };
        for setting in options.iter().chain(&selection.set) {
            stack.add_setting(setting);
        }
        let format = stack.deck_path.as_ref().and_then(|path| DeckFormat::of(&path.text));
        stack.reader.problems.extend(list_options::unused(&selection.list, has_guessed, format));
        stack.reader.problems.extend(conflicts(&stack.layers, stack.own_layer));
        stack
    }

    /// The cards, if they are in a file that can be read under these rules.
    pub fn read_deck(&mut self, rules: &Rules) -> Option<Node> {
        let path = self.deck_path.as_ref()?;
        if !self.reader.invalid_keys.is_disjoint(Section::Deck.keys()) {
            return None;
        }
        let read =
            self.deck_files.cards(path, rules, &self.scripts, self.file_source, &mut self.files);
        let Some((cards, warnings)) = self.reader.problems.ok_or_record(read) else {
            self.reader.invalid_keys |= Key::DeckCards;
            return None;
        };
        self.reader.problems.extend(warnings);
        Some(cards)
    }

    /// Reports a problem that has kept a whole layer out.
    fn fail(&mut self, problem: Diagnostic) {
        self.reader.problems.push(problem);
        self.reader.invalidate_all_keys();
    }

    /// Turns the name of one of the user's own files or folders into its path, and leaves anything else.
    fn resolve(&self, name: &Mention, referrer: &str) -> Mention {
        if !Shipped::reserves(&name.text)
            && let Some(path) = own::find(&name.text, referrer, self.file_source)
                .or_else(|| self.file_source.as_folder(&path_from(referrer, &name.text)))
        {
            return Mention { text: path, place: name.place.clone() };
        }
        name.clone()
    }

    fn add_default(&mut self, mention: &Place) {
        self.add_file(&shipped_path(DEFAULT), mention);
    }

    /// Adds what `extends` names.
    fn add_parent(&mut self, name: &Mention, referrer: &str) {
        let extension = Path::new(&name.text).extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("txt") {
            // Any text at all reads as a list, so a ruleset must say that it means a deck.
            let message = format!("can't extend {}: it is not a `.toml` file", quote(&name.text));
            let problem = Diagnostic::new(Code::UnreadableFile, message).at(&name.place);
            self.fail(problem.help("to play with its words, name it in `deck.cards`"));
            return;
        }
        let resolved = self.resolve(name, referrer);
        if resolved.text == name.text {
            self.add_ruleset(name, referrer);
        } else if is_script(&resolved) {
            self.add_default(&name.place);
            self.add_lone_script(&resolved);
        } else {
            self.add_file(&resolved.text, &name.place);
        }
    }

    /// Adds a shipped ruleset, or the file at a path.
    fn add_ruleset(&mut self, name: &Mention, referrer: &str) -> Option<Arc<ParsedFile>> {
        if own::is_path(&name.text) {
            self.add_file(&path_from(referrer, &name.text), &name.place)
        } else if Shipped::named(&name.text).is_some() {
            self.add_file(&shipped_path(&name.text), &name.place)
        } else {
            self.fail(unknown_ruleset(name, self.file_source));
            None
        }
    }

    /// Adds a file and what it extends, unless it is in already.
    fn add_file(&mut self, path: &str, mention: &Place) -> Option<Arc<ParsedFile>> {
        let already_parsed = self.already_parsed.iter().find(|file| file.path == path);
        let loaded = match already_parsed {
            Some(file) => {
                self.deck_files.has_guessed |= DeckFormat::of(path).is_some();
                file.loaded.clone()
            }
            None => self.load_ruleset(path, mention)?,
        };
        if let Some(cycle) = self.extends_cycle(&loaded.id, path) {
            self.fail(cycle.at(mention));
            return None;
        }
        let is_new = self.added_file_ids.insert(loaded.id.clone());
        if !is_new || !self.check_room(mention) {
            return None;
        }
        let file = match already_parsed {
            Some(file) => Arc::clone(file),
            None => self.parse(path, loaded)?,
        };

        self.add_inherited(&file, mention);
        let name = file.document.name.clone().unwrap_or_else(|| stem(path));
        self.add_layer(name, file.document.layer.clone(), path, mention);
        self.parsed_files.push(Arc::clone(&file));
        Some(file)
    }

    /// Adds the layers that belong beneath a file's own.
    fn add_inherited(&mut self, file: &ParsedFile, mention: &Place) {
        self.extending.push(Extending { id: file.loaded.id.clone(), path: file.path.clone() });
        if let Some(parent) = &file.document.extends {
            self.add_parent(parent, &file.path);
        }
        // The default is beneath everything, even where what was to be extended is missing. The
        // chain is set aside, so that the default gets in even if the chain is over the limit.
        if self.layers.is_empty() && file.path != shipped_path(DEFAULT) {
            let chain = std::mem::take(&mut self.extending);
            self.add_default(mention);
            self.extending = chain;
        }
        self.extending.pop();
    }

    /// The problem, if this file is already in the chain of `extends` that has led to it.
    fn extends_cycle(&self, id: &str, path: &str) -> Option<Diagnostic> {
        let start = self.extending.iter().position(|file| file.id == id)?;
        let mut chain: Vec<&str> =
            self.extending[start..].iter().map(|file| file.path.as_str()).collect();
        chain.push(path);
        let problem = Diagnostic::new(Code::ExtendsCycle, "this ruleset extends itself");
        Some(problem.note(chain.join(" extends ")).help("make one of them extend something else"))
    }

    /// Loads a ruleset, or the one that a deck file stands for.
    fn load_ruleset(&mut self, path: &str, mention: &Place) -> Option<LoadedFile> {
        if DeckFormat::of(path).is_none() {
            return self.load(path, FileKind::Ruleset, mention);
        }
        let guessed = self.deck_files.ruleset(path, mention, self.file_source, &mut self.files);
        self.reader.essential(guessed)
    }

    fn load(&mut self, path: &str, kind: FileKind, mention: &Place) -> Option<LoadedFile> {
        let copied = self.reader.essential(self.file_source.read(path, kind, mention))?;
        let loaded = LoadedFile { id: copied.id.clone(), source: source_of(path, &copied.text) };
        self.files.insert(path, copied);
        Some(loaded)
    }

    fn parse(&mut self, path: &str, loaded: LoadedFile) -> Option<Arc<ParsedFile>> {
        let entries = self.reader.essential(parse::file(&loaded.source))?;
        let Some(document) = self.reader.document(&entries) else {
            self.reader.invalidate_all_keys();
            return None;
        };
        Some(Arc::new(ParsedFile { path: path.to_owned(), loaded, document }))
    }

    /// Whether there is room for another layer. The first time that there isn't, it is reported.
    fn check_room(&mut self, mention: &Place) -> bool {
        if self.layers.len() + self.extending.len() < MAX_LAYERS {
            return true;
        }
        if !self.has_reported_limit {
            self.has_reported_limit = true;
            let message = format!("this ruleset is over the limit of {MAX_LAYERS} layers");
            let problem =
                Diagnostic::new(Code::OverLimit, message).at(mention).blaming(Blame::File);
            self.fail(problem.help("merge some of the files into one"));
        }
        false
    }

    /// Adds a layer that is written in the file `referrer`, with its scripts.
    fn add_layer(&mut self, name: String, layer: Layer, referrer: &str, mention: &Place) {
        if !self.check_room(mention) {
            return;
        }
        if let Some(script) = &layer.script {
            self.add_script(&path_from(referrer, &script.text), &script.place);
        }
        self.scripts.extend(layer.inline_scripts.iter().cloned());
        self.note_deck_path(&layer, referrer);
        self.layers.push(NamedLayer { name: Some(name), layer, mention: mention.clone() });
    }

    /// A script that several layers name runs only once.
    fn add_script(&mut self, path: &str, mention: &Place) {
        let Some(script) = self.load(path, FileKind::Script, mention) else { return };
        let is_new = self.added_file_ids.insert(script.id);
        if is_new {
            self.scripts.push(script.source);
        }
    }

    fn note_deck_path(&mut self, layer: &Layer, referrer: &str) {
        for (key, node) in &layer.settings {
            if *key == Key::DeckCards {
                self.deck_path = deck_path(node)
                    .map(|path| Mention { text: beside(referrer, &path.text), ..path });
            }
        }
    }

    /// Adds a script that is named in place of a ruleset, as a layer of its own.
    fn add_lone_script(&mut self, script: &Mention) {
        let layer = Layer { script: Some(script.clone()), ..Layer::default() };
        self.add_layer(stem(&script.text), layer, NO_REFERRER, &script.place);
    }

    /// Adds what `--with` names: a variation if there is one, or else a script or a ruleset.
    fn add_with(&mut self, name: &Mention) {
        if self.variation_names().any(|known| text::same(known, &name.text)) {
            self.add_variation(name);
            return;
        }
        let resolved = self.resolve(name, NO_REFERRER);
        if is_script(&resolved) {
            self.add_lone_script(&resolved);
        } else if own::is_path(&resolved.text) || Shipped::named(&name.text).is_some() {
            self.add_ruleset(&resolved, NO_REFERRER);
        } else {
            let problem = unknown_with(name, self.variation_names().collect(), self.file_source);
            self.fail(problem);
        }
    }

    fn variation_names(&self) -> impl Iterator<Item = &str> {
        let variations = self.parsed_files.iter().flat_map(|file| &file.document.variations);
        variations.map(|(name, _)| name.as_str())
    }

    /// Adds every file's variation of this name, unless they are in already.
    fn add_variation(&mut self, name: &Mention) {
        let is_new = self.added_variations.insert(text::fold(&name.text));
        if !is_new {
            return;
        }
        for file in self.parsed_files.clone() {
            for (known, layer) in &file.document.variations {
                if text::same(known, &name.text) {
                    self.add_layer(known.clone(), layer.clone(), &file.path, &name.place);
                }
            }
        }
    }

    /// Adds a `--set`. However many there are, they don't count toward the limit on layers.
    fn add_setting(&mut self, setting: &str) {
        let mention = Place::argument("--set", setting);
        let Some(entries) = self.reader.problems.ok_or_record(parse::assignment(setting, &mention))
        else {
            return;
        };
        let Some(document) = self.reader.document(&entries) else { return };
        if !document.has_only_settings() {
            let problem =
                Diagnostic::new(Code::UnknownKey, "`--set` changes only rules and params");
            self.fail(problem.at(&mention).help("use `--with` to add a ruleset or a script"));
        }
        self.note_deck_path(&document.layer, NO_REFERRER);
        self.layers.push(NamedLayer { name: None, layer: document.layer, mention });
    }
}

fn argument(flag: &str, value: &str) -> Mention {
    Mention { text: value.to_owned(), place: Place::argument(flag, value) }
}

fn is_script(name: &Mention) -> bool {
    FileKind::of(&name.text) == Some(FileKind::Script)
}

/// A path from the current folder. One that is in no file stays just as it was typed.
fn path_from(referrer: &str, path: &str) -> String {
    if referrer == NO_REFERRER { path.to_owned() } else { beside(referrer, path) }
}
