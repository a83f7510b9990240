//! A room with no screen. Its keeper types commands, or on a server nobody does.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::console::{Console, Standard};
use super::keeper_command::{Asked, HELP, interpret};
use super::signals;
use crate::driver::{KeeperCommand, Room, RoomOverview, RoomUpdate, read_row};
use crate::present::{Catalogue, clause, keeper};
use crate::store::FileError;

const CONSOLE: &dyn Console = &Standard;

/// Long enough for a slow disk to take the last lines.
const GOODBYE_TIME: Duration = Duration::from_secs(30);

enum Wake {
    Update(RoomUpdate),
    Row(String),
    Signal,
}

enum Answer {
    Rows(Vec<String>),
    /// The room itself announces a round or a result.
    Announced,
    Quit,
}

/// Runs until a signal or `quit`, and then says whether everything was saved. A reader that has
/// gone, like the end of input, is no reason to close the room, so failures to print are ignored.
pub fn serve(room: Room, updates: Receiver<RoomUpdate>) -> io::Result<Result<(), FileError>> {
    let (wakes, woken) = mpsc::channel();
    let (on_signal, on_update) = (wakes.clone(), wakes.clone());
    signals::watch(GOODBYE_TIME, move |_| drop(on_signal.send(Wake::Signal)))?;
    std::thread::spawn(move || {
        updates.iter().try_for_each(|update| on_update.send(Wake::Update(update)))
    });
    let ask_for_row = spawn_reader(wakes);

    let _ = CONSOLE.serving(room.invitation());
    if room.invitation().code.is_none() {
        let _ = CONSOLE.say(keeper::OPEN_TO_ALL);
    }
    let _ = CONSOLE.say("Type help for the keeper's commands.");
    // The next row is not read until the last has its answer, so that answers come in order.
    let (mut is_reading, mut awaits_announcement) = (false, false);
    loop {
        if !is_reading && !awaits_announcement {
            is_reading = true;
            let _ = ask_for_row.send(());
        }
        match woken.recv() {
            Ok(Wake::Signal) | Err(_) => break,
            Ok(Wake::Update(update)) => {
                awaits_announcement = false;
                let _ = tell(&update);
            }
            Ok(Wake::Row(row)) => {
                is_reading = false;
                let asked = interpret(&row, &room.overview()).map_err(|cause| cause.to_string());
                match asked.and_then(|asked| answer(&room, asked)) {
                    Ok(Answer::Rows(rows)) => _ = CONSOLE.say(&rows.join("\n")),
                    Ok(Answer::Announced) => awaits_announcement = true,
                    Ok(Answer::Quit) => break,
                    Err(cause) => CONSOLE.complain(cause),
                }
            }
        }
    }
    Ok(room.close())
}

/// Reads one row each time it is asked, until the input ends.
fn spawn_reader(wakes: Sender<Wake>) -> Sender<()> {
    let (ask, asked) = mpsc::channel();
    if !is_in_the_background() {
        std::thread::spawn(move || {
            let mut rows = asked.iter().map_while(|()| read_row(&mut io::stdin().lock()));
            rows.try_for_each(|row| wakes.send(Wake::Row(row)))
        });
    }
    ask
}

/// A shell stops a job that reads its terminal from the background, and the room would stop with it.
#[cfg(unix)]
fn is_in_the_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}

#[cfg(not(unix))]
fn is_in_the_background() -> bool {
    false
}

fn tell(update: &RoomUpdate) -> io::Result<()> {
    let sentence = keeper::update(update);
    match update {
        RoomUpdate::RoundBegan { games, .. } => {
            CONSOLE.print(&sentence)?;
            for game in games {
                CONSOLE.say(&format!(
                    "Game {}: {}",
                    game.number,
                    Catalogue::english().round_game(game)
                ))?;
            }
        }
        RoomUpdate::Result { .. } => CONSOLE.say(&sentence)?,
        _ => CONSOLE.complain(clause(sentence)),
    }
    Ok(())
}

fn answer(room: &Room, asked: Asked) -> Result<Answer, String> {
    Ok(Answer::Rows(match asked {
        Asked::Quit => return Ok(Answer::Quit),
        Asked::Command(command) => return obey(room, command),
        Asked::Nothing => Vec::new(),
        Asked::Help => vec![HELP.to_owned()],
        Asked::People => people(&room.overview()),
        Asked::Games => games(&room.overview()),
        Asked::Standings => standings(&room.overview()),
        Asked::Tables => tables(&room.overview()),
        Asked::Save(round) => {
            let (count, folder) = room.save_records(round).map_err(|cause| cause.to_string())?;
            vec![keeper::records_saved(count, &folder)]
        }
    }))
}

/// What it says was done is stored.
fn obey(room: &Room, command: KeeperCommand) -> Result<Answer, String> {
    room.obey(command.clone()).map_err(|refusal| refusal.to_string())?;
    if !room.wait_for_the_disk() {
        return Err("that is done, but not saved yet; free some of the disk".to_owned());
    }
    let overview = room.overview();
    Ok(Answer::Rows(match command {
        KeeperCommand::BeginRound(_) | KeeperCommand::SetResult(..) => {
            return Ok(Answer::Announced);
        }
        KeeperCommand::Rename(..)
        | KeeperCommand::Remove(_)
        | KeeperCommand::Restore(_)
        | KeeperCommand::SitOut(..) => people(&overview),
        KeeperCommand::EndTournament => standings(&overview),
        KeeperCommand::NewTournament => {
            vec![keeper::tournament_began(overview.settings.tournament)]
        }
        KeeperCommand::CloseTable(_) => vec!["The table is closed.".to_owned()],
        KeeperCommand::AllowChat(is_allowed) => {
            vec![format!("Chat is {}.", if is_allowed { "on" } else { "off" })]
        }
    }))
}

fn people(room: &RoomOverview) -> Vec<String> {
    let mut rows = vec![format!("People: {}.", keeper::head_count(room))];
    for &(id, ref name, attendance) in &room.people {
        let (name, attendance) =
            (keeper::shown_name(name, attendance), keeper::attendance(attendance));
        rows.push(format!("#{} {name}: {attendance}", id.0));
    }
    rows
}

fn games(room: &RoomOverview) -> Vec<String> {
    if room.games.is_empty() {
        return vec!["No round has been played yet.".to_owned()];
    }
    let mut games: Vec<_> = room.games.iter().collect();
    games.sort_by_key(|row| row.game.number);
    let rows = games.into_iter().map(|row| {
        format!("Game {} (round {}): {}", row.game.number, row.game.round, keeper::game_row(row))
    });
    rows.chain([keeper::games_still_going(room.games_still_going())]).collect()
}

fn standings(room: &RoomOverview) -> Vec<String> {
    keeper::standings_table(room.rounds, room.settings.is_finished, &room.standings)
}

fn tables(room: &RoomOverview) -> Vec<String> {
    let rows = room
        .tables
        .iter()
        .map(|(table, _)| format!("{}  {}", table.key, Catalogue::english().outline(table)));
    [format!("Tables that are no round's: {}.", room.tables.len())]
        .into_iter()
        .chain(rows)
        .collect()
}
