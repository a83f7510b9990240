//! One connection to the host, from a terminal or from a browser.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::timeout;
use tokio_util::codec::{FramedRead, FramedWrite};

use super::server::{Notify, ServerEvent};
use super::{GOODBYE_TIME, drain, read_preamble};
use crate::net::PeerId;
use crate::net::codec::{Frames, VERSION, frame, preamble};
use crate::net::limits::{GREETING_TIME, MAX_UNSENT, SILENCE};
use crate::net::web::Page;
use crate::net::wire::{Join, Summary, ToGuest, ToHost};

/// Messages from one peer that may wait for the table. Beyond that, its socket is not read.
const MAX_UNHANDLED: usize = 8;

pub(super) struct Connection {
    pub peer: PeerId,
    pub from: IpAddr,
    pub serves_web: bool,
    pub notify: Notify,
}

enum Caller {
    Terminal(FramedRead<OwnedReadHalf, Frames<ToHost>>, OwnedWriteHalf),
    Page(Box<Page>),
}

impl Connection {
    /// Until it asks for a place, the connection ends when `unwelcome` does.
    pub async fn serve(
        self,
        stream: TcpStream,
        summary: Summary,
        unwelcome: oneshot::Receiver<()>,
    ) {
        let _ = stream.set_nodelay(true);
        let greeted = tokio::select! {
            greeted = timeout(GREETING_TIME, self.greet(stream, &summary)) => greeted.ok().flatten(),
            _ = unwelcome => None,
        };
        match greeted {
            Some((Caller::Terminal(mut incoming, mut writer), join)) => {
                let outgoing = FramedWrite::with_capacity(&mut writer, Frames::default(), 256);
                self.relay(join, &mut incoming, outgoing).await;
                let _ = writer.shutdown().await;
                drain(incoming.get_mut()).await;
            }
            Some((Caller::Page(mut page), join)) => {
                let (incoming, outgoing) = page.as_guest();
                self.relay(join, incoming, outgoing).await;
                let _ = timeout(GOODBYE_TIME, page.close()).await;
            }
            None => {}
        }
    }

    async fn greet(&self, stream: TcpStream, summary: &Summary) -> Option<(Caller, Join)> {
        let mut first = [0];
        stream.peek(&mut first).await.ok()?;
        // An HTTP request starts with its method.
        if self.serves_web && first[0].is_ascii_uppercase() {
            let (page, join) = Box::pin(Page::greet(stream, summary)).await?;
            return Some((Caller::Page(Box::new(page)), join));
        }
        let (mut reader, mut writer) = stream.into_split();
        if read_preamble(&mut reader).await.ok()? != VERSION {
            writer.write_all(&preamble()).await.ok()?;
            drain(&mut reader).await;
            return None;
        }
        writer.write_all(&[preamble(), frame(summary)].concat()).await.ok()?;
        let mut incoming = FramedRead::with_capacity(reader, Frames::default(), 256);
        match incoming.next().await?.ok()? {
            ToHost::Join(join) => Some((Caller::Terminal(incoming, writer), join)),
            _ => None,
        }
    }

    /// Carries messages both ways until either side is done.
    async fn relay(
        &self,
        join: Join,
        mut incoming: impl Stream<Item = io::Result<ToHost>> + Unpin,
        mut outgoing: impl Sink<Arc<ToGuest>> + Unpin,
    ) {
        let Connection { peer, from, ref notify, .. } = *self;
        let (outbox, mut unsent) = mpsc::channel(MAX_UNSENT);
        notify(ServerEvent::Joined { peer, from, join, outbox });
        let room = Arc::new(Semaphore::new(MAX_UNHANDLED));
        let read = async {
            while let (Ok(_room), Some(Ok(message))) =
                (room.clone().acquire_owned().await, incoming.next().await)
            {
                notify(ServerEvent::Received { peer, message, _room });
            }
        };
        let write = async {
            while let Some(message) = unsent.recv().await {
                if !matches!(timeout(SILENCE, outgoing.send(message)).await, Ok(Ok(()))) {
                    break;
                }
            }
        };
        tokio::select! {
            () = read => {}
            () = write => {}
        }
        notify(ServerEvent::Lost(peer));
    }
}
