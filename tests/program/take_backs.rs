//! Take-backs in plain mode, where a person at a terminal can ask and answer, and a script cannot.

use crate::network::HOST;
use crate::pty::Pty;
use crate::sandbox::{DOTS, Sandbox};
use crate::terminal::command;

fn at_terminal(dots: &Sandbox, arguments: &str) -> Pty {
    Pty::spawn(command(dots, DOTS, arguments), 100, 60)
}

#[test]
fn people_ask_and_answer_out_of_turn_and_a_script_declines() {
    let dots = Sandbox::new();
    let mut host = dots.start(&format!("{HOST} --size 3 --players open,open,Asha"));
    let join = format!("join --plain {}", host.address());
    let mut bikash = at_terminal(&dots, &format!("{join} --name Bikash"));
    host.wait_for("Bikash has joined");
    let mut chandra = at_terminal(&dots, &format!("{join} --name Chandra"));
    bikash.wait_for("Your turn");
    bikash.send("a1-b1\r");
    bikash.wait_for("Bikash draws a1-b1");
    bikash.send("undo\r");
    bikash.wait_for("Bikash's line stands");

    chandra.wait_for("Bikash's line stands");
    chandra.send("b1-c1\r");
    host.wait_for("Your turn");
    host.send("resign");
    // The computer may draw any line for her.
    let line = if host.wait_for("Asha draws").contains("a2-a3") { "d2-d3" } else { "a2-a3" };
    bikash.wait_for("Asha draws");
    bikash.send(&format!("{line}\r"));
    chandra.wait_for(&format!("Bikash draws {line}"));
    chandra.send("undo\r");
    chandra.wait_for("Type undo again");
    chandra.send("undo\r");
    bikash.wait_for("These would go: ");
    bikash.wait_for("Type yes to allow it");
    bikash.send("yes\r");
    chandra.wait_for("Taken back: b1-c1 ");
    chandra.send("resign\r");
    bikash.wait_for("Game over: Bikash wins by resignation");
    assert_eq!(host.finish(), Some(0));
}
