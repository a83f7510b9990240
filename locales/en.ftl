### Everything that the table, the coach and the web page say, in Project Fluent's syntax.
###
### To add a language, copy this file to its code, as in de.ftl, and translate what follows each
### "=". A test finds what is missing.

# What this language calls itself, on the web page's switch.
language-name = English

## Numbers

# What SPELL($number) gives for 0, 1, 2 and so on. Larger numbers stay in digits.
number-words = no one two three four five six seven eight nine ten
# Used only inside the sentences of this file, as are the other messages that begin "part-".
part-boxes =
    { $boxes ->
        [one] one box
       *[other] { SPELL($boxes) } boxes
    }

## How a table stands

status-offline = The link to the host is down; trying again…
status-lobby-waiting = Waiting for the game to start
status-lobby-seated = You are in
status-lobby-watching = You are watching
status-lobby-host-starts = The game begins when the host starts it
status-lobby-starts-when-full = The game begins when every seat is taken
status-paused = Paused
status-your-turn =
    { $boxes ->
        [0] Your turn
        [1] A box! Draw again
       *[2] Two boxes! Draw again
    }
status-their-turn =
    { $boxes ->
        [0] { $name } to draw
        [1] A box! { $name } draws again
       *[2] Two boxes! { $name } draws again
    }
status-take-back-yours =
    { $lines ->
        [one] You have asked to take back { $line }
       *[other] You have asked to take back { $lines } lines, from { $line } on
    }
status-take-back-theirs =
    { $lines ->
        [one] { $name } asks to take back { $line }
       *[other] { $name } asks to take back { $lines } lines, from { $line } on
    }
status-take-back-waiting = Waiting for an answer
status-take-back-answer = If you draw a line, that means no
status-seat-open = The seat is open
status-absent =
    { $seconds ->
        [0] { $name } is still away, so you can claim the win
       *[other] { $name } is away. In { $seconds } s you can claim the win
    }
status-not-come = Waiting for { $name }. In { $seconds } s you can claim the win
status-may-cover = You can let the computer play
status-up-to-host = It is up to the host
status-charge-passes = In { $seconds } s { $name } will be in charge
status-charge-passes-to-you = In { $seconds } s you will be in charge
status-decided = Nobody can catch { $name } now
status-being-changed = Wait while the host changes the next game
# $cause is a sentence, like "Bikash has left".
status-rematch-held-up = { $cause }; no rematch yet
status-rematch-waiting = You have asked for a rematch; waiting for the others
seat-status =
    { $status ->
        [you] you
        [here] here
        [host] host
        [joined] joined
        [computer] computer
        [away] away
        [left] left
        [resigned] resigned
        [out-of-time] no time
        [covered] covered
       *[open] open
    }
about-boxes-left =
    { $boxes ->
        [0] finished
        [one] 1 box left
       *[other] { $boxes } boxes left
    }
about-match-me = Match me
match-me-moved =
    { $way ->
        [up] You are improving, so the computer moves up to { $level }
       *[down] For a closer game, the computer moves down to { $level }
    }
about-game-number = game { $number }
about-timer = { $seconds } s a line
about-clock = { $minutes } min, and { $seconds } s a turn
about-no-timer = no timer
about-no-take-backs = no take-backs
about-spectators = { $spectators } watching
about-spectators-with-you = { $spectators } watching, you included
timer-explained = Each line has { $seconds } s, after which the table chooses one.
clock-explained = Each person has { $minutes } min for the game, and each turn adds { $seconds } s. Whoever runs out loses.

## Results

goal =
    { $players ->
        [2] First to { $boxes } wins
       *[other] Boxes
    }
result-you-win = You win!
result-winner = { $name } wins
result-shared = First place is shared
result-draw = It's a draw
# $scores is like 9-7.
verdict-win = { $name } wins, { $scores }
verdict-by-resignation =
    { $cause ->
        [timeout] { $name } wins on time
        [absent] { $name } wins, as the other player was away
       *[resigns] { $name } wins by resignation
    }
verdict-by-ruling =
    { $winners ->
        [0] A draw, by the keeper's decision
       *[1] { $name } wins, by the keeper's decision
    }
verdict-after-resignation = { $name } wins, as the best of those who played to the end
verdict-shared-after-resignation =
    { $winners ->
        [2] { $first } and { $second } share first place among those who played to the end
       *[3] { $first } and { $second } and { $third } share first place among those who played to the end
    }
verdict-draw = A draw, { $scores }
verdict-shared =
    { $winners ->
        [2] { $first } and { $second } share first place, { $scores }
       *[3] { $first } and { $second } and { $third } share first place, { $scores }
    }
verdict-unfinished = Unfinished, with { $drawn } of { $lines } lines drawn: it is { $name }'s turn.
# $scores is like Asha: 3, Bikash: 1.
score = Score: { $scores }.
part-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
tally =
    { $draws ->
        [0] Wins after { part-games }
        [one] Wins after { part-games }, 1 draw
       *[other] Wins after { part-games }, { $draws } draws
    }
# Beside a line that its player did not choose.
line-origin =
    { $origin ->
        [quick] quick
        [finish] finish
        [timer] timer
        [resigned] resigned
       *[away] away
    }

## What has happened

event-drew = { $name } draws { $line }
event-drew-unchosen = { $name } draws { $line } ({ line-origin })
event-claimed =
    { $boxes ->
        [1] That claims a box and earns another line.
       *[2] That claims two boxes and earns another line.
    }
event-claimed-last =
    { $boxes ->
        [1] That claims a box.
       *[2] That claims two boxes.
    }
event-took-back = Taken back: { $lines }.
event-take-back-granted =
    { $lines ->
        [one] { $line } is taken back
       *[other] { $line } is taken back, with what followed it
    }
event-line-stands = { $name }'s line stands
event-take-back-declined = Declined, so { $name }'s line stands
event-take-back-unanswered = No answer, so { $name }'s line stands
event-resigned =
    { $cause ->
        [timeout] { $name } has run out of time
        [absent] { $name } was away for too long
       *[resigns] { $name } has resigned
    }
event-next-game = Game { $number } has begun
event-rearranged = The next game is { $size }, { $timer }
event-timer-drew = Time ran out, so the table drew { $line } for you
event-timer-drew-for = Time ran out, so the table drew { $line } for { $name }
event-missed = A game ended while you were away, and its record is complete. { $result }.
event-left = { $name } has left
event-joined = { $name } has joined
event-seat-opened = { $name }'s seat is open again
event-seat-added = A seat has been added
event-went-away = { $name } is away
event-came-back = { $name } is back
event-covered = The computer plays for { $name }
event-asked-for-rematch = { $name } would like a rematch
event-host-asked-for-rematch = The host would like a rematch
event-paused = The host has paused the game
event-resumed = The game goes on
event-took-charge = { $name } is now in charge of the table
event-you-took-charge = You are now in charge of the table
event-chat-on = Chat is on again
event-connection-lost = The link to the host is down; trying again
event-connection-restored = Back at the table

## What a player can ask for

