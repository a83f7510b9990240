//! Where an analysis begins: an empty page, a position to set up, or one that was saved.

use std::path::PathBuf;

use ratatui::style::Style;

use crate::present::{score_list, size_text};
use crate::store::{Parsed, read_record, saved_analyses};
use crate::table::Record;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::sharing::ONLY_FOR_TWO;
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;

const NEW: [(&str, &str); 2] =
    [("An empty page", "draw for both sides"), ("Set up a position", "from a book, or a paste")];

pub struct AnalysisMenu {
    /// With the size and players of each.
    saved: Vec<(PathBuf, String)>,
    selection: Selection,
    warning: Option<String>,
}

fn described_analyses(context: &Context) -> Vec<(PathBuf, String)> {
    let describe = |path: PathBuf| {
        let about = match read_record(&path) {
            Ok(Parsed { record, .. }) => {
                format!("{}  {}", size_text(record.game().grid()), score_list(&record))
            }
            Err(_) => "cannot be read".to_owned(),
        };
        (path, about)
    };
    saved_analyses(&context.home).into_iter().map(describe).collect()
}

impl AnalysisMenu {
    pub fn new(context: &Context) -> AnalysisMenu {
        AnalysisMenu {
            saved: described_analyses(context),
            selection: Selection::default(),
            warning: None,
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
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keys =
            [("↑↓", "choose", None), ("Enter", "open", Some(Command::Enter)), HELP_KEY, BACK_KEY];
        let Some(frame) = FormFrame::draw(canvas, "Analyse", &keys) else { return };
        let saved = self.saved.iter().map(|(path, about)| {
            (path.file_stem().unwrap_or_default().display().to_string(), about.as_str())
        });
        let entries = NEW.into_iter().map(|(name, about)| (name.to_owned(), about)).chain(saved);
        let top = (self.selection.0 + 1).saturating_sub(frame.body.height.into());
        for (y, (index, (name, about))) in (0..frame.body.height).zip(entries.enumerate().skip(top))
        {
            let room = self.selection.item(canvas, row(frame.body, y), index);
            canvas.write(room, &name, Style::new().bold());
            canvas.write(after(room, 22), about, canvas.palette.pencil());
        }
        let hint = match self.selection.0.checked_sub(NEW.len()) {
            Some(place) => self.saved[place].0.display().to_string(),
            None => "Every line shows its value as it is proven. To analyse a game, press z in its review.".to_owned(),
        };
        frame.note(canvas, &hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.selection.follow(command, NEW.len() + self.saved.len());
        self.warning.take_if(|_| !command.is_mouse_motion());
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => match self.open(context) {
                Ok(destination) => return Next::Open(destination),
                Err(cause) => self.warning = Some(cause),
            },
            Command::Back | Command::Leave => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn on_return(&mut self, context: &Context) {
        self.saved = described_analyses(context);
        self.selection.0 = self.selection.0.min(NEW.len() + self.saved.len() - 1);
    }
}
