//! The front end for phones and other browsers. It serves the web page, which sends requests in JSON
//! and is sent everything ready to draw: a table, a room's news, and the coach's words.

mod coach;
mod connection;
mod cookies;
mod files;
mod headers;
mod page_data;
mod qr;
mod responses;
mod room;
mod routes;
mod serving;
mod sheet;
mod table;

pub use serving::serve_browser;

#[cfg(test)]
mod tests;
