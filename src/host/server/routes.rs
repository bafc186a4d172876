//! Every path that is served.
//!
//! Pages refer to each other only by relative paths, so that a proxy may serve them under any path.

use std::sync::Arc;

use axum::extract::State;
use axum::http::Uri;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Link, Member, Owner, Parameters, Visitor};
use super::language::in_language;
use super::site::Site;
use crate::host::pages::{self, TableCard};
use crate::host::refusal::{Refusal, Result};
use crate::host::room::Order;
use crate::host::secrets::Code;
use crate::host::wire::{Act, Client, HintEntry, Join, ViewRequest};
use crate::language::Language;
use crate::wording::Section;

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// A deck's picture may be an SVG, which could hold a script.
const IMAGE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/// A response has each of these unless it has its own.
const USUAL_HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, PAGE_POLICY),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/assets/{name}", get(asset))
        .route("/{link}", get(page))
        .route("/{link}/", get(page_without_slash))
        // The public protocol.
        .route("/{link}/join", post(join))
        .route("/{link}/deal", post(deal))
        .route("/{link}/view", get(public_view))
        .route("/{link}/act", post(act))
        // What only the table's page uses.
        .route("/{link}/page/view", get(page_view))
        .route("/{link}/page/face", get(face))
        .route("/{link}/page/image", get(image))
        .route("/{link}/page/rules", get(rules))
        .route("/{link}/page/hint", get(hint))
        .route("/{link}/page/review", get(review))
        .route("/{link}/page/reply", post(reply))
        .route("/{link}/page/stand-in", post(stand_in))
        // What only the host's page uses.
        .route("/{link}/tables", get(tables))
        .route("/{link}/missed", get(missed))
        .route("/{link}/order", post(order))
        .fallback(async || Refusal::NotFound)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(middleware::from_fn_with_state(Arc::clone(&site), in_language))
        .layer(middleware::map_response(with_usual_headers))
        .with_state(site)
}

async fn with_usual_headers(mut response: Response) -> Response {
    for (name, value) in USUAL_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

#[derive(Deserialize)]
struct TypedCode {
    code: Option<String>,
}

async fn front_page(
    Extension(language): Extension<Language>,
    Parameters(TypedCode { code }): Parameters<TypedCode>,
) -> Response {
    let Some(typed) = code else { return Html(pages::front(None, language)).into_response() };
    match Code::parse(&typed.replace([' ', '-'], "")) {
        Some(code) => Redirect::to(&code.to_string()).into_response(),
        None => refusal_page(&Refusal::NoSuchTable, language),
    }
}

/// A person who has mistyped a link gets a page on which to try again.
fn refusal_page(refusal: &Refusal, language: Language) -> Response {
    (refusal.status(), Html(pages::front(Some(&refusal.words(language)), language))).into_response()
}

async fn asset(uri: Uri) -> Result<Response> {
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let asset = pages::asset(name).ok_or(Refusal::NotFound)?;
    Ok(([(header::CONTENT_TYPE, asset.media_type())], asset.text).into_response())
}

async fn page(State(site): State<Arc<Site>>, link: Link) -> Response {
    if site.is_hosts_link(&link.text) {
        let cards: Vec<TableCard> = (0..site.rooms.len()).map(|table| card(&site, table)).collect();
        return Html(pages::host(&site.shared.ruleset, &cards, link.language)).into_response();
    }
    match site.find_table(&link.text, link.from, None).await {
        Ok(table) => {
            Html(pages::table(&site.shared, &card(&site, table), link.language)).into_response()
        }
        Err(refusal) => refusal_page(&refusal, link.language),
    }
}

fn card(site: &Site, table: usize) -> TableCard {
    let code = site.code(table);
    TableCard { number: table + 1, code: code.to_string(), link: site.url.link(code) }
}

async fn page_without_slash(link: Link) -> Result<Redirect> {
    if link.text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        Ok(Redirect::to(&format!("../{}", link.text)))
    } else {
        Err(Refusal::NotFound)
    }
}

async fn join(visitor: Visitor, Body(join): Body<Join>) -> Result<Json<Value>> {
    let token = visitor.room.call(move |room| room.join(&join)).await?;
    Ok(Json(json!({ "token": token })))
}

