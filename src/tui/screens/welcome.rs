//! Asks someone who has come by SSH for their name, unless it is known, and leads on to the table or the room.

use std::time::Instant;

use crate::driver::Visitor;
use crate::net::RoomClient;
use crate::table::Name;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Arrival, Destination, JoinChoices, Letters, Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::text_field::{NAME_QUESTION, TextField};

pub struct Welcome {
    arrival: Arrival,
    name: TextField,
    /// Set at once if there is nothing to ask.
    onward: Option<Destination>,
}

impl Welcome {
    pub fn new(arrival: Arrival, context: &Context) -> Welcome {
        let login = arrival.login.as_deref();
        let offered = login.and_then(Name::capitalised).map(|name| name.to_string());
        let onward = context
            .user
            .visitor()
            .and_then(|visitor| Some(onward(visitor, visitor.known_name(login)?, &arrival)));
        Welcome { name: TextField::suggesting(&offered.unwrap_or_default()), onward, arrival }
    }
}

fn onward(visitor: &Visitor, name: Name, arrival: &Arrival) -> Destination {
    let address = visitor.address_of(None);
    if visitor.room().is_some() {
        return Destination::EnterRoom(RoomClient { address, code: None }, name, arrival.clone());
    }
    Destination::Join(JoinChoices {
        address: Some(address),
        name: Some(name),
        ..JoinChoices::default()
    })
}

impl Screen for Welcome {
    fn place(&self) -> Place {
        Place::Form
    }

    fn letters(&self) -> Letters {
        Letters::Text
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::called(Command::Enter, "join")]
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "Dots and Boxes") else { return };
        self.name.draw_under(canvas, &frame, NAME_QUESTION);
        let earlier = context.settings.guest_name().map(|name| {
            format!("Your SSH key has been here as {name}. You will have any seat of theirs, under that name. Two people need two keys.")
        });
        frame.note(canvas, &self.arrival.way_back.clone().or(earlier).unwrap_or_default(), None);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        match (command, context.user.visitor()) {
            (Command::Edit(request), _) => self.name.edit(request),
            (Command::Enter, Some(visitor)) => {
                let name = self.name.parse()?;
                let kept = visitor.keep_name(&name, self.arrival.login.as_deref());
                let onward = onward(visitor, name, &self.arrival);
                context.settings = visitor.settings();
                context.notice = kept.err().map(|error| error.to_string());
                return Ok(Next::Replace(onward));
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn next_screen(&mut self) -> Next {
        self.onward.take().map_or(Next::Stay, Next::Replace)
    }

    fn deadline(&self) -> Option<Instant> {
        self.onward.is_some().then(Instant::now)
    }
}
