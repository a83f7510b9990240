//! OpenSSH's own client, which reads nothing of this machine's user.

use std::process::{Command, Stdio};

use crate::process::Process;
use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::terminal;

pub struct Client {
    pub folder: Sandbox,
    pub port: String,
    has_key: bool,
}

impl Client {
    pub fn without_key(address: &str) -> Client {
        let port = address.rsplit(':').next().unwrap().to_owned();
        Client { folder: Sandbox::new(), port, has_key: false }
    }

    pub fn with_key(address: &str, kind: &str) -> Client {
        let client = Client { has_key: true, ..Client::without_key(address) };
        assert_eq!(client.tool("ssh-keygen", &format!("-q -t {kind} -N '' -f key")).0, 0);
        client
    }

    pub fn new(address: &str) -> Client {
        Client::with_key(address, "ed25519")
    }

    /// The flags, and then `rest`, in which `@` stands for the host.
    fn arguments(&self, rest: &str) -> String {
        let key = if self.has_key {
            "-i key -o IdentitiesOnly=yes"
        } else {
            "-o PubkeyAuthentication=no"
        };
        format!(
            "-F /dev/null -o UserKnownHostsFile=known -o GlobalKnownHostsFile=/dev/null \
             -o StrictHostKeyChecking=accept-new -o IdentityAgent=none {key} -p {} {}",
            self.port,
            rest.replace('@', "@127.0.0.1")
        )
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.folder.path(""));
        command.env("HOME", self.folder.path("")).env_remove("SSH_AUTH_SOCK");
        command
    }

    /// The exit status, and all that it printed.
    pub fn tool(&self, program: &str, arguments: &str) -> (i32, String) {
        let output = self.command(program, arguments).stdin(Stdio::null()).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }

    pub fn run(&self, rest: &str) -> (i32, String) {
        self.tool("ssh", &self.arguments(rest))
    }

    /// With no terminal. It answers each turn with one of `lines`.
    pub fn piped(&self, login: &str, lines: Vec<String>) -> Process {
        Process::start(self.command("ssh", &self.arguments(&format!("-T {login}@"))), lines)
    }

    pub fn in_terminal(&self, login: &str, term: &str) -> Pty {
        let mut command =
            terminal::command(&self.folder, "ssh", &self.arguments(&format!("{login}@")));
        command.env("TERM", term);
        Pty::spawn(command, 80, 24)
    }

    pub fn open(&self, login: &str) -> Pty {
        self.in_terminal(login, "xterm-256color")
    }

    /// Accepts the name that is offered.
    pub fn enter(&self, login: &str) -> Pty {
        let mut pty = self.open(login);
        pty.wait_for("What should the others call you?");
        pty.send("\r");
        pty
    }
}
