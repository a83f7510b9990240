// Written by a test in ../tests.rs, from the Rust types. This file is not served.

type Action = { "type": "show" } | { "type": "draw", line: string, } | { "type": "answer", number: number, } | { "type": "hint" } | { "type": "startOver" } | { "type": "leave" };

type Button = "undo" | "takeBack" | "declineTakeBack" | "acceptTakeBack" | "rematch" | "finish" | "claimWin" | "resign" | "start" | "pause" | "resume" | "cover" | "uncover" | "free" | "addSeat" | "resize" | "level";

type Chain = { kind: ChainKind, boxes: Array<[number, number]>, lines: Array<string>, };

type ChainKind = "short" | "long" | "loop";

type Chains = { chains: Array<Chain>, safeLines: Array<string>,
/**
 * The count of safe lines, which has no kind, and of each kind of chain.
 */
legend: Array<[ChainKind | null, string]>,
/**
 * Whether the viewer wants the long chains odd or even.
 */
wanted: string | null, };

type ChatMessage = { from: string, text: string, isOwn: boolean, };

type CoachRequest = {
/**
 * The page's link, if it is at a table.
 */
link: string | null, pass: Pass, question: Question, };

type Delivery = { link: string, messages: Array<ToBrowser>, room: RoomReply | null, };

type Diagram = { linesDrawn: number,
/**
 * How many of the last of those are bold.
 */
recent: number, marks: Array<[string, Mark]>, shaded: Array<[[number, number], Tint]>,
/**
 * For whoever turns them on.
 */
chains: Chains | null, };

type Entrance = { greeting: Greeting,
/**
 * The first of the browser's that the table is keeping.
 */
seat: KeptSeat | null, stamp: string, room: RoomReply | null, };

type Entry = { name: string, text: string, };

type FinishedGame = { id: string,
/**
 * In milliseconds since 1970.
 */
started: number, fileName: string, record: string,
/**
 * The viewer's, if they had just one.
 */
seat: number | null, };

type FromBrowser = { "type": "draw", revision: number, line: string, } | { "type": "press", revision: number, button: Button, value: number | null, } | { "type": "say", text: string, } | { "type": "ping" } | { "type": "leave" };

type GameLink = { text: string,
/**
 * Its table's, while that is kept.
 */
key: string | null, };

type GameNews = { key: string,
/**
 * `None` if its table has gone, or the seat has.
 */
game: ListedGame | null, };

type GameRow = { outline: string, verdict: string, };

type GameToReview = { record: string, seat: number | null, };

type Goodbye = { reason: Reason, text: string, };

type Grade = "blunder" | "slip" | "deep";

type Greeting = { table: string,
/**
 * The link to send to friends, if it is not the one that the page came by.
 */
publicLink: string | null, about: string, welcome: string,
/**
 * How many seats are open, as a sentence.
 */
seats: string, hasOpenSeat: boolean, isPrivate: boolean, chatBurst: number,
/**
 * In milliseconds.
 */
chatInterval: number, };

type JoinRequest = {
/**
 * The one that the token is for. Another may have taken its address since.
 */
table: string, token: string, name: string, code: string | null, watch: boolean,
/**
 * Which of the browsers that know the token this is, by a number that it made up.
 */
holder: string | null,
/**
 * Whether a person has asked for the seat, as against a browser that is coming back by itself.
 */
takesOver: boolean,
/**
 * The game last seen.
 */
game: string | null,
/**
 * How many of its lines are on screen, so that a screen reader can be told the rest.
 */
linesSeen: number | null, };

type KeptSeat = { token: string, holder: string | null, };

type LinkRequest = { "type": "look",
/**
 * Is a seat kept for this?
 */
token: string | null,
/**
 * The stamp of the last answer. The request is held until there is another to give.
 */
known: string | null, visit: VisitRequest | null, } | { "type": "join" } & JoinRequest | { "type": "poll", link: string,
/**
 * How many messages the browser has had from this link.
 */
heard: number, visit: VisitRequest | null, } | { "type": "send", link: string,
/**
 * How many it has sent before these.
 */
sent: number, messages: Array<FromBrowser>, } | { "type": "close", link: string, };

type ListedGame = { outline: string,
/**
 * In milliseconds since 1970.
 */
started: number, isOwnTurn: boolean, finished: FinishedGame | null, };

type Mark = "worse" | "better" | "hint";

type NewGame = { "kind": "computer", name: string | null, level: number, } | { "kind": "passRound", names: Array<string | null>, } | { "kind": "friends", name: string | null, players: number, };

