//! What a row of input asks for.

use super::diagram::diagram;
use super::narrator::listed;
use crate::ai::Limit;
use crate::coach::Hint;
use crate::driver::User;
use crate::engine::{Line, ParseLineError};
use crate::present::Catalogue;
use crate::table::{Action, Ink, Refusal, Request, View};

const HELP: &str = "\
Type a line as its two dots, like a1-b1; a1 is the bottom left. Or type a word:
  take    claim a box that is on offer     page    print the page
  safe    list the safe lines              open    list the open lines
  score   say the scores                   finish  end a decided game at once
  undo    take back your last line         redo    draw it again
  hint    a good line, and why             resign  give up the game
  quit    leave; the game is kept
At a network table, undo asks the others, who answer yes or no. Type say, then
some chat. The host can type cover, to let the computer play for a guest who is
away, or free, to open that guest's seat to someone else. In a room, claim wins
against someone who has gone.";

/// Where rows come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Terminal,
    /// A script, which is promised each line once, and whose rows are meant for its own turns.
    Pipe,
}

pub enum Command {
    Nothing,
    Quit,
    /// Text that answers the row at once.
    Print(String),
    Hint(String),
    Chat(String),
    /// A request that can be made out of turn.
    AnyTime(Request),
    /// A request that is meant for the turn in which it was asked for.
    OnTurn(Request),
}

pub enum CommandError {
    Refused(Refusal),
    NobodyIsAway,
    ScriptsKeepTheirLines,
    Unknown(ParseLineError),
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> CommandError {
        CommandError::Refused(refusal)
    }
}

pub fn interpret(
    row: &str,
    view: &View,
    source: Source,
    user: Option<&User>,
) -> Result<Command, CommandError> {
    let (record, words) = (view.record(), Catalogue::english());
    let position = record.game().position();
    let asker = || view.take_back_to_answer().ok_or(Refusal::NoTakeBackPending);
    Ok(match row.to_lowercase().as_str() {
        "" => Command::Nothing,
        "quit" | "q" | "exit" => Command::Quit,
        "help" | "?" => Command::Print(HELP.to_owned()),
        "hint" | "i" => {
            view.check(Action::Hint)?;
            let hint = match user {
                Some(user) => user.hint(record.game().clone(), &Limit::none()),
                None => Hint::find(record.game(), &Limit::none()),
            };
            let hint = hint.ok_or(Refusal::Over)?;
            let paragraphs = words.hint(&hint, record, &[]);
            let why: Vec<String> = paragraphs.iter().map(ToString::to_string).collect();
            let certainty = words.certainty(&hint, record);
            Command::Hint(format!("Hint: {}. {} {certainty}", hint.line, why.join(" ")))
        }
        "page" | "board" => Command::Print(diagram(record)),
        "score" => Command::Print(words.score(record, record.game().scores())),
        "safe" => Command::Print(format!("Safe lines: {}.", listed(position.safe_lines()))),
        "open" => Command::Print(format!("Open lines: {}.", listed(position.open_lines()))),
        chat if chat.starts_with("say ") => {
            Command::Chat(row.split_once(' ').map_or("", |(_, text)| text).to_owned())
        }
        "cover" => Command::AnyTime(Request::Cover(empty_seat(view)?)),
        "free" => Command::AnyTime(Request::Free(empty_seat(view)?)),
        "undo" | "u" | "takeback" if view.undo_request() == Request::Undo => {
            Command::OnTurn(Request::Undo)
        }
        "undo" | "u" | "takeback" if source == Source::Pipe => {
            return Err(CommandError::ScriptsKeepTheirLines);
        }
        "undo" | "u" | "takeback" => Command::AnyTime(Request::TakeBack),
        "yes" | "y" | "accept" => Command::AnyTime(Request::AcceptTakeBack(asker()?)),
        "no" | "n" | "decline" => Command::AnyTime(Request::DeclineTakeBack(asker()?)),
        "resign" => {
            Command::AnyTime(Request::Resign(view.seat_to_resign().ok_or(Refusal::NotYourSeat)?))
        }
        "claim" => Command::AnyTime(Request::ClaimWin),
        "redo" => Command::OnTurn(Request::Redo),
        "finish" | "f" => Command::OnTurn(Request::Finish),
        "take" | "t" => {
            view.check(Action::Take)?;
            Command::OnTurn(Request::Draw(position.line_to_take().ok_or(Refusal::NothingToTake)?))
        }
        _ => Command::OnTurn(Request::Draw(row.parse::<Line>().map_err(CommandError::Unknown)?)),
    })
}

/// The seat that play is waiting on, or else the first with nobody in it.
fn empty_seat(view: &View) -> Result<Ink, CommandError> {
    let game = view.record().game();
    let seat =
        game.turn().into_iter().chain(game.seats()).find(|&seat| view.seat_status(seat).is_empty());
    Ok(view.record().player(seat.ok_or(CommandError::NobodyIsAway)?).ink)
}