offer-finish = Finish the game now
offer-rematch = Rematch
offer-take-back = Take back
offer-accept-take-back = Allow it
offer-decline-take-back = No, it stands
offer-resign = Resign
offer-claim-win = Claim the win
offer-undo = Undo
offer-start = Start
offer-add-seat = Add a seat
offer-pause = Pause
offer-resume = Go on
offer-free = Remove { $name }
offer-cover = Computer plays for { $name }
offer-uncover = Wait for { $name }
offer-level =
    { $way ->
        [up] Harder: { $level }
       *[down] Easier: { $level }
    }
offer-resize = Change to { $size }
confirm-free = Remove { $name } from the table? Their seat will be open.
confirm-keep-out = Remove { $name } from the table? They can watch, but not sit again.
confirm-cover = Let the computer play for { $name } until someone is in the seat again?
confirm-finish = Finish the game now? Its last lines will be drawn for everyone.
confirm-take-back = Take back { $lines } lines: { $line } and all drawn since?
confirm-resign = Resign? { $winner } will win.
confirm-resign-among-more = Resign? The computer will play out your seat.
confirm-resign-for = Resign for { $name }? { $winner } will win.
confirm-resign-for-among-more = Resign for { $name }? The computer will play out the seat.

## Why something cannot be done

refusal-stale = Too late: the game had moved on
refusal-out-of-turn = It is { $name }'s turn
refusal-already-drawn = { $line } is already drawn
refusal-off-page = { $line } is off the { $size } page
refusal-not-started = The game has not started yet
refusal-started = The game has started already
refusal-paused = The game is paused
refusal-not-paused = The game is not paused
refusal-over = The game is over
refusal-not-over = The game is not over yet
refusal-rematch-is-for-later = A rematch can start once the game is over
refusal-change-is-for-later = The size, timer and seats can change once the game is over
refusal-nothing-to-take = There is no box to take
refusal-nothing-to-undo = There is nothing to undo
refusal-nothing-to-redo = There is nothing to redo
refusal-nothing-to-hurry = It is not the computer's turn
refusal-nothing-to-pause = Only a timed or hosted game can be paused
refusal-undecided = Anyone could still win, so the game cannot be finished early
refusal-already-asked = You have asked already
refusal-undo-is-off = Undo is off at a network table
refusal-take-backs-are-off = The host has turned take-backs off
refusal-take-back-pending = A take-back is waiting for its answer
refusal-no-take-back-pending = Nobody is waiting for your answer
refusal-line-stands = That line stands; you have asked about it already
refusal-declined-too-often = The others have said no three times, so you cannot ask again in this game
refusal-asked-too-often = That line stands; you have asked about it three times
refusal-cannot-answer = { $name } is not here to agree
refusal-not-your-seat = You have no seat to resign
refusal-resigned = That seat has resigned
refusal-nothing-to-claim = A win can be claimed only in a game that a room has paired, once the other player has been away for { $seconds } s
refusal-too-many-guests = A table takes at most three guests
refusal-no-more-seats = A table has at most four seats
refusal-not-being-changed = Nobody is changing the next game
refusal-coach-is-off = The coach is off at a network table until the game is over
refusal-not-in-charge = Only the host can do that
refusal-not-a-network-table = That is only for games over a network
refusal-watching = You are watching, not playing
refusal-too-few-players = A game needs two players; wait for a guest
refusal-not-a-guest = That is not a guest's seat
refusal-seat-taken = That seat is taken
refusal-offline = The link to the host is down
refusal-too-much-chat = That is too much chat at once; wait a moment
refusal-chat-is-off = Chat is off in this room
refusal-seat-needs-a-host = In a room each person joins from their own device, and no bot can play; make that seat open

## Finding a table, and why a guest is not at one

nearby-table =
    { $access ->
        [private] { $size }, { part-seats }, private, host { $host }
       *[public] { $size }, { part-seats }, host { $host }
    }
part-seats =
    { $seats ->
        [0]
            { $phase ->
                [lobby] full
               *[playing] playing
            }
        [one] 1 seat open
       *[other] { $seats } seats open
    }
# A host who has no seat has no name either, and goes by "Host".
welcome =
    { $host ->
        [Host] Welcome! Come and play.
       *[other] { $host } has invited you to play.
    }
welcome-seats =
    { $seats ->
        [0] Every seat is taken.
        [one] 1 seat is open.
       *[other] { $seats } seats are open.
    }
failure-unknown-name = No machine by that name was found; check the spelling, or use the numbers that the host's screen shows
failure-nobody-there = Nobody is there; check the address and the port, and that the host's table is open
failure-unreachable = That machine cannot be reached from here; check the address, and that you are both on the same network
failure-unreachable-or-not-allowed = That machine cannot be reached; allow your terminal in System Settings > Privacy & Security > Local Network, and check the address
failure-no-answer = There was no answer; a firewall on the host may be blocking dots, or you may be on different networks
failure-not-a-table = Something answered, but not as a dots table does; check the port, and that the host is not suspended
failure-older-host = The host has an older dots, and must update it; a browser can still join by the link
failure-newer-host = The host has a newer dots, so update yours; a browser can still join by the link
failure-other-key = Another machine has that address, or the host's key has changed, so nothing was sent; ask the host for a new link
failure-link-lost = The link broke; try again
failure-other-table = Another table has taken that address, so yours is gone; join again to sit at the new one
failure-illegal-game = The host sent a game that breaks the rules, so you have left it; your record keeps the legal lines
failure-full = The table is full; you can watch, or ask the host to free a seat
failure-no-room-to-watch = The table has as many spectators as it can take; try again later
failure-code-needed = The table is private; ask the host for its code
failure-wrong-code = That is the wrong code; ask the host to read it out again
failure-too-many-guesses = There have been too many wrong codes; wait a minute and try again
failure-bad-name = The table cannot use that name; choose one of 1 to 32 letters
failure-removed = The host has freed your seat
failure-kept-out = The host has removed you from this table; you can watch, but not sit again
failure-replaced = Your seat has been taken up from another window or machine
failure-too-fast = The table dropped you for sending too much too fast; join again
failure-closed = The host has closed the table
failure-is-a-room = That is a room's address, and not one of its tables
failure-not-a-room = That is a single table, and not a room; a room is opened with dots serve

## A room

nearby-room =
    { $access ->
        [private] a room of tables, private
       *[public] a room of tables
    }
# $players is like Asha: 3, Bikash: 1.
room-table =
    { $progress ->
        [empty] { $size } · nobody has sat down
        [not-started] { $size } · not started · { $players }
        [over] { $size } · finished · { $players }
       *[playing] { $size } · { $players }
    }
room-no-such-table = There is no table at this link. It was closed, or left for too long, or the link is not whole
room-code-needed = The room is private; ask its keeper for the code
room-wrong-code = That is not the room's code; ask its keeper again
room-bad-plan = A room cannot open such a table
room-disk-failed = The room cannot use its disk just now; tell its keeper
room-unsaved = The room cannot save just now, and is trying again. Tell its keeper
room-removed = The room's keeper has taken you out of the room
room-bad-name = The room cannot use that name; choose one of 1 to 32 letters
room-finished = The tournament is over, { $name }. Thank you for playing!
room-ready = You are in, { $name }. Stay here, and when a round begins your game opens by itself.
room-sitting-out = You are sitting out, { $name }, so no round will pair you.
room-playing = Your game in round { $round } is on, { $name }.
room-bye = You have a bye in round { $round }, { $name }: no game, and a win's points. Stay for the next.
room-namesake = Someone else here has that name, so you are { $name }. You can add an initial instead
room-own-standing =
    { $points ->
        [one] Your place: { $place } of { $people }, with 1 point
       *[other] Your place: { $place } of { $people }, with { $points } points
    }
