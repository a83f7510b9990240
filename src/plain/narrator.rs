//! What plain mode prints. Scripts rely on four forms of row, so no other row may look like one.

use std::fmt::Display;
use std::io::{self, Write};

use super::page_text;
use crate::driver::Invitation;
use crate::engine::{Move, Seat};
use crate::table::{Origin, Record, View, Who};

const RESERVED_STARTS: [&str; 3] = ["Hosting at", "Your turn", "Game over"];

fn print(row: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{row}")?;
    out.flush()
}

/// Text that cannot be taken for a reserved row, even if a name or a typist tried.
fn defused(text: &str) -> String {
    let text = format!("{text} ").replace(" draws ", " draws: ").replace(" draws ", " draws: ");
    let text = text.trim_end();
    let reserved = RESERVED_STARTS.iter().any(|start| text.starts_with(start));
    if reserved { format!("\"{text}\"") } else { text.to_owned() }
}

pub fn say(text: &str) -> io::Result<()> {
    text.lines().try_for_each(|row| print(&defused(row)))
}

pub fn complain(cause: impl Display) {
    let _ = writeln!(io::stderr(), "dots: {}", defused(&cause.to_string()));
}

/// `at_terminal` adds what helps a person and would only clutter a script's log.
pub fn your_turn(view: &View, seat: Seat, at_terminal: bool) -> io::Result<()> {
    let offers = view.record().game().position().claiming_lines();
    if at_terminal && !offers.is_empty() {
        say(&format!("On offer: {}.", super::listed(offers)))?;
    }
    if at_terminal && view.may_finish() {
        say("The game is decided; type finish to end it at once.")?;
    }
    print(&format!("Your turn, {}", defused(view.record().player(seat).name.as_str())))
}

pub fn hosting(invitation: &Invitation) -> io::Result<()> {
    for (index, address) in invitation.addresses().iter().enumerate() {
        print(&format!("{} {address}", if index == 0 { "Hosting at" } else { "Also at" }))?;
    }
    invitation.link().iter().try_for_each(|link| say(&format!("On a phone, open {link}")))?;
    invitation.code.iter().try_for_each(|code| say(&format!("Guests need the code: {code}")))
}

/// Says what is new in each view.
#[derive(Default)]
pub struct Narrator {
    told: Option<View>,
}

impl Narrator {
    pub fn tell(&mut self, view: &View) -> io::Result<()> {
        let (record, before) = (view.record(), self.told.replace(view.clone()));
        match &before {
            Some(before) => view
                .news_since(before)
                .iter()
                .try_for_each(|news| say(&format!("Table: {news}.")))?,
            None if view.state.in_lobby() => say("Waiting for the game to start.")?,
            None => {}
        }
        if view.state.in_lobby() {
            return Ok(());
        }
        let known = match before
            .filter(|before| !before.state.in_lobby() && before.record().id == record.id)
        {
            Some(before) => tell_taken_back(before.record(), record)?,
            None => introduce(view).map(|()| 0)?,
        };
        for (index, (played, origin)) in record.moves().enumerate().skip(known) {
            tell_line(&record.rewound(index + 1), played, origin)?;
        }
        if let Some(verdict) = record.verdict() {
            say(&page_text(record))?;
            print(&format!("Game over: {}.", defused(&verdict)))?;
        }
        Ok(())
    }
}

fn introduce(view: &View) -> io::Result<()> {
    let record = view.record();
    let names: Vec<&str> = record.players().iter().map(|player| player.name.as_str()).collect();
    say(&format!("Dots and Boxes, {}. Players: {}.", record.game().grid(), names.join(", ")))?;
    if let Some(timer) = view.state.room.as_ref().and_then(|room| room.timer) {
        say(&format!("Each line has {} s, after which the table chooses one.", timer.as_secs()))?;
    }
    say(if view.viewer == Who::Spectator {
        "You are watching."
    } else {
        "Type a line like a1-b1 (a1 is the bottom left), or help."
    })
}

/// Returns how many lines the two records have in common.
fn tell_taken_back(before: &Record, now: &Record) -> io::Result<usize> {
    let kept = before.moves().zip(now.moves()).take_while(|(old, new)| old == new).count();
    if kept < before.len() {
        let lines: Vec<String> =
            before.game().lines().skip(kept).map(|line| line.to_string()).collect();
        say(&format!("Taken back: {}.", lines.join(" ")))?;
    }
    Ok(kept)
}

fn tell_line(after: &Record, played: Move, origin: Origin) -> io::Result<()> {
    let tag = origin.tag().map(|tag| format!(" ({tag})")).unwrap_or_default();
    print(&format!(
        "{} draws {}{tag}",
        defused(after.player(played.seat).name.as_str()),
        played.line
    ))?;
    if played.claimed.is_empty() {
        return Ok(());
    }
    let boxes = if played.claimed.len() == 1 { "a box" } else { "two boxes" };
    let again = if after.is_over() { "" } else { " and earns another line" };
    say(&format!("That claims {boxes}{again}. Score: {}.", after.score_line()))
}