type Offer = { button: Button,
/**
 * It is sent back with the button.
 */
value: number | null, slot: Slot, label: string,
/**
 * The question to ask before the request is sent.
 */
confirmation: string | null,
/**
 * How many of the last lines it would take back.
 */
erases: number, };

type OpenRequest = { size: number, time: string, game: NewGame,
/**
 * `None` from a browser that is new here, or has lost what it stored.
 */
visitor: string | null, code: string | null, };

type OwnGame = { key: string, token: string, };

type PageData = { messages: Record<MessageName, string>,
/**
 * Each language's code, and what it calls itself.
 */
languages: Array<[string, string]>, sizes: Array<number>, usualSize: number, players: Array<number>,
/**
 * Weakest first, each with what it knows.
 */
levels: Array<Entry>, usualLevel: number,
/**
 * Each as a request names it, and as people read it.
 */
times: Array<[string, string]>, longestName: number,
/**
 * In milliseconds. A request that the host is holding has been answered by then.
 */
silence: number, rules: Array<Entry>, tips: Array<Entry>, terms: Array<Entry>, sampleGame: Sheet, };

type Pass = {
/**
 * `None` from a browser that is new here, or has lost what it stored.
 */
visitor: string | null, code: string | null, };

type PlayOut = { heading: string,
/**
 * How many lines both sides begin with.
 */
linesBefore: number,
/**
 * The seat that chooses between them.
 */
mover: number,
/**
 * The better first.
 */
sides: [Side, Side], };

type Practice = { bookmark: object, heading: string, sheet: Sheet, learner: number,
/**
 * Lines that the page first draws one by one.
 */
toWatch: Showing | null, wanted: Wanted, status: string, remarks: Array<Remark>, diagram: Diagram,
/**
 * Whether the chains are what there is to see.
 */
turnsChainsOn: boolean, hint: WordedHint | null, playOut: PlayOut | null, next: TaskName | null,
/**
 * A lesson's drills, or a drill's lesson.
 */
companion: TaskName | null, mayStartOver: boolean,
/**
 * Whether the host wants to hear that it has been left.
 */
countsLeaving: boolean, };

type Question = { "type": "hint" } | { "type": "nextStep" } | { "type": "describe", games: Array<GameToReview>, } | { "type": "review", game: GameToReview, } | { "type": "playOut", game: GameToReview, step: number, } | { "type": "retry", game: GameToReview, step: number, } | { "type": "studies" } | { "type": "begin", task: TaskName, } | { "type": "practise", bookmark: object, action: Action, };

type Reason = "Full" | "NoRoomToWatch" | "CodeNeeded" | "WrongCode" | "TooManyGuesses" | "BadName" | "Removed" | "Replaced" | "TooFast" | "Closed" | "KeptOut";

type Refused = { reason: string | object, text: string, };

type Remark = { kind: RemarkKind,
/**
 * Each has its text, the tint of the boxes that it names, and its term's place in the glossary.
 */
phrases: Array<[string, Tint | null, number | null]>, };

type RemarkKind = "plain" | "mistake" | "afterWorse" | "afterBetter";

type ReviewStep = { headline: string, remarks: Array<Remark>,
/**
 * A mistake is shown where the choice was made.
 */
diagram: Diagram,
/**
 * Whether it is a mistake, or among three or four a gift.
 */
isStop: boolean, grade: Grade | null,
/**
 * How far the first player is then ahead, from -1 to 1, and whether that is proven.
 */
lean: [number, boolean] | null,
/**
 * The one that would have prevented the mistake.
 */
lesson: TaskLink | null, };

type RoomReply = {
/**
 * Who the room takes them to be, which the browser keeps.
 */
visitor: string,
/**
 * One of these two.
 */
news: VisitNews | null, refused: Refused | null,
/**
 * A table's key is its own secret, so even someone who lacks the room's code is told of their games.
 */
games: Array<GameNews>,
/**
 * Stands for the three above.
 */
stamp: string, bulletin: WordedBulletin | null,
/**
 * A change in this is not worth waking a phone for.
 */
othersPresent: number, };

type RoomRequest = { "type": "open" } & OpenRequest | { "type": "visit" } & VisitRequest;

