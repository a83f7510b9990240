//! Where an analysis begins: an empty page, a position to set up, or one that was saved.

use std::path::PathBuf;

use crate::present::{score_list, size_text};
use crate::store::{Home, Parsed, read_record, saved_analyses};
use crate::table::Record;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome, Screen};
use crate::tui::sharing::ONLY_FOR_TWO;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, entry};

const NEW: [(&str, &str); 2] =
    [("An empty page", "draw for both sides"), ("Set up a position", "from a book, or a paste")];

pub struct AnalysisMenu {
    home: Home,
    /// With the size and players of each.
    saved: Vec<(PathBuf, String)>,
    selection: Selection,
}

fn described_analyses(home: &Home) -> Vec<(PathBuf, String)> {
    let describe = |path: PathBuf| {
        let about = match read_record(&path) {
            Ok(Parsed { record, .. }) => {
                format!("{}  {}", size_text(record.game().grid()), score_list(&record))
            }
            Err(_) => "cannot be read".to_owned(),
        };
        (path, about)
    };
    saved_analyses(home).into_iter().map(describe).collect()
}

impl AnalysisMenu {
    pub fn new(home: &Home) -> AnalysisMenu {
        AnalysisMenu {
            home: home.clone(),
            saved: described_analyses(home),
            selection: Selection::default(),
        }
    }

    fn open(&self, context: &Context) -> Result<Destination, String> {
        let empty =
            Record::unnamed(context.settings.setup().grid, 2).map_err(|error| error.to_string())?;
        let destination = match self.selection.0 {
            0 => Destination::analysis(&empty, 0),
            1 => Some(Destination::PositionEditor(Box::new(empty))),
            place => {
                let path = &self.saved[place - NEW.len()].0;
                Destination::analysis_of(
                    read_record(path).map_err(|error| error.to_string())?,
                    Some(path.clone()),
                )
            }
        };
        destination.ok_or(ONLY_FOR_TWO.to_owned())
    }
}

impl Screen for AnalysisMenu {
    fn offers(&self, _: &Context) -> Vec<Offer> {
        Selection::offers_with([Offer::called(Command::Enter, "open")])
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "Analyse") else { return };
        let mut rows = Vec::from(NEW.map(|(name, about)| entry(canvas.palette, name, 22, about)));
        for (path, about) in &self.saved {
            let name = path.file_stem().unwrap_or_default().display().to_string();
            rows.push(entry(canvas.palette, &name, 22, about));
        }
        self.selection.draw(canvas, frame.body, rows);
        let hint = match self.selection.0.checked_sub(NEW.len()) {
            Some(place) => self.saved[place].0.display().to_string(),
            None => format!(
                "Every line shows its value as it is proven. To analyse a game, press {} in its review.",
                canvas.keymap.key_for(Command::Analyse)
            ),
        };
        frame.note(canvas, &hint, None);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.selection.follow(command, NEW.len() + self.saved.len());
        match command {
            Command::Enter | Command::Pick(_) => self.open(context).map(Next::Open),
            _ => Ok(Next::Stay),
        }
    }

    fn on_return(&mut self, _: &Context) {
        self.saved = described_analyses(&self.home);
        self.selection.0 = self.selection.0.min(NEW.len() + self.saved.len() - 1);
    }
}
