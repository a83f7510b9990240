//! A game whose table is in this process, with or without guests: a thread around the runner.

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use super::inbox::{Message, next_message};
use super::launch::{OwnTable, fresh_stamp};
use super::options::SessionOptions;
use super::update::{SessionEnd, Update, Updates, Warning};
use crate::driver::bot::BotSeats;
use crate::driver::computer::worker::{ComputerThreads, ComputerWorker};
use crate::driver::runner::{Effect, Input, Runner, Time};
use crate::driver::serving::binding::{Binding, OpenPort};
use crate::driver::serving::front_ends::FrontEnds;
use crate::driver::serving::listening::Listening;
use crate::driver::serving::peers::Peers;
use crate::net::{Change, ServerOptions, Serving, TableHandle, TablePublisher};
use crate::store::{ResumeInfo, Saver, count_mistakes, matched_level};
use crate::table::{Chooser, Event, Player, TableImage, View, Who};

/// How long a host that has just reopened its table stays for guests who have not seen the result.
const RESULT_WAIT: Duration = Duration::from_secs(3);

pub struct LocalGame {
    runner: Runner,
    saver: Saver,
    updates: Updates,
    computer: ComputerWorker,
    bots: BotSeats,
    peers: Peers,
    binding: Option<Binding>,
    listening: Option<(Listening, TablePublisher)>,
    /// News of the port, which waits until the table is stored and can be resumed.
    held_back: Vec<Update>,
}

impl LocalGame {
    pub(super) fn new(
        table: OwnTable,
        options: SessionOptions,
        inbox: &Sender<Message>,
        updates: Updates,
    ) -> LocalGame {
        let OwnTable { state, credentials, saver, port, bots } = table;
        let players = state.record.players().to_vec();
        let image = TableImage { state, credentials };
        let (from_computer, from_bots) = (inbox.clone(), inbox.clone());
        let mut game = LocalGame {
            runner: Runner::new(Time::now(), image, |_| fresh_stamp(), options.pace),
            saver,
            updates,
            computer: ComputerWorker::new(
                ComputerThreads::for_one_table(),
                move |answers, line| {
                    let _ = from_computer.send(Message::ComputerChose(answers, line));
                },
            ),
            bots: BotSeats::new(move |answer| {
                let _ = from_bots.send(match answer {
                    Ok((answers, line)) => Message::ComputerChose(answers, line),
                    Err(failure) => Message::BotFailed(failure),
                });
            }),
            peers: Peers::default(),
            binding: port.as_ref().map(|port| port.binding.clone()),
            listening: None,
            held_back: Vec::new(),
        };
        let remarks = game.saver.take_remarks();
        if let Some(error) = remarks.warning {
            game.updates.send(Update::Warning(Warning::Misread(error)));
        }
        if !remarks.notes.is_empty() {
            game.updates.send(Update::Warning(Warning::AboutTheFile(remarks.notes)));
        }
        game.match_level_to(&players);
        for (ink, command) in bots {
            game.bots.start(game.runner.state(), ink, command);
        }
        if let Some(port) = port {
            game.open_to_guests(port, options.front_ends, inbox.clone());
        }
        game
    }

