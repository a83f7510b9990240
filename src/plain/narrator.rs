//! What plain mode prints. Scripts rely on a few forms of row, so no other row may look like one.

use std::fmt::Display;
use std::io;
use std::time::Instant;

use super::console::Console;
use super::diagram::diagram;
use crate::driver::Invitation;
use crate::engine::{LineSet, Seat};
use crate::net::SharedAddress;
use crate::present::{Catalogue, clause, clock_text};
use crate::table::{DrawnLine, Event, Record, Remedy, Request, View};

const RESERVED_STARTS: [&str; 5] =
    ["Serving at", "Hosting at", "Your turn", "Game over", "Waiting to be paired"];

/// Text that cannot be taken for a reserved row, even if a name or a typist tried.
fn escaped(text: &str) -> String {
    let text = format!("{text} ").replace(" draws ", " draws: ").replace(" draws ", " draws: ");
    let text = text.trim_end();
    let names_a_round =
        text.strip_prefix("Round ").is_some_and(|rest| rest.starts_with(char::is_numeric));
    let reserved = names_a_round || RESERVED_STARTS.iter().any(|start| text.starts_with(start));
    if reserved { format!("\"{text}\"") } else { text.to_owned() }
}

pub fn listed(lines: LineSet) -> String {
    let names: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}

pub fn what_would_go(view: &View) -> String {
    let lines = view.moves_to_take_back().iter().map(|played| played.line).collect();
    format!("These would go: {}.", listed(lines))
}

impl dyn Console + '_ {
    pub fn say(&self, text: &str) -> io::Result<()> {
        text.lines().try_for_each(|row| self.print(&escaped(row)))
    }

    pub fn complain(&self, cause: impl Display) {
        self.print_error(&format!("dots: {}", escaped(&cause.to_string())));
    }

    /// `at_terminal` adds what helps a person and would only clutter a script's log.
    pub fn your_turn(&self, view: &View, seat: Seat, at_terminal: bool) -> io::Result<()> {
        let offers = view.record().game().position().claiming_lines();
        if at_terminal && !offers.is_empty() {
            self.say(&format!("On offer: {}.", listed(offers)))?;
        }
        if at_terminal && view.may(Request::Finish) {
            self.say("The game is decided; type finish to end it at once.")?;
        }
        if let Some(left) = view.state.clock_at(Instant::now(), seat) {
            self.say(&format!("Your clock has {}.", clock_text(left)))?;
        }
        self.print(&format!("Your turn, {}", escaped(view.record().player(seat).name.as_str())))
    }

    pub fn hosting(&self, invitation: &Invitation) -> io::Result<()> {
        self.invite("Hosting at", invitation)
    }

    pub fn serving(&self, invitation: &Invitation) -> io::Result<()> {
        self.invite("Serving at", invitation)
    }

    fn invite(&self, first_words: &str, invitation: &Invitation) -> io::Result<()> {
        let addresses = invitation.addresses();
        for (index, SharedAddress { address, .. }) in addresses.iter().enumerate() {
            // A table in a room is given as a link, which a browser takes too.
            let scheme = if address.table.is_some() { "http://" } else { "" };
            self.print(&format!(
                "{} {scheme}{address}",
                if index == 0 { first_words } else { "Also at" }
            ))?;
        }
        if let Some(link) = invitation.link(&addresses[0].address) {
            self.say(&format!("On a phone, open {link}"))?;
        }
        self.say(&format!(
            "In dots, join {}",
            invitation.link_for_terminals(&addresses[0].address)
        ))?;
        if let Some((command, key)) =
            invitation.ssh_command(&addresses[0].address).zip(invitation.ssh_key.as_ref())
        {
            self.say(&format!("From any terminal, type {command}"))?;
            self.say(&format!("It will show this key: {key}"))?;
        }
        if let Some(blank) = addresses[0].address.blank_to_fill() {
            self.say(blank)?;
        }
        if !addresses[0].leads_outside && !addresses[0].address.is_loopback() {
            self.complain(
                "this machine seems to be on no network, so friends may not be able to join",
            );
        }
        if let Some(code) = &invitation.code {
            self.say(&format!("Guests need the code: {code}"))?;
        }
        Ok(())
    }

    pub fn tell(&self, view: &View, events: &[Event]) -> io::Result<()> {
        let (record, words) = (view.record(), Catalogue::english());
        for event in events {
            match event {
                Event::GameBegan => self.introduce(view)?,
                Event::Drew(drawn) => self.tell_line(record, drawn)?,
                Event::TookBack(lines) => self.say(&words.took_back(lines))?,
                Event::GameEnded => {
                    self.say(&diagram(record))?;
                    self.print(&format!(
                        "Game over: {}.",
                        escaped(&words.verdict(record).unwrap_or_default())
                    ))?;
                }
                _ => {
                    if let Some(news) = words.news(view, event) {
                        self.say(&format!("Table: {news}."))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// What a room's table says for as long as it holds is told once, when it changes.
    pub fn tell_room_changes(&self, before: Option<&View>, view: &View) -> io::Result<()> {
        let words = Catalogue::english();
        match (before.is_some_and(|before| before.state.is_unsaved), view.state.is_unsaved) {
            (false, true) => self.complain(clause(words.room_is_unsaved())),
            (true, false) => self.complain(clause(words.saving_works_again())),
            _ => {}
        }
        let is_due = |view: &View| view.state.absence.map(|absence| absence.seconds_left == 0);
        match words.absence(view) {
            Some(absence) if before.and_then(is_due) != is_due(view) => {
                let how = if view.may(Request::ClaimWin) { " Type claim, or wait." } else { "" };
                self.say(&format!("Table: {absence}.{how}"))
            }
            _ => Ok(()),
        }
    }

    /// Told once for each wait, and not as its seconds pass. A host at a terminal is prompted instead.
    pub fn tell_remedy(&self, before: Option<&View>, view: &View) -> io::Result<()> {
        let kind = |view: &View| view.remedy().as_ref().map(std::mem::discriminant);
        if before.and_then(kind) == kind(view) || view.remedy() == Some(Remedy::Cover) {
            return Ok(());
        }
        let words = Catalogue::english();
        let Some(remedy) = words.remedy(view) else { return Ok(()) };
        let cause = words.awaited_seat(view).map(|cause| format!("{cause}. ")).unwrap_or_default();
        self.say(&format!("Table: {cause}{remedy}."))
    }

    fn introduce(&self, view: &View) -> io::Result<()> {
        let (record, words) = (view.record(), Catalogue::english());
        let names: Vec<&str> = record.players().iter().map(|player| player.name.as_str()).collect();
        self.say(&format!(
            "Dots and Boxes, {}. Players: {}.",
            record.game().grid(),
            names.join(", ")
        ))?;
        self.say(&words.time_explained(view.state.rules.time).unwrap_or_default())?;
        if view.is_watching() {
            self.say(&format!("{}.", words.you_are_watching()))
        } else {
            self.say("Type a line like a1-b1 (a1 is the bottom left), or help.")
        }
    }

    /// The first row's form is promised to scripts, so it is not in the catalogue.
    fn tell_line(&self, record: &Record, drawn: &DrawnLine) -> io::Result<()> {
        let name = escaped(record.player(drawn.played.seat).name.as_str());
        let tag = drawn.origin.tag().map(|tag| format!(" ({tag})")).unwrap_or_default();
        self.print(&format!("{name} draws {}{tag}", drawn.played.line))?;
        self.say(&Catalogue::english().claimed(record, drawn).unwrap_or_default())
    }
}
