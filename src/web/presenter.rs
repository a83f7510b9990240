//! Turns what the host tells a peer into what one browser shows.

use std::time::Instant;

use tokio::sync::watch;

use super::messages::{ChatMessage, Goodbye, Greeting, JoinRequest, ToBrowser};
use super::review::FinishedGame;
use super::scene::{Scene, SceneFile};
use crate::net::limits::CHAT_RATE;
use crate::net::protocol::greeting::Summary;
use crate::net::{Change, Failure, Reason, ToPeer};
use crate::present::Catalogue;
use crate::table::{Action, Chat, Event, GameId, Name, State, View, Who};

pub fn greeting(words: &Catalogue, summary: &Summary, public_link: Option<String>) -> ToBrowser {
    ToBrowser::Greeting(Greeting {
        table: summary.table.to_string(),
        public_link,
        about: format!("{}×{}", summary.size.0, summary.size.1),
        welcome: words.welcome(summary),
        seats: words.open_seats(summary),
        has_open_seat: summary.open_seats > 0,
        is_private: summary.is_private,
        chat_burst: CHAT_RATE.burst,
        chat_interval: CHAT_RATE.interval.as_millis() as u32,
    })
}

pub fn goodbye(words: &Catalogue, reason: Reason) -> ToBrowser {
    ToBrowser::Goodbye(Goodbye { reason, text: words.failure(Failure::Refused(reason)) })
}

pub struct Presenter {
    words: &'static Catalogue,
    viewer: Who,
    name: Option<Name>,
    /// Until the first scene: the game and the number of lines that the browser had on screen.
    resumes_from: Option<(GameId, usize)>,
    finished_game: watch::Sender<Option<FinishedGame>>,
}

impl Presenter {
    pub fn new(
        words: &'static Catalogue,
        request: &JoinRequest,
        finished_game: watch::Sender<Option<FinishedGame>>,
    ) -> Presenter {
        let resumes_from = request.game.map(|game| GameId(game.0)).zip(request.lines_seen);
        Presenter { words, viewer: Who::Spectator, name: None, resumes_from, finished_game }
    }

    pub fn present(&mut self, now: Instant, message: &ToPeer) -> ToBrowser {
        match message {
            ToPeer::Welcome(viewer, briefing) => {
                self.viewer = *viewer;
                self.name = Some(briefing.name.clone());
                let recent_chat = briefing.recent_chat.iter().map(|chat| self.chat(chat)).collect();
                ToBrowser::Welcome { recent_chat }
            }
            ToPeer::Table(change) => ToBrowser::Scene(Box::new(self.scene(now, change))),
            ToPeer::Answer(revision, result) => ToBrowser::Answer {
                revision: revision.0,
                refusal: result.as_ref().err().map(|refusal| self.words.refusal(refusal)),
            },
            ToPeer::Chat(chat) => ToBrowser::Chat(self.chat(chat)),
            &ToPeer::Goodbye(reason) => goodbye(self.words, reason),
            ToPeer::Missed(state) => ToBrowser::Missed {
                news: self.words.missed(&self.in_own_words(state).record),
                record: SceneFile::of(&state.record),
            },
            ToPeer::Ping => ToBrowser::Ping,
        }
    }

    fn in_own_words(&self, state: &State) -> State {
        state.clone().with_levels_named(|level| self.words.level_name(level))
    }

    fn chat(&self, chat: &Chat) -> ChatMessage {
        ChatMessage {
            from: chat.from.to_string(),
            text: chat.text().to_owned(),
            is_own: self.name.as_ref() == Some(&chat.from),
        }
    }

    fn scene(&mut self, now: Instant, Change { state, events }: &Change) -> Scene {
        let missed = match self.resumes_from.take() {
            Some((game, lines)) if game == state.record.id => {
                Event::lines_after(&state.record, lines)
            }
            _ => Vec::new(),
        };
        let view = View::new(self.in_own_words(state), self.viewer);
        self.finished_game.send_replace(view.may(Action::Review).then(|| FinishedGame {
            record: state.record.clone(),
            as_shown: view.record().clone(),
            viewer: view.only_seat(),
            words: self.words,
        }));
        Scene::of(self.words, now, &view, &state.record, &[&missed[..], events].concat())
    }
}
