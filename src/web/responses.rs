//! The kinds of answer that the routes give.

use std::io::Write;

use axum::body::Bytes;
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::headers::{accepts_gzip, language};
use crate::net::protocol::room::RoomRefusal;
use crate::present::Catalogue;

const JSON: &str = "application/json";

/// Why a request has no answer.
#[derive(Debug)]
pub enum Declined {
    /// The link has ended, or never was.
    Gone,
    /// The page would never send that.
    Malformed,
    TooLong,
    Refused(RoomRefusal),
}

impl From<RoomRefusal> for Declined {
    fn from(refusal: RoomRefusal) -> Declined {
        Declined::Refused(refusal)
    }
}

impl Declined {
    pub fn response(self, words: &Catalogue) -> Response {
        match self {
            Declined::Gone => StatusCode::GONE.into_response(),
            Declined::Malformed => StatusCode::BAD_REQUEST.into_response(),
            Declined::TooLong => StatusCode::PAYLOAD_TOO_LARGE.into_response(),
            Declined::Refused(refusal) => {
                (status_of(refusal), json(&Refused::new(words, refusal))).into_response()
            }
        }
    }
}

/// Why a room will not do something, or a limit has been reached.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    #[cfg_attr(test, ts(type = "string | object"))]
    pub reason: RoomRefusal,
    text: String,
}

impl Refused {
    pub fn new(words: &Catalogue, reason: RoomRefusal) -> Refused {
        Refused { reason, text: words.room_refusal(reason) }
    }
}

/// A body that was compressed away from the thread that carries people's lines, or only once.
pub struct Packed {
    kind: &'static str,
    pub plain: Bytes,
    pub gzipped: Bytes,
}

impl Packed {
    pub fn new(kind: &'static str, text: String) -> Packed {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
        Packed {
            kind,
            plain: text.into(),
            gzipped: gzipped.expect("it is written to memory").into(),
        }
    }

    /// Only for what holds no secret, since a compressed length can betray one even through TLS.
    pub fn json(value: &impl Serialize) -> Packed {
        Packed::new(JSON, json_text(value))
    }

    pub fn response(&self, request: &HeaderMap) -> Response {
        let headers = [(CONTENT_TYPE, self.kind), (VARY, "Accept-Encoding")];
        if accepts_gzip(request) {
            (headers, [(CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response()
        } else {
            (headers, self.plain.clone()).into_response()
        }
    }
}

pub fn json_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("messages are plain data")
}

pub fn json(value: &impl Serialize) -> Response {
    ([(CONTENT_TYPE, JSON)], json_text(value)).into_response()
}

/// One of the web page's messages, as plain text.
pub fn sentence(status: StatusCode, headers: &HeaderMap, message: &str) -> Response {
    (status, language(headers).web_page_message(message) + "\n").into_response()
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
