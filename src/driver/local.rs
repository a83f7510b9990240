//! A game whose table is in this process, with or without guests.

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use super::binding::{Binding, OpenPort};
use super::computer_turn::ComputerTurn;
use super::computer_worker::ComputerThreads;
use super::inbox::{Message, next_message};
use super::launch::{OwnTable, fresh_stamp};
use super::listening::Listening;
use super::options::SessionOptions;
use super::peers::Peers;
use super::reopening::resume_info;
use super::update::{SessionEnd, Update, Updates, Warning};
use crate::net::{
    Change, Host, HostOutput, ServeBrowser, ServerOptions, Serving, TableHandle, TablePublisher,
};
use crate::store::{ResumeInfo, Saver, matched_level};
use crate::table::{Event, Player, Table, View, Who};

/// How long a host that has just reopened its table stays for guests who have not seen the result.
const RESULT_WAIT: Duration = Duration::from_secs(3);
/// The wall clock gaining this much on the steady one means that the machine was asleep.
const SLEEP: Duration = Duration::from_millis(500);

pub struct LocalGame {
    host: Host,
    peers: Peers,
    listening: Option<(Listening, TablePublisher)>,
    binding: Option<Binding>,
    saver: Saver,
    updates: Updates,
    computer: ComputerTurn,
}

impl LocalGame {
    pub(super) fn new(
        table: OwnTable,
        options: SessionOptions,
        inbox: &Sender<Message>,
        updates: Updates,
    ) -> LocalGame {
        let OwnTable { state, saver, config, port, bots } = table;
        let players = state.record.players().to_vec();
        let computers_inbox = inbox.clone();
        let mut game = LocalGame {
            host: Host::new(Instant::now(), Table::new(state, |_| fresh_stamp()), config),
            peers: Peers::default(),
            listening: None,
            binding: port.as_ref().map(|port| port.binding.clone()),
            saver,
            updates,
            computer: ComputerTurn::new(
                options.pace,
                ComputerThreads::for_one_table(),
                move |message| drop(computers_inbox.send(message)),
            ),
        };
        if let Some(error) = game.saver.take_warning() {
            game.updates.send(Update::Warning(Warning::Misread(error)));
        }
        let notes = game.saver.take_notes();
        if !notes.is_empty() {
            game.updates.send(Update::Warning(Warning::AboutTheFile(notes)));
        }
        game.save();
        game.match_level_to(&players);
        for (ink, command) in bots {
            game.computer.start_bot(game.host.state(), ink, command);
        }
        if let Some(port) = port {
            game.open_to_guests(port, options.serve_browser, inbox);
        }
        game
    }

