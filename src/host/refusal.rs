//! Why a request wasn't carried out. A refused request changes nothing.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

pub type Result<T = ()> = std::result::Result<T, Refusal>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That request can't be read: {0}.")]
    Malformed(String),
    #[error("Join the table first, and send the token that you get.")]
    NoToken,
    #[error("That token opens no seat here. The seat may have been moved or removed.")]
    WrongToken,
    #[error("There is no such table. Check the code, or scan it again.")]
    NoSuchTable,
    #[error("There is nothing here.")]
    NotFound,
    #[error("That method isn't allowed here.")]
    WrongMethod,
    #[error("The request took too long to arrive.")]
    TooSlow,
    #[error("The request is too large.")]
    TooLarge,
    #[error("Someone here already has that name.")]
    NameTaken,
    #[error("This table is full.")]
    TableFull,
    #[error("A game is under way.")]
    UnderWay,
    #[error("Nobody is at this table yet.")]
    NobodySeated,
    #[error("The game has moved on since then.")]
    StalePrompt,
    #[error("Nobody has been away for long enough.")]
    NobodyIsGone,
    #[error("Nobody of that name is at this table.")]
    NoSuchPerson,
    /// A name or a pick that is not allowed, with the reason.
    #[error("{0}")]
    NotAllowed(String),
    #[error("There have been too many wrong codes. Wait a moment, and try again.")]
    TooManyGuesses,
    #[error("Too many requests are waiting at this table.")]
    TooManyWaiting,
    #[error("This table is busy. Try again in a moment.")]
    Busy,
}

impl Refusal {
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
            Self::NotAllowed(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooManyGuesses | Self::TooManyWaiting => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = Json(json!({ "error": self.to_string() }));
        if matches!(self, Self::TooSlow | Self::TooLarge) {
            // The rest of the request is still on its way, so the connection can't be used again.
            return (self.status(), [(header::CONNECTION, "close")], body).into_response();
        }
        (self.status(), body).into_response()
    }
}