type Scene = { revision: number, game: string, sheet: Sheet, diagram: Diagram,
/**
 * One for each of the sheet's players.
 */
seats: Array<SceneSeat>, inLobby: boolean, isFirstTurn: boolean, about: string,
/**
 * Whose turn it is, or how the game ended, and what there is to add.
 */
headline: string, detail: string,
/**
 * The same for each second to come, while a wait is being counted down.
 */
laterDetails: Array<string>,
/**
 * Something that the viewer may have missed, and must not.
 */
alert: string | null,
/**
 * Whether the headline is a question for the viewer.
 */
needsAnswer: boolean,
/**
 * How many of the last lines would go, if the take-back that has been asked for is allowed.
 */
linesInQuestion: number, isAskedForRematch: boolean,
/**
 * The seat that the headline is about.
 */
subject: number | null, millisecondsLeft: number | null,
/**
 * The heading over each player's wins, once a game has ended.
 */
tally: string | null, mayDraw: boolean, maySit: boolean, mayChat: boolean, mayHint: boolean,
/**
 * Whether it is a table for friends in a room, and some have yet to come.
 */
awaitsFriends: boolean,
/**
 * Whether the game is against the computer, or on a phone that is passed round.
 */
isAtOnePhone: boolean, offers: Array<Offer>, news: Array<string>,
/**
 * What a screen reader is to say, if anything has changed for it.
 */
spoken: string | null, finished: FinishedGame | null, };

type SceneSeat = {
/**
 * Who is in the seat, if that is worth saying.
 */
status: string | null, isYou: boolean, isAway: boolean,
/**
 * Whether the seat is kept for a guest who is not in it.
 */
isKept: boolean, isToDraw: boolean, hasWon: boolean, gamesWon: number,
/**
 * The milliseconds on their clock, if they have one, and whether it is running.
 */
clock: [number, boolean] | null, };

type Sheet = { size: [number, number], players: Array<SheetPlayer>, moves: Array<SheetMove>, };

type SheetMove = { line: string, seat: number, claims: Array<[number, number]>,
/**
 * Who chose it, if its player did not.
 */
tag: string | null, };

type SheetPlayer = { name: string, mark: string, ink: number, };

type Shelf = { name: string | null, about: string, studies: Array<Study>, };

type Showing = {
/**
 * How many lines are on the page before the first.
 */
linesBefore: number, status: string, remarks: Array<Remark>, };

type Side = { line: string, sheet: Sheet,
/**
 * At the point where what the reason says of it is plain.
 */
diagram: Diagram, remarks: Array<Remark>,
/**
 * Who gets control.
 */
control: string,
/**
 * Each row has the mover's boxes and the other's. The last is the sum of the rest.
 */
account: Array<[string, number, number]>, };

type Slot = "left" | "right" | "next" | "menu";

type StandingRow = { place: number, name: string, points: number,
/**
 * Won, drawn and lost.
 */
games: string, byes: number, tieBreak: number, isOwn: boolean, };

type Studies = { courses: Array<Shelf>, drills: Shelf, puzzles: Array<Study>, nextLesson: TaskLink | null,
/**
 * For each level, whether they have beaten it with no hint or undo.
 */
beaten: Array<boolean>, };

type Study = { standing: string | null, isDone: boolean, label: string, task: TaskName, };

type Suggestion = { why: string, label: string, task: TaskName, };

type TableToJoin = { key: string, table: string,
/**
 * That of the seat, if it is kept for them.
 */
token: string | null, };

type TaskLink = { label: string, task: TaskName, };

type TaskName = { "kind": "lesson", lesson: string, step: number, } | { "kind": "drill", idea: string, number: number, } | { "kind": "puzzle", difficulty: string, } | { "kind": "daily", date: string, };

type Tint = "atOnce" | "ending";

type ToBrowser = { "type": "greeting" } & Greeting | { "type": "welcome", recentChat: Array<ChatMessage>, } | { "type": "scene" } & Scene | { "type": "missed", news: string, finished: FinishedGame, } | { "type": "answer", revision: number, refusal: string | null, } | { "type": "chat" } & ChatMessage | { "type": "goodbye" } & Goodbye | { "type": "ping" };

type VisitNews = { placement: TableToJoin | null, isSomeoneWaiting: boolean, sitsOut: boolean,
/**
 * What happens next for them, and how they stand.
 */
part: string | null, standing: string | null, alert: string | null,
/**
 * Whether a tournament that they were in is over.
 */
isFinished: boolean,
/**
 * What the room calls them.
 */
name: string | null, isNamedByKeeper: boolean, };

type VisitRequest = { name: string | null, isWaiting: boolean, sitsOut: boolean | null, wantsBulletin: boolean, edition: number | null, lastPlacement: string | null, games: Array<OwnGame>,
/**
 * The stamp of the last reply. The visit is held until there is another to give.
 */
known: string | null,
/**
 * `None` from a browser that is new here, or has lost what it stored.
 */
visitor: string | null, code: string | null, };

