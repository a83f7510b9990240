//! The keys, the rules, strategy and the glossary.

use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{HelpTopic, Next, Screen};
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, width};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::cycled;
use crate::tui::widgets::tabs;
use ratatui::layout::Rect;
use ratatui::style::Style;

/// A term, what is said of it, and its Nepali spelling if it has one.
type Item = (&'static str, &'static str, &'static str);

#[rustfmt::skip]
const KEYS: &[Item] = &[
    ("←↑↓→ hjkl", "Move the dashed line; it wraps at the edges", ""),
    ("Tab", "Rotate it between across and down", ""),
    ("Enter Space", "Draw it, or skip the computer's pauses", ""),
    ("Mouse", "Click a line, or drag from dot to dot", ""),
    ("t", "Take one box that is on offer", ""),
    (":", "Type a line, such as a1-b1", ""),
    ("u y", "Undo, back to your own last line; redo", ""),
    ("", "At a network table u asks the others: y or n", ""),
    ("x", "Resign", ""),
    ("r", "A rematch, once the game is over", ""),
    ("n", "Change the size, timer or seats between games", ""),
    ("i", "A hint, with its reason", ""),
    ("o", "Show the safe lines, chains and loops", ""),
    ("v", "Review the game, once it is over", ""),
    ("w", "Why: play a hint or a mistake out beside the other line", ""),
    ("z", "Analyse a finished game, a review or a puzzle", ""),
    ("f", "Finish a decided game at once", ""),
    ("c", "Chat, at a network table", ""),
    ("m", "Its seats and address, and help if someone is away", ""),
    ("", "There, Tab shows this machine's next address", ""),
    ("p", "Pause, if you host or the timer is on; later, a picture", ""),
    ("b", "Start a bot again, if it has stopped", ""),
    ("s", "Settings", ""),
    ("?", "This help", ""),
    ("q", "Leave; the game is saved after every line", ""),
    ("Ctrl-C", "Quit from anywhere", ""),
    ("Ctrl-Z", "Suspend", ""),
    ("Ctrl-L", "Repaint the screen", ""),
];

#[rustfmt::skip]
const RULES: &[Item] = &[
    ("Draw", "In turn, join two neighbouring dots, across or down. You may not pass.", ""),
    ("Claim", "Draw the fourth side of a box and it is yours, whoever drew the other three.", ""),
    ("Again", "A line that claims one box or two earns one more line, which you must draw.", ""),
    ("Choose", "You never have to claim: you may leave a box and draw somewhere else.", ""),
    ("Win", "When every box is claimed, the most boxes wins. Players level at the top share first place; if everyone is level, it is a draw.", ""),
    ("The page", "The boldest lines, in a player's ink, are those drawn since your last turn. A dot is named by its column and row: a1 is at the bottom left.", ""),
];

#[rustfmt::skip]
const STRATEGY: &[Item] = &[
    ("Third sides", "Draw a box's third side and the next player gets the box.", ""),
    ("Count down", "Safe lines run out. Whoever is to draw then must give something away.", ""),
    ("Give little", "When you must give, give single boxes and pairs. Keep long chains for last.", ""),
    ("Chains", "Any one line in a chain lets the next player take all of it.", ""),
    ("Double-cross", "Given a long chain, stop two boxes short and draw its far end. Your opponent takes the two, and must then open the next chain for you.", ""),
    ("Loops", "To do the same in a loop you leave four boxes, as two pairs. Late in the game, taking all may pay better.", ""),
    ("Long chains", "With two players, the one who starts wants an odd number of long chains on 4×4 and 6×6, and an even number on 3×3 and 5×5. Loops are not counted. This wins control, which usually wins the game.", ""),
    ("Three or four", "Nobody keeps control. Give as little as you can to the seat after yours.", ""),
];

#[rustfmt::skip]
const ANALYSIS: &[Item] = &[
    ("Enter, mouse", "Draw for whoever's turn it is", ""),
    ("u y", "Step back and on; so do PgUp, PgDn and the wheel", ""),
    ("n x", "Go to the next variation; remove this one", ""),
    ("i", "Move to a best line", ""),
    ("w", "Why the line under the dashes is worse", ""),
    ("m", "Set up a position, starting from this one", ""),
    ("r", "Play on from here, against anyone", ""),
    ("s p", "Save the analysis; save a picture", ""),
    ("+2", "The mover gains two boxes on the other from here", ""),
    ("? M?", "Not proven; Master's guess", ""),
];

#[rustfmt::skip]
const GLOSSARY: &[Item] = &[
    ("Safe line", "A line that gives no box its third side", ""),
    ("Chain", "Boxes in a row or round bends, each with two open sides. Three or more make a long chain", ""),
    ("Loop", "A chain that joins up with itself", ""),
    ("Double-cross", "Leaving the last two boxes of a chain", ""),
    ("Control", "Having each chain opened for you", ""),
    ("", "", ""),
    ("In Nepali", "Dots and Boxes", "डट्स एन्ड बक्सेस"),
    ("Kaapi", "The school exercise book", "कापी"),
    ("Thoplo", "A dot", "थोप्लो"),
    ("Dharko", "A line", "धर्को"),
    ("Dharko kornu", "To draw a line", "धर्को कोर्नु"),
    ("Kotha", "A box; literally, a room", "कोठा"),
];

const TOPICS: [(&str, &[Item]); 5] = [
    ("Keys", KEYS),
    ("Rules", RULES),
    ("Strategy", STRATEGY),
    ("Analysis", ANALYSIS),
    ("Glossary", GLOSSARY),
];
const NEPALI_COLUMN: u16 = 27;

pub struct Help {
    topic: usize,
    scrolled: usize,
}

impl Help {
    pub fn new(topic: HelpTopic) -> Help {
        let topic = match topic {
            HelpTopic::Keys => 0,
            HelpTopic::Rules => 1,
            HelpTopic::Analysis => 3,
        };
        Help { topic, scrolled: 0 }
    }

    fn body(frame: &FormFrame) -> Rect {
        let height = frame.paper.bottom().saturating_sub(frame.body.y + 1);
        after(Rect { height, ..frame.body }, 2)
    }

    fn indent(&self) -> u16 {
        TOPICS[self.topic].1.iter().map(|(term, ..)| width(term)).max().unwrap_or(0) + 2
    }

    /// The topic wrapped to `body`: each row's term, text and Nepali.
    fn rows(&self, body: Rect) -> Vec<(&'static str, String, &'static str)> {
        let columns = usize::from(body.width.saturating_sub(self.indent())).max(1);
        let mut rows = Vec::new();
        for &(term, text, nepali) in TOPICS[self.topic].1 {
            for (index, wrapped) in textwrap::wrap(text, columns).into_iter().enumerate() {
                rows.push((if index == 0 { term } else { "" }, wrapped.into_owned(), nepali));
            }
            if text.ends_with('.') {
                rows.push(Default::default());
            }
        }
        rows.pop_if(|(_, text, _)| text.is_empty());
        rows
    }

    fn most_scrolled(&self, window: Rect) -> usize {
        let body = Help::body(&FormFrame::within(window));
        self.rows(body).len().saturating_sub(body.height.into())
    }
}

impl Screen for Help {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keys = [
            ("←→", "topic", Some(Command::Right)),
            ("↑↓", "scroll", Some(Command::PageDown)),
            BACK_KEY,
        ];
        let Some(frame) = FormFrame::draw(canvas, "", &keys) else { return };
        tabs::draw(canvas, after(frame.heading, 1), &TOPICS.map(|(name, _)| name), self.topic);

        let (body, indent) = (Help::body(&frame), self.indent());
        let hidden = self.most_scrolled(canvas.area());
        for (offset, (term, text, nepali)) in
            (0..).zip(&self.rows(body)[self.scrolled.min(hidden)..])
        {
            let area = row(body, offset);
            canvas.write(area, term, Style::new().bold());
            canvas.write(after(area, indent), text, Style::new());
            if !canvas.palette.ascii {
                canvas.write(after(area, indent + NEPALI_COLUMN), nepali, Style::new());
            }
        }
        if self.scrolled < hidden {
            let foot = Rect { y: body.bottom(), height: 1, ..after(body, body.width - 6) };
            canvas.button(foot, "↓ more", canvas.palette.pencil(), Command::PageDown);
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let topic = |topic| Help { topic, scrolled: 0 };
        match command {
            Command::Left => *self = topic(cycled(self.topic, -1, TOPICS.len())),
            Command::Right | Command::Tab => *self = topic(cycled(self.topic, 1, TOPICS.len())),
            Command::OpenTab(index) => *self = topic(index),
            Command::Up => self.scrolled = self.scrolled.saturating_sub(1),
            Command::Down => self.scrolled += 1,
            Command::PageUp => self.scrolled = self.scrolled.saturating_sub(5),
            Command::PageDown | Command::Space => self.scrolled += 5,
            Command::Back | Command::Leave | Command::Help | Command::Enter => return Next::Close,
            _ => {}
        }
        self.scrolled = self.scrolled.min(self.most_scrolled(context.window));
        Next::Stay
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        None
    }
}
