//! The parts of a request, each read within its limits or else refused.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Query, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::site::Site;
use crate::host::refusal::{Refusal, Result};
use crate::host::room::RoomHandle;
use crate::host::secrets::Token;
use crate::language::Language;
use crate::text;

const MAX_BODY_BYTES: usize = 16 << 10;
const BODY_TIME: Duration = Duration::from_secs(10);

/// An error may quote what was sent, and is cut to so many characters.
const MAX_REASON_CHARS: usize = 200;

/// The first part of the path, which is a table's code or the host's secret.
pub struct Link {
    pub text: String,
    pub from: IpAddr,
    pub language: Language,
}

impl<S: Sync> FromRequestParts<S> for Link {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let text = parts.uri.path().split('/').nth(1).unwrap_or_default().to_owned();
        let from = *parts.extensions.get().ok_or(Refusal::NotFound)?;
        let language = parts.extensions.get().copied().unwrap_or_default();
        Ok(Self { text, from, language })
    }
}

/// A request to a table, from anyone.
pub struct Visitor {
    pub room: RoomHandle,
    pub token: Option<Token>,
    pub language: Language,
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self> {
        let link = Link::from_request_parts(parts, site).await?;
        let written = bearer(parts);
        let token = written.and_then(Token::parse);
        let table = site.find_table(&link.text, link.from, token).await?;
        if written.is_some() && token.is_none() {
            return Err(Refusal::WrongToken);
        }
        Ok(Self { room: site.rooms[table].clone(), token, language: link.language })
    }
}

/// Other schemes are ignored, since a proxy in front may have a password of its own.
fn bearer(parts: &Parts) -> Option<&str> {
    let header = parts.headers.get(AUTHORIZATION)?.to_str().unwrap_or("Bearer ?");
    let (scheme, token) = header.split_once(' ').unwrap_or((header, ""));
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// A request to a table that needs a seat. The room checks the token itself.
pub struct Member {
    pub room: RoomHandle,
    pub token: Token,
    pub language: Language,
}

impl FromRequestParts<Arc<Site>> for Member {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self> {
        let Visitor { room, token, language } = Visitor::from_request_parts(parts, site).await?;
        Ok(Self { room, token: token.ok_or(Refusal::NoToken)?, language })
    }
}

/// A request under the host's link.
pub struct Owner {
    pub language: Language,
}

impl FromRequestParts<Arc<Site>> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self> {
        let link = Link::from_request_parts(parts, site).await?;
        if site.is_hosts_link(&link.text) {
            Ok(Self { language: link.language })
        } else {
            Err(Refusal::NotFound)
        }
    }
}

pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let Query(parameters) =
            Query::try_from_uri(&parts.uri).map_err(|error| malformed(&error))?;
        Ok(Self(parameters))
    }
}

/// A body of JSON, whatever its content type says.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = request.into_body();
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(Refusal::TooLarge);
        }
        let read = tokio::time::timeout(BODY_TIME, to_bytes(body, MAX_BODY_BYTES)).await;
        let bytes = read.or(Err(Refusal::TooSlow))?.or(Err(Refusal::TooLarge))?;
        serde_json::from_slice(&bytes).map(Self).map_err(|error| malformed(&error))
    }
}

fn malformed(error: &impl ToString) -> Refusal {
    Refusal::Malformed(text::printable(&text::shorten(&error.to_string(), MAX_REASON_CHARS)))
}