async fn deal(Member { room, token, language }: Member) -> Result<Response> {
    let view = room.call(move |room| {
        room.deal_for(token)?;
        room.view_as_json(ViewRequest::public(Some(token), None, language))
    });
    Ok(as_json(view.await?))
}

async fn act(Member { room, token, language }: Member, Body(act): Body<Act>) -> Result<Response> {
    let view = room.call(move |room| {
        let after = Some(room.act(token, &act, language)?);
        room.view_as_json(ViewRequest::public(Some(token), after, language))
    });
    Ok(as_json(view.await?))
}

#[derive(Deserialize)]
struct After {
    after: Option<u64>,
    /// Only the page's view heeds this.
    #[serde(default)]
    now: bool,
}

async fn public_view(visitor: Visitor, Parameters(query): Parameters<After>) -> Result<Response> {
    let request = ViewRequest::public(visitor.token, query.after, visitor.language);
    Ok(as_json(visitor.room.view(request).await?))
}

async fn page_view(visitor: Visitor, Parameters(query): Parameters<After>) -> Result<Response> {
    let request = ViewRequest {
        token: visitor.token,
        after: query.after,
        client: Client::Page,
        at_once: query.now,
        language: visitor.language,
    };
    Ok(as_json(visitor.room.view(request).await?))
}

fn as_json(bytes: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], bytes).into_response()
}

#[derive(Deserialize)]
struct CardName {
    card: String,
}

async fn face(visitor: Visitor, Parameters(query): Parameters<CardName>) -> Result<Json<String>> {
    visitor.room.call(move |room| room.face_html(&query.card, visitor.language)).await.map(Json)
}

/// Its address has the card's own name, and so tells nothing of any other card.
async fn image(visitor: Visitor, Parameters(query): Parameters<CardName>) -> Result<Response> {
    let image = visitor.room.call(move |room| room.image(&query.card, visitor.language)).await?;
    let headers = [
        (header::CONTENT_TYPE, image.media_type()),
        (header::CONTENT_SECURITY_POLICY, IMAGE_POLICY.to_owned()),
        (header::CACHE_CONTROL, "private, max-age=3600".to_owned()),
    ];
    Ok((headers, image.bytes.clone()).into_response())
}

async fn rules(visitor: Visitor) -> Result<Json<Vec<Section>>> {
    visitor.room.call(move |room| Ok(room.rules(visitor.language))).await.map(Json)
}

async fn hint(Member { room, token, language }: Member) -> Result<Json<HintEntry>> {
    room.call(move |room| room.hint(token, language)).await.map(Json)
}

async fn review(Member { room, token, language }: Member) -> Result<Json<Vec<String>>> {
    room.call(move |room| room.review(token, language)).await.map(Json)
}

async fn reply(Member { room, token, .. }: Member) -> Result<Json<()>> {
    room.call(move |room| room.reply(token)).await.map(Json)
}

async fn stand_in(Member { room, token, .. }: Member) -> Result<Json<()>> {
    room.call(move |room| room.call_stand_in(token)).await.map(Json)
}

/// How each table stands, as HTML.
async fn tables(Owner { language }: Owner, State(site): State<Arc<Site>>) -> Json<Vec<String>> {
    Json(site.rooms.iter().map(|room| pages::standing(&room.overview(), language)).collect())
}

/// What has been got wrong in quizzes at all the tables, as HTML.
async fn missed(Owner { language }: Owner, State(site): State<Arc<Site>>) -> Json<String> {
    let mistakes: Vec<_> = site.rooms.iter().flat_map(|room| room.overview().mistakes).collect();
    Json(pages::missed(&mistakes, language))
}

#[derive(Deserialize)]
struct TableOrder {
    /// From 0.
    table: usize,
    #[serde(flatten)]
    order: Order,
}

/// Gives the HTML of a moved seat's new link, or else null.
async fn order(
    Owner { language }: Owner,
    State(site): State<Arc<Site>>,
    Body(TableOrder { table, order }): Body<TableOrder>,
) -> Result<Json<Option<String>>> {
    let room = site.rooms.get(table).ok_or(Refusal::NoSuchTable)?;
    let token = room.call(move |room| room.obey(&order)).await?;
    // What follows `#` is never sent, so the token stays out of any proxy's log.
    let link = token.map(|token| format!("{}#seat={token}", site.url.link(site.code(table))));
    Ok(Json(link.map(|link| pages::new_link(&link, language))))
}
