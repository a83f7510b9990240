//! Setting up a position: its size, its lines, whose boxes they close, and who is to draw.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{play_on, read_paste};
use crate::engine::{Game, Grid, Position, Seat, SquareSet, Start};
use crate::present::{sentence, size_text};
use crate::table::{Record, View};
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::LineInput;
use crate::tui::board::pointing::Spot;
use crate::tui::board::view::Board;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Letters, Next, Outcome, Screen};
use crate::tui::sharing::analyse;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::scores;
use crate::tui::widgets::text_row::TextRow;

/// The commands that change the page's boxes across, and down.
const SIDES: [(&str, Command, Command); 2] =
    [("Across", Command::Narrower, Command::Wider), ("Down", Command::Shorter, Command::Taller)];

pub struct PositionEditor {
    /// For its players.
    record: Record,
    start: Start,
    /// Each position before a change, the latest last.
    earlier: Vec<Start>,
    /// Those that undoing has left, the next to redo last.
    undone: Vec<Start>,
    line_input: LineInput,
}

/// Any line can be chosen here, so the ghost moves as if the page were blank.
fn line_input_for(grid: Grid) -> LineInput {
    LineInput::new(&Game::from_start(Start::empty(grid), 2))
}

impl PositionEditor {
    pub fn new(record: Record) -> PositionEditor {
        let start = record.game().as_start();
        PositionEditor {
            line_input: line_input_for(start.position().grid()),
            record,
            start,
            earlier: Vec::new(),
            undone: Vec::new(),
        }
    }

    fn grid(&self) -> Grid {
        self.start.position().grid()
    }

    fn record(&self) -> Record {
        self.record.clone().starting_at(self.start)
    }

    fn change_to(&mut self, start: Start) {
        if start != self.start {
            self.earlier.push(self.start);
            self.undone.clear();
            self.show(start);
        }
    }

    fn show(&mut self, start: Start) {
        if start.position().grid() != self.grid() {
            self.line_input = line_input_for(start.position().grid());
        }
        self.start = start;
    }

    /// What still fits stays, counted from the bottom left.
    fn resize(&mut self, across: i8, down: i8) -> Result<(), String> {
        let old = self.grid();
        let Some(grid) = Grid::new(
            old.columns().wrapping_add_signed(across),
            old.rows().wrapping_add_signed(down),
        ) else {
            return Err("A page is 1 to 7 boxes each way".to_owned());
        };
        let mut start = Start::with_lines(grid, self.start.lines() & grid.lines());
        for (square, seat) in self.record().game().claims() {
            start.give(square, seat);
        }
        start.mover = self.start.mover;
        self.change_to(start);
        Ok(())
    }

    /// Counts through the owners of some boxes, so that repeating it reaches every choice.
    fn give_away(&mut self, squares: SquareSet) -> Result<(), String> {
        let mut start = self.start;
        for square in squares.iter() {
            let Some(owner) = start.owner(square) else { continue };
            start.give(square, owner.next(2));
            if owner == Seat::FIRST {
                break;
            }
        }
        if start == self.start {
            return Err("Only a box with four sides has an owner".to_owned());
        }
        self.change_to(start);
        Ok(())
    }

    fn toggle_lines(&mut self, command: Command, context: &Context) -> Result<(), String> {
        for line in self.line_input.handle(command, Position::new(self.grid()), context)? {
            let mut start = self.start;
            start.toggle(line);
            self.change_to(start);
        }
        Ok(())
    }

    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, view: &View) {
        scores::draw(canvas, &mut area, "Boxes", view);
        let (keymap, style) = (canvas.keymap, canvas.palette.highlight().bold());
        let button = |command| {
            TextRow::new().button(format!(" {} ", keymap.key_for(command)), style, command)
        };
        let mut rows = Vec::new();
        for ((label, fewer, more), side) in
            SIDES.into_iter().zip([self.grid().columns(), self.grid().rows()])
        {
            let label = TextRow::new().plain(label).tab_to(8);
            rows.push(label.then(button(fewer)).bold(format!(" {side} ")).then(button(more)));
        }
        canvas.panel_of(&mut area, "Size", rows);
        let how_to = format!(
            "Enter or a click adds a line, or removes it.\n\
             {}, or a click in a closed box, gives it to the other side.\n\
             You can also paste a list of lines, or a diagram.",
            keymap.key_for(Command::SwapBox)
        );
        canvas.text_panel(&mut area, "How to", &[(how_to, Style::new())]);
    }
}

