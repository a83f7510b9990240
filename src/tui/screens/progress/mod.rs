//! How each person at this machine is getting on: their level, results, mistakes and puzzles.

mod chart;
mod results;

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Grade, Mistake, People, Person, Task};
use crate::present::sentence;
use crate::store::{Loaded, load_people};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, cycled, next_of};
use crate::tui::widgets::tabs;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Level,
    Results,
    Mistakes,
}

const TOPICS: [Topic; 3] = [Topic::Level, Topic::Results, Topic::Mistakes];
const TOPIC_NAMES: [&str; 3] = ["Level", "Results", "Mistakes"];
/// Each takes two rows, and the smallest window has room for this many.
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
    pub fn new(context: &Context) -> ProgressScreen {
        let own_name = context.settings.last_player();
        let Loaded { value: people, warning } = load_people(&context.home, &own_name)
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

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![("←→", "topic", Some(Command::Right))];
        if self.topic == Topic::Mistakes && !self.mistakes().is_empty() {
            keys.push(("Enter", "lesson", Some(Command::Enter)));
        }
        if self.people.len() > 1 {
            keys.push(("Tab", "next person", Some(Command::Tab)));
        }
        keys.extend([HELP_KEY, BACK_KEY]);
        keys
    }

    /// Each of these returns its note for the foot of the screen.
    fn draw_level(&self, canvas: &mut Canvas, mut area: Rect) -> String {
        let (person, words) = (self.person(), canvas.words);
        let solved = Grade::ALL
            .map(|grade| format!("{} {}", person.solved(grade), words.grade(grade).to_lowercase()));
        let foot = below(area, area.height.saturating_sub(1));
        let room = canvas.write(foot, "Puzzles solved: ", canvas.palette.pencil());
        canvas.write(room, &solved.join(", "), Style::new());
        area.height -= foot.height;
        if !person.is_rated() {
            let text = "No level yet. Finish a game against the computer, with no hint or undo, and it will show here.";
            canvas.paragraph(area, text, Style::new());
            return "Choose Match me in set-up, and the computer will find your level.".to_owned();
        }
        let level = person.level();
        let room = canvas.write(area, &format!("You play like {level}"), Style::new().bold());
        if level.is_named() {
            canvas.write(room, &format!(", which is level {}", level.number()), Style::new());
        }
        chart::draw(canvas, below(area, 1), person);
        format!("{level}: {}", words.what_it_knows(level))
    }

    fn draw_mistakes(&self, canvas: &mut Canvas, body: Rect) -> String {
        let (mistakes, checked) = (self.mistakes(), self.person().games_checked);
        if mistakes.is_empty() {
            canvas.write(after(body, 2), "No mistakes have been found yet.", Style::new());
        }
        let step = if usize::from(body.height) >= 3 * mistakes.len() { 3 } else { 2 };
        for (index, &(mistake, games)) in mistakes.iter().enumerate() {
            let area = below(body, step * index as u16);
            let room = self.selection.item(canvas, area, index);
            canvas.write(room, &sentence(canvas.words.mistake(mistake)), Style::new().bold());
            let lesson = canvas.words.lesson_title(mistake.lesson());
            let noun = if checked == 1 { "game" } else { "games" };
            let detail = format!("In {games} of {checked} {noun} · Lesson: {lesson}");
            canvas.write(after(below(area, 1), 2), &detail, canvas.palette.pencil());
        }
        "The coach checks the ending of every game for two that you finish.".to_owned()
    }
}

impl Screen for ProgressScreen {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "", &self.keys()) else { return };
        let open = TOPICS.iter().position(|&topic| topic == self.topic).unwrap_or(0);
        let room = tabs::draw(canvas, after(frame.heading, 1), &TOPIC_NAMES, open);
        let place = if self.people.len() > 1 {
            format!(" · {} of {}", self.shown + 1, self.people.len())
        } else {
            String::new()
        };
        let room = canvas.write_right(room, &place, canvas.palette.pencil());
        canvas.write_right(room, &self.people[self.shown].0, Style::new().bold());
        let hint = match self.topic {
            Topic::Level => self.draw_level(canvas, after(frame.body, 2)),
            Topic::Results => results::draw(canvas, after(frame.body, 2), self.person()),
            Topic::Mistakes => self.draw_mistakes(canvas, frame.body),
        };
        frame.note(canvas, &hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Next {
        let mistakes = self.mistakes();
        match command {
            Command::Back | Command::Leave => return Next::Close,
            Command::Left => self.topic = next_of(&TOPICS, self.topic, -1),
            Command::Right => self.topic = next_of(&TOPICS, self.topic, 1),
            Command::OpenTab(index) => self.topic = TOPICS[index],
            Command::Tab => {
                (self.shown, self.selection) =
                    (cycled(self.shown, 1, self.people.len()), Selection::default())
            }
            _ if self.topic == Topic::Mistakes => self.selection.follow(command, mistakes.len()),
            _ => {}
        }
        let is_chosen = matches!(command, Command::Enter | Command::Space | Command::Pick(_));
        let chosen =
            mistakes.get(self.selection.0).filter(|_| is_chosen && self.topic == Topic::Mistakes);
        chosen
            .and_then(|(mistake, _)| {
                Destination::practice(Task::Lesson { lesson: mistake.lesson(), step: 0 })
            })
            .map_or(Next::Stay, Next::Open)
    }
}
