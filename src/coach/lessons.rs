//! The lessons. Each step is a small position, and the solver decides which answers are right.

use super::{Exercise, Standard};
use crate::engine::Game;

pub struct Lesson {
    /// What the progress file calls it. It must never change.
    pub id: &'static str,
    pub title: &'static str,
    pub steps: &'static [Step],
}

pub struct Step {
    size: &'static str,
    seats: usize,
    drawn: &'static str,
    pub task: &'static str,
    pub moral: &'static str,
}

impl Step {
    pub fn exercise(&self) -> Option<Exercise> {
        let mut game = Game::new(self.size.parse().ok()?, self.seats).ok()?;
        for line in self.drawn.split_whitespace() {
            game.draw(line.parse().ok()?).ok()?;
        }
        Exercise::new(&game, Standard::Most)
    }
}

const fn step(
    size: &'static str,
    drawn: &'static str,
    task: &'static str,
    moral: &'static str,
) -> Step {
    Step { size, seats: 2, drawn, task, moral }
}

#[rustfmt::skip]
pub const LESSONS: [Lesson; 8] = [
    Lesson { id: "drawing", title: "Drawing, and the extra line", steps: &[
        step("2x1", "a1-b1 a2-b2 a1-a2 b1-c1 b2-c2",
            "The dashed line shows where you will draw. It is on the left box's fourth side, so press Enter to draw it. Then move right with the arrow key, and close the other box.",
            "Whoever draws the fourth side claims the box, and must then draw another line."),
    ] },
    Lesson { id: "third-sides", title: "Third sides", steps: &[
        step("2x2", "a1-b1 a1-a2 a2-a3 a3-b3 b3-c3 c2-c3 b1-c1",
            "Draw a box's third side, and your opponent can draw its fourth. A line that gives no box a third side is called safe. Find the only one. Tab rotates the dashed line.",
            "That was the last safe line, so your opponent had to give you boxes."),
    ] },
    Lesson { id: "giving-least", title: "Giving the least", steps: &[
        step("3x2", "a2-b2 b2-b3 a1-b1 b1-c1 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3",
            "No safe line is left, so you must give something away. Give as little as you can.",
            "Your opponent got one box, had to draw again, and so had to give you five."),
    ] },
    Lesson { id: "chains", title: "Chains", steps: &[
        step("3x2", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 a3-b3 b3-c3 c3-d3 a2-b2 b2-c2 a1-a2",
            "Boxes with two sides each, joined like a corridor, make a chain. Your opponent has just drawn a line in this one. Take it all: t takes one box a press.",
            "One line anywhere in a chain opens it, and gives away all of it. A chain of three or more is called long."),
        step("3x2", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 a3-b3 b3-c3 c3-d3 a2-b2",
            "Here one safe line is left, in the middle of a chain that is nearly made. Find it, so that your opponent must open the chain.",
            "Safe lines are a countdown. What matters is whose turn it is when they run out."),
    ] },
    Lesson { id: "double-cross", title: "The double-cross", steps: &[
        step("3x3", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2",
            "The bottom chain is yours. But take all three, and you must open the big one. So take just one box, and then draw the far end of the bottom row, leaving two.",
            "That is the double-cross: hand back two boxes, and your opponent must open the next chain."),
        step("4x3", "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a4-b4 b4-c4 c4-d4 d4-e4 a1-a2",
            "Three chains of four. Leave the last two boxes of each chain but the last.",
            "Every chain was opened for you. That is called having control."),
        step("3x2", "b1-b2 b2-b3 a1-a2 a2-a3 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3",
            "Your opponent knows the trick too. Give away the pair of boxes on the left in a way that leaves no double-cross.",
            "Cut a pair in the middle. Opened from its end, it can be handed back to you."),
    ] },
    Lesson { id: "loops", title: "Loops", steps: &[
        step("5x2", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 c2-d2 d2-e2 d1-e1 e1-f1 f1-f2 f2-f3 d3-e3 e3-f3 b1-b2",
            "A chain whose ends meet is a loop, and the one on the left has been opened. To keep control, take none of its four boxes: draw the line that cuts them into two pairs.",
            "Handing back a loop costs four boxes, not two. Here it bought you six."),
        step("3x2", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 d1-d2 d2-d3 b1-b2",
            "The same loop, with only a pair to come. Is control still worth four boxes?",
            "Count first. When little is left, take everything."),
    ] },
    Lesson { id: "long-chain-rule", title: "The long chain rule", steps: &[
        step("6x1", "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 f1-g1 a2-b2 b2-c2 e2-f2 f2-g2",
            "Each long chain adds a turn, by its double-cross. So whether their number is odd or even decides who gets control. Press o to see which you want. Then make it so.",
            "You wanted an even number, and made two. So your opponent had to open the first."),
        step("6x1", "a1-b1 b1-c1 d1-e1 e1-f1 f1-g1 a2-b2 b2-c2 e2-f2 f2-g2",
            "Here there is one more safe line, so one more turn, and you want an odd number. Draw the safe line after which the row cannot be split into two long chains.",
            "That is the long chain rule. From an empty page, whoever starts wants an odd number on 4×4 and 6×6, and an even number on 3×3 and 5×5. The other player wants the opposite. Loops do not count."),
    ] },
    Lesson { id: "three-or-four", title: "Playing with three or four", steps: &[
        Step { seats: 3, ..step("4x2", "a2-b2 b1-b2 b2-b3 b2-c2 c2-d2 c1-d1 d1-e1 e1-e2 e2-e3 c3-d3 d3-e3",
            "Three are playing. Your gift goes to the next seat, who must then give to the third, who must give to you. Make the big chain come round to you.",
            "With three or four nobody keeps control. Give the next seat as little as you can, and count who gets what.") },
    ] },
];