impl Screen for PositionEditor {
    fn place(&self) -> Place {
        Place::Board
    }

    fn letters(&self) -> Letters {
        Letters::text_if(self.line_input.is_typing())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut for_lines = self.line_input.offers(Some(Position::new(self.grid())));
        if self.line_input.is_typing() {
            return for_lines;
        }
        let mut offers = vec![
            Offer::new(Command::Analyse),
            Offer::called(Command::NewGame, "play on")
                .explained("Play on from here, against anyone"),
            Offer::new(Command::SwapTurn),
            Offer::new(Command::Smaller),
            Offer::new(Command::Larger),
            Offer::new(Command::Undo),
            Offer::called(Command::Remove, "clear").explained("Clear the page"),
        ];
        let rare = [
            Command::Redo,
            Command::SwapBox,
            Command::Narrower,
            Command::Wider,
            Command::Shorter,
            Command::Taller,
        ];
        offers.extend(rare.map(|command| Offer::new(command).only_in_help()));
        for_lines.retain(|offer| offer.command() != Command::Take);
        offers.extend(for_lines);
        offers
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(layout) = GameLayout::fit(canvas, self.grid()) else { return };
        let view = View::of_record(self.record());
        let (position, mover) = (self.start.position(), view.record().player(self.start.mover));
        layout.draw_title(canvas, "Set up a position", &size_text(self.grid()));
        let mut board = Board::of(view.record(), &[], canvas.palette);
        board.marks.push(self.line_input.mark(position, mover.ink));
        layout.draw_board(canvas, board);
        self.draw_panels(canvas, layout.panel, &view);

        // The dashes hide whether the line under them is drawn.
        let advice = match self.line_input.aimed_line() {
            Some(line) if self.start.lines().contains(line) => format!("Enter removes {line}"),
            Some(line) => format!("Enter adds {line}"),
            None => self.line_input.advice(Position::new(self.grid()), canvas.keymap),
        };
        let status = TextRow::new()
            .button(
                format!("{} to draw", mover.name),
                canvas.palette.ink(mover.ink),
                Command::SwapTurn,
            )
            .plain(format!(" · {advice}"));
        canvas.row(layout.status, self.line_input.prompt(layout.status.width).unwrap_or(status));
    }

    fn question(&self, command: Command, context: &Context) -> Option<String> {
        let [analyse, save] =
            [Command::Analyse, Command::Save].map(|key| context.keymap.key_for(key));
        (command == Command::Leave && !self.earlier.is_empty())
            .then(|| format!("Not saved: {analyse} and then {save} would save it. Leave anyway?"))
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Analyse => return analyse(&self.record(), 0),
            Command::NewGame => return play_on(self.record()),
            Command::SwapTurn => {
                let mut start = self.start;
                start.mover = start.mover.next(2);
                self.change_to(start);
            }
            Command::SwapBox => {
                let line = self.line_input.aimed_line().ok_or("First aim at a side of the box")?;
                self.give_away(self.grid().squares().touching(line.into()))?
            }
            Command::Click(Spot::Square(place)) => {
                let squares = self.grid().squares().iter();
                self.give_away(squares.filter(|square| square.place() == place).collect())?
            }
            Command::Remove if self.start == Start::empty(self.grid()) => {
                return Err("The page is blank already".to_owned());
            }
            Command::Remove => self.change_to(Start::empty(self.grid())),
            Command::Undo => {
                let start = self.earlier.pop().ok_or("There is nothing to undo")?;
                self.undone.push(self.start);
                self.show(start);
            }
            Command::Redo => {
                let start = self.undone.pop().ok_or("There is nothing to redo")?;
                self.earlier.push(self.start);
                self.show(start);
            }
            Command::Smaller => self.resize(-1, -1)?,
            Command::Larger => self.resize(1, 1)?,
            Command::Narrower => self.resize(-1, 0)?,
            Command::Wider => self.resize(1, 0)?,
            Command::Shorter => self.resize(0, -1)?,
            Command::Taller => self.resize(0, 1)?,
            _ => self.toggle_lines(command, context)?,
        }
        Ok(Next::Stay)
    }

    fn take_paste(&mut self, text: &str, context: &mut Context) -> Option<Outcome> {
        if self.line_input.is_typing() {
            return None;
        }
        Some(read_paste(text, self.grid()).map(|parsed| {
            self.change_to(parsed.record.game().as_start());
            context.notice = parsed.notes.first().map(sentence);
            self.record = parsed.record;
            Next::Stay
        }))
    }
}