room-standings =
    { $stage ->
        [final] Final standings
        [earlier] Standings
       *[going] Standings, round { $round }
    }
room-scoring = A win or a bye is 2 points, and a draw 1. Ties go by your opponents' points, and then by games won.
room-someone-removed = (removed)
room-game =
    { $result ->
        [first] { $first } beat { $second }
        [second] { $second } beat { $first }
        [draw] { $first } drew with { $second }
        [void] { $first } v { $second }, not counted
        [bye] { $first } has a bye
        [void-bye] { $first }'s bye is not counted
       *[going] { $first } v { $second }
    }
room-game-in-round = Round { $round }: { $game }
room-address-limit =
    { $what ->
        [connections] There are too many connections from your network; close some tabs, or try again soon
        [visitors] Too many people have come from your network; try again in ten minutes
        [tables] Too many tables are open from your network; finish some games, or try again later
       *[searches] The coach is busy with other games from your network; try again soon
    }
room-limit =
    { $what ->
        [tables] The room has as many tables as it can take; try again later
        [searches] The coach is busy with other games; try again soon
       *[other] The room is full; try again later
    }

## The computer, and bots

unnamed-player = Player { $number }
level-name =
    { $level ->
        [1] Easy
        [5] Normal
        [8] Hard
        [12] Master
       *[other] Level { $level }
    }
level-knows =
    { $level ->
        [1] Takes any box that it can, and otherwise draws anywhere.
        [2] Avoids giving away many boxes at once, but often gives away a few.
        [3] Knows not to draw a box's third side, but often overlooks one.
        [4] Mostly draws safe lines, but may open the wrong chain.
        [5] Draws safe lines while they last, then gives away the least.
        [6] Has learnt the double-cross, and forgets it now and then.
        [7] Counts the last few safe lines, and usually remembers the double-cross.
        [8] Knows chains and the double-cross, and works out the ending.
        [9] Sees the ending coming a line or two before Hard does.
        [10] Fights for control of the chains from the middle of the game.
        [11] Plans the chains while the page is still open, and will sacrifice for them.
       *[12] As near perfect as the page allows. From an empty 4×4 it never loses.
    }
bot-no-command = { $name } needs the command that starts it
bot-set-up-position = { $name } is a bot, and a bot cannot be given a position that was set up
bot-cannot-start = { $name } could not be started. Running { $program } gave: { $cause }
bot-not-found = { $name } could not be started: there is no program called { $program }
bot-not-a-program = { $name } could not be started: { $program } is a file, but not a program. Put what runs it first, as in: python3 bot.py
bot-in-this-folder = { $name } could not be started. For a program in this folder, write ./{ $program }
bot-ended = { $name } ended without answering, with status { $status }
bot-ended-saying = { $name } ended without answering. It last said: { $row }
bot-stopped = { $name } was stopped before it answered
bot-silent = { $name } did not say { $awaited } within { $seconds } s. Either it is stuck, or it does not flush its output
bot-not-flushed = { $name } does not flush its output, so its { $awaited } never arrived. In Python, print with flush=True
bot-refused = { $name } answered: { $row }
bot-not-a-line = { $name } answered { $answer }, which is not a line like a1-b1
bot-illegal = { $name } tried an illegal line: { $cause }

## Saving and hosting

warning-not-saved = Not saved: { $cause } ({ $path })
warning-no-extra-copy = No extra copy is being kept. { $cause }
warning-not-counted = This result was not counted. { $cause }
warning-misread = Part of the record could not be read. { $cause }
warning-about-the-file = About this file: { $notes }
warning-not-locked = This game could not be locked, so do not open it in another dots at the same time
warning-nobody-can-join = Nobody can join: { $cause }
warning-port-taken = Port { $port } is taken now, so the guests must join again at the new address
saving-works-again = Saving works again
farewell-saved-as = Saved as { $path }
farewell-resume = Saved. Go on with: dots resume
farewell-not-saved = The game could not be saved.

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
advice-takes =
    { $boxes ->
        [one] Take this box, and draw again.
       *[other] There are { part-boxes } to take here.
    }
advice-takes-then-leaves = Take this box, but not all of them: leave the last { part-boxes }.
advice-leaves = Leave { part-boxes }, so that the next line after them is not yours.
advice-leaves-and-forces = Leave { part-boxes }: { part-next-player } must then { part-forced-gift }.
advice-last-safe = This leaves no safe line: { part-next-player } must { part-forced-gift }.
advice-sets-count =
    { $parity ->
        [odd] This safe line brings the long chains to { $chains }, and you want an odd number.
       *[even] This safe line brings the long chains to { $chains }, and you want an even number.
    }
advice-safe =
    { $lines ->
        [one] This gives nothing away, and leaves one safe line.
       *[other] This gives nothing away, and leaves { SPELL($lines) } safe lines.
    }
advice-splits-pair = Give this pair by its middle line, so that it cannot be handed back.
advice-gives-least = No line is safe, and this gives the least: { part-boxes }.
advice-sacrifices = This gives away { part-boxes } on purpose, though another line would give less.

## The coach: hints and chains

part-result =
    { $result ->
        [win] a win by { $margin }
        [loss] a loss by { $margin }
       *[tie] a tie
    }
hint-thinking = Thinking about a hint…
hint-guess = A guess, not a proof.
hint-plan =
    { $plan ->
        [control] The plan is to get control: with { part-parity } number of long chains, your opponent has to open them.
        [cheap-control] You want { part-parity } number of long chains, but may not get it. So the plan is to make control worth little.
       *[no-long-chain] If long chains form, you want { part-parity } number of them. The plan is to let none form, so that the short chains decide.
    }
part-parity =
    { $parity ->
        [odd] an odd
       *[even] an even
    }
hint-proven = Proven: with best play, { part-result }.
line-is-safe = { $line } is safe
line-gives = { $line } gives away { part-boxes }
line-claims = { $line } claims { part-boxes }
chains-safe-lines =
    { $lines ->
        [0] No safe line is left
        [one] 1 safe line left
       *[other] { $lines } safe lines left
    }
chains-long =
    { $count ->
        [0] No long chains
        [one] 1 long chain
       *[other] { $count } long chains
    }
chains-none-yet = No long chain has formed
chains-loops =
    { $count ->
        [one] 1 loop
       *[other] { $count } loops
    }
chains-short =
    { $count ->
        [one] 1 short chain
       *[other] { $count } short chains
    }
chains-wanted =
    { $parity ->
        [odd] You want an odd number of long chains.
       *[even] You want an even number of long chains.
    }

