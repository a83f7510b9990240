//! Setting up a position: its size, its lines, whose boxes they close, and who is to draw.

use ratatui::layout::Position as Cell;
use ratatui::style::Style;

use super::read_paste;
use crate::engine::{Grid, Line, Position, Seat, Square, Start};
use crate::present::{sentence, size_text};
use crate::table::{Record, State, View, Who};
use crate::tui::board::geometry::Geometry;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::{LineInput, Presses};
use crate::tui::board::motion::Motion;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::sharing::ANALYSE_KEY;
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key};
use crate::tui::widgets::panel;

const HOW_TO: &str = "\
Enter or a click adds a line, or removes it.
o, or a click on a closed box, gives it to the other side.
You can also paste a list of lines, or a diagram.";

const UNSAVED: &str = "Not saved: z and then s saves this position, and Esc again leaves it";

/// The keys that change the page's boxes across, and down.
const SIDE_KEYS: [(&str, char, char); 2] = [("Across", '[', ']'), ("Down", '{', '}')];

pub struct PositionEditor {
    /// For its players.
    record: Record,
    start: Start,
    /// Each position before a change, the latest last.
    earlier: Vec<Start>,
    line_input: LineInput,
    notice: Option<String>,
}

impl PositionEditor {
    pub fn new(record: Record) -> PositionEditor {
        let start = record.game().as_start();
        PositionEditor {
            line_input: LineInput::new(Position::new(start.position().grid())),
            record,
            start,
            earlier: Vec::new(),
            notice: None,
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
            self.show(start);
        }
    }

    fn show(&mut self, start: Start) {
        if start.position().grid() != self.grid() {
            self.line_input = LineInput::new(Position::new(start.position().grid()));
        }
        self.start = start;
    }

    /// What still fits stays, counted from the bottom left.
    fn resize(&mut self, across: i8, down: i8) {
        let old = self.grid();
        let Some(grid) = Grid::new(
            old.columns().wrapping_add_signed(across),
            old.rows().wrapping_add_signed(down),
        ) else {
            self.notice = Some("A page is 1 to 7 boxes each way".to_owned());
            return;
        };
        let mut start = Start::with_lines(grid, self.start.lines() & grid.lines());
        for (square, seat) in self.record().game().claims() {
            start.give(square, seat);
        }
        start.mover = self.start.mover;
        self.change_to(start);
    }

    /// Counts through the owners of some boxes, so that repeating it reaches every choice.
    fn give_away(&mut self, squares: impl Iterator<Item = Square>) {
        let mut start = self.start;
        for square in squares {
            let Some(owner) = start.owner(square) else { continue };
            start.give(square, owner.next(2));
            if owner == Seat::FIRST {
                break;
            }
        }
        if start == self.start {
            self.notice = Some("Move to a side of a closed box first".to_owned());
        }
        self.change_to(start);
    }

    fn closed_box_at(&self, board: &Geometry, at: Cell) -> Option<Square> {
        let mut squares = self.grid().squares().iter();
        let is_on_line = self.grid().lines().iter().any(|line| board.line(line).contains(at));
        squares.find(|&square| {
            !is_on_line && board.square(square).contains(at) && self.start.owner(square).is_some()
        })
    }

    fn toggle(&mut self, line: Line) {
        let mut start = self.start;
        start.toggle(line);
        self.change_to(start);
    }

    fn choose_line(&mut self, command: Command, context: &Context) {
        let board = GameLayout::new(self.grid(), context.window).board;
        if let Command::Click(at) = command
            && let Some(square) = self.closed_box_at(&board, at)
        {
            return self.give_away([square].into_iter());
        }
        // Any line can be chosen here, so all are offered as if they were open.
        match self.line_input.handle(command, &board, Position::new(self.grid()), Presses::One) {
            Ok(Some(line)) => self.toggle(line),
            Ok(None) => {}
            Err(cause) => self.notice = Some(cause.text(context.words)),
        }
    }

    fn keys(&self) -> Vec<Key> {
        if self.line_input.is_typing() {
            return LineInput::TYPING_KEYS.to_vec();
        }
        vec![
            ANALYSE_KEY,
            letter_key("r", "play on"),
            letter_key("t", "turn"),
            ("-", "smaller", Some(Command::Letter('-'))),
            ("+", "larger", Some(Command::Letter('+'))),
            letter_key("u", "undo"),
            letter_key("x", "clear"),
            HELP_KEY,
            BACK_KEY,
        ]
    }
}

