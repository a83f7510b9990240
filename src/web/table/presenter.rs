//! Turns what the host tells a peer into what one browser shows.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

use super::messages::{ChatMessage, Goodbye, JoinRequest, ToBrowser};
use super::scene::{FinishedGame, Scene};
use crate::net::{Change, Failure, ToPeer};
use crate::present::Catalogue;
use crate::table::{Chat, Event, GameId, Name, State, View, Who};

/// The table as a browser last saw it.
#[derive(Clone)]
pub struct SeenTable {
    change: Arc<Change>,
    pub viewer: Who,
}

impl SeenTable {
    pub fn state(&self) -> &State {
        &self.change.state
    }
}

pub struct Presenter {
    words: &'static Catalogue,
    viewer: Who,
    name: Option<Name>,
    /// Until the first scene: the game and the number of lines that the browser had on screen.
    resumes_from: Option<(GameId, usize)>,
    seen: watch::Sender<Option<SeenTable>>,
}

impl Presenter {
    pub fn new(
        words: &'static Catalogue,
        request: &JoinRequest,
        seen: watch::Sender<Option<SeenTable>>,
    ) -> Presenter {
        let resumes_from = request.game.map(|game| GameId(game.0)).zip(request.lines_seen);
        Presenter { words, viewer: Who::Spectator, name: None, resumes_from, seen }
    }

    /// `None` for what would only wake the phone: a heartbeat, or a countdown that it has already.
    pub fn present(&mut self, now: Instant, message: &ToPeer) -> Option<ToBrowser> {
        Some(match message {
            ToPeer::Welcome(viewer, briefing) => {
                self.viewer = *viewer;
                self.name = Some(briefing.name.clone());
                let recent_chat = briefing.recent_chat.iter().map(|chat| self.chat(chat)).collect();
                ToBrowser::Welcome { recent_chat }
            }
            ToPeer::Table(change) if self.is_foreseen(change) => {
                self.note_seen(change);
                return None;
            }
            ToPeer::Table(change) => ToBrowser::Scene(Box::new(self.scene(now, change))),
            ToPeer::Answer(revision, result) => ToBrowser::Answer {
                revision: revision.0,
                refusal: result.as_ref().err().map(|refusal| self.words.refusal(refusal)),
            },
            ToPeer::Chat(chat) => ToBrowser::Chat(self.chat(chat)),
            &ToPeer::Goodbye(reason) => {
                let text = self.words.failure(Failure::Refused(reason));
                ToBrowser::Goodbye(Goodbye { reason, text })
            }
            ToPeer::Missed(state) => {
                let view = View::new(self.words.state_to_show(state), self.viewer);
                let finished = FinishedGame::of(&view, &state.record);
                ToBrowser::Missed { news: self.words.missed(view.record()), finished }
            }
            ToPeer::Ping => return None,
        })
    }

    fn is_foreseen(&self, change: &Change) -> bool {
        let expected = self.seen.borrow().as_ref().and_then(|seen| seen.state().a_second_later());
        expected.is_some_and(|expected| expected == change.state)
    }

    fn note_seen(&self, change: &Arc<Change>) {
        self.seen.send_replace(Some(SeenTable { change: change.clone(), viewer: self.viewer }));
    }

    fn chat(&self, chat: &Chat) -> ChatMessage {
        ChatMessage {
            from: chat.from.to_string(),
            text: chat.text().to_owned(),
            is_own: self.name.as_ref() == Some(&chat.from),
        }
    }

    fn scene(&mut self, now: Instant, change: &Arc<Change>) -> Scene {
        let Change { state, events } = &**change;
        let missed = match self.resumes_from.take() {
            Some((game, lines)) if game == state.record.id => {
                Event::lines_after(&state.record, lines)
            }
            _ => Vec::new(),
        };
        self.note_seen(change);
        let view = View::new(self.words.state_to_show(state), self.viewer);
        Scene::of(self.words, now, &view, &state.record, &[&missed[..], events].concat())
    }
}
