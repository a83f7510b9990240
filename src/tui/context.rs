//! What every screen may use.

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::recent_letters::RecentLetters;
use crate::driver::{Invitation, SessionOptions};
use crate::net::{NearbyTable, ServeBrowser, SharedAddress, TableFinder};
use crate::present::Catalogue;
use crate::store::{FileError, Home, Problem, Settings, with_matched_levels};
use crate::table::{Evening, Setup};

pub struct Context {
    pub home: Home,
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
    pub serve_browser: ServeBrowser,
    pub rings_bell: bool,
    pub recent_letters: RecentLetters,
    pub words: &'static Catalogue,
    /// The window as it was last drawn, which is what a click or a key refers to.
    pub window: Rect,
}

type OnTables = Box<dyn Fn(Vec<NearbyTable>) + Send>;

impl Context {
    pub fn new(
        home: Home,
        words: &'static Catalogue,
        serve_browser: ServeBrowser,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Context {
        let (settings, settings_trouble) = match Settings::load(&home) {
            Ok(loaded) => (loaded.value, loaded.warning.map(|warning| warning.to_string())),
            Err(error) => (Settings::default(), Some(trouble_with_settings(&error))),
        };
        Context {
            home,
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
            serve_browser,
            rings_bell: false,
            recent_letters: RecentLetters::default(),
            words,
            window: Rect::ZERO,
        }
    }

    pub fn session_options(&self) -> SessionOptions {
        SessionOptions { pace: (self.pace)(&self.settings), serve_browser: self.serve_browser }
    }

    /// The last choices, with the start passed on if the same people have been playing.
    pub fn next_setup(&self) -> Setup {
        let mut setup = with_matched_levels(&self.home, &self.settings.setup());
        if let Some(evening) = &self.evening {
            evening.pass_the_start(&mut setup);
        }
        setup
    }

    /// Returns a short word for the screen. The whole path is printed in the shell on the way out.
    pub fn announce_file(&mut self, what: &str, path: &Path) -> String {
        let in_full = format!("{what} saved as {}", path.display());
        if !self.files_saved.contains(&in_full) {
            self.files_saved.push(in_full.clone());
        }
        if usize::from(self.window.width) >= in_full.chars().count() + 8 {
            return in_full;
        }
        format!("{what} saved. Its path is printed when you quit")
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.settings_trouble =
            self.settings.change(&self.home, change).err().as_ref().map(trouble_with_settings);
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
