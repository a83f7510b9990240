//! A game at someone else's table.

use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use super::{JoinPlan, Message, Reporter, SessionEnd, Update, next_message};
use crate::net::limits::{FIRST_DIAL_TIME, REDIAL_TIME};
use crate::net::wire::{Reason, TableId, Token};
use crate::net::{Client, ClientEvent, Failure, Guest, GuestOutput};
use crate::store::{GuestResumeInfo, ResumeInfo, Saver, Text, Ticket, Version};
use crate::table::{Record, View};

pub struct RemoteGame {
    plan: JoinPlan,
    guest: Guest,
    inbox: Sender<Message>,
    reporter: Reporter,
    client: Option<Client>,
    dials: u64,
    ticket: Option<Ticket>,
    saved: Option<(Saver, Record)>,
}

impl RemoteGame {
    pub(super) fn new(plan: JoinPlan, inbox: Sender<Message>, reporter: Reporter) -> RemoteGame {
        let guest = Guest::new(plan.introduction.clone());
        RemoteGame {
            plan,
            guest,
            inbox,
            reporter,
            client: None,
            dials: 0,
            ticket: None,
            saved: None,
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) -> Option<SessionEnd> {
        let keep_if_blank = loop {
            self.carry_out();
            let message = next_message(messages, self.guest.next_deadline());
            let now = Instant::now();
            match message {
                Some(Message::Request(answers, request)) => self.guest.request(answers, request),
                Some(Message::Say(text)) => {
                    self.reporter.tell(Update::Answer(self.guest.say(now, &text)))
                }
                Some(Message::Client(dial, event))
                    if dial == self.dials && self.client.is_some() =>
                {
                    match event {
                        ClientEvent::Greeted(summary) => {
                            let token = self.token_for(summary.table);
                            self.guest.greeted(now, summary.table, token);
                        }
                        ClientEvent::Received(message) => self.guest.received(now, message),
                        ClientEvent::Lost(failure) => self.guest.lost(now, failure),
                    }
                }
                Some(Message::Close { keep_if_blank }) => break keep_if_blank,
                _ => {}
            }
            self.guest.tick(now);
        };
        self.guest.leave();
        self.carry_out();
        self.client.into_iter().for_each(Client::finish);
        // The ticket outlives a finished game while the table is open, for the sake of a rematch.
        if self.guest.view().is_some_and(|view| view.state.in_lobby() && !view.is_offline) {
            self.ticket.into_iter().for_each(Ticket::delete);
        }
        let (saver, record) = self.saved?;
        Some(SessionEnd { saved_at: saver.close(&record, keep_if_blank), record })
    }

    fn token_for(&mut self, table: TableId) -> Token {
        let JoinPlan { home, introduction, any_name, .. } = &self.plan;
        if introduction.watch {
            return 0;
        }
        self.ticket
            .get_or_insert_with(|| Ticket::claim(home, table, &introduction.name, *any_name))
            .token
    }

    fn carry_out(&mut self) {
        for output in self.guest.take_outputs() {
            match output {
                GuestOutput::Dial => self.dial(),
                GuestOutput::Send(message) => {
                    self.client.iter().for_each(|client| client.send(message.clone()))
                }
                GuestOutput::HangUp => self.client = None,
                GuestOutput::View(view) => {
                    self.save(&view);
                    self.reporter.tell(Update::View(view));
                }
                GuestOutput::Answer(answer) => self.reporter.tell(Update::Answer(answer)),
                GuestOutput::Chat(chat) => self.reporter.tell(Update::Chat(chat)),
                GuestOutput::Ended(failure) => {
                    // A host that closes an unfinished game may reopen it.
                    let may_return = match failure {
                        Failure::Refused(Reason::Closed) => {
                            self.saved.as_ref().is_none_or(|(_, game)| !game.is_over())
                        }
                        Failure::Refused(reason) => {
                            matches!(reason, Reason::Replaced | Reason::TooFast)
                        }
                        _ => true,
                    };
                    self.ticket.take().filter(|_| !may_return).into_iter().for_each(Ticket::delete);
                    self.reporter.tell(Update::Ended(failure));
                }
            }
        }
    }

    fn dial(&mut self) {
        self.dials += 1;
        let (dial, inbox) = (self.dials, self.inbox.clone());
        let patience = if self.guest.view().is_some() { REDIAL_TIME } else { FIRST_DIAL_TIME };
        let notify = move |event| drop(inbox.send(Message::Client(dial, event)));
        self.client = Client::dial(self.plan.address.clone(), patience, notify).ok();
        if self.client.is_none() {
            self.guest.lost(Instant::now(), Failure::LinkLost);
            self.carry_out();
        }
    }

    fn save(&mut self, view: &View) {
        let record = view.record();
        if view.state.in_lobby() || self.saved.as_ref().is_some_and(|(_, kept)| kept == record) {
            return;
        }
        let JoinPlan { home, address, introduction, copy, .. } = &self.plan;
        let mut saver = self.saved.take().map(|(saver, _)| saver).unwrap_or_else(|| {
            let mut saver = Saver::new(home, record, view.viewer);
            if let Some(Err(error)) = copy.as_ref().map(|path| saver.copy_to(path, record)) {
                self.reporter
                    .tell(Update::Warning(Some(format!("No extra copy is being kept. {error}"))));
            }
            saver
        });
        let note = GuestResumeInfo {
            version: Version,
            address: address.to_string(),
            name: Text(
                self.ticket.as_ref().map_or(&introduction.name, |ticket| &ticket.name).clone(),
            ),
            code: introduction.code.clone().map(Text),
            watch: introduction.watch,
        };
        self.reporter.saved(saver.save(record, Some(ResumeInfo::Guest(note))));
        self.saved = Some((saver, record.clone()));
    }
}
