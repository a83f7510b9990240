//! What a browser can ask for: the embedded files, its link to a table, a QR code, and the room.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{Extension, FromRequestParts, Request};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HeaderName, REFERRER_POLICY, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use serde::de::DeserializeOwned;

use super::connection::{Connection, LinkAnswer, LinkError, Role};
use super::files::{self, Document};
use super::headers::{client_address, is_from_own_page, language, names_this_machine};
use super::qr;
use super::responses::{file, json, refused, sentence, status_of};
use super::room::{self, RoomRequest};
use crate::net::TableKey;
use crate::net::limits::{MAX_FRAME_BYTES, MAX_ROOM_REQUEST_BYTES};
use crate::net::protocol::room::RoomRefusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

static ON_EVERY_ANSWER: [(HeaderName, HeaderValue); 4] = [
    (CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    (CACHE_CONTROL, HeaderValue::from_static("no-cache")),
];

/// Those of one listener.
pub struct Routes(TowerToHyperService<Router>);

impl Routes {
    pub fn of_a_table() -> Routes {
        let router = with_files(Router::new(), "/")
            .route("/", get(async |headers: HeaderMap| html(Document::Table, &headers)));
        Routes::of(router)
    }

    /// Everything is beside both pages, so that they need only relative URLs.
    pub fn of_a_room() -> Routes {
        let mut router = Router::new()
            .route("/", get(async |headers: HeaderMap| html(Document::Room, &headers)))
            .route(&format!("{}{{key}}", TableKey::FOLDER), get(table_in_room))
            .route(&format!("{}{{key}}/", TableKey::FOLDER), get(drop_last_slash));
        for folder in ["/", TableKey::FOLDER] {
            router = with_files(router, folder).route(&format!("{folder}room"), post(use_room));
        }
        Routes::of(router)
    }

    fn of(router: Router) -> Routes {
        let router = router.fallback(async |headers: HeaderMap| {
            sentence(StatusCode::NOT_FOUND, &headers, "nothing-here")
        });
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
        response
    }
}

fn with_files(mut router: Router, folder: &str) -> Router {
    for &(name, kind, text) in files::FIXED {
        router = router.route(&format!("{folder}{name}"), get(async move || file(kind, text)));
    }
    router
        .route(&format!("{folder}link"), post(use_link))
        .route(&format!("{folder}qr"), post(draw_qr))
}

/// A request that one of our own pages has made.
struct OwnPage {
    connection: Arc<Connection>,
    from: IpAddr,
}

impl<S: Sync> FromRequestParts<S> for OwnPage {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<OwnPage, Response> {
        let connection: Arc<Connection> =
            parts.extensions.remove().expect("every request is given its connection");
        let public_url = connection.port.public_url.as_ref();
        if !is_from_own_page(&parts.headers, public_url) {
            return Err(sentence(StatusCode::FORBIDDEN, &parts.headers, "wrong-origin"));
        }
        let from = client_address(&parts.headers, connection.peer, public_url);
        Ok(OwnPage { connection, from })
    }
}

async fn turn_away(request: Request, refusal: RoomRefusal) -> Response {
    let (Parts { method, headers, .. }, body) = request.into_parts();
    if method != Method::POST {
        return (status_of(refusal), language(&headers).room_refusal(refusal) + "\n")
            .into_response();
    }
    // Closing with the body unread would reset the connection, and lose the answer.
    let _ = read_body(body, MAX_ROOM_REQUEST_BYTES).await;
    refused(&headers, refusal)
}

fn html(document: Document, headers: &HeaderMap) -> Response {
    let page = file(files::HTML, document.in_language(language(headers)));
    ([(VARY, "Accept-Language, Cookie")], page).into_response()
}

fn last_segment(uri: &Uri) -> &str {
    uri.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}

/// If there is no such table the page is still given, and goes on to say so.
async fn table_in_room(
    Extension(connection): Extension<Arc<Connection>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let key = last_segment(&uri).parse().ok();
    let outline = key.and_then(|key| connection.port.room()?.outline(key));
    let status = if outline.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, html(Document::Table, &headers)).into_response()
}

async fn drop_last_slash(uri: Uri) -> Redirect {
    Redirect::permanent(&format!("../{}", last_segment(&uri)))
}

/// A body that says that it is too long is refused without waiting for it.
async fn read_body(body: Body, limit: usize) -> Result<Bytes, StatusCode> {
    if body.size_hint().lower() > limit as u64 {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    to_bytes(body, limit).await.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)
}

async fn read_json<T: DeserializeOwned>(body: Body, limit: usize) -> Result<T, StatusCode> {
    serde_json::from_slice(&read_body(body, limit).await?).map_err(|_| StatusCode::BAD_REQUEST)
}

async fn use_link(page: OwnPage, request: Request) -> Result<Response, StatusCode> {
    let (Parts { headers, .. }, body) = request.into_parts();
    let request = read_json(body, MAX_FRAME_BYTES).await?;
    match page.connection.answer(page.from, request, || language(&headers)).await {
        Ok(LinkAnswer::Delivery(delivery)) => Ok(json(&delivery)),
        Ok(LinkAnswer::Review(review)) => Ok(json(&review)),
        Ok(LinkAnswer::Done) => Ok(StatusCode::NO_CONTENT.into_response()),
        Err(LinkError::Gone) => Err(StatusCode::GONE),
        Err(LinkError::NothingToReview) => Err(StatusCode::CONFLICT),
        Err(LinkError::Refused(refusal)) => Ok(refused(&headers, refusal)),
    }
}

async fn use_room(page: OwnPage, request: Request) -> Result<Response, StatusCode> {
    let (Parts { headers, .. }, body) = request.into_parts();
    let service = page.connection.port.room().ok_or(StatusCode::NOT_FOUND)?;
    Ok(match read_json(body, MAX_ROOM_REQUEST_BYTES).await? {
        RoomRequest::Open(request) => {
            // A slow disk may take longer than a connection is otherwise given.
            page.connection.role.send_replace(Role::Spare);
            let opened = room::open(service, page.from, request).await;
            page.connection.role.send_replace(Role::Greeting);
            opened.map_or_else(|refusal| refused(&headers, refusal), |table| json(&table))
        }
        RoomRequest::Visit(request) => {
            match room::visit(service, page.from, language(&headers), request) {
                Ok(news) => json(&news),
                Err(visit) => (status_of(visit.refused.reason), json(&visit)).into_response(),
            }
        }
    })
}

/// The text comes in a body, which proxies do not log, since it may hold a seat's token.
async fn draw_qr(_: OwnPage, body: Body) -> Result<Response, StatusCode> {
    let rows = qr::rows(&read_body(body, qr::MAX_BYTES).await?).ok_or(StatusCode::BAD_REQUEST)?;
    Ok(file("text/plain", rows))
}
