//! How each person at this machine is getting on: their level, results, mistakes and puzzles.

mod chart;
mod results;

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::ai::Level;
use crate::coach::{Difficulty, Mistake, People, Person, Task};
use crate::present::sentence;
use crate::store::{Home, Loaded, load_people};
use crate::table::Ink;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::selection::{Selection, cycled, next_of};
use crate::tui::widgets::text_row::TextRow;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Level,
    Results,
    Mistakes,
}

const TOPICS: [Topic; 3] = [Topic::Level, Topic::Results, Topic::Mistakes];
const TOPIC_NAMES: [&str; 3] = ["Level", "Results", "Mistakes"];
const TABS_WIDTH: u16 = 28;
const MOST_MISTAKES_SHOWN: usize = 5;

pub struct ProgressScreen {
    people: Vec<(String, Person)>,
    shown: usize,
    topic: Topic,
    /// Among the mistakes.
    selection: Selection,
    warning: Option<String>,
}

impl ProgressScreen {
    pub fn new(home: &Home, context: &Context) -> ProgressScreen {
        let own_name = context.settings.last_player();
        let Loaded { value: people, warning } = load_people(home, &own_name)
            .unwrap_or_else(|error| Loaded { value: People::default(), warning: Some(error) });
        let own_name = people.spelling(own_name.as_str());
        let mut people: Vec<(String, Person)> =
            people.names().map(|name| (name.to_owned(), people.person(name))).collect();
        // Whoever set up the last game comes first, and then those who have played most.
        people.sort_by_key(|(name, person)| (*name != own_name, Reverse(person.games_checked)));
        if people.is_empty() {
            people.push((own_name, Person::default()));
        }
        ProgressScreen {
            people,
            shown: 0,
            topic: Topic::Level,
            selection: Selection::default(),
            warning: warning.map(|error| error.to_string()),
        }
    }

    fn person(&self) -> &Person {
        &self.people[self.shown].1
    }

    fn mistakes(&self) -> Vec<(Mistake, u32)> {
        let mut mistakes = self.person().mistakes();
        mistakes.truncate(MOST_MISTAKES_SHOWN);
        mistakes
    }

    /// Each of these returns its note for the foot of the screen.
    fn draw_level(&self, canvas: &mut Canvas, area: Rect) -> String {
        let (person, words) = (self.person(), canvas.words);
        let solved = Difficulty::ALL.map(|difficulty| {
            format!("{} {}", person.solved(difficulty), words.difficulty(difficulty).to_lowercase())
        });
        let [heading, plot, ladder, foot] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]));
        canvas.row(ladder, beaten_levels(canvas.palette, person));
        let label = TextRow::new().styled("Puzzles solved: ", canvas.palette.pencil());
        canvas.row(foot, label.plain(solved.join(", ")));
        if !person.is_rated() {
            let text = "No level yet. Finish a game against the computer, with no hint or undo, and it will show here.";
            canvas.paragraph(area, text, Style::new());
            return "Choose Match me in set-up, and the computer will find your level.".to_owned();
        }
        let level = person.level();
        let mut row = TextRow::new().bold(format!("You play like {level}"));
        if level.is_named() {
            row = row.plain(format!(", which is level {}", level.number()));
        }
        canvas.row(heading, row);
        chart::draw(canvas, plot, person);
        format!("{level}: {}", words.what_it_knows(level))
    }

    fn draw_mistakes(&self, canvas: &mut Canvas, frame: &FormFrame) -> String {
        const HOW: &str = "The coach checks the ending of each two-player game you finish.";
        let (mistakes, checked, words) =
            (self.mistakes(), self.person().games_checked, canvas.words);
        let Some((chosen, _)) = mistakes.get(self.selection.0) else {
            canvas.paragraph(frame.text(), "No mistakes have been found yet.", Style::new());
            return HOW.to_owned();
        };
        let mut rows = Vec::new();
        for &(mistake, games) in &mistakes {
            let share = TextRow::new()
                .styled(format!("{games} of {checked} games"), canvas.palette.pencil());
            let column = 2 * checked.to_string().len() as u16 + 12;
            rows.push(
                share
                    .tab_to(column)
                    .bold(sentence(words.mistake(mistake)))
                    .starting_a_group_if(true),
            );
        }
        self.selection.draw(canvas, frame.body, rows);
        format!("Enter begins ten drills: {}.\n{HOW}", words.idea_name(chosen.idea()))
    }
}

fn beaten_levels(palette: Palette, person: &Person) -> TextRow {
    let beaten = Level::LADDER.into_iter().filter(|&level| person.has_beaten(level));
    let levels: Vec<String> = beaten.map(|level| format!("★{}", level.number())).collect();
    let label = TextRow::new().styled("Levels beaten: ", palette.pencil());
    if levels.is_empty() {
        label.plain("none yet")
    } else {
        label.styled(levels.join(" "), palette.ink(Ink::Blue))
    }
}

impl Screen for ProgressScreen {
    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut offers = vec![Offer::group(&[Command::Left, Command::Right], "topic")];
        if self.people.len() > 1 {
            offers.push(Offer::called(Command::Tab, "next person"));
        }
        if self.topic == Topic::Mistakes && !self.mistakes().is_empty() {
            offers.extend(Selection::offers_with([Offer::called(Command::Enter, "ten drills")]));
        }
        offers
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "") else { return };
        let open = TOPICS.iter().position(|&topic| topic == self.topic).unwrap_or(0);
        frame.tabs(canvas, &TOPIC_NAMES, open);
        let mut place = TextRow::new();
        if self.people.len() > 1 {
            let text = format!(" · {} of {}", self.shown + 1, self.people.len());
            place = place.styled(text, canvas.palette.pencil());
        }
        let room = frame.heading.width.saturating_sub(TABS_WIDTH + place.width());
        let whose = TextRow::new()
            .styled(&self.people[self.shown].0, canvas.palette.pen().bold())
            .cut_to(room)
            .then(place);
        let [_tabs, corner] =
            frame.heading.layout(&Layout::horizontal([Fill(1), Length(whose.width())]));
        canvas.row(corner, whose);
        let hint = match self.topic {
            Topic::Level => self.draw_level(canvas, frame.text()),
            Topic::Results => results::draw(canvas, frame.text(), self.person()),
            Topic::Mistakes => self.draw_mistakes(canvas, &frame),
        };
        frame.note(canvas, &hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        let mistakes = self.mistakes();
        self.selection.follow(command, mistakes.len());
        match command {
            Command::Left => self.topic = next_of(&TOPICS, self.topic, -1),
            Command::Right => self.topic = next_of(&TOPICS, self.topic, 1),
            Command::OpenTab(index) => self.topic = TOPICS[index],
            Command::Tab => {
                self.shown = cycled(self.shown, 1, self.people.len());
                self.selection = Selection::default();
            }
            Command::Enter | Command::Pick(_)
                if let Some((mistake, _)) = mistakes.get(self.selection.0) =>
            {
                return Destination::practice(Task::drills_on(mistake.idea()), context)
                    .map(Next::Open);
            }
            _ => {}
        }
        Ok(Next::Stay)
    }
}
