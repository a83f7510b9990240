//! The front ends that a listener serves itself, for people who have no `dots`.

use std::sync::Arc;

use super::binding::OpenPort;
use crate::driver::coaching::Coaching;
use crate::net::{Handler, Handlers, HostKey, SshHandler};
use crate::store::VisitorFiles;

type ServeWeb = fn(Arc<Coaching>) -> Handler;
type ServeSsh = fn(Arc<Coaching>, &HostKey, VisitorFiles) -> SshHandler;

/// The command line names them, since the driver knows no front end. A visitor is given none.
#[derive(Clone, Copy, Default)]
pub struct FrontEnds {
    pub web: Option<ServeWeb>,
    pub ssh: Option<ServeSsh>,
}

impl FrontEnds {
    /// Those that the port is to serve. They share one pool for the coach.
    pub(in crate::driver) fn handlers_for(self, port: &OpenPort) -> Handlers {
        let coaching = Arc::new(Coaching::new());
        let (web, ssh) = (
            self.web.filter(|_| port.binding.serves_web),
            self.ssh.filter(|_| port.binding.serves_ssh),
        );
        Handlers {
            web: web.map(|serve| serve(coaching.clone())),
            ssh: ssh.map(|serve| serve(coaching, &port.key, port.visitors.clone())),
        }
    }
}
