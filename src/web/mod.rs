//! The front end for phones and other browsers. It serves the web page, which sends a guest's
//! requests in JSON and polls for the table, ready to draw.

mod connection;
mod conversation;
mod files;
mod link;
mod messages;
mod offer;
mod presenter;
mod qr;
mod routes;
mod scene;
mod seat_holders;
mod websocket;

pub use connection::serve_browser;

#[cfg(test)]
mod tests;
