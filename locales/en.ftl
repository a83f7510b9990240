### Everything that the table, the coach and the web page say, in Project Fluent's syntax.
###
### To add a language, copy this file to its code, as in de.ftl, and translate what follows each
### "=". A message that is left out is shown in English.

## Numbers

# What SPELL($number) gives for 0, 1, 2 and so on. Larger numbers stay in digits.
number-words = no one two three four five six seven eight nine ten
# Used only inside the sentences of this file, as are the other messages that begin "part-".
part-boxes =
    { $boxes ->
        [one] one box
       *[other] { SPELL($boxes) } boxes
    }

## The coach: why a line is good

part-next-player =
    { $players ->
        [2] your opponent
       *[other] the next player
    }
part-forced-gift =
    { $gift ->
        [last-box] give away the last box
        [chain] open the chain of { SPELL($size) }
        [loop] open the loop of { SPELL($size) }
       *[at-least]
            { $size ->
                [one] give away at least one box
               *[other] give away at least { SPELL($size) } boxes
            }
    }
reason-takes =
    { $boxes ->
        [one] Take this box, and draw again.
       *[other] Take here: { part-boxes } are on offer.
    }
reason-leaves = Leave { part-boxes }: whoever takes a box must draw again.
reason-leaves-and-forces = Leave { part-boxes }: { part-next-player } must then { part-forced-gift }.
reason-last-safe = This leaves no safe line: { part-next-player } must { part-forced-gift }.
reason-sets-count =
    { $parity ->
        [odd] This safe line brings the long chains to { $chains }, and you want an odd number.
       *[even] This safe line brings the long chains to { $chains }, and you want an even number.
    }
reason-safe =
    { $lines ->
        [one] This gives nothing away, and leaves one safe line.
       *[other] This gives nothing away, and leaves { SPELL($lines) } safe lines.
    }
reason-splits-pair = Give this pair by its middle line, so that it cannot be handed back.
reason-gives-least = No line is safe, and this gives the least: { part-boxes }.
reason-sacrifices = Give { part-boxes } on purpose: whoever takes a box must draw again.

## The coach: hints and chains

part-result =
    { $result ->
        [win] a win by { $margin }
        [loss] a loss by { $margin }
       *[tie] a tie
    }
hint-thinking = Thinking about a hint…
hint-guess = A guess, not a proof.
hint-proven = Proven: with best play, { part-result }.
line-is-safe = { $line } is safe
line-gives = { $line } gives away { part-boxes }
line-claims = { $line } claims { part-boxes }
chains-safe-lines = + safe line: { $lines }
chains-loops = {"["}n] chain  (n) loop: { $loops }
chains-long =
    { $wanted ->
        [odd] Long chains: { $chains }; you want odd
        [even] Long chains: { $chains }; you want even
       *[neither] Long chains: { $chains }
    }

## The coach: a review

# The English names are also the values of "mistake" in the JSON of dots review.
mistake-name =
    { $mistake ->
        [gave-away] gave away a box while a safe line was better
        [wrong-chain] opened the wrong chain
        [pair-by-its-end] opened a pair by its end
        [missed-double-cross] missed the double-cross
        [handed-back-too-much] handed back too much
        [missed-a-box] missed a box that was on offer
        [wrong-box-first] took the boxes in the wrong order
        [lost-the-count] lost the long-chain count
        [missed-sacrifice] missed a sacrifice
       *[weak-safe-line] chose the wrong safe line
    }
review-mistake =
    { $result-after ->
        [win] Mistake: { mistake-name }, and { part-result } became a win by { $margin-after }.
        [loss] Mistake: { mistake-name }, and { part-result } became a loss by { $margin-after }.
       *[tie] Mistake: { mistake-name }, and { part-result } became a tie.
    }
review-better = Better: { $line }.
review-best = A best line: it keeps { part-result }.
review-unproven = Unknown: this line has not been proven either way.
review-gift = A gift of { part-boxes }.
review-by-quick-start = The quick start drew this line.
review-by-timer = The timer drew this line.
review-by-computer = The computer drew this line for them.
review-no-turning-point = No mistake changed the result: with best play, this is how it ends.
review-no-turning-point-yet = No mistake changed the result in the lines that have been proven.
review-unproven-lines = Lines 1 to { $lines } were not proven either way.
review-start = Line 0 of { $lines }: press → for the first line
review-line = Line { $number } of { $lines }: { $line } by { $name }
review-turning-line = Line { $number } of { $lines }, the turning point: { $line } by { $name }
review-marked-line = Line { $number }, { $line } by { $name }.
review-turning-point = The turning point.

