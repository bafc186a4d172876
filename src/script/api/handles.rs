//! The `ask` and the `book` that scripts hold.

use std::rc::Rc;

use rhai::Dynamic;

use crate::game::{AskResult, Book, ScriptAsk};

#[derive(Debug, Clone)]
pub struct AskHandle {
    pub(super) request: ScriptAsk,
    /// It is known only once the ask has been answered.
    pub(super) result: Option<Rc<AskResult>>,
}

impl AskHandle {
    pub fn open(request: ScriptAsk) -> Dynamic {
        Dynamic::from(Self { request, result: None })
    }

    pub fn answered(request: ScriptAsk, result: &AskResult) -> Dynamic {
        Dynamic::from(Self { request, result: Some(Rc::new(result.clone())) })
    }
}

/// A book as it was when the script got it.
#[derive(Debug, Clone)]
pub struct BookHandle {
    pub(super) book: Book,
}

impl BookHandle {
    pub fn of(book: &Book) -> Dynamic {
        Dynamic::from(Self { book: book.clone() })
    }
}
