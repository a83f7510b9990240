//! Warnings from a running game, and the last word when it is left.

use super::catalogue::{Catalogue, message};
use crate::driver::{SessionEnd, Warning};

impl Catalogue {
    pub fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::NotSaved(error) => message!(self, WARNING_NOT_SAVED,
                "cause" => error.problem.to_string(), "path" => error.path.display().to_string()),
            Warning::NoExtraCopy(error) => {
                message!(self, WARNING_NO_EXTRA_COPY, "cause" => error.to_string())
            }
            Warning::NotCounted(error) => {
                message!(self, WARNING_NOT_COUNTED, "cause" => error.to_string())
            }
            Warning::Misread(error) => {
                message!(self, WARNING_MISREAD, "cause" => error.to_string())
            }
            Warning::AboutTheFile(notes) => {
                message!(self, WARNING_ABOUT_THE_FILE, "notes" => notes.join("; "))
            }
            Warning::NotLocked => message!(self, WARNING_NOT_LOCKED),
            Warning::NobodyCanJoin(error) => {
                message!(self, WARNING_NOBODY_CAN_JOIN, "cause" => error.to_string())
            }
            Warning::PortTaken(port) => {
                message!(self, WARNING_PORT_TAKEN, "port" => port.to_string())
            }
        }
    }

    pub fn saving_works_again(&self) -> String {
        message!(self, SAVING_WORKS_AGAIN)
    }

    pub fn farewell(&self, end: &SessionEnd) -> Option<String> {
        match &end.saved_at {
            Some(path) if end.record.is_over() || end.is_passed_over => {
                Some(message!(self, FAREWELL_SAVED_AS, "path" => path.display().to_string()))
            }
            Some(_) => Some(message!(self, FAREWELL_RESUME)),
            None => end.record.is_begun().then(|| message!(self, FAREWELL_NOT_SAVED)),
        }
    }
}
