//! What a room's keeper can do, from its screen or from plain mode.

use super::overview::Attendance;
use super::{RoomState, TableOrder};
use crate::driver::room::new_table::{self, Identity};
use crate::driver::room::update::RoomUpdate;
use crate::driver::runner::Time;
use crate::net::TableKey;
use crate::store::{Purpose, RoomChange};
use crate::table::{GameId, Name, Record, RoomNotice};
use crate::tournament::{GameResult, Pairing, PersonId, Round, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeeperCommand {
    /// Pairs everyone who is here. Games that are still going go on, and their players miss it.
    BeginRound(Round),
    /// Corrects a game's result, or ends it with one.
    SetResult(u32, GameResult),
    Rename(PersonId, Name),
    /// They lose any game that they have not finished.
    Remove(PersonId),
    Restore(PersonId),
    SitOut(PersonId, bool),
    /// Shows the podium. Another round can still follow.
    EndTournament,
    NewTournament,
    CloseTable(TableKey),
    AllowChat(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeeperRefusal {
    #[error("a round needs two people who are here, have given a name, and have no game to finish")]
    TooFewPeople,
    #[error("a round cannot begin while the room cannot save; free some of its disk")]
    Unsaved,
    #[error("the room has as many tables as it can take; close some")]
    TooManyTables,
    #[error("there is no game {0} in this tournament")]
    NoSuchGame(u32),
    #[error("that is a bye, which can only count for its one player (first) or be void")]
    IsABye,
    #[error("there is nobody here by that name")]
    NoSuchPerson,
    #[error("not every game is over ({0} still going); wait, or end each with a result")]
    GamesStillGoing(usize),
    #[error("someone else here is called {0}; choose another name")]
    NameTaken(Name),
    #[error("no round has been played yet")]
    NoRoundYet,
    #[error("round {0} has no finished game to save")]
    NoRecords(u32),
}

impl RoomState {
    pub fn obey(&mut self, time: Time, command: KeeperCommand) -> Result<(), KeeperRefusal> {
        match command {
            KeeperCommand::Rename(id, _)
            | KeeperCommand::Remove(id)
            | KeeperCommand::Restore(id)
            | KeeperCommand::SitOut(id, _)
                if !self.people.contains_key(&id) =>
            {
                return Err(KeeperRefusal::NoSuchPerson);
            }
            KeeperCommand::BeginRound(round) => self.begin_round(time, round)?,
            KeeperCommand::SetResult(number, result) => self.decide(number, result)?,
            KeeperCommand::Rename(id, name) => {
                if self.is_name_taken(time.steady, id, &name) {
                    return Err(KeeperRefusal::NameTaken(name));
                }
                self.change_person(id, |person| person.is_named_by_keeper = true);
                self.rename(time.steady, id, name);
            }
            KeeperCommand::Remove(id) => self.remove(id)?,
            KeeperCommand::Restore(id) => {
                self.change_person(id, |person| person.is_removed = false);
                self.settle_name(time.steady, id, self.people[&id].name.clone());
                self.new_edition();
            }
            KeeperCommand::SitOut(id, sits_out) => {
                self.change_person(id, |person| person.sits_out = sits_out)
            }
            KeeperCommand::EndTournament => {
                self.require_every_result()?;
                self.change_settings(|settings| settings.is_finished = true);
                self.new_edition();
            }
            KeeperCommand::NewTournament => {
                self.require_every_result()?;
                self.change_settings(|settings| {
                    settings.tournament += 1;
                    settings.is_finished = false;
                });
                self.tournament = Tournament::default();
                self.new_edition();
            }
            KeeperCommand::CloseTable(key) => self.close_table(key),
            KeeperCommand::AllowChat(is_allowed) => {
                self.change_settings(|settings| settings.forbids_chat = !is_allowed);
                self.tell_every_table(RoomNotice::AllowChat(is_allowed));
            }
        }
        Ok(())
    }

    /// The number of the tournament, and those of the round's games that count, with the names and
    /// the results that they have now.
    pub fn records_of(&self, round: u32) -> Result<(u32, Vec<(u32, Record)>), KeeperRefusal> {
        let mut records = Vec::new();
        for (number, pairing) in
            self.tournament.numbered().filter(|(_, pairing)| pairing.round == round)
        {
            let ruling = pairing.result.and_then(GameResult::as_ruling);
            let Some((mut record, ruling)) = pairing.record.clone().zip(ruling) else { continue };
            record.rule(ruling);
            for (player, id) in record.players_mut().iter_mut().zip(pairing.people()) {
                if let Some(person) = self.people.get(&id) {
                    player.name = person.name.clone();
                }
            }
            records.push((number, record));
        }
        if records.is_empty() {
            return Err(if round == 0 {
                KeeperRefusal::NoRoundYet
            } else {
                KeeperRefusal::NoRecords(round)
            });
        }
        Ok((self.settings.tournament, records))
    }

    fn require_every_result(&self) -> Result<(), KeeperRefusal> {
        match self.tournament.unfinished().count() {
            0 if self.tournament.is_begun() => Ok(()),
            0 => Err(KeeperRefusal::NoRoundYet),
            games => Err(KeeperRefusal::GamesStillGoing(games)),
        }
    }

    fn begin_round(&mut self, time: Time, round: Round) -> Result<(), KeeperRefusal> {
        let mut people = self.people_in_view(time.steady);
        people.retain(|&id| self.attendance(time.steady, id) == Attendance::Here);
        if people.len() < 2 {
            return Err(KeeperRefusal::TooFewPeople);
        }
        if self.is_unsaved {
            return Err(KeeperRefusal::Unsaved);
        }
        self.make_room_for(people.len() / 2).map_err(|_| KeeperRefusal::TooManyTables)?;
        for &id in &people {
            self.change_person(id, |person| person.has_results = true);
        }
        let plan = self.tournament.pair(people, &mut self.random);
        let (tournament, number) = (self.settings.tournament, self.tournament.last_round() + 1);
        self.tournament.rounds.insert(number, round);
        self.effects.changes.push(RoomChange::Round { tournament, number, round });
        self.change_settings(|settings| settings.is_finished = false);

        let mut games = Vec::new();
        for (first, second) in plan.pairs {
            let names = [first, second].map(|id| self.people[&id].name.clone());
            let identity = Identity::new(time.timestamp(), &mut self.random);
            let table = new_table::paired(Purpose::ForARound, names, round, identity);
            let (game, second) = (table.image.state.record.id, Some(second));
            self.add_table(table, None);
            games.push(Pairing { round: number, first, second, game, result: None, record: None });
        }
        if let Some(first) = plan.bye {
            let result = Some(GameResult::FirstWon);
            games.push(Pairing {
                round: number,
                first,
                second: None,
                game: GameId(0),
                result,
                record: None,
            });
        }
        let mut announced = Vec::new();
        for pairing in games {
            let game = self.tournament.pairings.last_key_value().map_or(0, |(&last, _)| last) + 1;
            announced.push(self.round_game(game, &pairing));
            self.put_pairing(game, pairing);
        }
        self.new_edition();
        self.tell_keeper_once_stored(RoomUpdate::RoundBegan { number, round, games: announced });
        Ok(())
    }

    fn decide(&mut self, number: u32, result: GameResult) -> Result<(), KeeperRefusal> {
        let pairing =
            self.tournament.pairings.get(&number).ok_or(KeeperRefusal::NoSuchGame(number))?;
        if pairing.second.is_none() && !matches!(result, GameResult::FirstWon | GameResult::Void) {
            return Err(KeeperRefusal::IsABye);
        }
        let (game, was_going) = (pairing.game, pairing.result.is_none());
        self.set_result(number, result);
        let table = self.directory.table_of(game).filter(|entry| entry.state().record.id == game);
        match (table.map(|entry| entry.key), result.as_ruling()) {
            (Some(key), Some(ruling)) => {
                self.change_table(key, |table| table.image.state.rule(ruling));
                self.effects.orders.push((key, TableOrder::Heed(RoomNotice::Rule(game, ruling))));
            }
            (Some(key), None) if was_going => self.close_table(key),
            _ => {}
        }
        Ok(())
    }

    fn remove(&mut self, id: PersonId) -> Result<(), KeeperRefusal> {
        self.change_person(id, |person| person.is_removed = true);
        if let Some((number, pairing)) = self.tournament.unfinished_game_of(id) {
            let result =
                if pairing.first == id { GameResult::SecondWon } else { GameResult::FirstWon };
            self.decide(number, result)?;
        }
        self.new_edition();
        Ok(())
    }

    /// The one place where a game gets a result. Its record is kept as it stood at the first.
    pub(super) fn set_result(&mut self, number: u32, result: GameResult) {
        let Some(mut pairing) = self.tournament.pairings.get(&number).cloned() else { return };
        if pairing.result.is_none() {
            let table = self.directory.table_of(pairing.game);
            pairing.record = table.map(|entry| entry.state().record.clone());
        }
        pairing.result = Some(result);
        let game = self.round_game(number, &pairing);
        self.put_pairing(number, pairing);
        self.new_edition();
        let still_going = self.tournament.unfinished().count();
        self.tell_keeper_once_stored(RoomUpdate::Result { game, still_going });
    }

    fn put_pairing(&mut self, number: u32, pairing: Pairing) {
        self.tournament.pairings.insert(number, pairing.clone());
        let (tournament, pairing) = (self.settings.tournament, Box::new(pairing));
        self.effects.changes.push(RoomChange::Pairing { tournament, number, pairing });
    }
}
