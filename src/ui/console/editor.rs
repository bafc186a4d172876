//! Line editing on a terminal. Each person has a history of their own.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::io;

use rustyline::completion::{Completer, Pair};
use rustyline::config::BellStyle;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};

use super::input::Input;
use crate::game::Player;
use crate::parse::Completions;
use crate::wording::Theme;

pub struct Editor {
    theme: Theme,
    /// Made anew for each person, so that nothing cut, pasted or typed ahead passes between them.
    current: Option<rustyline::Editor<TabHelper, MemHistory>>,
    typist: Option<Player>,
    histories: BTreeMap<Option<Player>, MemHistory>,
}

impl Editor {
    /// None if the terminal can't do line editing.
    pub fn new(theme: Theme) -> Option<Self> {
        let mut editor = Self { theme, current: None, typist: None, histories: BTreeMap::new() };
        editor.hand_to(None);
        editor.current.is_some().then_some(editor)
    }

    pub fn hand_to(&mut self, typist: Option<Player>) {
        // The old one must be gone first: only one at a time can listen for signals.
        if let Some(mut old) = self.current.take() {
            self.histories.insert(self.typist, std::mem::take(old.history_mut()));
        }
        let config = Config::builder()
            .auto_add_history(true)
            .bell_style(BellStyle::None)
            .color_mode(if self.theme.color { ColorMode::Forced } else { ColorMode::Disabled })
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .build();
        let history = self.histories.remove(&typist).unwrap_or_default();
        self.current = rustyline::Editor::with_history(config, history).ok();
        self.typist = typist;
    }

    /// Of several lines that are pasted at once, all but the first go to `later`.
    pub fn read(
        &mut self,
        prompt: &str,
        completions: Completions,
        later: &mut VecDeque<String>,
    ) -> Input {
        let Some(editor) = &mut self.current else { return Input::End };
        editor.set_helper(Some(TabHelper { completions, theme: self.theme }));
        let mut was_interrupted = false;
        loop {
            return match editor.readline(prompt) {
                Ok(lines) => {
                    let lines = lines.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
                    later.extend(lines.map(str::to_owned));
                    Input::of(&later.pop_front().unwrap_or_default())
                }
                Err(ReadlineError::Interrupted) if was_interrupted => Input::Interrupted,
                // The first Ctrl-C only drops the line.
                Err(ReadlineError::Interrupted) => {
                    was_interrupted = true;
                    continue;
                }
                Err(ReadlineError::Signal(_)) => continue,
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Input::NotText
                }
                Err(_) => Input::End,
            };
        }
    }
}

struct TabHelper {
    completions: Completions,
    theme: Theme,
}

/// What Tab would add, shown after the cursor.
struct InlineHint {
    shown: String,
    rest: String,
}

impl Hint for InlineHint {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        Some(&self.rest)
    }
}

impl Completer for TabHelper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let found = self.completions.of(&line[..at]).into_iter();
        Ok((
            0,
            found
                .map(|completion| Pair { display: completion.part, replacement: completion.line })
                .collect(),
        ))
    }
}

impl Hinter for TabHelper {
    type Hint = InlineHint;

    fn hint(&self, line: &str, at: usize, _: &Context) -> Option<InlineHint> {
        let [only] = &self.completions.of(line)[..] else { return None };
        let rest: String = only.line.chars().skip(line.trim_start().chars().count()).collect();
        // Without color it would look as if it had been typed.
        let shown = if self.theme.color { rest.clone() } else { format!("  [Tab: {}]", only.part) };
        (at == line.len() && !rest.trim().is_empty()).then_some(InlineHint { shown, rest })
    }
}

impl Highlighter for TabHelper {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.theme.dim(hint).into()
    }
}

impl Validator for TabHelper {}

impl Helper for TabHelper {}
