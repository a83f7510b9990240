//! The one keymap. Dispatch, the key bar, the help and the manual's table all come from it.

mod bindings;
mod key;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use bindings::Binding;
pub use key::{Key, KeyError, without_shift_and_alt_gr};
use tui_input::InputRequest;

use super::command::{Command, Offer};
use crate::engine::quoted;
use crate::present::sentence;

/// On a board these begin a typed line, so no action there has them.
const COLUMN_LETTERS: RangeInclusive<char> = 'a'..='g';

/// A kind of screen, within which each key means one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Board,
    Seats,
    Room,
    SavedGames,
    Menu,
    Form,
    List,
}

impl Place {
    const ALL: [Place; 7] = [
        Place::Board,
        Place::Seats,
        Place::Room,
        Place::SavedGames,
        Place::Menu,
        Place::Form,
        Place::List,
    ];
}

/// Why one of the settings' choices of key is not followed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RebindError {
    #[error("there is no action called {}", quoted(.0))]
    UnknownAction(String),
    #[error("there is no action called {}; the nearest is {nearest}", quoted(.name))]
    MisspeltAction { name: String, nearest: &'static str },
    #[error("{0} keeps its usual key, since it cannot do without one")]
    NeedsAKey(&'static str),
    #[error("the key for {0} cannot be changed")]
    Fixed(&'static str),
    #[error("{0} keeps its usual key, since {1}")]
    BadKey(&'static str, KeyError),
    #[error("{0} keeps its usual key, since {1} begins a typed line")]
    BeginsALine(&'static str, Key),
    #[error("{0} keeps its usual key, since {1} is the key for {2}")]
    Clash(&'static str, Key, &'static str),
}

fn unknown_action(action: &str) -> RebindError {
    const MOST_SLIPS: usize = 2;
    let slips = |name: &&str| strsim::damerau_levenshtein(name, action);
    let nearest = bindings::all().map(|binding| binding.name).min_by_key(slips);
    match nearest.filter(|name| slips(name) <= MOST_SLIPS) {
        Some(nearest) => RebindError::MisspeltAction { name: action.to_owned(), nearest },
        None => RebindError::UnknownAction(action.to_owned()),
    }
}

/// An action with the keys that it has now.
struct Entry {
    binding: &'static Binding,
    fixed_key: Option<Key>,
    keys: Vec<Key>,
    is_rebound: bool,
}

impl Entry {
    fn usual(binding: &'static Binding) -> Entry {
        let key = |name: &str| name.parse().expect("the keymap names real keys");
        Entry {
            binding,
            fixed_key: binding.fixed_key.map(key),
            keys: binding.keys.split_whitespace().map(key).collect(),
            is_rebound: false,
        }
    }

    fn keys_in(&self, place: Place) -> impl Iterator<Item = Key> {
        let works_here = self.binding.places.contains(&place);
        self.fixed_key.into_iter().chain(self.keys.iter().copied().filter(move |_| works_here))
    }

    /// A key that would mean both this and `other` on some screen.
    fn key_shared_with(&self, other: &Entry) -> Option<Key> {
        if self.binding.command == other.binding.command {
            return None;
        }
        Place::ALL.into_iter().find_map(|place| {
            self.keys_in(place).find(|&key| other.keys_in(place).any(|theirs| theirs == key))
        })
    }
}

pub struct Keymap {
    entries: Vec<Entry>,
}

impl Default for Keymap {
    fn default() -> Keymap {
        Keymap { entries: bindings::all().map(Entry::usual).collect() }
    }
}

impl Keymap {
    /// With the keys that the settings give each action. A choice that cannot be followed is
    /// returned, and the others still hold.
    pub fn with_choices(choices: &[(String, Vec<String>)]) -> (Keymap, Vec<RebindError>) {
        let mut keymap = Keymap::default();
        let mut errors = Vec::new();
        for (action, keys) in choices {
            errors.extend(keymap.rebind(action, keys).err());
        }
        // Clashes are looked for last, so that two actions can swap keys.
        while let Some((index, clash)) = keymap.first_clash() {
            keymap.entries[index] = Entry::usual(keymap.entries[index].binding);
            errors.push(clash);
        }
        (keymap, errors)
    }

    fn rebind(&mut self, action: &str, key_names: &[String]) -> Result<(), RebindError> {
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.binding.name == action) else {
            return Err(unknown_action(action));
        };
        let Binding { command, name, places, .. } = entry.binding;
        if places.is_empty() {
            return Err(RebindError::Fixed(name));
        }
        // Any other action can be run from the help.
        if key_names.is_empty() && matches!(command, Command::Help | Command::Yes | Command::No) {
            return Err(RebindError::NeedsAKey(name));
        }
        let mut keys = Vec::new();
        for key_name in key_names {
            let key: Key = key_name.parse().map_err(|error| RebindError::BadKey(name, error))?;
            let is_a_column =
                key.character().is_some_and(|letter| COLUMN_LETTERS.contains(&letter));
            if is_a_column && places.contains(&Place::Board) {
                return Err(RebindError::BeginsALine(name, key));
            }
            if Some(key) != entry.fixed_key && !keys.contains(&key) {
                keys.push(key);
            }
        }
        entry.keys = keys;
        entry.is_rebound = true;
        Ok(())
    }

    /// The index of a rebound action that shares a key with another.
    fn first_clash(&self) -> Option<(usize, RebindError)> {
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, entry)| entry.is_rebound)
        {
            for other in &self.entries {
                if let Some(key) = entry.key_shared_with(other) {
                    let clash = RebindError::Clash(entry.binding.name, key, other.binding.name);
                    return Some((index, clash));
                }
            }
        }
        None
    }

    pub fn command(&self, key: Key, place: Place) -> Option<Command> {
        let bound = self.entries.iter().find(|entry| entry.keys_in(place).any(|own| own == key));
        if let Some(entry) = bound {
            return Some(entry.binding.command);
        }
        // A digit begins a line too, after an h that has moved the ghost.
        let character = key.character().filter(|_| place == Place::Board)?;
        let begins_a_line = COLUMN_LETTERS.contains(&character) || character.is_ascii_digit();
        begins_a_line.then_some(Command::Edit(InputRequest::InsertChar(character)))
    }

    /// The best known first.
    pub fn keys(&self, command: Command, place: Place) -> Vec<Key> {
        self.entries_for(command).flat_map(|entry| entry.keys_in(place)).collect()
    }

    /// What to tell someone to press. An action with no key is run from the help.
    pub fn key_for(&self, command: Command) -> String {
        let key = self.first_key(command).or(self.first_key(Command::Help));
        key.map(|key| key.to_string()).unwrap_or_default()
    }

    /// The best known key of each of an offer's commands. Empty if they have none.
    pub fn short_keys(&self, offer: &Offer) -> String {
        let keys = offer.commands.iter().filter_map(|&command| self.first_key(command));
        let names: Vec<String> = keys.map(|key| key.to_string()).collect();
        let are_arrows = names.iter().all(|name| "←↑↓→".contains(name.as_str()));
        names.join(if are_arrows { "" } else { " " })
    }

    pub fn label(&self, offer: &Offer) -> &'static str {
        let own = self.entries_for(offer.command()).next().map(|entry| entry.binding.label);
        offer.label.or(own).unwrap_or_default()
    }

    pub fn about(&self, offer: &Offer) -> String {
        let own = self.entries_for(offer.command()).next().map(|entry| entry.binding.about);
        sentence(offer.about.or(offer.label).or(own).unwrap_or_default())
    }

    /// Whether it is an action, as against text or a click.
    pub fn knows(&self, command: Command) -> bool {
        self.entries_for(command).next().is_some()
    }

    fn first_key(&self, command: Command) -> Option<Key> {
        let entry = self.entries_for(command).next()?;
        entry.fixed_key.or(entry.keys.first().copied())
    }

    fn entries_for(&self, command: Command) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.binding.command == command)
    }
}
