//! What a request can do with the HTTP connection that it came by.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;

use super::conversation::Conversation;
use super::link::{BrowserLink, BrowserLinks, Gone};
use super::messages::{Delivery, LinkRequest};
use super::review::WordedReview;
use crate::driver::Reviews;
use crate::net::protocol::room::RoomRefusal;
use crate::net::{Newcomer, Port};
use crate::present::Catalogue;

/// What a connection last did, which decides how long it is kept.
#[derive(Clone, Copy)]
pub enum Role {
    /// Anything but serve a link that has a place.
    Greeting,
    /// Holds the poll of a link that has a place. There is one such for each, so it is never evicted.
    Polling,
    /// Served such a link, and waits for its next request.
    Spare,
}

pub enum LinkAnswer {
    Delivery(Delivery),
    Review(WordedReview),
    Done,
}

pub enum LinkError {
    Gone,
    NothingToReview,
    Refused(RoomRefusal),
}

impl From<Gone> for LinkError {
    fn from(Gone: Gone) -> LinkError {
        LinkError::Gone
    }
}

impl From<RoomRefusal> for LinkError {
    fn from(refusal: RoomRefusal) -> LinkError {
        LinkError::Refused(refusal)
    }
}

pub struct Connection {
    /// The other end of the socket, which may be a proxy.
    pub peer: IpAddr,
    pub port: Arc<Port>,
    /// The limit that it is past, if any.
    pub refusal: Option<RoomRefusal>,
    pub links: BrowserLinks,
    pub reviews: Arc<Reviews>,
    pub role: watch::Sender<Role>,
}

impl Connection {
    pub async fn answer(
        &self,
        from: IpAddr,
        request: LinkRequest,
        language: impl FnOnce() -> &'static Catalogue,
    ) -> Result<LinkAnswer, LinkError> {
        let links = &self.links;
        match request {
            LinkRequest::Open { table } => {
                let key = table.map(|key| key.parse()).transpose();
                let key = key.map_err(|_| RoomRefusal::NoSuchTable)?;
                let newcomer = Newcomer::at_table(self.port.admit(from), key)?;
                self.poll(&links.open(Conversation::new(newcomer, key, language())), 0).await
            }
            LinkRequest::Poll { link, heard } => self.poll(&*links.find(link.0)?, heard).await,
            LinkRequest::Send { link, sent, messages } => {
                let link = links.find(link.0)?;
                self.keep_for(&link, Role::Spare);
                link.send(sent, messages).await?;
                Ok(LinkAnswer::Done)
            }
            LinkRequest::Review { link } => {
                let game = links.find(link.0)?.finished_game.borrow().clone();
                let game = game.ok_or(LinkError::NothingToReview)?;
                Ok(LinkAnswer::Review(game.review(&self.reviews, from)?))
            }
            LinkRequest::Close { link } => {
                links.find(link.0)?.close();
                Ok(LinkAnswer::Done)
            }
        }
    }

    async fn poll(&self, link: &BrowserLink, heard: usize) -> Result<LinkAnswer, LinkError> {
        self.keep_for(link, Role::Polling);
        let delivery = link.poll(heard).await;
        self.keep_for(link, Role::Spare);
        Ok(LinkAnswer::Delivery(delivery?))
    }

    fn keep_for(&self, link: &BrowserLink, role: Role) {
        self.role.send_replace(if link.has_place() { role } else { Role::Greeting });
    }
}