## The coach: what comes of a line, with best play. Counts of boxes are in digits.

# $mover, $other and $opener below are made with this. None is ever a sentence's first word.
why-person =
    { $who ->
        [you] you
       *[other] { $name }
    }
# How a sentence about what follows begins. It is $lead below.
why-lead =
    { $when ->
        [first] After { $line },
        [first-later] A few turns after { $line },
        [next] Then
       *[later] Later
    }
# These three name boxes, and take the colour in which those are shaded.
why-these-boxes =
    { $shaded ->
        [yes]
            { $boxes ->
                [one] this 1 box
               *[other] these { $boxes } boxes
            }
       *[no]
            { $boxes ->
                [one] 1 box
               *[other] { $boxes } boxes
            }
    }
why-only-run =
    { $kind ->
        [loop] the loop of { $boxes }
       *[chain] the chain of { $boxes }
    }
why-last-boxes = the last { $boxes } boxes
why-safe = { $line } gives nothing away.
why-gives = { $line } lets { $other } take { $these }.
why-leaves = { $line } leaves { $these } to { $other }.
why-gets-back =
    { $other-is ->
        [you] { $line } offers { $these }, and you hand { $own } back.
       *[other] { $line } offers { $these }, and { $other } hands { $own } back.
    }
why-takes = { $line } takes { $these }.
why-takes-some = { $line } takes { $own } of { $these }, and leaves { $others }.
why-trade =
    { $boxes ->
        [0] { $lead } no short chain is traded.
       *[other] { $lead } the short chains give { $own } to { $mover } and { $others } to { $other }.
    }
part-has-to =
    { $opener-is ->
        [you] you have to
       *[other] { $opener } has to
    }
part-does-best-to =
    { $opener-is ->
        [you] you do best to
       *[other] { $opener } does best to
    }
part-mover-gets =
    { $mover-is ->
        [you] you get
       *[other] { $mover } gets
    }
part-one-run =
    { $kind ->
        [chain]
            { $count ->
                [one] a long chain
               *[other] one of { $count } long chains
            }
        [loop]
            { $count ->
                [one] a loop
               *[other] one of { $count } loops
            }
       *[either] a long chain or a loop
    }
why-opens-all = { $lead } { part-has-to } open { $run }.
why-opens-one =
    { $forced ->
        [yes] { $lead } { part-has-to } open { part-one-run }, and { part-mover-gets } { $own } of { $last }.
       *[no] { $lead } { part-does-best-to } open { part-one-run }, and { part-mover-gets } { $own } of { $last }.
    }
why-no-ending = { $lead } no long chain is left to open.
why-no-reason = No reason could be seen: it shows only in the play.
why-heading = Each line, and best play after it
why-heading-deep = Only a long search could see this far
account-control =
    { $who ->
        [you] Control: you
       *[other] Control: { $name }
    }
account-so-far = So far
account-at-once = At once
account-traded = Short chains
# $lengths is like 3+5.
account-chains =
    { $count ->
        [one] chain of { $lengths }
       *[other] chains of { $lengths }
    }
account-loops =
    { $count ->
        [one] loop of { $lengths }
       *[other] loops of { $lengths }
    }
account-last-boxes = Last { $boxes } boxes
account-score = Final score

## The coach: who is ahead

outlook-result =
    { $result ->
        [tie] it is a tie
       *[other] { $name } wins by { $margin }
    }
outlook-proven = With best play { $result }.
outlook-estimated = Master's estimate: { $percent }% that { $name } wins.
outlook-estimated-tie = Master's estimate: { $percent }% that it is a tie.
analysis-guess = Master would draw { $line }. That is a guess, not a proof.

## The coach: terms. A sentence that holds one of a term's stems is taken to use it.
## On the web page a word that begins with one can be tapped, unless the stem begins with ~.

term-safe-line = A line that gives no box its third side.
    .name = Safe line
    .stems = safe
term-chain = Boxes joined like a corridor, each with two sides drawn. One line in it lets the next player take them all.
    .name = Chain
    .stems = chain
term-long-chain = A chain of three boxes or more.
    .name = Long chain
    .stems = long chain, long-chain, ~chain of
term-short-chain = A chain of one box, or of two, which is called a pair.
    .name = Short chain
    .stems = short chain, pair
term-loop = A chain whose ends meet.
    .name = Loop
    .stems = loop
term-junction = A box with three or four sides still open, where chains meet.
    .name = Junction
    .stems = junction
term-open = To draw the first line in a chain or loop, and so offer its boxes to the other player.
    .name = Open
    .stems = open
term-double-cross = To hand back the last two boxes of a chain, or four of a loop, so that the other player has to open the next.
    .name = Double-cross
    .stems = double-cross, hand, ~leave
term-control = Being the player for whom the long chains are opened. Double-crosses keep it.
    .name = Control
    .stems = control
term-trade = Once no line is safe, the players give each other the short chains in turn, smallest first.
    .name = Trade
    .stems = trade, ~short chains give
term-count = The number of long chains. Whether it is odd or even decides who gets control.
    .name = The count
    .stems = count, odd, even number
term-sacrifice = A box or two given away on purpose while lines are still safe, to change the count.
    .name = Sacrifice
    .stems = sacrifice, ~on purpose
term-best-play = Both players drawing a best line at every turn. The coach's results assume it.
    .name = Best play
    .stems = best play, ~became, ~does best, ~do best
term-blunder = A mistake that changed the result, or lost three boxes or more.
    .name = Blunder
    .stems = blunder
term-slip = A mistake that lost a box or two.
    .name = Slip
    .stems = slip
term-deep = A mistake that only a long search could see. It is not held against anyone.
    .name = Deep
    .stems = deep
term-accuracy = How many of a player's choices were best, leaving out deep mistakes and boxes that cost nothing to take.
    .name = Accuracy
    .stems = accura
term-estimate = What Master expects where nothing is proven. It can be wrong.
    .name = Estimate
    .stems = estimate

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
review-result = { part-result }
# $before and $after are made with the message above.
review-mistake =
    { $grade ->
        [blunder] Blunder: { mistake-name }, and { $before } became { $after }.
        [slip] Slip: { mistake-name }, and { $before } became { $after }.
       *[deep] Deep: { mistake-name }, and { $before } became { $after }.
    }
review-chance =
    { $grade ->
        [blunder] A blunder by { $name }, who { mistake-name }. For you, { $before } became { $after }.
        [slip] A slip by { $name }, who { mistake-name }. For you, { $before } became { $after }.
       *[deep] A deep mistake by { $name }, who { mistake-name }. For you, { $before } became { $after }.
    }
review-drawn = Drawn: { $line }.
review-better = Better: { $line }.
review-deep = No person could have seen a reason, so it is not held against anyone.
review-more-than-the-gift = The gift alone does not account for that. The rest shows only in the play.
review-seen-by = { $level } would have seen it.
review-best = No line was better.
review-ended = The last line. { $verdict }.
review-unproven = The coach has not worked out whether this line was best.
summary =
    { $deep ->
        [0] { $name }: { $percent }% accuracy; { $counts }.
       *[other] { $name }: { $percent }% accuracy; { $counts }; { $deep } deep.
    }
