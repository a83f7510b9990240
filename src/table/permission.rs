//! Who may do what. The referee asks here before it acts, and a view lists what is allowed here.

use super::player::{Ink, Kind};
use super::refusal::Refusal;
use super::request::{Request, Who};
use super::state::{Phase, Presence, State, Venue};
use super::time_control::TimeControl;

/// Something that a viewer can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Any open line.
    Draw,
    /// A box that is on offer.
    Take,
    /// Any seat, either way.
    MoveSeats,
    /// The size, the timer and the seats.
    Rearrange,
    Request(Request),
    /// Skip the pauses between the computer's lines.
    Hurry,
    Chat,
    SeeSeats,
    /// Stop watching, and take an open seat.
    Sit,
    Hint,
    ShowChains,
    Review,
}

impl From<Request> for Action {
    fn from(request: Request) -> Action {
        match request {
            Request::Draw(_) => Action::Draw,
            Request::MoveSeat(..) => Action::MoveSeats,
            _ => Action::Request(request),
        }
    }
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Action> {
        use super::request::Request::{
            AcceptTakeBack, AddSeat, BeginChange, CancelChange, ClaimWin, Cover, DeclineTakeBack,
            Finish, Free, Pause, Redo, Rematch, Resign, Resume, Start, TakeBack, Uncover, Undo,
        };
        use Action::*;
        let about_seats = Ink::ALL.into_iter().flat_map(|ink| {
            [Free, Cover, Uncover, Resign, AcceptTakeBack, DeclineTakeBack]
                .map(|request| request(ink))
        });
        let requests = [Undo, Redo, TakeBack, ClaimWin, Finish, Rematch, Start, Pause, Resume]
            .into_iter()
            .chain([AddSeat, BeginChange, CancelChange])
            .chain(about_seats);
        [Draw, Take, MoveSeats, Rearrange, Hurry, Chat, SeeSeats, Sit, Hint, ShowChains, Review]
            .into_iter()
            .chain(requests.map(Request))
    }

