//! What a room's visitors read: its tables, its tournament, and why it refuses something.

use super::catalogue::{Catalogue, message};
use super::result::score_list;
use super::status::size_text;
use crate::net::protocol::room::{
    Limited, Part, Progress, RoomNews, RoomRefusal, RoundGame, TableOutline,
};
use crate::table::{Chat, Kind, Phase, View};
use crate::tournament::{GameResult, Results};

fn limited_key(what: Limited) -> &'static str {
    match what {
        Limited::Connections => "connections",
        Limited::Visitors => "visitors",
        Limited::Tables => "tables",
        Limited::Searches => "searches",
    }
}

impl Catalogue {
    /// A row in someone's list of their games.
    pub fn own_game(&self, view: &View) -> String {
        let (record, size) = (view.record(), size_text(view.record().game().grid()));
        if view.state.phase == Phase::Lobby {
            let seated = record.players().iter().filter(|player| player.kind != Kind::Open);
            let names: Vec<&str> = seated.map(|player| player.name.as_str()).collect();
            return message!(self, ROOM_TABLE, "progress" => "not-started", "players" => names.join(", "), "size" => size);
        }
        message!(self, ROOM_TABLE, "progress" => "playing", "players" => score_list(record), "size" => size)
    }

    pub fn outline(&self, table: &TableOutline) -> String {
        let progress = match table.progress {
            _ if table.scores.is_empty() => "empty",
            Progress::NotStarted => "not-started",
            Progress::Playing(_) => "playing",
            Progress::Over => "over",
        };
        // The names may have come from another machine.
        let player = |(name, boxes): &(String, u8)| match table.progress {
            Progress::NotStarted => Chat::tidied(name),
            _ => format!("{}: {boxes}", Chat::tidied(name)),
        };
        let players = table.scores.iter().map(player).collect::<Vec<_>>().join(", ");
        message!(self, ROOM_TABLE, "progress" => progress, "players" => players, "size" => format!("{}×{}", table.size.0, table.size.1))
    }

    pub fn room_refusal(&self, refusal: RoomRefusal) -> String {
        match refusal {
            RoomRefusal::NoSuchTable => message!(self, ROOM_NO_SUCH_TABLE),
            RoomRefusal::CodeNeeded => message!(self, ROOM_CODE_NEEDED),
            RoomRefusal::WrongCode => message!(self, ROOM_WRONG_CODE),
            RoomRefusal::TooManyGuesses => message!(self, FAILURE_TOO_MANY_GUESSES),
            RoomRefusal::BadName => message!(self, ROOM_BAD_NAME),
            RoomRefusal::BadPlan => message!(self, ROOM_BAD_PLAN),
            RoomRefusal::DiskFailed => message!(self, ROOM_DISK_FAILED),
            RoomRefusal::Removed => message!(self, ROOM_REMOVED),
            RoomRefusal::AddressLimit(what) => {
                message!(self, ROOM_ADDRESS_LIMIT, "what" => limited_key(what))
            }
            RoomRefusal::RoomLimit(what) => message!(self, ROOM_LIMIT, "what" => limited_key(what)),
        }
    }

    /// What the room calls a visitor, and what happens next for them.
    pub fn part_in_room(&self, news: &RoomNews) -> Option<String> {
        let (name, part) = news.person.as_ref()?;
        let name = name.as_str();
        Some(match *part {
            Part::Ready => message!(self, ROOM_READY, "name" => name),
            Part::SittingOut => message!(self, ROOM_SITTING_OUT, "name" => name),
            Part::Finished => message!(self, ROOM_FINISHED, "name" => name),
            Part::Playing(round) => message!(self, ROOM_PLAYING, "name" => name, "round" => round),
            Part::HasBye(round) => message!(self, ROOM_BYE, "name" => name, "round" => round),
        })
    }

    /// What a visitor must not miss.
    pub fn room_alert(&self, news: &RoomNews) -> Option<String> {
        if news.is_unsaved {
            return Some(self.room_is_unsaved());
        }
        let (name, _) =
            news.person.as_ref().filter(|_| news.has_namesake && news.standing.is_none())?;
        Some(message!(self, ROOM_NAMESAKE, "name" => name.as_str()))
    }

    /// Once they have a result.
    pub fn own_standing(&self, news: &RoomNews) -> Option<String> {
        let (standing, people) = news.standing.as_ref()?;
        (standing.results != Results::default()).then(|| {
            message!(self, ROOM_OWN_STANDING, "place" => standing.place, "people" => *people, "points" => standing.results.points())
        })
    }

    pub fn standings_heading(&self, rounds: u32, is_finished: bool) -> String {
        let stage = if is_finished {
            "final"
        } else if rounds == 0 {
            "earlier"
        } else {
            "going"
        };
        message!(self, ROOM_STANDINGS, "stage" => stage, "round" => rounds)
    }

    pub fn how_places_are_decided(&self) -> String {
        message!(self, ROOM_SCORING)
    }

    /// Who plays whom, or how that ended.
    pub fn round_game(&self, game: &RoundGame) -> String {
        let name = |side: usize| match game.players.get(side) {
            Some((_, Some(name))) => name.to_string(),
            _ => message!(self, ROOM_SOMEONE_REMOVED),
        };
        let is_bye = game.players.len() < 2;
        let result = match game.result {
            Some(GameResult::Void) if is_bye => "void-bye",
            _ if is_bye => "bye",
            result => result.map_or("going", GameResult::keyword),
        };
        message!(self, ROOM_GAME, "result" => result, "first" => name(0), "second" => name(1))
    }

    /// The same, after its round.
    pub fn game_in_round(&self, game: &RoundGame) -> String {
        message!(self, ROOM_GAME_IN_ROUND, "round" => game.round, "game" => self.round_game(game))
    }
}

/// Won, drawn and lost, like `2-0-1`.
pub fn results_text(results: Results) -> String {
    format!("{}-{}-{}", results.won, results.drawn, results.lost)
}
