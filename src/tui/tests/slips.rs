//! Input that nobody meant as a line, or meant as another one.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::network::{host, knock};
use super::playing::friends;
use super::*;
use crate::table::fixtures::{played, record};
use crate::tui::board::geometry::Geometry;
use crate::tui::board::layout::GameLayout;

impl TestApp {
    fn mouse(&mut self, kind: MouseEventKind, at: Position) {
        self.text();
        self.event(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }));
    }

    fn drag(&mut self, from: Position, to: Position) -> &mut TestApp {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        if from != to {
            self.mouse(MouseEventKind::Drag(MouseButton::Left), to);
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
        self
    }

    fn click(&mut self, at: Position) -> &mut TestApp {
        self.drag(at, at)
    }

    pub fn click_on(&mut self, words: &str) -> &mut TestApp {
        let text = self.text();
        let (y, row) = (0..).zip(text.lines()).find(|(_, row)| row.contains(words)).unwrap();
        self.click(Position::new(width(&row[..row.find(words).unwrap()]), y))
    }

    /// The lines of the only saved game, once the table has saved it.
    fn lines(&self) -> String {
        self.saved().concat()
    }
}

fn board(size: &str) -> Geometry {
    GameLayout::new(size.parse().unwrap(), Rect::new(0, 0, 80, 24)).board
}

#[test]
fn a_line_typed_with_no_colon_is_that_line_or_none() {
    let start = played("7x7", "Asha,Bikash", 0, 1);
    for line in start.game().position().open_lines().iter().map(|line| line.to_string()) {
        let drawn = TestApp::game(start.clone()).press(&format!("{line}\n")).lines();
        assert_eq!(drawn, line);
    }
    let mut decided = TestApp::game(played("5x5", "Asha,Bikash", 58, 3));
    decided.press("f1-f2\n").shows("2 boxes left");
}

#[test]
fn words_typed_or_pasted_at_the_wrong_moment_draw_nothing() {
    let (mut host, address) = host("");
    let mut guest = knock(&address, "Bikash");
    host.wait_for("Bikash").press("\n\n");
    guest.wait_for("Your turn").press("d3d4\n");
    host.wait_for("Your turn");
    for words in ["hello there", "gg", "wait", "are you there?", "no", "yes", "nice one"] {
        assert_eq!(host.press(&format!("{words}\n")).lines(), "b2-c2 d3-d4", "{words}");
    }
    host.event(Event::Paste("let us play\n".to_owned())).press("\n").shows("is not a line");
    assert_eq!(
        host.event(Event::Paste("a1-b1\r\n".to_owned())).press("\n").lines(),
        "b2-c2 d3-d4 a1-b1"
    );
    guest.wait_for("Your turn");
}

#[test]
fn a_line_in_column_c_is_not_taken_for_chat() {
    let (mut host, address) = host("");
    let mut guest = knock(&address, "Bikash");
    host.wait_for("Bikash").press("\nc1-d1\nm1 more\n");
    assert_eq!(guest.wait_for("Asha: 1 more").lines(), "c1-d1");
}

#[test]
fn a_line_begun_before_time_ran_out_is_not_drawn_for_the_next_player() {
    let mut screen = TestApp::with(None, ColourDepth::True, |_, settings| {
        let mut timed = setup("4x4", "Asha,Bikash");
        timed.time = crate::table::TimeControl::Timer(1);
        settings.remember(&timed);
    });
    screen.press("\n:a1-").wait_for("Time ran out").shows("for Asha. Bikash to draw");
    screen.press("b1\n").shows("\"b1\" is not a line");
}

#[test]
fn a_click_that_only_gives_the_focus_draws_nothing() {
    let (board, mut screen) = (board("3x3"), friends("a1-b1"));
    let line = board.middle_of_line("b2-c2".parse().unwrap());
    screen.event(Event::FocusLost).event(Event::FocusGained).click(line).shows("to the front");
    screen.event(Event::FocusLost).click(line).event(Event::FocusGained).press("o");
    screen.mouse(MouseEventKind::Down(MouseButton::Left), line);
    screen.event(Event::FocusGained).mouse(MouseEventKind::Up(MouseButton::Left), line);
    assert_eq!(screen.lines(), "a1-b1");
    screen.event(Event::FocusLost).event(Event::FocusGained).mouse(MouseEventKind::Moved, line);
    assert_eq!(screen.click(line).lines(), "a1-b1 b2-c2");
}

#[test]
fn alt_gr_with_shift_types_and_shift_with_backspace_deletes() {
    let alt_gr_and_shift = KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT;
    let mut screen = TestApp::menu();
    screen.press("s↓↓").event(Event::Key(KeyEvent::new(KeyCode::Char('Ł'), alt_gr_and_shift)));
    screen
        .press("ukaszz")
        .event(Event::Key(KeyEvent::new(KeyCode::Backspace, KeyModifiers::SHIFT)));
    screen.press("\n\n").shows(" Łukasz ");
}

#[test]
fn dragging_from_dot_to_dot_or_clicking_both_draws_their_line_on_every_size() {
    for size in ["3x3", "5x5", "7x7"] {
        let board = board(size);
        let past = |at: Position, by| Position::new(at.x + by, at.y);
        let mut screen = TestApp::game(record(size, "Asha,Bikash", ""));
        screen
            .drag(board.dot((1, 2)), past(board.dot((2, 2)), 1))
            .drag(past(board.dot((0, 1)), 1), board.dot((0, 0)));
        screen.click(board.dot((3, 3))).shows("click a dot beside it").click(board.dot((3, 2)));
        assert_eq!(screen.lines(), "b3-c3 a1-a2 d3-d4", "{size}");
    }
}

#[test]
fn a_click_or_a_drag_that_could_mean_two_lines_draws_none() {
    let (board, mut screen) = (board("3x3"), friends("a1-b1"));
    let middle = |a: Position, b: Position| Position::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
    let [a, b, c, far] = [(1, 1), (2, 1), (2, 2), (3, 1)].map(|dot| board.dot(dot));
    screen
        .click(middle(a, c))
        .drag(a, c)
        .drag(a, far)
        .drag(middle(a, b), middle(b, c))
        .drag(middle(a, b), Position::new(79, 5));
    screen.click(a).click(c).click(middle(board.dot((0, 0)), board.dot((1, 0))));
    assert_eq!(screen.shows("a1-b1 is already drawn").lines(), "a1-b1");
}

#[test]
fn a_name_can_be_typed_on_any_seat_whatever_it_begins_with() {
    for name in ["hari", "Qasim", "kiran", "jo lama"] {
        let mut screen = TestApp::menu();
        screen
            .open_row("Set up")
            .press(&format!("↓↓↓{name}\n\n"))
            .shows("Asha to draw")
            .shows(&format!("  {name}  "));
    }
}

#[test]
fn pasted_rows_and_tabs_become_spaces() {
    let mut screen = TestApp::menu();
    screen
        .open_row("Set up")
        .press("↓↓")
        .event(Event::Paste("Asha\tK\r\nRai".to_owned()))
        .press("\n")
        .shows("Asha K Rai");
    let (mut host, _) = host("");
    host.press("m")
        .event(Event::Paste("one\ntwo".to_owned()))
        .press("\n")
        .wait_for("Asha: one two");
}

#[test]
fn chat_typed_while_the_link_is_down_stays_chat() {
    let (mut host, address) = host("");
    let mut guest = knock(&address, "Bikash");
    host.wait_for("Bikash").press("\nqq");
    guest
        .wait_for("closed the table")
        .press("mquick\n")
        .shows("is down")
        .press("!")
        .shows("connected again: quick!");
}