## The coach: lessons and puzzles

practice-lesson =
    { $steps ->
        [1] Lesson { $number } of { $lessons }: { $title }
       *[other] Lesson { $number } of { $lessons }: { $title } · step { $step } of { $steps }
    }
practice-grade =
    { $grade ->
        [gentle] Gentle
        [tricky] Tricky
       *[fiendish] Fiendish
    }
practice-puzzle = { practice-grade } puzzle
practice-daily = The puzzle for { $date }
practice-mistake = From one of your games
practice-puzzle-task = Your turn, and you can win. The obvious line will not do it.
practice-puzzle-moral = That wins.
practice-mistake-task = The game turned here. Find a better line than you drew then.
practice-mistake-moral = That is better.
practice-your-turn = Your turn
practice-play-on = Right so far. Now play on for as many boxes as you can: t takes one that is on offer.
practice-right = Right. Watch
practice-wrong = Watch
practice-wrong-detail = That was not the line. Watch what it costs.
practice-failed = Not quite
practice-failed-detail = Even with best play after that line, you get { $got } of the boxes. You can get { $best }.
practice-passed = Well done
# The players of an exercise, by how many seats they sit after the learner.
practice-player =
    { $place ->
        [0] You
        [1]
            { $players ->
                [2] Coach
               *[other] Next
            }
        [2] Third
       *[other] Fourth
    }

lesson-drawing = Drawing, and the extra line
    .task-1 = The dashed line shows where you will draw. It is on the left box's fourth side, so press Enter to draw it. Then move right with the arrow key, and close the other box.
    .moral-1 = Whoever draws the fourth side claims the box, and must then draw another line.
lesson-third-sides = Third sides
    .task-1 = Draw a box's third side, and your opponent can draw its fourth. A line that gives no box a third side is called safe. Find the only one. Tab rotates the dashed line.
    .moral-1 = That was the last safe line, so your opponent had to give you boxes.
lesson-giving-least = Giving the least
    .task-1 = No safe line is left, so you must give something away. Give as little as you can.
    .moral-1 = Your opponent got one box, had to draw again, and so had to give you five.
lesson-chains = Chains
    .task-1 = Boxes with two sides each, joined like a corridor, make a chain. Your opponent has just drawn a line in this one. Take it all: t takes one box a press.
    .moral-1 = One line anywhere in a chain opens it, and gives away all of it. A chain of three or more is called long.
    .task-2 = Here one safe line is left, in the middle of a chain that is nearly made. Find it, so that your opponent must open the chain.
    .moral-2 = Safe lines are a countdown. What matters is whose turn it is when they run out.
lesson-double-cross = The double-cross
    .task-1 = The bottom chain is yours. But take all three, and you must open the big one. So take just one box, and then draw the far end of the bottom row, leaving two.
    .moral-1 = That is the double-cross: hand back two boxes, and your opponent must open the next chain.
    .task-2 = Three chains of four. Leave the last two boxes of each chain but the last.
    .moral-2 = Every chain was opened for you. That is called having control.
    .task-3 = Your opponent knows the trick too. Give away the pair of boxes on the left in a way that leaves no double-cross.
    .moral-3 = Cut a pair in the middle. Opened from its end, it can be handed back to you.
lesson-loops = Loops
    .task-1 = A chain whose ends meet is a loop, and the one on the left has been opened. To keep control, take none of its four boxes: draw the line that cuts them into two pairs.
    .moral-1 = Handing back a loop costs four boxes, not two. Here it bought you six.
    .task-2 = The same loop, with only a pair to come. Is control still worth four boxes?
    .moral-2 = Count first. When little is left, take everything.
lesson-long-chain-rule = The long chain rule
    .task-1 = Each long chain adds a turn, by its double-cross. So whether their number is odd or even decides who gets control. Press o to see which you want. Then make it so.
    .moral-1 = You wanted an even number, and made two. So your opponent had to open the first.
    .task-2 = Here there is one more safe line, so one more turn, and you want an odd number. Draw the safe line after which the row cannot be split into two long chains.
    .moral-2 = That is the long chain rule. From an empty page, whoever starts wants an odd number on 4×4 and 6×6, and an even number on 3×3 and 5×5. The other player wants the opposite. Loops do not count.
lesson-three-or-four = Playing with three or four
    .task-1 = Three are playing. Your gift goes to the next seat, who must then give to the third, who must give to you. Make the big chain come round to you.
    .moral-1 = With three or four nobody keeps control. Give the next seat as little as you can, and count who gets what.
