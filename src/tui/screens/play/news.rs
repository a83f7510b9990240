//! Keeping the screen in step with its table.

use std::time::Instant;

use super::{Awaited, HintState, Pane, Play};
use crate::driver::Update;
use crate::table::{Event, Kind, Refusal, Venue, View};
use crate::tui::board::line_input::LineInput;
use crate::tui::board::motion::Motion;
use crate::tui::context::{Context, TerminalRequest};
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::selection::Selection;

impl Play {
    pub(super) fn take_news(&mut self, context: &mut Context) {
        while let Some(update) = self.handle.next_update() {
            match update {
                Update::View(view, events) => self.see(*view, &events, context),
                Update::Answer(answer) => self.hear(answer, context),
                Update::Missed(record) => self.chat.add_news(context.words.missed(&record)),
                Update::BotFailed(failure) => {
                    let needs_a_command = failure.command.is_none() && self.stopped_bots.is_empty();
                    self.stopped_bots.push(failure);
                    if needs_a_command && self.prompt.is_none() && matches!(self.pane, Pane::Game) {
                        self.ask_for_bot_command();
                    }
                }
                Update::Chat(chat) => self.chat.add_chat(&chat),
                Update::Ended(failure) => (self.dismissal, self.awaited) = (Some(failure), None),
                Update::Hosting(_) | Update::Warning(_) | Update::SavingWorksAgain => {}
            }
        }
        if matches!(self.awaited, Some(Awaited::Computer)) && !self.is_waiting_for_the_computer() {
            self.awaited = None;
        }
        self.motion.advance(Instant::now());
        if let Some(HintState::Searching(job)) = &self.hint
            && let Ok(found) = job.findings.try_recv()
        {
            if let Some(hint) = &found {
                self.line_input.aim_at(hint.line);
            }
            self.hint = found.map(|hint| HintState::Found(Box::new(hint)));
        }
    }

    fn hear(&mut self, answer: Result<(), Refusal>, context: &mut Context) {
        let claiming = self.view.record().game().position().claiming_lines();
        let outcome = match (answer, self.awaited.take()) {
            (Err(refusal), Some(Awaited::Change)) => {
                // The link may have dropped meanwhile, which ends the table's wait.
                self.tell_table_of_form(context);
                Err(context.words.refusal(&refusal))
            }
            (Err(refusal), _) => Err(context.words.refusal(&refusal)),
            (Ok(()), Some(Awaited::Line { then }))
                if then.first().is_some_and(|&next| claiming.contains(next)) =>
            {
                self.draw_in_turn(&then, context)
            }
            (Ok(()), Some(Awaited::Change)) => {
                self.close_form();
                Ok(())
            }
            (Ok(()), _) => Ok(()),
        };
        // That the timer has drawn says more than that a line came too late.
        if let Err(cause) = outcome {
            context.notice.get_or_insert(cause);
        }
    }

    fn see(&mut self, view: View, events: &[Event], context: &mut Context) {
        let level_before = self.view.record().matched_level();
        self.view = view;
        self.find_next_step(context);
        if context.settings.motion {
            self.begin_motion(events);
        }
        let is_a_bot =
            |ink| self.view.state.player_with(ink).is_some_and(|player| player.kind == Kind::Bot);
        self.stopped_bots.retain(|bot| is_a_bot(bot.ink));
        for event in events {
            self.follow(event, context);
        }
        let game = self.view.record().game();
        if events.contains(&Event::GameBegan) {
            self.line_input = LineInput::new(game);
            // An old line that the timer drew is no news.
            context.notice = None;
        } else if events.iter().any(Event::changes_the_page) {
            self.line_input.follow(game);
        }
        if let Some((from, to)) = level_before.zip(self.view.record().matched_level())
            && from != to
        {
            self.chat.add_news(context.words.match_me_moved(from, to));
        }
    }

    fn follow(&mut self, event: &Event, context: &mut Context) {
        if let Some(news) = context.words.news(&self.view, event) {
            context.notice = None;
            self.chat.add_news(news);
        }
        if event.changes_the_page() {
            (context.notice, self.hint) = (None, None);
        }
        if let Some(sentence) = context.words.timer_drew(&self.view, event) {
            let turn = context.words.status(&self.view).headline;
            context.notice = Some(format!("{sentence}. {turn}"));
            // What was being typed for that turn must not be drawn for the next.
            self.line_input.rest();
        }
        if context.settings.bell && self.view.is_called_by(event) {
            context.terminal_requests.push(TerminalRequest::Ring);
        }
        match (event, &self.pane) {
            (Event::GameBegan, _) => {
                // With no chat to keep, the last game's news would only mislead.
                if self.view.state.rules.venue == Venue::OneKeyboard {
                    self.chat = ChatLog::default();
                }
                (self.pane, self.recall) = (Pane::Game, true);
            }
            (Event::GameEnded, _) => {
                self.hint = None;
                self.line_input.rest();
            }
            // A guest who sits down between games leads the table back to its lobby.
            (Event::Rearranged, Pane::NextGame(_)) => {}
            (Event::TookCharge { .. }, _) if !self.view.is_in_charge() => self.close_form(),
            (Event::ConnectionRestored, Pane::NextGame(_)) if self.awaited.is_none() => {
                self.tell_table_of_form(context)
            }
            (Event::Rearranged, _) => self.pane = Pane::Seats(Selection::default()),
            (Event::TookBack(_) | Event::TakeBackAsked { .. }, Pane::Past(_)) => {
                self.pane = Pane::Game
            }
            _ => {}
        }
    }

    /// What a game brings with it on opening is old news, and does not move.
    fn begin_motion(&mut self, events: &[Event]) {
        let (record, now) = (self.view.record(), Instant::now());
        if events.contains(&Event::GameBegan) {
            return self.motion.skip();
        }
        for event in events {
            match event {
                Event::Drew(drawn) => self.motion = Motion::of_line(drawn.played, now),
                Event::GameEnded => {
                    let winners = record
                        .outcome()
                        .map(|outcome| outcome.winners().to_vec())
                        .unwrap_or_default();
                    let is_here = winners
                        .iter()
                        .any(|&seat| self.view.state.occupant(seat) == self.view.viewer);
                    self.motion.add_win(
                        winners.iter().map(|&seat| record.player(seat).ink).collect(),
                        is_here,
                        now,
                    );
                }
                _ if event.changes_the_page() => self.motion.skip(),
                _ => {}
            }
        }
    }
}
