//! The port that a hosted table listens on.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, TcpListener};

use crate::net::limits::MAX_KEPT_VISITORS;
use crate::net::{HostKey, PublicUrl, listen};
use crate::store::{FileError, Home, HostResumeInfo, VisitorFiles, host_secret};
use crate::table::TableImage;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("port {0} is in use; choose another, or 0 for any that is free")]
    PortInUse(u16),
    #[error("cannot listen at {0}, port {1}: {2}")]
    Other(String, u16, io::Error),
    #[error("{0}. Delete that file to get a new key; guests will then need a new link and seat")]
    Key(FileError),
}

/// Where a hosted table listens.
#[derive(Clone, Debug)]
pub struct Binding {
    pub ip: Option<IpAddr>,
    pub port: u16,
    pub serves_web: bool,
    pub serves_ssh: bool,
    pub public_url: Option<PublicUrl>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfBusy {
    Fail,
    TakeNextPort,
}

#[derive(Debug)]
pub struct OpenPort {
    pub listener: TcpListener,
    pub binding: Binding,
    pub key: HostKey,
    pub visitors: VisitorFiles,
    /// The port that the guests know, if it could not be had again.
    pub moved_from: Option<u16>,
}

impl Binding {
    pub fn resume_info(&self, image: TableImage) -> HostResumeInfo {
        HostResumeInfo {
            bind: self.ip,
            port: self.port,
            serves_web: self.serves_web,
            serves_ssh: self.serves_ssh,
            public_url: self.public_url.as_ref().map(ToString::to_string),
            image: image.without_lines(),
        }
    }

    /// At the port that a table's guests know, or else the next that is free.
    pub fn reopen(home: &Home, info: &HostResumeInfo) -> Result<OpenPort, ListenError> {
        let binding = Binding {
            ip: info.bind,
            port: info.port,
            serves_web: info.serves_web,
            serves_ssh: info.serves_ssh,
            public_url: info.public_url.as_ref().and_then(|url| url.parse().ok()),
        };
        let mut open = binding.open(home, IfBusy::TakeNextPort)?;
        open.moved_from = (open.binding.port != info.port).then_some(info.port);
        Ok(open)
    }

    pub fn error(&self, error: io::Error) -> ListenError {
        match error.kind() {
            ErrorKind::AddrInUse => ListenError::PortInUse(self.port),
            _ => ListenError::Other(
                self.ip.map_or("this machine".to_owned(), |ip| ip.to_string()),
                self.port,
                error,
            ),
        }
    }

    pub fn open(self, home: &Home, if_busy: IfBusy) -> Result<OpenPort, ListenError> {
        let Binding { ip, port: wanted, .. } = self;
        let key = HostKey::new(host_secret(home).map_err(ListenError::Key)?);
        let failed = |error| self.error(error);
        let listener = listen(ip, wanted, if_busy == IfBusy::TakeNextPort).map_err(failed)?;
        let port = listener.local_addr().map_err(failed)?.port();
        let visitors = VisitorFiles::new(home, MAX_KEPT_VISITORS);
        Ok(OpenPort {
            listener,
            binding: Binding { port, ..self },
            key,
            visitors,
            moved_from: None,
        })
    }
}
