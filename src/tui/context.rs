//! What every screen may use.

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::command::Command;
use super::keymap::Keymap;
use crate::coach::{Person, Progress};
use crate::driver::{FrontEnds, Invitation, SessionOptions, User};
use crate::net::{NearbyTable, SharedAddress, TableFinder};
use crate::present::Catalogue;
use crate::store::{FileError, Home, Problem, Settings, with_matched_levels};
use crate::table::{Evening, Setup};

pub struct Context {
    pub user: User,
    pub settings: Settings,
    /// Why the settings could not be saved, or read in full.
    pub settings_trouble: Option<String>,
    /// The games played so far at this keyboard by the last people to finish one.
    pub evening: Option<Evening>,
    /// Printed in the shell on the way out.
    pub farewell: Option<String>,
    /// Where things were saved on request, which is printed there too.
    pub files_saved: Vec<String>,
    /// Wakes the event loop from another thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
    /// The pause between the computer's lines, which tests stretch.
    pub pace: fn(&Settings) -> Duration,
    /// Where a table opened from the menu listens, and how others are found. Tests keep both to this machine.
    pub bind: Option<IpAddr>,
    pub find_tables: fn(OnTables) -> Option<TableFinder>,
    /// Where a table can be reached. Tests stand in for machines with several adapters.
    pub addresses: fn(&Invitation) -> Vec<SharedAddress>,
    pub front_ends: FrontEnds,
    pub keymap: Keymap,
    /// Which of the settings' keys could not be followed, and why.
    pub keymap_trouble: Option<String>,
    /// A word about the last key, gone with the next.
    pub notice: Option<String>,
    pub terminal_requests: Vec<TerminalRequest>,
    pub words: &'static Catalogue,
    /// The window as it was last drawn.
    pub window: Rect,
}

/// Something that only the terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub enum TerminalRequest {
    Ring,
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

impl TerminalRequest {
    pub fn of(command: Command) -> Option<TerminalRequest> {
        match command {
            Command::Repaint => Some(TerminalRequest::Repaint),
            Command::Suspend => Some(TerminalRequest::Suspend),
            Command::Quit => Some(TerminalRequest::Quit),
            _ => None,
        }
    }
}

type OnTables = Box<dyn Fn(Vec<NearbyTable>) + Send>;

impl Context {
    pub fn new(
        user: User,
        words: &'static Catalogue,
        front_ends: FrontEnds,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Context {
        let (settings, settings_trouble) = match &user {
            User::Owner(home) => match Settings::load(home) {
                Ok(loaded) => (loaded.value, loaded.warning.map(|warning| warning.to_string())),
                Err(error) => (Settings::default(), Some(trouble_with_settings(&error))),
            },
            User::Visitor(visitor) => (visitor.settings(), None),
        };
        let (keymap, errors) = Keymap::with_choices(&settings.chosen_keys());
        let causes: Vec<String> = errors.iter().map(ToString::to_string).collect();
        let keymap_trouble = (!causes.is_empty())
            .then(|| format!("Under [keys] in settings.toml,\n{}.", causes.join(";\n")));
        Context {
            user,
            settings,
            settings_trouble,
            evening: None,
            farewell: None,
            files_saved: Vec::new(),
            wake,
            pace: |settings| settings.pace.per_line(),
            bind: None,
            find_tables: TableFinder::start,
            addresses: Invitation::addresses,
            front_ends,
            keymap,
            keymap_trouble,
            notice: None,
            terminal_requests: Vec::new(),
            words,
            window: Rect::ZERO,
        }
    }

    /// The error is what a visitor is told.
    pub fn home(&self) -> Result<&Home, String> {
        self.user.home().ok_or_else(|| "That needs dots on a machine of your own".to_owned())
    }

    /// Whoever last set up a game here.
    pub fn learner(&self) -> Person {
        let name = self.settings.last_player();
        self.user.people(&name).person(name.as_str())
    }

    /// A file that cannot be read gives none, and is reported when there is something to count.
    pub fn progress(&self) -> Progress {
        self.user.progress().unwrap_or_default().value
    }

    /// Whatever is wrong with the settings.
    pub fn settings_warning(&self) -> Option<String> {
        let troubles = [&self.settings_trouble, &self.keymap_trouble];
        let troubles: Vec<&str> = troubles.into_iter().flatten().map(String::as_str).collect();
        (!troubles.is_empty()).then(|| troubles.join("\n"))
    }

    pub fn session_options(&self) -> SessionOptions {
        SessionOptions { pace: (self.pace)(&self.settings), front_ends: self.front_ends }
    }

    /// The last choices, with the start passed on if the same people have been playing.
    pub fn next_setup(&self) -> Setup {
        let last = self.settings.setup();
        let mut setup =
            self.user.home().map_or(last.clone(), |home| with_matched_levels(home, &last));
        if let Some(evening) = &self.evening {
            evening.pass_the_start(&mut setup);
        }
        setup
    }

    /// A narrow window gets a short word. The whole path is printed in the shell on the way out.
    pub fn announce_file(&mut self, what: &str, path: &Path) {
        let in_full = format!("{what} saved as {}", path.display());
        if !self.files_saved.contains(&in_full) {
            self.files_saved.push(in_full.clone());
        }
        let fits = usize::from(self.window.width) >= in_full.chars().count() + 8;
        let short = format!("{what} saved. Its path is printed when you quit");
        self.notice = Some(if fits { in_full } else { short });
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.settings_trouble = match &self.user {
            User::Owner(home) => {
                self.settings.change(home, change).err().as_ref().map(trouble_with_settings)
            }
            User::Visitor(visitor) => {
                change(&mut self.settings);
                visitor.keep_settings(&self.settings).err().map(|error| error.to_string())
            }
        };
    }
}

fn trouble_with_settings(error: &FileError) -> String {
    match error.problem {
        Problem::Damaged(_) => {
            format!("Settings are off until this file is mended or removed. {error}")
        }
        _ => format!("Settings are not being kept. {error}"),
    }
}
