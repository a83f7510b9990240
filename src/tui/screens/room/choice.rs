//! What the keeper is in the middle of choosing: a round's terms, a result or a name.

use crate::driver::{Attendance, KeeperCommand, RoomOverview};
use crate::engine::Grid;
use crate::net::protocol::room::RoundGame;
use crate::present::{Catalogue, keeper};
use crate::table::TimeControl;
use crate::tournament::{GameResult, PersonId, Round};
use crate::tui::command::{Command, Offer};
use crate::tui::widgets::selection::{change_offer, next_of, step_of};
use crate::tui::widgets::setup_form::MENU_SIDES;
use crate::tui::widgets::text_field::TextField;

pub enum Choice {
    Round(Round),
    /// For the game with this number.
    Result(u32, GameResult),
    Name(PersonId, TextField),
}

impl Choice {
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = match self {
            Choice::Name(..) => return TextField::offers("rename"),
            Choice::Round(_) => vec![
                Offer::called(Command::Enter, "pair them"),
                Offer::group(&[Command::Left, Command::Right], "size"),
                Offer::group(&[Command::Up, Command::Down], "clock or timer"),
            ],
            Choice::Result(..) => vec![Offer::called(Command::Enter, "set it"), change_offer()],
        };
        offers.push(Offer::group(&[Command::No, Command::Yes], "answer").only_in_help());
        offers.push(Offer::called(Command::Back, "cancel"));
        offers
    }

    pub fn change(&mut self, command: Command) {
        match (self, command, step_of(command)) {
            (Choice::Round(round), _, Some(step)) => {
                let side = next_of(&MENU_SIDES, round.grid.columns(), step);
                round.grid = Grid::new(side, side).unwrap_or_default();
            }
            (Choice::Round(round), Command::Up | Command::Down, _) => {
                let step = if command == Command::Up { 1 } else { -1 };
                round.time = next_of(&TimeControl::CHOICES, round.time, step);
            }
            (Choice::Result(_, result), _, Some(step)) => {
                *result = next_of(&GameResult::ALL, *result, step)
            }
            (Choice::Name(_, typed), Command::Edit(request), _) => typed.edit(request),
            _ => {}
        }
    }

    /// The error says what is wrong with a name.
    pub fn command(&self) -> Result<KeeperCommand, String> {
        Ok(match self {
            Choice::Round(round) => KeeperCommand::BeginRound(*round),
            Choice::Result(number, result) => KeeperCommand::SetResult(*number, *result),
            Choice::Name(id, typed) => KeeperCommand::Rename(*id, typed.parse()?),
        })
    }

    /// `None` for a name, which is typed and not asked.
    pub fn question(&self, room: &RoomOverview) -> Option<String> {
        match *self {
            Choice::Round(round) => Some(pairing_question(round, room)),
            Choice::Result(number, result) => {
                let game = &room.games.iter().find(|row| row.game.number == number)?.game;
                let decided = Catalogue::english()
                    .round_game(&RoundGame { result: Some(result), ..game.clone() });
                let effect = if game.result.is_none() { " That ends the game." } else { "" };
                Some(format!("Game {number}: {decided}?{effect}"))
            }
            Choice::Name(..) => None,
        }
    }
}

fn pairing_question(round: Round, room: &RoomOverview) -> String {
    let (here, away) = (room.count(Attendance::Here), room.count(Attendance::Away));
    let terms = keeper::round_terms(round);
    let mut sentences =
        vec![format!("Pair {here} people for round {} on {terms}?", room.rounds + 1)];
    if here % 2 == 1 {
        sentences.push("One will have a bye.".to_owned());
    }
    if away > 0 {
        sentences.push(format!("{away} away will miss it."));
    }
    if room.games_still_going() > 0 {
        sentences.push(keeper::games_still_going(room.games_still_going()));
        sentences.push("Those players play on, and miss this round.".to_owned());
    }
    sentences.join(" ")
}
