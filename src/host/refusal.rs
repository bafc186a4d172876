//! Why a request wasn't carried out. A refused request changes nothing.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;

use crate::language::{Language, say};
use crate::table::MAX_NAME_WIDTH;

pub type Result<T = ()> = std::result::Result<T, Refusal>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    Malformed(String),
    NoToken,
    WrongToken,
    NoSuchTable,
    NotFound,
    WrongMethod,
    TooSlow,
    TooLarge,
    BadName,
    NameTaken,
    TableFull,
    UnderWay,
    NobodySeated,
    StalePrompt,
    NobodyIsGone,
    NoSuchPerson,
    /// A pick that is not allowed, with the reason.
    NotAllowed(String),
    TooManyGuesses,
    TooManyWaiting,
    Busy,
}

impl Refusal {
    /// Those that only a faulty program can meet are in English.
    pub fn words(&self, language: Language) -> String {
        match self {
            Self::Malformed(why) => format!("That request can't be read: {why}."),
            Self::NotFound => "There is nothing here.".to_owned(),
            Self::WrongMethod => "That method isn't allowed here.".to_owned(),
            Self::TooSlow => "The request took too long to arrive.".to_owned(),
            Self::TooLarge => "The request is too large.".to_owned(),
            Self::NoToken => say!(language, "denied-no-token"),
            Self::WrongToken => say!(language, "denied-wrong-token"),
            Self::NoSuchTable => say!(language, "denied-no-table"),
            Self::BadName => say!(language, "denied-name", count = MAX_NAME_WIDTH),
            Self::NameTaken => say!(language, "denied-name-taken"),
            Self::TableFull => say!(language, "denied-full"),
            Self::UnderWay => say!(language, "denied-under-way"),
            Self::NobodySeated => say!(language, "denied-nobody-seated"),
            Self::StalePrompt => say!(language, "refused-stale"),
            Self::NobodyIsGone => say!(language, "denied-nobody-gone"),
            Self::NoSuchPerson => say!(language, "denied-no-such-person"),
            Self::NotAllowed(why) => why.clone(),
            Self::TooManyGuesses => say!(language, "denied-guesses"),
            Self::TooManyWaiting => say!(language, "denied-crowded"),
            Self::Busy => say!(language, "denied-busy"),
        }
    }

    pub fn to_response(&self, language: Language) -> Response {
        let body = Json(json!({ "error": self.words(language) }));
        if matches!(self, Self::TooSlow | Self::TooLarge) {
            // The rest of the request is still on its way, so the connection can't be used again.
            return (self.status(), [(header::CONNECTION, "close")], body).into_response();
        }
        (self.status(), body).into_response()
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::NoToken | Self::WrongToken => StatusCode::FORBIDDEN,
            Self::NoSuchTable | Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NameTaken
            | Self::TableFull
            | Self::UnderWay
            | Self::NobodySeated
            | Self::StalePrompt
            | Self::NobodyIsGone
            | Self::NoSuchPerson => StatusCode::CONFLICT,
            Self::BadName | Self::NotAllowed(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooManyGuesses | Self::TooManyWaiting => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// The response only carries the refusal, for a layer that knows the request's language to word.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}