impl Screen for PositionEditor {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(layout) = GameLayout::fit(canvas, self.grid()) else { return };
        let view = View::new(State::new(self.record()), Who::Keyboard);
        let (record, pencil) = (view.record(), canvas.palette.pencil());
        let room = canvas.write(layout.title, "Set up a position  ", Style::new().bold());
        canvas.write(room, &size_text(self.grid()), pencil);
        BoardView::of(record, &[], canvas.palette.ascii).draw(
            canvas,
            &layout.board,
            &Motion::default(),
        );
        let mover = record.player(self.start.mover);
        self.line_input.draw(canvas, &layout.board, self.start.position(), Some(mover.ink));

        let mut area = layout.panel;
        panel::scores(canvas, &mut area, "Boxes", &view);
        let inside = canvas.panel(&mut area, "Size", SIDE_KEYS.len() as u16);
        for (y, ((label, fewer, more), side)) in
            (0..).zip(SIDE_KEYS.into_iter().zip([self.grid().columns(), self.grid().rows()]))
        {
            canvas.write(row(inside, y), label, Style::new());
            let key = canvas.palette.highlight().bold();
            let room = canvas.button(
                after(row(inside, y), 8),
                &format!(" {fewer} "),
                key,
                Command::Letter(fewer),
            );
            let room = canvas.write(room, &format!(" {side} "), Style::new().bold());
            canvas.button(room, &format!(" {more} "), key, Command::Letter(more));
        }
        canvas.text_panel(&mut area, "How to", &[(HOW_TO.to_owned(), Style::new())]);

        if self.line_input.is_typing() {
            self.line_input.draw_prompt(canvas, layout.status);
        } else if let Some(notice) = &self.notice {
            canvas.alert(layout.status, notice);
        } else {
            // The dashes hide whether the line under them is drawn.
            let line = self.line_input.line();
            let change = if self.start.lines().contains(line) { "removes" } else { "adds" };
            canvas.button(
                layout.status,
                &format!("{} to draw · Enter {change} {line}", mover.name),
                canvas.palette.ink(mover.ink),
                Command::Letter('t'),
            );
        }
        canvas.keys(layout.status.x, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let is_confirmed = self
            .notice
            .take_if(|_| !command.is_mouse_motion())
            .is_some_and(|notice| notice == UNSAVED);
        match command {
            _ if self.line_input.is_typing() => self.choose_line(command, context),
            Command::Back | Command::Leave if !self.earlier.is_empty() && !is_confirmed => {
                self.notice = Some(UNSAVED.to_owned())
            }
            Command::Back | Command::Leave => return Next::Close,
            Command::Letter('z') => {
                return Destination::analysis(&self.record(), 0).map_or(Next::Stay, Next::Open);
            }
            Command::Letter('r') if self.record().is_over() => {
                self.notice = Some("No line is left to draw".to_owned())
            }
            Command::Letter('r') => {
                return Next::Open(Destination::PlayOn(Box::new(self.record())));
            }
            Command::Letter('t') => {
                let mut start = self.start;
                start.mover = start.mover.next(2);
                self.change_to(start);
            }
            Command::Letter('o') => {
                self.give_away(self.grid().squares().touching(self.line_input.line().into()).iter())
            }
            Command::Letter('x') => self.change_to(Start::empty(self.grid())),
            Command::Letter('u') => match self.earlier.pop() {
                Some(start) => self.show(start),
                None => self.notice = Some("There is nothing to undo".to_owned()),
            },
            Command::Letter('-') => self.resize(-1, -1),
            Command::Letter('+' | '=') => self.resize(1, 1),
            Command::Letter('[') => self.resize(-1, 0),
            Command::Letter(']') => self.resize(1, 0),
            Command::Letter('{') => self.resize(0, -1),
            Command::Letter('}') => self.resize(0, 1),
            _ => self.choose_line(command, context),
        }
        Next::Stay
    }

    fn take_paste(&mut self, text: &str) -> Option<Next> {
        if self.line_input.is_typing() {
            return None;
        }
        match read_paste(text, self.grid()) {
            Ok(parsed) => {
                self.change_to(parsed.record.game().as_start());
                (self.notice, self.record) = (parsed.notes.first().map(sentence), parsed.record);
            }
            Err(cause) => self.notice = Some(cause),
        }
        Some(Next::Stay)
    }

    fn is_typing(&self) -> bool {
        self.line_input.is_typing()
    }
}
