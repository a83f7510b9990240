//! What can be done on the screen that asked, and then the rules, strategy and the glossary.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::present::{Entry, Term};
use crate::tui::command::{Command, Listing, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Next, Outcome, Screen};
use crate::tui::widgets::canvas::{Canvas, indented};
use crate::tui::widgets::form_frame::{FormFrame, POINTER_COLUMNS};
use crate::tui::widgets::selection::{Selection, cycled, scrollbar};
use crate::tui::widgets::text_row::{TextRow, width, wrapped};

/// A term, what is said of it, and its Nepali spelling if it has one.
type Item = (&'static str, &'static str, &'static str);

#[rustfmt::skip]
const OF_THE_SCREEN: &[Item] = &[
    ("The ghost", "Dashes show the line that Enter will draw. They follow a chain that you are taking. Otherwise the ghost rests between two marked dots until you aim it.", ""),
    ("The page", "The boldest lines, in a player's ink, are those drawn since your last turn. A dot is named by its column and row: a1 is at the bottom left.", ""),
];

#[rustfmt::skip]
const IN_NEPALI: &[Item] = &[
    ("In Nepali", "Dots and Boxes", "डट्स एन्ड बक्सेस"),
    ("Kaapi", "The school exercise book", "कापी"),
    ("Thoplo", "A dot", "थोप्लो"),
    ("Dharko", "A line", "धर्को"),
    ("Dharko kornu", "To draw a line", "धर्को कोर्नु"),
    ("Kotha", "A box; literally, a room", "कोठा"),
];

/// The first lists the actions. The others begin with the catalogue's entries, and end with these.
const TOPICS: [(&str, &[Item]); 4] =
    [("Keys", &[]), ("Rules", OF_THE_SCREEN), ("Strategy", &[]), ("Glossary", IN_NEPALI)];
const ACTIONS_TOPIC: usize = 0;
const RULES_TOPIC: usize = 1;
const STRATEGY_TOPIC: usize = 2;
const GLOSSARY_TOPIC: usize = 3;
const NEPALI_COLUMN: u16 = 27;
const ROWS_TO_A_JUMP: usize = 5;

pub struct Help {
    /// Those of the screen that asked: first what can be done now, and last what works anywhere.
    actions: Vec<Offer>,
    place: Place,
    rules: Vec<Entry>,
    tips: Vec<Entry>,
    terms: Vec<Term>,
    topic: usize,
    selection: Selection,
    scrolled: usize,
}

impl Help {
    pub fn on_actions(mut offers: Vec<Offer>, place: Place, context: &Context) -> Help {
        offers.retain(|offer| offer.command() != Command::Help);
        offers.sort_by_key(|offer| offer.listing == Listing::NotNow);
        let mut actions: Vec<Offer> = Vec::new();
        for offer in offers
            .into_iter()
            .chain([Command::Quit, Command::Suspend, Command::Repaint].map(Offer::new))
        {
            // Enter is listed with what it does now, and not also with what it could do.
            if !actions.iter().any(|earlier| earlier.commands == offer.commands) {
                actions.push(offer);
            }
        }
        Help {
            actions,
            place,
            rules: context.words.rules(),
            tips: context.words.tips(),
            terms: context.words.terms().to_vec(),
            topic: ACTIONS_TOPIC,
            selection: Selection::default(),
            scrolled: 0,
        }
    }

    pub fn on_rules(menu_offers: Vec<Offer>, context: &Context) -> Help {
        Help { topic: RULES_TOPIC, ..Help::on_actions(menu_offers, Place::Menu, context) }
    }

    /// The terms that `text` uses come first.
    pub fn on_terms(offers: Vec<Offer>, place: Place, text: &str, context: &Context) -> Help {
        let mut help = Help { topic: GLOSSARY_TOPIC, ..Help::on_actions(offers, place, context) };
        help.terms.sort_by_key(|term| !term.is_used_in(text));
        help
    }

    /// It has no note, and uses those rows too.
    fn body(frame: &FormFrame) -> Rect {
        frame.body.union(Rect { height: frame.note.height.saturating_sub(1), ..frame.note })
    }

    fn action_rows(&self, canvas: &Canvas) -> Vec<TextRow> {
        let keys_of = |offer: &Offer| match offer.commands[..] {
            [command] => {
                let keys = canvas.keymap.keys(command, self.place);
                keys.iter().take(2).map(ToString::to_string).collect::<Vec<_>>().join(" ")
            }
            _ => canvas.keymap.short_keys(offer),
        };
        let column = self.actions.iter().map(|offer| width(&keys_of(offer))).max().unwrap_or(0) + 2;
        let row = |offer: &Offer| {
            let is_faint = offer.listing == Listing::NotNow;
            let style = if is_faint { canvas.palette.pencil() } else { Style::new() };
            let keys =
                TextRow::new().styled(keys_of(offer), if is_faint { style } else { style.bold() });
            keys.tab_to(column).styled(canvas.keymap.about(offer), style)
        };
        self.actions.iter().map(row).collect()
    }

    fn text_rows(&self, columns: u16, shows_nepali: bool) -> Vec<TextRow> {
        let entries: Vec<&Entry> = match self.topic {
            RULES_TOPIC => self.rules.iter().collect(),
            STRATEGY_TOPIC => self.tips.iter().collect(),
            GLOSSARY_TOPIC => self.terms.iter().map(|term| &term.entry).collect(),
            _ => Vec::new(),
        };
        let mut items: Vec<(&str, &str, &str)> =
            entries.iter().map(|entry| (&*entry.name, &*entry.text, "")).collect();
        if self.topic == GLOSSARY_TOPIC {
            items.push(("", "", ""));
        }
        items.extend(TOPICS[self.topic].1);
        let indent = items.iter().map(|(term, ..)| width(term)).max().unwrap_or(0) + 2;
        let mut rows = Vec::new();
        for (term, text, nepali) in items {
            let text_rows = wrapped(text, Style::new(), columns.saturating_sub(indent));
            for (index, text) in text_rows.into_iter().enumerate() {
                let term = if index == 0 { term } else { "" };
                let mut row = TextRow::new().bold(term).tab_to(indent).then(text);
                if shows_nepali && !nepali.is_empty() {
                    row = row.tab_to(indent + NEPALI_COLUMN).plain(nepali);
                }
                rows.push(row);
            }
            if self.topic != GLOSSARY_TOPIC {
                rows.push(TextRow::new());
            }
        }
        rows.pop_if(|row| row.width() == 0);
        rows
    }

    /// A row of several keys, such as the arrows, does not say which of them is meant.
    fn run_chosen(&self, context: &mut Context) -> Next {
        let offer = &self.actions[self.selection.0];
        if let [command] = offer.commands[..] {
            return Next::CloseAndRun(command);
        }
        context.notice = Some(format!("Press one of {}", context.keymap.short_keys(offer)));
        Next::Close
    }

    fn scroll(&mut self, command: Command, window: Rect) {
        let area = indented(Help::body(&FormFrame::within(window, Size::ZERO)), POINTER_COLUMNS);
        let hidden = self.text_rows(area.width, false).len().saturating_sub(area.height.into());
        let wanted = match command {
            Command::Up => self.scrolled.saturating_sub(1),
            Command::Down => self.scrolled + 1,
            Command::Earlier => self.scrolled.saturating_sub(ROWS_TO_A_JUMP),
            Command::Later => self.scrolled + ROWS_TO_A_JUMP,
            Command::First => 0,
            Command::Last => hidden,
            _ => self.scrolled,
        };
        self.scrolled = wanted.min(hidden);
    }
}

impl Screen for Help {
    fn place(&self) -> Place {
        self.place
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut own = vec![
            Offer::group(&[Command::Left, Command::Right], "topic"),
            Offer::group(&[Command::Tab, Command::Enter, Command::Help], "").only_in_help(),
        ];
        if self.topic == ACTIONS_TOPIC {
            own.insert(0, Offer::called(Command::Enter, "do it"));
            // An action's own key works here too.
            let is_way_back =
                |offer: &&Offer| matches!(offer.command(), Command::Back | Command::Leave);
            let actions = self.actions.iter().filter(|offer| !is_way_back(offer));
            own.extend(actions.cloned().map(Offer::only_in_help));
        }
        if self.topic == GLOSSARY_TOPIC {
            own.push(Offer::new(Command::Terms).only_in_help());
        }
        let mut offers = Selection::offers_with(own);
        if self.topic != ACTIONS_TOPIC {
            offers[0].label = Some("scroll");
        }
        offers
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "") else { return };
        frame.tabs(canvas, &TOPICS.map(|(name, _)| name), self.topic);
        if self.topic == ACTIONS_TOPIC {
            let rows = self.action_rows(canvas);
            let mut area = Help::body(&frame);
            // A narrow window cuts rows short, so the chosen one is also given whole.
            if rows.iter().any(|row| row.width() + POINTER_COLUMNS >= area.width) {
                area = frame.body;
                let about = canvas.keymap.about(&self.actions[self.selection.0]);
                frame.note(canvas, &format!("\n{about}"), None);
            }
            return self.selection.draw(canvas, area, rows);
        }
        let area = indented(Help::body(&frame), POINTER_COLUMNS);
        let rows = self.text_rows(area.width, !canvas.palette.ascii);
        let height = rows.len().min(area.height.into());
        let top = self.scrolled.min(rows.len() - height);
        scrollbar(canvas, area, top..top + height, rows.len());
        canvas.rows(area, rows.into_iter().skip(top));
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        let topic = match command {
            Command::Left => cycled(self.topic, -1, TOPICS.len()),
            Command::Right | Command::Tab => cycled(self.topic, 1, TOPICS.len()),
            Command::OpenTab(index) => index,
            _ => self.topic,
        };
        if topic != self.topic {
            (self.topic, self.scrolled) = (topic, 0);
            return Ok(Next::Stay);
        }
        if self.topic != ACTIONS_TOPIC {
            self.scroll(command, context.window);
            let is_done = matches!(command, Command::Enter | Command::Help | Command::Terms);
            return Ok(if is_done { Next::Close } else { Next::Stay });
        }
        self.selection.follow(command, self.actions.len());
        Ok(match command {
            Command::Help => Next::Close,
            Command::Enter | Command::Pick(_) => self.run_chosen(context),
            Command::Up | Command::Down | Command::Earlier | Command::Later => Next::Stay,
            Command::First | Command::Last | Command::Point(_) | Command::OpenTab(_) => Next::Stay,
            _ => Next::CloseAndRun(command),
        })
    }
}
