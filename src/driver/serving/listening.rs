//! A port that is being served, and announced nearby.

use std::io;
use std::net::TcpListener;

use super::invitation::Invitation;
use crate::net::{Advert, Server, ServerOptions};
use crate::table::{Code, TableId};

pub struct Listening {
    server: Server,
    _advert: Option<Advert>,
    pub invitation: Invitation,
}

impl Listening {
    pub fn start(
        listener: TcpListener,
        options: ServerOptions,
        id: TableId,
        code: Option<Code>,
    ) -> io::Result<Listening> {
        let address = listener.local_addr()?;
        let invitation = Invitation::to_this_machine(address, &options, code);
        let server = Server::start(listener, options)?;
        Ok(Listening { server, _advert: Advert::start(id, address), invitation })
    }

    pub fn stop(self) {
        self.server.stop();
    }
}