summary-blunders =
    { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
summary-slips =
    { $count ->
        [one] 1 slip
       *[other] { $count } slips
    }
summary-no-mistakes = no blunder or slip
review-gift = A gift of { part-boxes } to the next player.
review-by-quick-start = The quick start drew this line.
review-by-timer = The timer drew this line.
review-by-computer = The computer drew this line for them.
review-resigned =
    { $cause ->
        [timeout] { $name } ran out of time here.
        [absent] { $name } left the game here.
       *[resigns] { $name } resigned here.
    }
review-resigned-from = { review-resigned } Best play would have given them { part-result }.
review-no-turning-point = No mistake changed the result: with best play, this is how it ends.
review-no-turning-point-yet = No mistake changed the result in the lines that have been proven.
review-unproven-lines = Lines 1 to { $lines } were not proven either way.
review-start =
    { $lines ->
        [0] No line was drawn
        [one] Before the only line
       *[other] Before the first of { $lines } lines
    }
review-line = Line { $number } of { $lines }: { $line } by { $name }
review-turning-line = Line { $number } of { $lines }, the turning point: { $line } by { $name }
review-marked-line = Line { $number }, { $line } by { $name }.
review-turning-point = The turning point.

## How to play

rule-draw = In turn, join two neighbouring dots, across or down. You may not pass.
    .name = Draw
rule-claim = Draw the fourth side of a box and it is yours, whoever drew the other three.
    .name = Claim
rule-again = A line that claims one box or two earns one more line, which you must draw.
    .name = Again
rule-choose = You never have to claim: you may leave a box and draw somewhere else.
    .name = Choose
rule-win = When every box is claimed, the most boxes wins. Players level at the top share first place; if everyone is level, it is a draw.
    .name = Win
tip-third-sides = Draw a box's third side and the next player gets the box.
    .name = Third sides
tip-count-down = Safe lines run out. Whoever is to draw then must give something away.
    .name = Count down
tip-give-little = When you must give, give single boxes and pairs. Keep long chains for last.
    .name = Give little
tip-chains = Any one line in a chain lets the next player take all of it.
    .name = Chains
tip-double-cross = Given a long chain, stop two boxes short and draw its far end. Your opponent takes the two, and must then open the next chain for you.
    .name = Double-cross
tip-loops = To do the same in a loop you leave four boxes, as two pairs. Late in the game, taking all may pay better.
    .name = Loops
tip-long-chains = With two players, the one who starts wants an odd number of long chains on 4×4 and 6×6, and an even number on 3×3 and 5×5. Loops are not counted. This wins control, which usually wins the game.
    .name = Long chains
tip-three-or-four = Nobody keeps control. Give as little as you can to the seat after yours.
    .name = Three or four
tip-beyond-hard = The second course in Learn has the rest: pairs, what control is worth, sacrifices and openings.
    .name = Beyond Hard

## The coach: lessons, drills and puzzles. $hands is "keys" in a terminal, and "page" in a browser.

part-press-for-chains =
    { $hands ->
        [keys] Press o
       *[page] Press Chains
    }
part-chains-key =
    { $hands ->
        [keys] o
       *[page] Chains
    }
part-next-key =
    { $hands ->
        [keys] Enter
       *[page] Next
    }
part-how-to-draw =
    { $hands ->
        [keys] Press ↓ to aim at it: dashes show where you will draw. Press Enter to draw it
       *[page] Tap between its two dots to draw it
    }
part-as-t-does =
    { $hands ->
        [keys] , as t does
       *[page] {""}
    }
part-t-takes-a-chain =
    { $hands ->
        [keys] : t takes all but the last two, and then those
       *[page] , one box after another
    }
practice-course =
    { $course ->
        [first] First course
       *[second] Second course
    }
practice-course-done =
    { $course ->
        [first] That ends the first course: try it all on Hard. { part-next-key } begins the second, which goes beyond Hard.
       *[second] That ends the course. Climb towards level 10, review what you lose, and drill what you miss.
    }
practice-about-course =
    { $course ->
        [first] Each is played on the page, and takes a minute or so.
       *[second] For when you know the first course, and want to beat Hard.
    }
practice-about-drills = Ten on one idea. They get harder as you solve them, and easier if you miss.
practice-todays-puzzle = Today's puzzle
practice-solved = { $count } solved
practice-retry = Trying again from line { $number }
practice-trying-again = Play on from here against Master, and find a better line. This game is not kept.
practice-would-help = This lesson would help.
practice-drills-would-help = Ten drills on it would help.
practice-final-boxes = you end with { $own } of the { $boxes } boxes
practice-drill = Drill { $number } of { $drills }: { $idea }
practice-rung = difficulty { $rung } of { $rungs }
practice-drills-done = That makes { $drills }. The next set will begin as hard as this one ended.
practice-idea = { $name }. { $idea }
practice-leading-in = Watch the game so far
practice-reading = Press { part-next-key } to go on
practice-counting =
    { $hands ->
        [keys] Type the number
       *[page] Give the number
    }
practice-miscounted = Not { $answer }. Count again
practice-working-trade = The short chains go in this order: { $lengths }. Coach gets the first, you get the second, and so on.
practice-worked-out = { $working } That comes to { $answer }.
# $sum is like 1 + 2 - 4.
practice-working-control = Each long chain less 4, each loop less 8, and { $bonus } for the last: { $sum }.
practice-lesson =
    { $steps ->
        [1] Lesson { $number } of { $lessons }: { $title }
       *[other] Lesson { $number } of { $lessons }: { $title } · step { $step } of { $steps }
    }
practice-difficulty =
    { $difficulty ->
        [gentle] Gentle
        [tricky] Tricky
       *[fiendish] Fiendish
    }
practice-puzzle = { practice-difficulty } puzzle
practice-daily = The puzzle for { $date }
practice-mistake = From one of your games
practice-puzzle-task = You can win from here, but the obvious line will not do it.
practice-puzzle-moral = That wins.
practice-daily-done = That wins, and it is today's puzzle done. There is a new one tomorrow; until then, { part-next-key } brings another like it.
practice-mistake-task = The game turned here. Find a better line than you drew then.
practice-mistake-moral = That is better.
practice-your-turn = Your turn
practice-play-on =
    { $hands ->
        [keys] Right so far. Now play on for as many boxes as you can: t takes those on offer.
       *[page] Right so far. Now play on for as many boxes as you can.
    }
practice-right = Right! Watch what follows
practice-wrong = Watch what follows
practice-wrong-detail = That was not the line. Watch what it costs.
practice-failed = Not quite
practice-failed-detail = Your final score is then at best { $got }, and it could have been { $best }.
practice-passed = Well done
# The players of an exercise, by how many seats they sit after the learner.
practice-player =
    { $place ->
        [0] You
        [1]
            { $players ->
                [2] Coach
               *[other] Second
            }
        [2] Third
       *[other] Fourth
    }

# A lesson has a task and a moral for each step. One that has drills also has their .name, the
# .idea that is named when one is solved, and the task of each, .drill.
lesson-drawing = Drawing, and the extra line
    .name = Taking boxes
    .idea = A box with three sides goes to whoever draws the fourth, so look for one before every line.
    .drill = Something is on offer. Find it, and take it all.
    .task-1 = The box on the left needs only its fourth side. { part-how-to-draw }. Closing a box lets you draw again, so close both.
    .moral-1 = Whoever draws the fourth side claims the box, and must then draw another line.
lesson-third-sides = Third sides
    .name = Safe lines
    .idea = Draw no third side while any line is safe.
    .drill = Only one line gives nothing away. Find it.
    .task-1 = Draw a box's third side, and your opponent can draw its fourth. A line that gives no box a third side is called safe. Find the only one.
    .moral-1 = That was the last safe line, so your opponent had to give you boxes.
lesson-giving-least = Giving the least
    .name = Giving the least
    .idea = With no safe line left, give the smallest chain first.
    .drill = No line is safe. Give as little as you can.
    .task-1 = No safe line is left, so you must give something away. Give as little as you can.
    .moral-1 = Your opponent got one box, had to draw again, and so had to give you five.
lesson-chains = Chains
    .name = The last safe line
    .idea = One safe line can use up the others, and leave your opponent with none.
    .drill = A few lines are safe. Draw one that leaves your opponent none.
    .task-1 = Boxes with two sides each, joined like a corridor, make a chain. Your opponent has just drawn a line in this one. Take it all{ part-t-takes-a-chain }.
    .moral-1 = One line anywhere in a chain opens it, and gives away all of it. A chain of three or more is called long.
    .task-2 = Here one safe line is left, in the middle of a chain that is nearly made. Find it, so that your opponent must open the chain.
    .moral-2 = Safe lines are a countdown. What matters is whose turn it is when they run out.
lesson-double-cross = The double-cross
    .name = The double-cross
    .idea = Leave the last two boxes of a chain, and your opponent has to open the next.
    .drill = A chain has been opened for you. Take what you should, and keep control.
    .task-1 = The bottom chain is yours. But take all three, and you must open the big one. So take just one box{ part-as-t-does }, and then draw the far end of the bottom row, leaving two.
    .moral-1 = That is the double-cross: hand back two boxes, and your opponent must open the next chain.
    .task-2 = Three chains of four. Leave the last two boxes of each chain but the last.
    .moral-2 = Every chain was opened for you. That is called having control.
    .task-3 = Your opponent knows the trick too. Give away the pair of boxes on the left in a way that leaves no double-cross.
    .moral-3 = Cut a pair in the middle. Opened from its end, it can be handed back to you.
lesson-loops = Loops
    .name = Handing back a loop
    .idea = Leave four boxes as two pairs, and your opponent has to open what comes next.
    .drill = Boxes are on offer from both ends, as in a loop. Take what you should, and keep control.
    .task-1 = A chain whose ends meet is a loop, and the one on the left has been opened. To keep control, take none of its four boxes: draw the line that cuts them into two pairs.
    .moral-1 = Handing back a loop costs four boxes, not two. Here it bought you six.
    .task-2 = The same loop, with only a pair to come. Is control still worth four boxes?
    .moral-2 = Count first. When little is left, take everything.
lesson-long-chain-rule = The long chain rule
    .name = The long chain rule
    .idea = Whether the long chains are odd or even decides who has to open them.
    .drill = Draw the safe line that gets you control. { part-press-for-chains } to see the long chains, and whether you want them odd or even.
    .task-1 = Whoever must open the first long chain usually loses, and the number of long chains decides who that is. This row can end as one long chain or as two. Cut it into two chains of three.
    .moral-1 = With two long chains, your opponent ran out of safe lines and had to open one. With one, it would have been you.
    .task-2 = The same row with one more line to draw, so the turns have swapped: now you want just one long chain. Draw the safe line after which the row cannot be cut into two.
    .moral-2 = So one player wants an odd number of long chains, and the other an even number. That is the long chain rule.
    .task-3 = Now a real page. On 3×3, whoever starts wants an even number, and you started. { part-press-for-chains }: there is one long chain. Draw the safe line that makes sure of a second.
    .moral-3 = Two long chains, so your opponent had to open the first.
    .task-4 = This time your opponent started, so you want an odd number. There is one long chain. Draw a safe line that keeps a second from forming.
    .moral-4 = From an empty page, whoever starts wants an even number on 3×3 and 5×5, and an odd number on 4×4 and 6×6. Loops do not count. In a game, { part-chains-key } shows which you want.
lesson-three-or-four = Playing with three or four
    .task-1 = Three are playing. Your gift goes to the next seat, who must then give to the third, who must give to you. Make the big chain come round to you.
    .moral-1 = With three or four nobody keeps control. Give the next seat as little as you can, and count who gets what.
lesson-pairs = Opening a pair
    .name = Opening a pair
    .idea = Cut a pair by its middle line, so that it cannot be handed back.
    .drill = No line is safe. Give something away so that it cannot be handed back.
    .task-1 = Coach has opened the pair on the left, by its bottom end. If you take the two boxes, you must open the chain of 4. So hand them back: draw the pair's other end.
    .moral-1 = A pair that is opened by its end can be handed back, just as a long chain can. That gave you the choice of who opens next.
    .task-2 = Now you must give a pair, at the top left. Do not give Coach that choice. Draw the line between its two boxes.
    .moral-2 = Both boxes had three sides, so there was nothing to hand back. Coach had to take them, and open the chain of 6.
    .task-3 = A real page, with no safe line left. { part-press-for-chains } to see the chains. Find the pair, and open it the right way.
    .moral-3 = By its middle you win 12 to 4. By either end, Coach hands it back and you lose 4 to 12.
lesson-the-trade = Counting the short chains
    .name = Counting the trade
    .idea = Short chains are given in turn, smallest first, so you can count them before they are played.
    .drill = No line is safe, and it is your turn. How many boxes will you get from the short chains?
    .task-1 = No line is safe, and it is your turn. Short chains, of one box or two, are traded: you give the smallest, Coach takes it and gives you the next, and so on. Here they are 1, 1 and 2. How many of those boxes will you get?
    .moral-1 = You gave 1, got 1 and gave 2. Then Coach had to open the long chain. With an odd number of short chains, whoever gives first gets control.
    .task-2 = One more pair: 1, 1, 2 and 2. You give first again. How many boxes will you get from the short chains?
    .moral-2 = You got 3, but then had to open the chain of 10. With an even number of short chains, whoever gives first also opens first.
    .task-3 = A real page, and your turn. Put the short chains in order, and add up the second, the fourth and so on. How many boxes will you get from them?
    .moral-3 = They were 1, 1, 1 and 2, so you got 1 + 2. Count this while lines are still safe, and you know who will open. Loops and junctions can change the order.
lesson-worth-of-control = What control is worth
    .name = What control is worth
    .idea = Add each long chain less 4 and each loop less 8, and then 4 for the last.
    .drill = You must open, so Coach has control. By how many will Coach win the boxes that are left?
    .task-1 = You must open, so Coach has control. To keep it, Coach hands 2 boxes back: of a chain of 5, Coach gets 3 and you 2, which gains only 1. So each chain is worth its length less 4. But the last is taken whole, so add 4. By how many will Coach win?
    .moral-1 = 1 + 1 + 4 = 6, and the score was 8 to 2.
    .task-2 = To keep control of a loop, Coach hands 4 boxes back, so a loop is worth its length less 8. Add that to each chain less 4, and then add 4 for the last. By how many will Coach win?
    .moral-2 = 1 + 2 - 4 + 4 = 3. The loop of 4 cost Coach all of its boxes.
    .task-3 = When there are only loops, the last one that is taken whole is a loop. So add 8 at the end, and not 4. By how many will Coach win?
    .moral-3 = 0 + 0 + 8 = 8. If there are loops and every chain has just 3 boxes, add 6. Whenever the sum comes to 2 or more, it is exact.
    .task-4 = A real page, and you must open. Leave out the boxes that are taken. By how many will Coach win the rest?
    .moral-4 = 1 - 2 + 4 = 3, so Coach got 7 of the 11. You were 3 ahead, so it ended level, and you could have known.
lesson-keeping-control = Keeping control, or not
    .name = Keeping control, or not
    .idea = Hand back a chain only if the rest is worth more than 2, and a loop only if it is worth more than 4.
    .drill = Work out what control of the rest is worth. Then keep control, or take everything.
    .task-1 = The bottom chain is open. Handing back its last two boxes pays only if control of the rest is worth more than 2. The rest is a chain of 3, which is worth 3. So take one box, and hand back two.
    .moral-1 = You won 4 to 2. Taking all three would have made it 3 to 3.
    .task-2 = The same, but the rest is three chains of 3. Each is worth 3 less 4, and you add 4 for the last. Is that more than 2? Hand back two, or take all three.
    .moral-2 = The rest was worth only 1, so you took all three and let Coach have control.
    .task-3 = A loop is open. Handing back four boxes pays only if the rest is worth more than 4. Hand them back, or take all six.
    .moral-3 = A chain of 3 is worth 3: enough to pay for two boxes, but not for four.
    .task-4 = A real page. Coach has opened a pair by its end, at the bottom. Work out what the chain and the loop are worth. Then take the pair, or hand it back.
    .moral-4 = The rest was worth 1 - 2 + 4 = 3, which is more than 2. Handing back made a tie of a loss.
lesson-sacrifices = Sacrifices
    .name = A sacrifice
    .idea = A box or two given early can change the count of long chains.
    .drill = Every safe line loses control. Give away a box or two, and change the count of long chains. { part-press-for-chains } to see them.
    .task-1 = You started on 3×3, so you want an even number of long chains. The top two rows are two already, and any safe line makes the bottom row a third. Cut that row short: give away its middle box.
    .moral-1 = That is a sacrifice. One box kept the count at two, so Coach had to open. A sacrifice does not change whether you want odd or even.
    .task-2 = You want an even number again, and zero counts as even. One long chain is forming at the top left. Loops do not count: give away the bottom left box, and the four boxes above it become a loop.
    .moral-2 = One box turned the chain into a loop. A sacrifice changes the count in one of these two ways: by cutting a chain short, or by closing it.
    .task-3 = A real page. Coach started on 4×4, so you want an even number. There is one long chain, at the top. Two more will grow upwards from the two middle boxes of the bottom row. Give away one of those boxes, to cut its chain short.
    .moral-3 = Two long chains were left, and Coach had to open. Every safe line would have lost by 4.
lesson-price-of-control = The price of control
    .name = The price of control
    .idea = Loops and chains of 3 make control dear, and longer chains make it pay.
    .drill = No line changes who gets control. { part-press-for-chains }. If the count is the one that you want, draw the safe line that makes chains longer. If not, make loops and chains of 3.
    .task-1 = You must open. As two chains of 6, these boxes would win Coach 8. But here they are two chains of 3 and a loop. Every chain has 3 boxes and there is a loop, so add 6 for the last. By how many will Coach win?
    .moral-1 = -1 - 1 - 2 + 6 = 2. Loops and chains of 3 cost more to hand back than they bring, so whoever has lost the count wants them.
    .task-2 = You have lost the count: you will have to open. Do not let the four boxes at the bottom right join a long chain. Draw a safe line that shuts them in as a loop.
    .moral-2 = Coach got control, and it was worth nothing. You won 5 to 4.
    .task-3 = This time you have won the count, so you want the opposite. One long chain is forming at the top. Draw a safe line that makes it as long as it can be.
    .moral-3 = A chain of 6, and not of 3. With control, make chains long and stop loops from closing.
    .task-4 = A real page, on which you will have to open. The six boxes at the bottom left can still become a loop. Draw the safe line that shuts them off from the right half.
    .moral-4 = That held the game to a tie. Every other line lost by 4 or more.
lesson-opening-4x4 = An opening on 4×4
    .task-1 = With best play 4×4 is a tie, and no first line is wrong. So plan for a shape. If you start, you want an odd number of long chains: lead one through the middle, and leave no room for another. If you go second, you want two: build a wall, with a chain on each side.
    .task-2 = You started, so you want one long chain. One runs down the middle. { part-press-for-chains } to see it. Turn its lower end to the left, so that it takes up the room where a second could form. Only one line wins.
    .moral-2 = One chain of 8, and Coach had to open it. The corners that were left were too small for another.
    .task-3 = Now you went second, and want two. One long chain lies in the middle and at the bottom. Wall it off from the left side, so that a second can form there.
    .moral-3 = Two long chains, and Coach had to open. Count from about the tenth line on, and ask of each line: does it join two parts of the page, or divide them?
lesson-opening-5x5 = An opening on 5×5
    .task-1 = On 5×5 whoever starts wants an even number of long chains. Nobody can count this far, so think in regions. Walls divide the page, and a region of five boxes or more tends to hold one long chain. Join or divide regions until their number suits you.
    .task-2 = You started, and want an even number. { part-press-for-chains }: there are three long chains. One line, on the top edge, joins two of them. Nothing else wins.
    .moral-2 = Two long chains, of 10 and 11. On a large page they are long, so the count is worth far more than a box or two.
    .task-3 = You went second, and want an odd number. There are two long chains so far. Draw a safe line near the top that makes sure of a third.
    .moral-3 = Three long chains, and Coach had to open. If no safe line gives you the count, look for a sacrifice. Failing that, make loops.
lesson-a-whole-game = A whole game
    .task-1 = You start, so you want one long chain or three. Four of your lines meet at the middle dot. That cross divides the page into quarters, and you can choose which to join. Coach has just finished the wall at the top, and that was a mistake.
    .task-2 = The top will hold two chains, one on each side of Coach's wall. So you want just one in the bottom half. Keep it apart from them: finish your wall on the left.
    .moral-2 = That was the only line that won.
    .task-3 = Coach has begun the chain at the top left. The right side is still open, and there the top could join the bottom. Finish the wall.
    .moral-3 = Three regions, and three long chains: the count is yours.
    .task-4 = You kept the bottom chain long. Coach gave you a pair, but it could not change the count. Now no line is safe. Count the short chains, and give the least.
    .moral-4 = There was one short chain, an odd number, so Coach has to open.
    .task-5 = Coach has opened a chain of 4. The rest is a chain of 4 and a chain of 5. Work out what that is worth, and then keep control or take everything.
    .moral-5 = The rest is worth 0 + 1 + 4 = 5, which is more than 2. So you handed two boxes back.
    .task-6 = Coach has opened the next. Finish the game, for as many boxes as you can.
    .moral-6 = 11 to 5. A plan for the count, a wall to hold it, the trade, and then control to the end.

## The web page. It fills in the variables of these itself, so they cannot select on one.

web-title = Dots and Boxes
web-title-your-turn = Your turn · Dots and Boxes
web-needs-script = This page needs JavaScript to take a seat.
web-too-old = This browser is too old for the game. It needs iOS 15, Chrome 87 or Firefox 83, or newer.
web-not-loaded = The game could not be loaded. Reload, or try another browser.
web-looking = Looking for the table… If this stays, reload.
web-not-answering = The table is not answering; trying again…
web-new-table = The host has opened a new table
web-other-tab = This table is open in another tab
web-moved = Your seat has moved to another browser or device
web-move = Move to another device
web-move-how = Scan this with the other device, or copy the link into another browser.
web-move-warning = Whoever opens it takes your seat, so do not share it.
web-move-link = The link to your seat
web-move-has-seat = This browser already has a seat at that table, so the link was not used
web-seat-kept = Your seat is kept for you.
web-your-name = Your name
web-code = The table's code
web-sit = Take a seat
web-sit-again = Back to my seat
web-sit-in-open-seat = Take the open seat
web-watch = Just watch
web-pitch = Join two dots. Close a box to claim it, and draw again. Whoever has the most boxes wins.
web-players = Players, in order of play
web-seconds-left = Seconds left
web-seconds = { $seconds } s
web-board = The dots. Arrows move between lines, and Enter draws.
web-line-drawn = { $line }, drawn by { $name }
web-line-beside-one = { $line }, open, beside a box with { $first } of 4 sides
web-line-beside-two = { $line }, open, beside boxes with { $first } and { $second } of 4 sides
web-box = Box { $box }: { $name }
web-touch-to-draw = Tap a line, or join two dots
web-click-to-draw = Click a line, or join two dots
web-lift-to-draw = Lift to draw { $line }
web-lift-to-draw-detail = or slide away to cancel
web-next-dot = Now a dot beside it
web-press-again = Press { $line } again to draw it
web-waiting-for-host = Waiting for the host
web-offline = { status-offline }
web-closed = The table is closed
web-closed-detail = If the host resumes it, you will be back
web-save = Save the record
web-save-last = Save the last finished game
web-menu = Menu
web-close = Close
web-second-press = Confirm each line
web-turn-alert = Sound and vibrate on my turn
web-last-lines = Last lines, newest first
web-chat-log = Chat and news
web-chat = Chat
web-chat-prompt = Say something
web-chat-send = Send
web-chat-unsent = Not sent yet: { $message }
web-chat-too-fast = { refusal-too-much-chat }
web-help = How to play
web-help-touch = Tap between two dots, drag from a dot to its neighbour, or tap a dot and then its neighbour. To cancel, slide away before you lift.
web-help-marks = A line marked “timer” was drawn when time ran out. “Covered” and “away” mean that the computer stood in.
web-help-keyboard = With a keyboard, Tab to the dots, move with the arrows and draw with Enter or Space.
web-leave = Leave the table
web-language-switch = Language
web-room = Room
web-to-room = Go to the room
web-invite = Friends scan this, or open the link
web-invite-link = The link to this table
web-share = Share
web-copy = Copy the link
web-copied = Copied
web-review = Review
web-review-thinking = The coach is thinking…
web-terms = What the words mean
web-review-back = Previous line
web-review-forward = Next line
web-hint = Hint
web-hint-thinking = { hint-thinking }
web-chains = Chains
web-why = Why?
web-try-again = Try again
web-lesson = Lesson
web-drills = Drills
web-puzzles = Puzzles
web-puzzles-about = Positions from real games, in which the obvious line loses.
web-back = Back
web-next = Next
web-done = Done
web-skip = Skip
web-start-over = Start over
web-play-again = Play again
web-playing-out = Playing both lines out…
web-answer = Answer
web-your-answer = Your answer, in boxes
web-one-more = One more
web-one-fewer = One fewer
web-mark-better = The better line
web-mark-worse = The worse line
web-mark-hint = The hint
web-accuracy = { $number }% accuracy
web-graph-key = Who was ahead (pale: estimate)  ▼ blunder  ▽ slip  • deep
web-save-short = Save
web-coach-no-answer = The coach did not answer; try again
web-no-review = The review needs the host's dots, which has stopped or is out of reach. Save the record to review it later.
web-what-next = The next game
web-rematch-asked = You are asked for a rematch ›
web-learn = Learn
web-help-about = Rules, tips and terms
web-rules = Rules
web-drawing = Drawing a line
web-tips = Tips
web-play-now = Play now
web-choose-game = Choose the level, size and clock
web-with-others = With other people
web-ladder = Climb the ladder
web-ladder-about = Beat a level with no hint or undo, and it gets a tick.
web-level-beaten = { $name }, beaten
web-finished-games = Finished games
web-finished-game = A finished game
web-more-games = Earlier games
web-remove = Remove
web-remove-finished = Remove this game? Its record will be gone from this browser.
web-remove-unfinished = Take this game off the list? Its link will still bring you back to your seat.
web-keeps-nothing = This browser blocks cookies and storage, so a reload loses your seat. If you had one, ask the host to free it.
web-previous-mistake = Previous mistake
web-next-mistake = Next mistake
web-previous-gift = Previous gift
web-next-gift = Next gift
web-room-not-answering = The room is not answering; trying again…
web-room-no-answer = The room did not answer; try again
web-room-code = The room's code
web-ok = OK
web-name-first = Type your name first
web-give-name = In a class? Give your name and press OK, and your game will open by itself.
web-others-present = Others here: { $number }
web-your-games = Your games
web-sit-out = Sit out of the rounds
web-back-to-game = Go to your game
web-your-rounds = Your rounds
web-games-to-watch = Games to watch
web-place = Place
web-name = Name
web-points = Points
web-results = Won-drawn-lost
web-byes = Byes
web-tie-break = Tie-break
web-time = Timer or clock
web-your-turn = Your turn
web-size = Size, in boxes
web-play-computer = Play the computer
web-pass-round = Pass this phone round
web-play-friends = Play with friends
web-play-anyone = Play whoever is waiting
web-someone-waiting = Someone is waiting now
web-level = Level
web-how-many = How many players, with you?
web-player = { unnamed-player }
web-play = Play
web-friends-how = You will get a link and a QR code to send. The game begins when everyone has come.
web-get-link = Get the link
web-waiting = Waiting for someone to play…
web-waiting-how = Keep this page open. The game opens by itself.
web-cancel = Cancel
web-nothing-here = There is nothing here. The table is at /
web-wrong-name = Open this table by the link that the host's screen shows.
web-wrong-origin = Only the table's own page may connect.
