//! The language in which a request is answered.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::middleware::Next;
use axum::response::Response;

use super::site::Site;
use crate::host::refusal::Refusal;
use crate::language::Language;

/// Gives the request its language as an extension, and words any refusal in it.
pub async fn in_language(
    State(site): State<Arc<Site>>,
    mut request: Request,
    next: Next,
) -> Response {
    let language = chosen(&request)
        .or_else(|| preferred(request.headers().get(ACCEPT_LANGUAGE)?.to_str().ok()?));
    let language = language.unwrap_or(site.shared.settings.language);
    request.extensions_mut().insert(language);
    let response = next.run(request).await;
    match response.extensions().get::<Refusal>() {
        Some(refusal) => refusal.to_response(language),
        None => response,
    }
}

/// The one that `?lang=` names, as the page's switch does.
fn chosen(request: &Request) -> Option<Language> {
    let mut parameters = request.uri().query()?.split('&');
    Language::of_tag(parameters.find_map(|parameter| parameter.strip_prefix("lang="))?)
}

/// Of the languages that there are, the first of those that the header weighs most.
fn preferred(header: &str) -> Option<Language> {
    let weighed = header.split(',').filter_map(|item| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        Some((Language::of_tag(tag.trim())?, weight)).filter(|_| weight > 0.0)
    });
    let best = weighed.min_by(|(_, one), (_, other)| other.total_cmp(one));
    best.map(|(language, _)| language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weightiest_language_that_there_is_wins() {
        let tag = |header| preferred(header).map(Language::tag);
        assert_eq!(tag("it-IT, fr-CH;q=0.8, de;q=0.9, en;q=0.9"), Some("de"));
        assert_eq!(tag("es-MX,en"), Some("es"));
        assert_eq!(tag("he;q=0, *"), None);
    }
}
