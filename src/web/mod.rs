//! The front end for phones and other browsers. It serves the web page, whose WebSocket carries a
//! guest's requests in JSON and brings back the table ready to draw.

mod files;
mod messages;
mod offer;
mod presenter;
mod routes;
mod scene;
mod socket;

pub use socket::serve_browser;

#[cfg(test)]
mod tests;
