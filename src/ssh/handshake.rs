//! Answering a client up to the start of its visit. Anyone is let in, and whatever is not granted
//! here, such as forwarding, russh refuses.

use std::collections::HashMap;

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, Pty};
use tokio::sync::oneshot;

use super::identity::{Credentials, Login};

/// Those that say what a terminal can show.
const VARIABLES: [&str; 5] = ["COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];
const ONLY_A_GAME: &str =
    "dots: this is a game, with no commands and no files. To play, connect with no command.\r\n";
pub const STANDARD_ERROR: u32 = 1;

/// A client that has asked to begin.
pub struct Caller {
    pub credentials: Credentials,
    pub channel: Channel<Msg>,
    pub environment: HashMap<&'static str, String>,
    /// In columns and rows, if it has a terminal.
    pub window: Option<(u32, u32)>,
}

pub struct Handshake {
    credentials: Option<Credentials>,
    channel: Option<Channel<Msg>>,
    environment: HashMap<&'static str, String>,
    window: Option<(u32, u32)>,
    /// A connection has one visit.
    begin: Option<oneshot::Sender<Caller>>,
}

impl Handshake {
    pub fn new(begin: oneshot::Sender<Caller>) -> Handshake {
        Handshake {
            credentials: None,
            channel: None,
            environment: HashMap::new(),
            window: None,
            begin: Some(begin),
        }
    }

    fn accept(&mut self, credentials: Credentials) -> Result<Auth, Error> {
        self.credentials = Some(credentials);
        Ok(Auth::Accept)
    }
}

/// A client that is told that its request has failed prints nothing more, and so not the reason.
fn refuse_command(channel: ChannelId, session: &mut Session) -> Result<(), Error> {
    session.channel_success(channel)?;
    session.extended_data(channel, STANDARD_ERROR, ONLY_A_GAME)?;
    session.exit_status_request(channel, 1)?;
    session.close(channel)
}

impl Handler for Handshake {
    type Error = Error;

    /// A client offers its keys only once this has been refused.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        match Login::read(user) {
            login @ Login::Pass(_) => self.accept(Credentials { login, key: None }),
            _ => Ok(Auth::reject()),
        }
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        self.accept(Credentials { login: Login::read(user), key: Some(key.public_key.clone()) })
    }

    /// What a client with no key tries next. Nothing is asked.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.accept(Credentials { login: Login::read(user), key: None })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.begin.is_some() && self.channel.is_none() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.environment.insert("TERM", term.to_owned());
        self.window = Some((columns, rows));
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(name) = VARIABLES.into_iter().find(|&known| known == name) else {
            return session.channel_failure(channel);
        };
        self.environment.insert(name, value.to_owned());
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let (Some(begin), Some(credentials), Some(channel)) =
            (self.begin.take(), self.credentials.take(), self.channel.take())
        else {
            return session.channel_failure(id);
        };
        let (environment, window) = (std::mem::take(&mut self.environment), self.window);
        let _ = begin.send(Caller { credentials, channel, environment, window });
        session.channel_success(id)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        refuse_command(channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
