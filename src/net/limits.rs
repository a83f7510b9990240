//! Every limit and interval of a network table. `docs/protocol.md` states them.

use std::time::{Duration, Instant};

pub const MAX_FRAME_BYTES: usize = 4096;
/// The head of a browser's request.
pub const MAX_REQUEST_BYTES: usize = 16 << 10;
/// From connecting to asking for a place.
pub const GREETING_TIME: Duration = Duration::from_secs(5);
/// Connections and browsers' links that have no place at the table. The oldest makes way for a new
/// one. With one connection for each guest and spectator, this stays under the 256 files that macOS
/// allows a process, so saving keeps working.
pub const MAX_UNJOINED: usize = 128;
pub const MAX_SPECTATORS: usize = 64;
/// Messages waiting for a peer that is not reading, before it is dropped.
pub const MAX_UNSENT: usize = 256;
/// Messages in one answer to a browser's poll. So many wait for the poll, beyond `MAX_UNSENT`.
pub const MAX_DELIVERY: usize = 32;
/// How long a link that has ended keeps its last messages for the browser's next poll.
pub const LAST_POLL_TIME: Duration = Duration::from_secs(2);
/// How long a seated browser's idle connection stays open, so that a tap needs no new one. It counts
/// among the unjoined.
pub const SPARE_CONNECTION_TIME: Duration = Duration::from_secs(60);

pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A link this quiet is given up.
pub const SILENCE: Duration = Duration::from_secs(4);
pub const REDIAL_PAUSE: Duration = Duration::from_millis(250);
/// A fresh attempt notices a returning link sooner than TCP's own retries would.
pub const REDIAL_TIME: Duration = Duration::from_millis(1500);
/// Every other redial waits this long too, so that any link that could join can return.
pub const FIRST_DIAL_TIME: Duration = Duration::from_secs(5);

/// From one peer, not counting lines that are drawn.
pub const MESSAGE_RATE: Rate = Rate { burst: 200, interval: Duration::from_millis(50) };
pub const CHAT_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(2) };
/// Wrong codes from one address, and from all together.
pub const GUESS_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(10) };
pub const TABLE_GUESS_RATE: Rate = Rate { burst: 30, interval: Duration::from_secs(2) };

/// So many at once, and then one for each interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

/// How much of a rate has been used, kept as the time at which it will all be free again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage(Option<Instant>);

impl Usage {
    fn backlog(self, now: Instant) -> Duration {
        self.0.map_or(Duration::ZERO, |free_at| free_at.saturating_duration_since(now))
    }

    pub fn is_idle(self, now: Instant) -> bool {
        self.backlog(now).is_zero()
    }

    pub fn has_room(self, now: Instant, rate: Rate) -> bool {
        self.backlog(now) <= rate.interval * (rate.burst - 1)
    }

    /// Uses one, if there is room.
    pub fn spend(&mut self, now: Instant, rate: Rate) -> bool {
        let has_room = self.has_room(now, rate);
        if has_room {
            self.0 = Some(now + self.backlog(now) + rate.interval);
        }
        has_room
    }
}