    /// Whether it can be done by a guest who has lost the host. Chat can be typed, though not sent.
    pub(super) fn works_offline(self) -> bool {
        matches!(self, Action::Chat | Action::SeeSeats | Action::Review)
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl State {
    /// Whether `who` may do this now, and if not, why.
    pub fn check(&self, who: Who, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Chat => {
                self.require_network()?;
                require(!self.rules.forbids_chat, Refusal::ChatIsOff)
            }
            Action::SeeSeats => self.require_network(),
            Action::Review => require(self.phase == Phase::Over, Refusal::NotOver),
            Action::Sit => require(
                who == Who::Spectator && self.open_seats().next().is_some(),
                Refusal::SeatTaken,
            ),
            Action::ShowChains => {
                require(self.phase != Phase::Over, Refusal::Over)?;
                require(self.rules.venue == Venue::OneKeyboard, Refusal::CoachIsOff)
            }
            Action::Hint => {
                self.check(who, Action::ShowChains)?;
                self.check(who, Action::Draw)
            }
            _ if who == Who::Spectator => Err(Refusal::Watching),
            Action::Draw => self.require_turn(who),
            Action::Take => {
                self.require_turn(who)?;
                require(
                    self.record.game().position().line_to_take().is_some(),
                    Refusal::NothingToTake,
                )
            }
            Action::Hurry => {
                require(who == Who::Keyboard, Refusal::NotInCharge)?;
                require(self.computer_to_draw().is_some(), Refusal::NothingToHurry)
            }
            Action::MoveSeats => {
                self.require_in_charge(who)?;
                require(self.phase == Phase::Lobby, Refusal::Started)
            }
            Action::Rearrange => {
                self.require_in_charge(who)?;
                require(matches!(self.phase, Phase::Lobby | Phase::Over), Refusal::ChangeIsForLater)
            }
            Action::Request(request) => self.check_request(who, request),
        }
    }

    fn check_request(&self, who: Who, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Draw(_) | Request::MoveSeat(..) => self.check(who, request.into()),
            Request::Undo | Request::Redo if self.rules.venue == Venue::Network => {
                Err(Refusal::UndoIsOff)
            }
            Request::Undo | Request::Redo if self.phase == Phase::Paused => Err(Refusal::Paused),
            Request::Undo | Request::Redo if self.record.contenders().count() == 1 => {
                Err(Refusal::Over)
            }
            Request::Undo => {
                require(self.before_last_line_of(who).is_some(), Refusal::NothingToUndo)
            }
            Request::Redo => require(!self.undone.is_empty(), Refusal::NothingToRedo),
            Request::TakeBack => {
                self.require_network()?;
                self.require_playing()?;
                require(!self.rules.forbids_take_backs, Refusal::TakeBacksAreOff)?;
                self.take_back_for(who).map(drop)
            }
            Request::AcceptTakeBack(asker) | Request::DeclineTakeBack(asker) => {
                require(self.take_back_awaiting(who) == Some(asker), Refusal::NoTakeBackPending)
            }
            Request::Resign(ink) => {
                self.require_playing()?;
                let seat = self.seat_of(ink).filter(|&seat| self.occupant(seat) == who);
                require(
                    !self.record.has_resigned(seat.ok_or(Refusal::NotYourSeat)?),
                    Refusal::Resigned,
                )
            }
            Request::ClaimWin => {
                let due = self.absence.filter(|absence| absence.seconds_left == 0);
                let absent = Who::Guest(due.ok_or(Refusal::NothingToClaim)?.ink);
                require(matches!(who, Who::Guest(_)) && who != absent, Refusal::NothingToClaim)
            }
            Request::Finish => {
                self.require_playing()?;
                require(self.record.certain_winner().is_some(), Refusal::Undecided)?;
                // Between two, either may concede. Among more, second place is still to play for.
                require(
                    who == self.in_charge || self.record.players().len() == 2,
                    Refusal::NotInCharge,
                )
            }
            Request::Rematch => {
                require(self.phase == Phase::Over, Refusal::RematchIsForLater)?;
                require(!self.has_asked_for_rematch(who), Refusal::AlreadyAsked)
            }
            Request::Start => {
                self.check(who, Action::MoveSeats)?;
                let seated = self.record.players().len() - self.open_seats().count();
                require(seated >= 2, Refusal::TooFewPlayers)
            }
            Request::Free(ink) => {
                self.require_in_charge(who)?;
                // Whoever took the seat could not play in it.
                let has_resigned =
                    self.seat_of(ink).is_some_and(|seat| self.record.has_resigned(seat));
                require(!has_resigned || self.phase == Phase::Over, Refusal::Resigned)?;
                require(
                    self.kind_of(ink) == Some(Kind::Guest) && who != Who::Guest(ink),
                    Refusal::NotAGuest,
                )
            }
            Request::Cover(ink) => self.check_cover(who, ink, &[Presence::Away, Presence::Left]),
            Request::Uncover(ink) => self.check_cover(who, ink, &[Presence::Covered]),
            Request::Pause => {
                let goes_on_by_itself =
                    self.rules.time != TimeControl::Untimed || self.rules.venue == Venue::Network;
                require(goes_on_by_itself, Refusal::NothingToPause)?;
                self.require_in_charge(who)?;
                self.require_playing()
            }
            Request::Resume => {
                self.require_in_charge(who)?;
                require(self.phase == Phase::Paused, Refusal::NotPaused)
            }
            Request::AddSeat => {
                self.require_network()?;
                self.check(who, Action::Rearrange)?;
                self.players_for(&self.plan_with_another_seat()?).map(drop)
            }
            Request::BeginChange => {
                self.require_network()?;
                self.check(who, Action::Rearrange)?;
                require(!self.is_being_changed, Refusal::AlreadyAsked)
            }
            Request::CancelChange => {
                self.require_in_charge(who)?;
                require(self.is_being_changed, Refusal::NotBeingChanged)
            }
        }
    }

    fn check_cover(&self, who: Who, ink: Ink, needed: &[Presence]) -> Result<(), Refusal> {
        self.require_in_charge(who)?;
        require(self.phase != Phase::Lobby, Refusal::NotStarted)?;
        require(matches!(self.kind_of(ink), Some(Kind::Guest | Kind::Open)), Refusal::NotAGuest)?;
        require(needed.contains(&self.presence(ink)), Refusal::SeatTaken)
    }

    fn kind_of(&self, ink: Ink) -> Option<Kind> {
        self.player_with(ink).map(|player| player.kind)
    }

    fn require_network(&self) -> Result<(), Refusal> {
        require(self.rules.venue == Venue::Network, Refusal::NotANetworkTable)
    }

    fn require_in_charge(&self, who: Who) -> Result<(), Refusal> {
        require(who == self.in_charge, Refusal::NotInCharge)
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Lobby => Err(Refusal::NotStarted),
            Phase::Playing => Ok(()),
            Phase::Paused => Err(Refusal::Paused),
            Phase::Over => Err(Refusal::Over),
        }
    }

    fn require_turn(&self, who: Who) -> Result<(), Refusal> {
        self.require_playing()?;
        match self.seat_to_draw() {
            Some(seat) if self.holder(seat) != who => {
                Err(Refusal::OutOfTurn(self.record.player(seat).name.clone()))
            }
            _ => Ok(()),
        }
    }
}
