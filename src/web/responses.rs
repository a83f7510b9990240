//! The kinds of answer that the routes give.

use axum::http::header::{CONNECTION, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::headers::language;
use super::messages::Refused;
use crate::net::protocol::room::RoomRefusal;
use crate::present::Catalogue;

pub fn file(kind: &'static str, body: impl IntoResponse) -> Response {
    // A browser would try each idle connection in turn, long after a change of network had killed it.
    ([(CONTENT_TYPE, kind), (CONNECTION, "close")], body).into_response()
}

pub fn json(value: &impl Serialize) -> Response {
    let text = serde_json::to_string(value).expect("messages are plain data");
    let mut response = Response::new(text.into());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

/// One of the web page's messages, as plain text.
pub fn sentence(status: StatusCode, headers: &HeaderMap, message: &str) -> Response {
    (status, language(headers).web_page_message(message) + "\n").into_response()
}

pub fn refused(headers: &HeaderMap, refusal: RoomRefusal) -> Response {
    (status_of(refusal), json(&Refused::new(language(headers), refusal))).into_response()
}

/// A whole answer, for a connection that must be closed before its request has come.
pub fn refusal_unasked(refusal: RoomRefusal) -> String {
    let (status, text) = (status_of(refusal), Catalogue::english().room_refusal(refusal) + "\n");
    let headers = "content-type: text/plain; charset=utf-8\r\nconnection: close";
    format!("HTTP/1.1 {status}\r\n{headers}\r\ncontent-length: {}\r\n\r\n{text}", text.len())
}

pub fn status_of(refusal: RoomRefusal) -> StatusCode {
    match refusal {
        RoomRefusal::NoSuchTable => StatusCode::NOT_FOUND,
        RoomRefusal::CodeNeeded | RoomRefusal::WrongCode | RoomRefusal::Removed => {
            StatusCode::FORBIDDEN
        }
        RoomRefusal::AddressLimit(_) | RoomRefusal::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
        RoomRefusal::RoomLimit(_) | RoomRefusal::DiskFailed => StatusCode::SERVICE_UNAVAILABLE,
        RoomRefusal::BadName | RoomRefusal::BadPlan => StatusCode::BAD_REQUEST,
    }
}
