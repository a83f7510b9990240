//! Who may do what. The referee asks here before it acts, and a view lists what is allowed here.

use super::player::{Ink, Kind};
use super::refusal::Refusal;
use super::request::{Request, Who};
use super::state::{Phase, Presence, State, Venue};

/// Something that a viewer can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Any open line.
    Draw,
    /// A box that is on offer.
    Take,
    /// Any seat, either way.
    MoveSeats,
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
        use Action::{Chat, Draw, Hint, Hurry, MoveSeats, Review, SeeSeats, ShowChains, Sit, Take};
        use Request::{Cover, Finish, Free, Pause, Redo, Rematch, Resume, Start, Uncover, Undo};
        let about_seats =
            Ink::ALL.into_iter().flat_map(|ink| [Free(ink), Cover(ink), Uncover(ink)]);
        let requests =
            [Undo, Redo, Finish, Rematch, Start, Pause, Resume].into_iter().chain(about_seats);
        [Draw, Take, MoveSeats, Hurry, Chat, SeeSeats, Sit, Hint, ShowChains, Review]
            .into_iter()
            .chain(requests.map(Action::Request))
    }

    /// Whether it can be done by a guest who has lost the host.
    pub(super) fn works_offline(self) -> bool {
        matches!(self, Action::SeeSeats | Action::Review)
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl State {
    /// Whether `who` may do this now, and if not, why.
    pub fn check(&self, who: Who, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Chat | Action::SeeSeats => self.require_network(),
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
                self.require_in_charge(who)?;
                require(self.computer_to_draw().is_some(), Refusal::NothingToHurry)
            }
            Action::MoveSeats => {
                self.require_in_charge(who)?;
                require(self.phase == Phase::Lobby, Refusal::Started)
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
            Request::Undo => {
                require(self.before_last_line_of(who).is_some(), Refusal::NothingToUndo)
            }
            Request::Redo => require(!self.undone.is_empty(), Refusal::NothingToRedo),
            Request::Finish => {
                self.require_playing()?;
                require(self.record.game().certain_winner().is_some(), Refusal::Undecided)?;
                // Between two, either may concede. Among more, second place is still to play for.
                require(
                    who == self.in_charge || self.record.players().len() == 2,
                    Refusal::NotInCharge,
                )
            }
            Request::Rematch => {
                require(self.phase == Phase::Over, Refusal::NotOver)?;
                require(!self.has_asked_for_rematch(who), Refusal::AlreadyAsked)
            }
            Request::Start => {
                self.check(who, Action::MoveSeats)?;
                let seated = self.record.players().len() - self.open_seats().count();
                require(seated >= 2, Refusal::TooFewPlayers)
            }
            Request::Free(ink) => {
                self.require_in_charge(who)?;
                require(self.kind_of(ink) == Some(Kind::Guest), Refusal::NotAGuest)
            }
            Request::Cover(ink) => self.check_cover(who, ink, Presence::Away),
            Request::Uncover(ink) => self.check_cover(who, ink, Presence::Covered),
            Request::Pause => {
                self.require_network()?;
                self.require_in_charge(who)?;
                self.require_playing()
            }
            Request::Resume => {
                self.require_in_charge(who)?;
                require(self.phase == Phase::Paused, Refusal::NotPaused)
            }
        }
    }

    fn check_cover(&self, who: Who, ink: Ink, needed: Presence) -> Result<(), Refusal> {
        self.require_in_charge(who)?;
        require(self.phase != Phase::Lobby, Refusal::NotStarted)?;
        require(matches!(self.kind_of(ink), Some(Kind::Guest | Kind::Open)), Refusal::NotAGuest)?;
        require(self.presence(ink) == needed, Refusal::SeatTaken)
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
