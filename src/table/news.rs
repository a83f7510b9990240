//! What has happened at a network table between two views, in words.

use super::{Kind, View, Who};

impl View {
    /// Comings, goings and pauses since `before`. Lines are not news: each front end shows its own.
    pub fn news_since(&self, before: &View) -> Vec<String> {
        let mut news = Vec::new();
        match (before.is_offline, self.is_offline) {
            (false, true) => news.push("The link to the host is down; trying again".to_owned()),
            (true, false) => news.push("Back at the table".to_owned()),
            _ => {}
        }
        for player in
            self.record().players().iter().filter(|player| self.viewer != Who::Guest(player.ink))
        {
            let Some(earlier) =
                before.record().players().iter().find(|earlier| earlier.ink == player.ink)
            else {
                continue;
            };
            let (was, is, name) =
                (before.state.presence(player.ink), self.state.presence(player.ink), &player.name);
            news.extend(match (earlier.kind, player.kind) {
                (Kind::Open, Kind::Guest) => Some(format!("{name} has joined")),
                (Kind::Guest, Kind::Open) => {
                    Some(format!("The seat of {} is open again", earlier.name))
                }
                _ if was.is_here && !is.is_here => Some(format!("{name} is away")),
                _ if is.is_here && !was.is_here => Some(format!("{name} is back")),
                _ if is.is_covered && !was.is_covered => {
                    Some(format!("The computer plays for {name}"))
                }
                _ if is.wants_rematch && !was.wants_rematch => {
                    Some(format!("{name} would like a rematch"))
                }
                _ => None,
            });
        }
        match (before.state.is_paused(), self.state.is_paused()) {
            (false, true) => news.push("The host has paused the game".to_owned()),
            (true, false) => news.push("The game goes on".to_owned()),
            _ => {}
        }
        news
    }
}