type Wanted = "line" | "number" | "reading" | "anotherTry" | "nextTask" | "nothing";

type WordedBulletin = { edition: number, heading: string, scoring: string, isFinished: boolean, standings: Array<StandingRow>,
/**
 * The latest first.
 */
ownGames: Array<GameLink>, toWatch: Array<GameLink>, };

type WordedHint = { line: string,
/**
 * Only its marks and shades are laid over the page.
 */
diagram: Diagram, remarks: Array<Remark>, playOut: PlayOut | null, };

type WordedReview = { sheet: Sheet, isDone: boolean,
/**
 * For each player who has a proven choice: their accuracy, blunders and slips.
 */
summaries: Array<[number, number, number] | null>,
/**
 * The step to open at.
 */
firstStep: number,
/**
 * The start, and then one for each line.
 */
steps: Array<ReviewStep>, };

type MessageName =
  | "accuracy"
  | "answer"
  | "back"
  | "back-to-game"
  | "board"
  | "box"
  | "byes"
  | "cancel"
  | "chains"
  | "chat"
  | "chat-log"
  | "chat-prompt"
  | "chat-send"
  | "chat-too-fast"
  | "chat-unsent"
  | "choose-game"
  | "click-to-draw"
  | "close"
  | "closed"
  | "closed-detail"
  | "coach-no-answer"
  | "code"
  | "copied"
  | "copy"
  | "done"
  | "drawing"
  | "drills"
  | "finished-game"
  | "finished-games"
  | "friends-how"
  | "games-to-watch"
  | "get-link"
  | "give-name"
  | "graph-key"
  | "help"
  | "help-about"
  | "help-keyboard"
  | "help-marks"
  | "help-touch"
  | "hint"
  | "hint-thinking"
  | "how-many"
  | "invite"
  | "invite-link"
  | "keeps-nothing"
  | "ladder"
  | "ladder-about"
  | "language-switch"
  | "last-lines"
  | "learn"
  | "leave"
  | "lesson"
  | "level"
  | "level-beaten"
  | "lift-to-draw"
  | "lift-to-draw-detail"
  | "line-beside-one"
  | "line-beside-two"
  | "line-drawn"
  | "looking"
  | "mark-better"
  | "mark-hint"
  | "mark-worse"
  | "menu"
  | "more-games"
  | "move"
  | "move-has-seat"
  | "move-how"
  | "move-link"
  | "move-warning"
  | "moved"
  | "name"
  | "name-first"
  | "needs-script"
  | "new-table"
  | "next"
  | "next-dot"
  | "next-gift"
  | "next-mistake"
  | "no-review"
  | "not-answering"
  | "not-loaded"
  | "nothing-here"
  | "offline"
  | "ok"
  | "one-fewer"
  | "one-more"
  | "other-tab"
  | "others-present"
  | "pass-round"
  | "pitch"
  | "place"
  | "play"
  | "play-again"
  | "play-anyone"
  | "play-computer"
  | "play-friends"
  | "play-now"
  | "player"
  | "players"
  | "playing-out"
  | "points"
  | "press-again"
  | "previous-gift"
  | "previous-mistake"
  | "puzzles"
  | "puzzles-about"
  | "rematch-asked"
  | "remove"
  | "remove-finished"
  | "remove-unfinished"
  | "results"
  | "review"
  | "review-back"
  | "review-forward"
  | "review-thinking"
  | "room"
  | "room-code"
  | "room-no-answer"
  | "room-not-answering"
  | "rules"
  | "save"
  | "save-last"
  | "save-short"
  | "seat-kept"
  | "second-press"
  | "seconds"
  | "seconds-left"
  | "share"
  | "sit"
  | "sit-again"
  | "sit-in-open-seat"
  | "sit-out"
  | "size"
  | "skip"
  | "someone-waiting"
  | "start-over"
  | "terms"
  | "tie-break"
  | "time"
  | "tips"
  | "title"
  | "title-your-turn"
  | "to-room"
  | "too-old"
  | "touch-to-draw"
  | "try-again"
  | "turn-alert"
  | "waiting"
  | "waiting-for-host"
  | "waiting-how"
  | "watch"
  | "what-next"
  | "why"
  | "with-others"
  | "wrong-name"
  | "wrong-origin"
  | "your-answer"
  | "your-games"
  | "your-name"
  | "your-rounds"
  | "your-turn";
