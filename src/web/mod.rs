//! The front end for phones and other browsers. It serves the web page, which sends a guest's
//! requests in JSON and polls for the table, ready to draw. A room also has a page of its own.

mod bulletin;
mod connection;
mod conversation;
mod files;
mod headers;
mod link;
mod messages;
mod offer;
mod presenter;
mod qr;
mod responses;
mod review;
mod room;
mod routes;
mod scene;
mod serving;

pub use serving::serve_browser;

#[cfg(test)]
mod tests;
