//! A game at someone else's table.

use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use super::inbox::{Message, next_message};
use super::launch::JoinPlan;
use super::update::{SessionEnd, Update, Updates, Warning};
use crate::driver::user::User;
use crate::driver::visitor::Visitor;
use crate::net::limits::{FIRST_DIAL_TIME, REDIAL_TIME};
use crate::net::protocol::room::RoomRefusal;
use crate::net::protocol::wire::Reason;
use crate::net::{Client, ClientEvent, Failure, Fingerprint, Guest, GuestOutput, Link};
use crate::store::{Claim, GuestResumeInfo, OtherHost, ResumeInfo, Saver, Ticket};
use crate::table::{Phase, Record, Status, TableId, Token, View, Who};

pub struct RemoteGame {
    plan: JoinPlan,
    guest: Guest,
    inbox: Sender<Message>,
    updates: Updates,
    client: Option<Client>,
    dials: u64,
    ticket: Option<Ticket>,
    saved: Option<(Saver, Record)>,
}

impl RemoteGame {
    pub(super) fn new(plan: JoinPlan, inbox: Sender<Message>, updates: Updates) -> RemoteGame {
        let guest = match plan.user {
            User::Owner(_) => Guest::new(plan.introduction.clone()),
            User::Visitor(_) => Guest::in_process(plan.introduction.clone()),
        };
        RemoteGame {
            plan,
            guest,
            inbox,
            updates,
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
                Some(Message::Rearrange(plan)) => self.guest.rearrange(&plan),
                Some(Message::Say(text)) => {
                    self.updates.send(Update::Answer(self.guest.say(now, &text)))
                }
                Some(Message::Client(dial, event))
                    if dial == self.dials && self.client.is_some() =>
                {
                    self.hear(now, event)
                }
                Some(Message::HintTaken) => self.note_hint(),
                Some(Message::Close { keep_if_blank }) => break keep_if_blank,
                _ => {}
            }
            self.guest.tick(now);
        };
        if !self.plan.user.visitor().is_some_and(Visitor::is_cut_off) {
            self.guest.leave();
        }
        self.carry_out();
        if let Some(client) = self.client {
            client.finish();
        }
        // The ticket outlives a finished game while the table is open, for the sake of a rematch.
        if let Some(ticket) = self.ticket
            && self.guest.view().is_some_and(|view| matches!(view.status, Status::Lobby(_)))
        {
            ticket.delete();
        }
        if self.plan.user.visitor().is_some() {
            let record = self.guest.view()?.record().clone();
            return Some(SessionEnd { record, saved_at: None, is_passed_over: true });
        }
        let (saver, record) = self.saved?;
        let is_passed_over =
            saver.resume_info().is_some_and(|info| info.reason_to_pass_over().is_some());
        Some(SessionEnd { saved_at: saver.close(&record, keep_if_blank), record, is_passed_over })
    }

    /// A room keeps a visitor's ladder.
    fn note_hint(&self) {
        let room = self.plan.user.visitor().and_then(Visitor::room);
        if let Some((room, key)) = room.zip(self.plan.address.table) {
            room.note_hint(key);
        }
    }

    fn hear(&mut self, now: Instant, event: ClientEvent) {
        match event {
            ClientEvent::Greeted(host, table) => match self.token_for(host, table) {
                Ok(token) => self.guest.greeted(now, token),
                Err(failure) => self.guest.lost(now, failure),
            },
            ClientEvent::Received(message) => self.guest.received(now, message),
            ClientEvent::Lost(failure) => self.guest.lost(now, failure),
        }
    }

    /// A token or a code is shown to one table at one host, so the first to answer are kept to.
    fn token_for(&mut self, host: Fingerprint, table: TableId) -> Result<Token, Failure> {
        if *self.plan.table.get_or_insert(table) != table {
            return Err(Failure::OtherTable);
        }
        let JoinPlan { user, address, introduction, any_name, token, .. } = &mut self.plan;
        let home = match user {
            User::Owner(home) => home,
            User::Visitor(visitor) => return Ok(token.unwrap_or_else(|| visitor.token_for(table))),
        };
        if !introduction.watch && self.ticket.is_none() {
            let claim = Claim {
                table,
                host: host.to_string(),
                is_host_expected: address.fingerprint.is_some(),
                name: &introduction.name,
                any_name: *any_name,
                token: *token,
            };
            self.ticket = Some(Ticket::claim(home, claim).map_err(|OtherHost| Failure::OtherKey)?);
        }
        address.fingerprint = Some(host);
        Ok(self.ticket.as_ref().map_or(0, Ticket::token))
    }

    fn carry_out(&mut self) {
        for output in self.guest.take_outputs() {
            match output {
                GuestOutput::Dial => self.dial(),
                GuestOutput::Send(message) => {
                    if let Some(client) = &self.client {
                        client.send(message);
                    }
                }
                GuestOutput::HangUp => self.client = None,
                GuestOutput::View(view, events) => {
                    // Only now, so that no friend can be quicker to the seat that is in charge.
                    if let Some(invitation) = self.plan.invitation.take() {
                        self.updates.send(Update::Hosting(invitation));
                    }
                    self.note_visitors_table(&view);
                    let is_saved =
                        self.saved.as_ref().is_some_and(|(_, kept)| kept == view.record());
                    if view.state.phase != Phase::Lobby && !is_saved {
                        self.save(&view);
                    }
                    self.updates.send(Update::View(view, events));
                }
                GuestOutput::Missed(record, keeper) => self.save_missed(*record, keeper),
                GuestOutput::Answer(answer) => self.updates.send(Update::Answer(answer)),
                GuestOutput::Chat(chat) => self.updates.send(Update::Chat(chat)),
                GuestOutput::Ended(failure) => {
                    let keeps_ticket = match failure {
                        // A host that closes an unfinished game may reopen it.
                        Failure::Refused(Reason::Closed) => {
                            self.saved.as_ref().is_none_or(|(_, game)| !game.is_over())
                        }
                        Failure::Room(RoomRefusal::NoSuchTable) => false,
                        // A new token would get round being kept out.
                        Failure::Refused(Reason::Removed | Reason::KeptOut) => true,
                        Failure::Refused(reason) => {
                            matches!(reason, Reason::Replaced | Reason::TooFast)
                        }
                        _ => true,
                    };
                    if let Some(ticket) = self.ticket.take().filter(|_| !keeps_ticket) {
                        ticket.delete();
                    }
                    if let Failure::Refused(Reason::Closed | Reason::Removed | Reason::KeptOut)
                    | Failure::OtherTable
                    | Failure::Room(RoomRefusal::NoSuchTable) = failure
                        && let Some((saver, _)) = &mut self.saved
                    {
                        saver.note_table_closed();
                    }
                    if let Some(view) = self.guest.view() {
                        self.updates.send(Update::View(Box::new(view.clone()), Vec::new()));
                    }
                    self.updates.send(Update::Ended(failure));
                }
            }
        }
    }

    /// The room itself leads back to a seat that it has given.
    fn note_visitors_table(&self, view: &View) {
        let is_own_choice = self.plan.token.is_none() && !view.is_watching();
        let key = self.plan.address.table.filter(|_| is_own_choice);
        if let Some((visitor, key)) = self.plan.user.visitor().zip(key) {
            visitor.note_table(key);
        }
    }

    fn dial(&mut self) {
        self.dials += 1;
        let (dial, inbox) = (self.dials, self.inbox.clone());
        let patience = if self.guest.view().is_some() && dial.is_multiple_of(2) {
            REDIAL_TIME
        } else {
            FIRST_DIAL_TIME
        };
        let notify = move |event| drop(inbox.send(Message::Client(dial, event)));
        self.client = match &self.plan.user {
            User::Owner(_) => Client::dial(self.plan.address.clone(), patience, notify).ok(),
            User::Visitor(visitor) => Some(visitor.route.dial(self.plan.address.table, notify)),
        };
        if self.client.is_none() {
            self.guest.lost(Instant::now(), Failure::LinkLost);
            self.carry_out();
        }
    }

    fn save_missed(&mut self, record: Record, keeper: Who) {
        if self.saved.as_ref().is_some_and(|(_, kept)| *kept == record) {
            return;
        }
        let Some(home) = self.plan.user.home() else {
            return self.updates.send(Update::Missed(Box::new(record)));
        };
        let open = self.saved.take_if(|(_, kept)| kept.id == record.id);
        let mut saver = open.map_or_else(|| Saver::new(home, &record, keeper), |(saver, _)| saver);
        let saved = saver.save(&record, None);
        self.updates.report_save(saved, &saver);
        saver.close(&record, true);
        // A copy is of one game, and this may have been it.
        self.plan.copy.take_if(|_| self.guest.view().is_some());
        self.updates.send(Update::Missed(Box::new(record)));
    }

    fn save(&mut self, view: &View) {
        let JoinPlan { user, address, introduction, copy, .. } = &self.plan;
        let (record, Some(home)) = (view.record(), user.home()) else { return };
        let mut saver = self.saved.take().map(|(saver, _)| saver).unwrap_or_else(|| {
            let mut saver = Saver::new(home, record, view.viewer);
            if let Some(Err(error)) = copy.as_ref().map(|path| saver.copy_to(path, record)) {
                self.updates.send(Update::Warning(Warning::NoExtraCopy(error)));
            }
            saver
        });
        let info = GuestResumeInfo {
            address: Link { address: address.clone(), code: None, public_url: None }.to_string(),
            table: self.plan.table,
            name: self.ticket.as_ref().map_or(&introduction.name, Ticket::name).clone(),
            code: introduction.code.clone(),
            watch: introduction.watch,
            closed: false,
        };
        let saved = saver.save(record, Some(ResumeInfo::Guest(info)));
        if let Some(ticket) = &mut self.ticket {
            ticket.note_record(saver.path());
        }
        self.updates.report_save(saved, &saver);
        self.saved = Some((saver, record.clone()));
    }
}
