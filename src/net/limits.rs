//! Every limit and interval of a network table and of a room. `docs/protocol.md` and `docs/rooms.md`
//! state them.

use std::time::{Duration, Instant};

use super::protocol::room::Limited;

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
/// How long a browser's poll waits when there is nothing to tell, and so how often an idle one asks.
pub const POLL_TIME: Duration = Duration::from_secs(12);
/// How soon after one poll's answer the next must come.
pub const BETWEEN_POLLS: Duration = Duration::from_secs(6);
/// A visitor or a browser that has not been heard for this long is away.
pub const BROWSER_SILENCE: Duration = POLL_TIME.saturating_add(BETWEEN_POLLS);
pub const REDIAL_PAUSE: Duration = Duration::from_millis(250);
/// A fresh attempt notices a returning link sooner than TCP's own retries would.
pub const REDIAL_TIME: Duration = Duration::from_millis(1500);
/// Every other redial waits this long too, so that any link that could join can return.
pub const FIRST_DIAL_TIME: Duration = Duration::from_secs(5);

/// From one peer, not counting lines that are drawn.
pub const MESSAGE_RATE: Rate = Rate { burst: 200, interval: Duration::from_millis(50) };
pub const CHAT_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(2) };
pub const TABLE_GUESSES: GuessRates = GuessRates {
    each_address: Rate { burst: 5, interval: Duration::from_secs(10) },
    in_all: Rate { burst: 30, interval: Duration::from_secs(2) },
};
/// A whole class behind one address may each mistype a room's code twice.
pub const ROOM_GUESSES: GuessRates = GuessRates {
    each_address: Rate { burst: 150, interval: Duration::from_secs(10) },
    in_all: Rate { burst: 600, interval: Duration::from_secs(2) },
};

/// Sockets and browsers' links together. A browser opens up to six sockets, and two links.
pub const CONNECTIONS: Allowance =
    Allowance { of: Limited::Connections, each_address: 600, in_all: 8000 };
/// People who have lately been on the room's page.
pub const VISITORS: Allowance =
    Allowance { of: Limited::Visitors, each_address: 300, in_all: 4000 };
/// Tables on the disk. A finished one makes way for a new one.
pub const KEPT_TABLES: Allowance =
    Allowance { of: Limited::Tables, each_address: 1000, in_all: 10_000 };
/// Tables in memory. Each has at most one search for the computer's line.
pub const AWAKE_TABLES: Allowance =
    Allowance { of: Limited::Tables, each_address: 300, in_all: 2000 };
/// Reviews, hints and exercises that are being worked out, or waiting to be.
pub const COACHING: Allowance = Allowance { of: Limited::Searches, each_address: 200, in_all: 600 };
/// Reviews that are remembered, so that asking again needs no search.
pub const KEPT_REVIEWS: usize = 300;
/// The body of a browser's request, which may name all of its games or hold a record.
pub const MAX_BODY_BYTES: usize = 16 << 10;
/// Unfinished games that one visit asks about.
pub const MAX_OWN_GAMES: usize = 30;
pub const MAX_LISTED_TABLES: usize = 100;
/// People whom a room remembers. The oldest who has no result makes way for a newcomer.
pub const MAX_PEOPLE: usize = 10_000;
/// People whose lessons and ladder a room keeps.
pub const MAX_LEARNERS: usize = 10_000;
/// A terminal reads no more: enough for everyone's standing, and their games.
pub const MAX_BULLETIN_ROWS: usize = 2 * MAX_PEOPLE;

/// People who are connected by SSH. Each has a socket and a few threads.
pub const SSH_VISITS_TO_A_ROOM: Allowance =
    Allowance { of: Limited::Visitors, each_address: 300, in_all: 1000 };
/// With the unjoined, this stays under the 256 files that macOS allows a process.
pub const SSH_VISITS_TO_A_TABLE: Allowance =
    Allowance { of: Limited::Visitors, each_address: 60, in_all: 60 };
/// Long enough to accept the host's key and type a passphrase. It counts among the unjoined.
pub const SSH_HANDSHAKE_TIME: Duration = Duration::from_secs(120);
/// All that a client sends before its visit begins, since some of that waits in memory.
pub const SSH_HANDSHAKE_BYTES: usize = 64 << 10;
/// In letters. The rest is left off.
pub const SSH_LONGEST_LOGIN: usize = 64;
/// A client whose system has answered nothing for this long is taken to be gone.
pub const SSH_SILENCE: Duration = Duration::from_secs(20);
/// With no key pressed.
pub const SSH_IDLE_TIME: Duration = Duration::from_secs(2 * 3600);
/// How long a client may take over one picture or row.
pub const SSH_READING_TIME: Duration = Duration::from_secs(20);
/// Columns and rows. The rest of a larger window stays blank.
pub const SSH_WINDOW: (u16, u16) = (320, 100);
/// In bytes: 32 KiB at once, and then 8,000 a second.
pub const SSH_INPUT_RATE: Rate = Rate { burst: 32 << 10, interval: Duration::from_micros(125) };
/// Of one paste, or one row in plain mode.
pub const SSH_LONGEST_INPUT: usize = 4096;
/// Rows that wait for their turn in plain mode.
pub const SSH_UNREAD_ROWS: usize = 256;
/// Visitors whose name and settings a host keeps.
pub const MAX_KEPT_VISITORS: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub of: Limited,
    pub each_address: usize,
    pub in_all: usize,
}

/// Of wrong codes.
#[derive(Clone, Copy, Debug)]
pub struct GuessRates {
    pub each_address: Rate,
    pub in_all: Rate,
}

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
