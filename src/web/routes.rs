//! What a browser can ask for: the page and its files, a table, the room, the coach and a QR code.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{Extension, FromRequestParts, Path, Request};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HeaderName, REFERRER_POLICY, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use serde::de::DeserializeOwned;

use super::connection::{Asker, Connection};
use super::files::{self, Opening};
use super::headers::{client_address, is_from_own_page, language, names_this_machine};
use super::responses::{Declined, sentence, status_of};
use super::{coach, qr, room, table};
use crate::net::TableKey;
use crate::net::limits::MAX_BODY_BYTES;
use crate::net::protocol::room::RoomRefusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

static ON_EVERY_ANSWER: [(HeaderName, HeaderValue); 3] = [
    (CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (REFERRER_POLICY, HeaderValue::from_static("same-origin")),
];
/// A file's name changes with its content.
const KEEP_FOR_GOOD: &str = "max-age=31536000, immutable";

/// Those of one listener.
pub struct Routes(TowerToHyperService<Router>);

impl Routes {
    pub fn of_a_table() -> Routes {
        let router = Router::new()
            .route("/", get(async |headers: HeaderMap| html(Opening::OnlyTable, &headers)))
            .route("/link", post(use_only_table));
        Routes::of(router)
    }

    pub fn of_a_room() -> Routes {
        let table = format!("{}{{key}}", TableKey::FOLDER);
        let router = Router::new()
            .route("/", get(async |headers: HeaderMap| html(Opening::Room, &headers)))
            .route("/room", post(use_room))
            .route(&table, get(table_in_room))
            .route(&format!("{table}/"), get(drop_last_slash))
            .route(&format!("{table}/link"), post(use_table_in_room));
        Routes::of(router)
    }

    fn of(router: Router) -> Routes {
        let router = router
            .route("/files/{name}", get(file))
            .route("/coach", post(use_coach))
            .route("/qr", post(draw_qr))
            .fallback(async |headers: HeaderMap| nothing_here(&headers));
        // Without this, axum would prepare each handler anew for every request.
        Routes(TowerToHyperService::new(router.with_state(())))
    }

    pub async fn answer(&self, connection: Arc<Connection>, mut request: Request) -> Response {
        if !names_this_machine(request.headers(), connection.port.public_url.as_ref()) {
            return sentence(StatusCode::FORBIDDEN, request.headers(), "wrong-name");
        }
        let mut response = match connection.refusal {
            Some(refusal) => turn_away(request, refusal).await,
            None => {
                request.extensions_mut().insert(connection);
                let Ok(response) = self.0.call(request).await;
                response
            }
        };
        response.headers_mut().extend(ON_EVERY_ANSWER.clone());
        response.headers_mut().entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
        response
    }
}

impl<S: Sync> FromRequestParts<S> for Asker {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Asker, Response> {
        let connection: Arc<Connection> =
            parts.extensions.remove().expect("every request is given its connection");
        let (headers, public_url) =
            (std::mem::take(&mut parts.headers), &connection.port.public_url);
        if !is_from_own_page(&headers, public_url.as_ref()) {
            return Err(sentence(StatusCode::FORBIDDEN, &headers, "wrong-origin"));
        }
        let from = client_address(&headers, connection.peer, public_url.as_ref());
        Ok(Asker { connection, from, words: language(&headers), headers })
    }
}

async fn turn_away(request: Request, refusal: RoomRefusal) -> Response {
    let (Parts { method, headers, .. }, body) = request.into_parts();
    let words = language(&headers);
    if method != Method::POST {
        return (status_of(refusal), words.room_refusal(refusal) + "\n").into_response();
    }
    // Closing with the body unread would reset the connection, and lose the answer.
    let _ = read_body(body, MAX_BODY_BYTES).await;
    Declined::Refused(refusal).response(words)
}

fn nothing_here(headers: &HeaderMap) -> Response {
    sentence(StatusCode::NOT_FOUND, headers, "nothing-here")
}

fn html(opening: Opening, headers: &HeaderMap) -> Response {
    let page = files::document(opening, language(headers)).response(headers);
    (AppendHeaders([(VARY, "Accept-Language, Cookie")]), page).into_response()
}

async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    match files::named(&name) {
        Some(file) => ([(CACHE_CONTROL, KEEP_FOR_GOOD)], file.response(&headers)).into_response(),
        None => nothing_here(&headers),
    }
}

/// If there is no such table the page is still given, and goes on to say so.
async fn table_in_room(
    Extension(connection): Extension<Arc<Connection>>,
    Path(key): Path<String>,
    headers: HeaderMap,
) -> Response {
    let outline = key.parse().ok().and_then(|key| connection.port.room()?.outline(key));
    let status = if outline.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, html(Opening::TableInRoom, &headers)).into_response()
}

async fn drop_last_slash(uri: Uri) -> Redirect {
    let key = uri.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    Redirect::permanent(&format!("../{key}"))
}

/// A body that says that it is too long is refused without waiting for it.
async fn read_body(body: Body, limit: usize) -> Result<Bytes, Declined> {
    if body.size_hint().lower() > limit as u64 {
        return Err(Declined::TooLong);
    }
    to_bytes(body, limit).await.map_err(|_| Declined::TooLong)
}

async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, Declined> {
    serde_json::from_slice(&read_body(body, MAX_BODY_BYTES).await?).map_err(|_| Declined::Malformed)
}

async fn respond(
    asker: &Asker,
    answer: impl Future<Output = Result<Response, Declined>>,
) -> Response {
    answer.await.unwrap_or_else(|declined| declined.response(asker.words))
}

async fn use_only_table(asker: Asker, body: Body) -> Response {
    respond(&asker, async { table::answer(&asker, None, read_json(body).await?).await }).await
}

async fn use_table_in_room(Path(key): Path<String>, asker: Asker, body: Body) -> Response {
    let answer = async {
        let request = read_json(body).await?;
        let key = key.parse().map_err(|_| RoomRefusal::NoSuchTable)?;
        table::answer(&asker, Some(key), request).await
    };
    respond(&asker, answer).await
}

async fn use_room(asker: Asker, body: Body) -> Response {
    respond(&asker, async { room::answer(&asker, read_json(body).await?).await }).await
}

async fn use_coach(asker: Asker, body: Body) -> Response {
    respond(&asker, async { coach::answer(&asker, read_json(body).await?).await }).await
}

/// The text comes in a body, which proxies do not log, since it may hold a seat's token.
async fn draw_qr(asker: Asker, body: Body) -> Response {
    let answer = async {
        let rows = qr::rows(&read_body(body, qr::MAX_BYTES).await?);
        Ok(rows.ok_or(Declined::Malformed)?.into_response())
    };
    respond(&asker, answer).await
}
