//! What a browser keeps in cookies. A script's own storage can be blocked, and Safari clears it after
//! a week, so who someone is and the seat that they hold are also kept in cookies that the host sets.

use axum::response::Response;
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};
use http::header::{COOKIE, ORIGIN, SET_COOKIE};
use http::{HeaderMap, HeaderValue};
use serde::Serialize;

use crate::net::protocol::room::VisitorId;
use crate::store::Text;
use crate::table::Token;

/// Set by the page's switch.
const LANGUAGE: &str = "dots-language";
const VISITOR: &str = "dots-visitor";
const SEAT: &str = "dots-seat";
/// As long as browsers allow.
const VISITOR_LIFETIME: Duration = Duration::days(400);
/// Longer than a room keeps a table that nobody visits.
const SEAT_LIFETIME: Duration = Duration::days(30);

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptSeat {
    #[cfg_attr(test, ts(as = "String"))]
    pub token: Text<Token>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub holder: Option<Text<u128>>,
}

/// Another program on the same machine may have set cookies that are not text.
fn values(headers: &HeaderMap, name: &str) -> Vec<String> {
    let rows = headers.get_all(COOKIE).iter().map(|row| String::from_utf8_lossy(row.as_bytes()));
    let cookies = rows.flat_map(Cookie::split_parse).flatten();
    cookies.filter(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned()).collect()
}

pub fn language(headers: &HeaderMap) -> Option<String> {
    values(headers, LANGUAGE).into_iter().next()
}

pub fn visitor(headers: &HeaderMap) -> Option<VisitorId> {
    values(headers, VISITOR).iter().find_map(|value| value.parse().ok())
}

pub fn seats(headers: &HeaderMap) -> Vec<KeptSeat> {
    let seat = |value: &String| {
        let (token, holder) = value.split_once('.')?;
        Some(KeptSeat { token: Text(token.parse().ok()?), holder: holder.parse().ok().map(Text) })
    };
    values(headers, SEAT).iter().filter_map(seat).collect()
}

pub fn keep_visitor(response: &mut Response, request: &HeaderMap, visitor: VisitorId) {
    let cookie = Cookie::build((VISITOR, visitor.to_string())).path("/");
    set(response, request, cookie.max_age(VISITOR_LIFETIME));
}

/// With no path of its own it goes back only to the table that set it, whatever a proxy calls that.
pub fn keep_seat(response: &mut Response, request: &HeaderMap, seat: &KeptSeat) {
    let holder = seat.holder.as_ref().map(|holder| holder.0.to_string()).unwrap_or_default();
    let cookie = Cookie::build((SEAT, format!("{}.{holder}", seat.token.0)));
    set(response, request, cookie.max_age(SEAT_LIFETIME));
}

fn set(response: &mut Response, request: &HeaderMap, cookie: CookieBuilder) {
    let is_secure =
        request.get(ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let cookie = cookie.http_only(true).same_site(SameSite::Strict).secure(is_secure);
    let value = HeaderValue::try_from(cookie.to_string()).expect("it holds only digits and ASCII");
    response.headers_mut().append(SET_COOKIE, value);
}