    fn open_to_guests(
        &mut self,
        port: OpenPort,
        serve_browser: ServeBrowser,
        inbox: &Sender<Message>,
    ) {
        let inbox = inbox.clone();
        let (table, publisher) =
            TableHandle::to(&self.host, move |event| drop(inbox.send(Message::Server(event))));
        let options = ServerOptions {
            serving: Serving::Table(table),
            key: port.key,
            serve_browser: port.binding.serves_web.then_some(serve_browser),
            public_url: port.binding.public_url,
        };
        let config = self.host.config();
        match Listening::start(port.listener, options, config.table, config.code.clone()) {
            Ok(listening) => {
                self.updates.send(Update::Hosting(listening.invitation.clone()));
                self.listening = Some((listening, publisher));
            }
            Err(error) => self.updates.send(Update::Warning(Warning::NobodyCanJoin(error))),
        }
        if let Some(port) = port.moved_from {
            self.updates.send(Update::Warning(Warning::PortTaken(port)));
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) -> SessionEnd {
        let opened_at = Instant::now();
        let mut clocks = (opened_at, SystemTime::now());
        let mut closing = None;
        self.publish();
        let keep_if_blank = loop {
            let stay_until = closing.map(|_| opened_at + RESULT_WAIT);
            let deadline = [self.host.next_deadline(), self.computer.due_at(), stay_until]
                .into_iter()
                .flatten()
                .min();
            let message = next_message(messages, deadline);

            let now = Instant::now();
            let (steady, wall) = std::mem::replace(&mut clocks, (now, SystemTime::now()));
            if wall.elapsed().is_ok_and(|passed| passed > now - steady + SLEEP) {
                self.host.wake(now);
            }
            match message {
                Some(Message::Close { keep_if_blank }) => closing = Some(keep_if_blank),
                Some(message) => self.handle(now, message),
                None => self.host.tick(now),
            }
            self.computer.draw_if_due(now, &mut self.host);
            self.publish();
            if let Some(keep) =
                closing.filter(|_| !self.host.owes_result() || now >= opened_at + RESULT_WAIT)
            {
                break keep;
            }
        };
        self.host.close();
        self.publish();
        if let Some((listening, _)) = self.listening {
            listening.stop();
        }
        let record = self.host.state().record.clone();
        SessionEnd {
            saved_at: self.saver.close(&record, keep_if_blank),
            record,
            is_passed_over: false,
        }
    }

    fn handle(&mut self, now: Instant, message: Message) {
        let mut answer = None;
        match message {
            Message::Request(answers, request) => {
                answer = Some(self.host.request(now, Who::Keyboard, answers, request))
            }
            Message::Rearrange(plan) => {
                self.match_level_to(&plan.players());
                answer = Some(self.host.rearrange(now, Who::Keyboard, plan))
            }
            Message::Say(text) => answer = Some(self.host.say(&text)),
            Message::ComputerChose(answers, line) => self.computer.accept(answers, line),
            Message::StartBot(ink, command) => {
                self.computer.start_bot(self.host.state(), ink, command);
                self.computer.follow(self.host.state());
            }
            Message::BotFailed(failure) => self.updates.send(Update::BotFailed(failure)),
            Message::Pace(pace) => self.computer.pace = pace,
            Message::Hurry => self.computer.hurry(),
            Message::HintTaken => self.saver.note_hint(),
            Message::Server(event) => self.peers.pass_on(event, &mut self.host, now),
            Message::Client(..) | Message::Close { .. } => {}
        }
        if let Some(answer) = answer {
            self.publish();
            self.updates.send(Update::Answer(answer));
        }
    }

    fn match_level_to(&mut self, players: &[Player]) {
        if let Some(level) = matched_level(self.saver.home(), players) {
            self.host.set_matched_level(level);
        }
    }

    fn save(&mut self) {
        let (state, config) = (self.host.state(), self.host.config());
        if self.binding.is_none() {
            self.saver.set_timer_seconds(state.rules.timer_seconds());
        }
        let info = self
            .binding
            .as_ref()
            .map(|binding| ResumeInfo::Host(resume_info(state, config, binding)));
        let saved = self.saver.save(&state.record, info);
        self.updates.report_save(saved, &self.saver);
    }

    /// Saves what has happened, and only then tells anyone of it.
    fn publish(&mut self) {
        let outputs = self.host.take_outputs();
        if outputs.iter().any(HostOutput::needs_saving) {
            self.save();
        }
        for output in outputs {
            match output {
                HostOutput::Send(peer, message) => self.peers.send(peer, message),
                HostOutput::Close(peer) => self.peers.close(peer),
                HostOutput::Changed(change) => self.follow(&change),
                HostOutput::Chat(chat) => self.updates.send(Update::Chat(chat)),
            }
        }
        self.updates.report_count(self.saver.count_mistakes(&self.host.state().record));
    }

    fn follow(&mut self, Change { state, events }: &Change) {
        let record = &state.record;
        if events.contains(&Event::GameEnded) {
            self.updates.report_count(self.saver.count_result(record));
            self.match_level_to(record.players());
        }
        let view = View::new(state.clone(), Who::Keyboard);
        self.updates.send(Update::View(Box::new(view), events.clone()));
        if let Some((_, publisher)) = &self.listening {
            publisher.follow(&self.host);
        }
        self.computer.follow(state);
    }
}