    fn open_to_guests(&mut self, port: OpenPort, front_ends: FrontEnds, inbox: Sender<Message>) {
        let host = self.runner.host();
        let (table, publisher) =
            TableHandle::to(host, move |event| drop(inbox.send(Message::Server(event))));
        let options = ServerOptions {
            serving: Serving::Table(table),
            handlers: front_ends.handlers_for(&port),
            key: port.key,
            public_url: port.binding.public_url,
        };
        let credentials = host.credentials();
        match Listening::start(port.listener, options, credentials.table, credentials.code.clone())
        {
            Ok(listening) => {
                self.held_back.push(Update::Hosting(listening.invitation.clone()));
                self.listening = Some((listening, publisher));
            }
            Err(error) => self.held_back.push(Update::Warning(Warning::NobodyCanJoin(error))),
        }
        if let Some(port) = port.moved_from {
            self.held_back.push(Update::Warning(Warning::PortTaken(port)));
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) -> SessionEnd {
        let results_due = Instant::now() + RESULT_WAIT;
        self.step(Input::Tick);
        let keep_if_blank = loop {
            match next_message(messages, self.runner.next_deadline()) {
                Some(Message::Close { keep_if_blank }) => break keep_if_blank,
                message => self.handle(message),
            }
        };
        while self.runner.host().owes_result() && Instant::now() < results_due {
            let deadline =
                self.runner.next_deadline().map_or(results_due, |due| due.min(results_due));
            self.handle(next_message(messages, Some(deadline)));
        }
        self.step(Input::Close);
        if let Some((listening, _)) = self.listening {
            listening.stop();
        }
        let record = self.runner.state().record.clone();
        let saved_at = self.saver.close(&record, keep_if_blank);
        SessionEnd { saved_at, record, is_passed_over: false }
    }

    fn handle(&mut self, message: Option<Message>) {
        let input = match message {
            Some(Message::Request(answers, request)) => Input::Request(answers, request),
            Some(Message::Rearrange(plan)) => {
                self.match_level_to(&plan.players());
                Input::Rearrange(plan)
            }
            Some(Message::Say(text)) => Input::Say(text),
            Some(Message::ComputerChose(answers, line)) => Input::ComputerChose(answers, line),
            Some(Message::StartBot(ink, command)) => {
                self.bots.start(self.runner.state(), ink, command);
                Input::BotStarted(ink)
            }
            Some(Message::Hurry) => Input::Hurry,
            Some(Message::Server(event)) => self.peers.input_for(event),
            Some(Message::BotFailed(failure)) => {
                return self.updates.send(Update::BotFailed(failure));
            }
            Some(Message::Pace(pace)) => return self.runner.set_pace(pace),
            Some(Message::HintTaken) => return self.saver.note_hint(),
            Some(Message::Client(..) | Message::Close { .. }) | None => Input::Tick,
        };
        self.step(input);
    }

    fn step(&mut self, input: Input) {
        for effect in self.runner.handle(Time::now(), input) {
            let state = self.runner.state();
            match effect {
                Effect::Store(image) => self.store(*image),
                Effect::Send(peer, message) => self.peers.send(peer, message),
                Effect::Disconnect(peer) => self.peers.close(peer),
                Effect::Show(change) => self.show(&change),
                Effect::ShowChat(chat) => self.updates.send(Update::Chat(chat)),
                Effect::Answer(answer) => self.updates.send(Update::Answer(answer)),
                Effect::Think(Chooser::Level(level)) => {
                    self.computer.think(&state.record, state.revision, level)
                }
                Effect::Think(Chooser::Bot(ink)) => self.bots.think(ink, state),
                Effect::StopThinking => self.computer.stop(),
            }
        }
    }

    fn store(&mut self, image: TableImage) {
        let record = image.state.record.clone();
        let info = match &self.binding {
            Some(binding) => Some(ResumeInfo::Host(Box::new(binding.resume_info(image)))),
            None => {
                self.saver.set_time(image.state.rules.time, image.state.time_spent);
                None
            }
        };
        let saved = self.saver.save(&record, info);
        self.updates.report_save(saved, &self.saver);
    }

    fn show(&mut self, Change { state, events }: &Change) {
        for update in self.held_back.drain(..) {
            self.updates.send(update);
        }
        let record = &state.record;
        let mut is_newly_counted = false;
        if events.contains(&Event::GameEnded) {
            let counted = self.saver.count_result(record);
            is_newly_counted = matches!(counted, Ok(true));
            self.updates.report_count(counted.map(drop));
            self.match_level_to(record.players());
        }
        let view = View::new(state.clone(), Who::Keyboard);
        self.updates.send(Update::View(Box::new(view), events.clone()));
        if let Some((_, publisher)) = &self.listening {
            publisher.follow(self.runner.host());
        }
        self.bots.follow(state);
        // After the view, since finding them takes a moment.
        if is_newly_counted {
            self.updates.report_count(count_mistakes(self.saver.home(), record));
        }
    }

    fn match_level_to(&mut self, players: &[Player]) {
        if let Some(level) = matched_level(self.saver.home(), players) {
            self.runner.set_matched_level(level);
        }
    }
}
