//! A game whose table is in this process, with or without guests.

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use super::launch::{Binding, OwnTable};
use super::port::Port;
use super::thinker::Thinker;
use super::{Message, Reporter, SessionEnd, Update, next_message};
use crate::engine::Line;
use crate::net::{Host, HostOutput};
use crate::store::{ResumeInfo, Saver, change_progress};
use crate::table::{GameId, Record, Request, Revision, State, View, Who};

/// How long a host that has just reopened its table stays for guests who have not seen the result.
const RESULT_WAIT: Duration = Duration::from_secs(3);
/// The wall clock gaining this much on the steady one means that the machine was asleep.
const SLEEP: Duration = Duration::from_millis(500);

pub struct LocalGame {
    host: Host,
    port: Option<Port>,
    binding: Option<Binding>,
    saver: Saver,
    saved: Option<(Record, Option<ResumeInfo>)>,
    uncounted: Option<GameId>,
    shown: Option<State>,
    reporter: Reporter,
    thinker: Thinker,
    thinking_about: Option<Revision>,
    /// The computer's line, chosen and waiting for its moment.
    thought: Option<(Revision, Line)>,
    pace: Duration,
    hurried: bool,
    asked_at: Instant,
}

impl LocalGame {
    pub(super) fn new(
        table: OwnTable,
        pace: Duration,
        inbox: &Sender<Message>,
        reporter: Reporter,
    ) -> LocalGame {
        let OwnTable { state, saver, terms, uncounted, port } = table;
        let (now, thoughts) = (Instant::now(), inbox.clone());
        let mut game = LocalGame {
            host: Host::new(now, state, terms),
            port: None,
            binding: port.as_ref().map(|&(_, binding)| binding),
            saver,
            saved: None,
            uncounted,
            shown: None,
            reporter,
            thinker: Thinker::spawn(move |revision, line| {
                drop(thoughts.send(Message::Thought(revision, line)))
            }),
            thinking_about: None,
            thought: None,
            pace,
            hurried: false,
            asked_at: now,
        };
        game.save();
        if let Some((listener, binding)) = port {
            match Port::open(listener, binding.serves_web, &game.host, inbox.clone()) {
                Ok((port, invitation)) => {
                    game.port = Some(port);
                    game.reporter.tell(Update::Hosting(invitation));
                }
                Err(error) => {
                    game.reporter.tell(Update::Warning(Some(format!("Nobody can join: {error}"))))
                }
            }
            if let Some(port) = binding.moved_from {
                let warning = format!(
                    "Port {port} is taken now, so the guests must join again at the new address"
                );
                game.reporter.tell(Update::Warning(Some(warning)));
            }
        }
        game
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) -> SessionEnd {
        let opened_at = Instant::now();
        let mut clocks = (opened_at, SystemTime::now());
        let mut closing = None;
        self.publish();
        let keep_if_blank = loop {
            let stay_until = closing.map(|_| opened_at + RESULT_WAIT);
            let deadline = [self.host.next_deadline(), self.thought_due(), stay_until]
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
            if self.thought_due().is_some_and(|due| due <= now)
                && let Some((answers, line)) = self.thought.take()
            {
                // Refused only if the page has changed since, and then nobody is waiting for it.
                let _ = self.host.request(now, Who::Computer, answers, Request::Draw(line));
            }
            self.publish();
            if let Some(keep) =
                closing.filter(|_| !self.host.owes_result() || now >= opened_at + RESULT_WAIT)
            {
                break keep;
            }
        };
        self.host.close();
        self.publish();
        self.port.into_iter().for_each(|port| port.server.stop());
        let record = self.host.state().record.clone();
        SessionEnd { saved_at: self.saver.close(&record, keep_if_blank), record }
    }

    fn handle(&mut self, now: Instant, message: Message) {
        let mut answer = None;
        match message {
            Message::Request(answers, request) => {
                answer = Some(self.host.request(now, Who::Keyboard, answers, request))
            }
            Message::Say(text) => answer = Some(self.host.say(&text)),
            Message::Thought(revision, line) if self.thinking_about == Some(revision) => {
                self.thought = Some((revision, line))
            }
            Message::Pace(pace) => self.pace = pace,
            Message::Hurry => self.hurried = self.thinking_about.is_some(),
            Message::Server(event) => {
                if let Some(port) = &mut self.port {
                    port.pass_on(event, &mut self.host, now);
                }
            }
            Message::Thought(..) | Message::Client(..) | Message::Close { .. } => {}
        }
        if let Some(answer) = answer {
            self.publish();
            self.reporter.tell(Update::Answer(answer));
        }
    }

    fn thought_due(&self) -> Option<Instant> {
        self.thought.map(|_| if self.hurried { self.asked_at } else { self.asked_at + self.pace })
    }

    fn save(&mut self) {
        let state = self.host.state();
        let note =
            self.binding.map(|binding| ResumeInfo::Host(binding.note(state, self.host.terms())));
        if self.saved.as_ref().is_none_or(|(record, kept)| *record != state.record || *kept != note)
        {
            self.saved = Some((state.record.clone(), note.clone()));
            self.reporter.saved(self.saver.save(&state.record, note));
        }
        if state.record.is_over()
            && self.uncounted.replace(state.record.id) != Some(state.record.id)
        {
            // A disk that refuses has just been reported, and a damaged file is when it is looked at.
            let _ =
                change_progress(self.saver.home(), |progress| progress.count_result(&state.record));
        }
    }

    /// Saves, then announces, then sets the computer thinking if it is to draw.
    fn publish(&mut self) {
        let has_changed = self.shown.as_ref() != Some(self.host.state());
        if has_changed {
            self.save();
        }
        for output in self.host.take_outputs() {
            match (output, &mut self.port) {
                (HostOutput::Send(peer, message), Some(port)) => port.send(peer, message),
                (HostOutput::Close(peer), Some(port)) => port.close(peer),
                (HostOutput::Chat(chat), _) => self.reporter.tell(Update::Chat(chat)),
                (_, None) => {}
            }
        }
        if has_changed {
            let state = self.shown.insert(self.host.state().clone());
            self.reporter.tell(Update::View(Box::new(View::new(state.clone(), Who::Keyboard))));
            self.port.iter().for_each(|port| port.server.set_summary(self.host.summary()));
            self.direct_computer();
        }
    }

    fn direct_computer(&mut self) {
        let state = self.host.state();
        let level = state.computer_to_draw();
        let wanted = level.map(|_| state.revision);
        if wanted != self.thinking_about {
            (self.thinking_about, self.thought, self.asked_at) = (wanted, None, Instant::now());
            self.hurried &= wanted.is_some();
            match level {
                Some(level) => self.thinker.think(&state.record, state.revision, level),
                None => self.thinker.stop(),
            }
        }
    }
}
