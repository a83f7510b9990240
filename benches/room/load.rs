//! The load: pairs of players who draw a line every two seconds, and Masters who never stop thinking.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use dots::engine::{Game, Grid, Line};
use dots::hidden::TableKey;
use tokio::sync::mpsc;
use tokio::task::spawn_local;
use tokio::time::{sleep, sleep_until};

use crate::{phone, terminal};

const LINE_INTERVAL: Duration = Duration::from_secs(2);
const MASTERS: usize = 20;
/// Large enough that no game ends while it is timed, so every message is as long as a real one gets.
pub const LONG_GAME: u8 = 6;
/// As a real guest's.
const REDIAL_PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub enum Device {
    Phone,
    Terminal,
}

/// The table as a player has just been told it.
#[derive(Clone, Copy)]
pub struct Sight {
    pub revision: u64,
    pub lines: usize,
    pub in_lobby: bool,
}

/// What a connection needs. It runs until it fails.
pub struct Player<'a> {
    pub address: &'a str,
    pub key: TableKey,
    /// `None` to watch.
    pub token: Option<u128>,
    pub see: &'a dyn Fn(Sight),
    pub to_draw: &'a mut mpsc::UnboundedReceiver<(u64, Line)>,
}

#[derive(Default)]
pub struct Figures {
    pub times: Vec<Duration>,
    pub announced_lines: usize,
    pub lost_lines: usize,
    pub lost_links: usize,
    pub masters_lines: usize,
}

/// A table, and the token of each of its seats.
pub type Seats = (TableKey, [u128; 2]);

struct Table {
    key: TableKey,
    tokens: [u128; 2],
    /// The latest that either seat has been told.
    announced: Cell<(u64, usize)>,
    next_line_at: Cell<Instant>,
    /// The number of the last line to be sent, and when it was.
    sent: Cell<Option<(usize, Instant)>>,
    /// When each seat last came to the table.
    arrived_at: [Cell<Option<Instant>>; 2],
}

pub struct Load {
    address: String,
    /// Every game is these lines, each with its seat.
    script: Vec<(Line, usize)>,
    tables: RefCell<Vec<Rc<Table>>>,
    figures: RefCell<Figures>,
}

impl Load {
    /// Returns once everyone is playing.
    pub async fn start(
        address: &str,
        tables: &[Seats],
        side: u8,
        devices: [Device; 2],
    ) -> Rc<Load> {
        let mut game = Game::new(Grid::new(side, side).unwrap(), 2).unwrap();
        let mut script = Vec::new();
        for line in game.position().open_lines().iter() {
            script.push((line, game.turn().unwrap().index()));
            game.draw(line).unwrap();
        }
        let load = Rc::new(Load {
            address: address.to_owned(),
            script,
            tables: RefCell::default(),
            figures: RefCell::default(),
        });
        let start = Instant::now();
        for (index, &(key, tokens)) in tables.iter().enumerate() {
            let table = Rc::new(Table {
                key,
                tokens,
                announced: Cell::default(),
                next_line_at: Cell::new(start + LINE_INTERVAL * index as u32 / tables.len() as u32),
                sent: Cell::default(),
                arrived_at: Default::default(),
            });
            load.tables.borrow_mut().push(table.clone());
            for (seat, device) in devices.into_iter().enumerate() {
                spawn_local(load.clone().play(table.clone(), seat, device));
            }
        }
        for _ in 0..MASTERS {
            let key = terminal::open_table(address, 7, ["master", "master"]).await;
            spawn_local(load.clone().watch_masters(key));
        }
        load.all_have_returned_since(start).await;
        sleep(LINE_INTERVAL).await;
        load
    }

    pub fn take_figures(&self) -> Figures {
        self.figures.take()
    }

    /// How many games' last lines have been announced.
    pub fn games_over(&self) -> usize {
        let tables = self.tables.borrow();
        tables.iter().filter(|table| table.announced.get().1 == self.script.len()).count()
    }

    pub async fn all_have_returned_since(&self, time: Instant) {
        let has_returned =
            |table: &Rc<Table>| table.arrived_at.iter().all(|at| at.get() > Some(time));
        while !self.tables.borrow().iter().all(has_returned) {
            assert!(
                time.elapsed() < Duration::from_secs(60),
                "some players never reached their table"
            );
            sleep(Duration::from_millis(10)).await;
        }
    }

    async fn play(self: Rc<Load>, table: Rc<Table>, seat: usize, device: Device) {
        // Whoever comes first has the first seat.
        while seat == 1 && table.arrived_at[0].get().is_none() {
            sleep(Duration::from_millis(10)).await;
        }
        loop {
            let (dialled_at, last_seen) = (Instant::now(), Cell::new(None));
            let (draw, mut to_draw) = mpsc::unbounded_channel();
            let see = |sight: Sight| {
                table.arrived_at[seat].set(Some(dialled_at));
                if last_seen.replace(Some(sight.revision)) != Some(sight.revision) {
                    self.count(&table, seat, sight);
                    self.draw_when_due(&table, seat, sight, &draw);
                }
            };
            let player = Player {
                address: &self.address,
                key: table.key,
                token: Some(table.tokens[seat]),
                see: &see,
                to_draw: &mut to_draw,
            };
            match device {
                Device::Phone => phone::play(player).await,
                Device::Terminal => terminal::play(player).await,
            };
            self.figures.borrow_mut().lost_links += 1;
            sleep(REDIAL_PAUSE).await;
        }
    }

    fn count(&self, table: &Table, seat: usize, sight: Sight) {
        let (mut figures, (revision, lines)) = (self.figures.borrow_mut(), table.announced.get());
        if sight.revision > revision {
            figures.lost_lines += lines.saturating_sub(sight.lines);
            figures.announced_lines += sight.lines.saturating_sub(lines);
            table.announced.set((sight.revision, sight.lines));
        }
        if let Some((number, sent_at)) = table.sent.get()
            && number < sight.lines
            && self.script[number].1 != seat
        {
            table.sent.set(None);
            figures.times.push(sent_at.elapsed());
        }
    }

    fn draw_when_due(
        &self,
        table: &Rc<Table>,
        seat: usize,
        sight: Sight,
        draw: &mpsc::UnboundedSender<(u64, Line)>,
    ) {
        let Some(&(line, _)) =
            self.script.get(sight.lines).filter(|&&(_, mover)| mover == seat && !sight.in_lobby)
        else {
            return;
        };
        // Each table keeps its own moment in the interval, so that the load is even.
        while table.next_line_at.get() < Instant::now() {
            table.next_line_at.update(|due| due + LINE_INTERVAL);
        }
        let (table, draw) = (table.clone(), draw.clone());
        spawn_local(async move {
            sleep_until(table.next_line_at.get().into()).await;
            if draw.send((sight.revision, line)).is_ok() {
                table.sent.set(Some((sight.lines, Instant::now())));
            }
        });
    }

    /// A table needs someone at it to stay awake.
    async fn watch_masters(self: Rc<Load>, key: TableKey) {
        let (lines, (_draw, mut to_draw)) = (Cell::new(0), mpsc::unbounded_channel());
        let see = |sight: Sight| {
            self.figures.borrow_mut().masters_lines +=
                sight.lines.saturating_sub(lines.replace(sight.lines))
        };
        loop {
            terminal::play(Player {
                address: &self.address,
                key,
                token: None,
                see: &see,
                to_draw: &mut to_draw,
            })
            .await;
            sleep(REDIAL_PAUSE).await;
        }
    }
}
