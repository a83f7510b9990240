// Written by a test in ../tests.rs, from the Rust types. This file is not served.

type LinkRequest = { "type": "open",
/**
 * The table's key, in a room.
 */
table: string | null, } | { "type": "poll", link: string,
/**
 * How many messages the browser has had from this link.
 */
heard: number, } | { "type": "send", link: string,
/**
 * How many it has sent before these.
 */
sent: number, messages: Array<FromBrowser>, } | { "type": "review", link: string, } | { "type": "close", link: string, };

type Delivery = { link: string, messages: Array<ToBrowser>, };

type FromBrowser = { "type": "askAboutSeat", token: string, } | { "type": "join" } & JoinRequest | { "type": "draw", revision: number, line: string, } | { "type": "press", revision: number, button: Button, ink: number | null, size: number | null, } | { "type": "say", text: string, } | { "type": "ping" } | { "type": "leave" };

type JoinRequest = { token: string, name: string, code: string | null, watch: boolean,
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

type ToBrowser = { "type": "greeting" } & Greeting | { "type": "seat", isKept: boolean, } | { "type": "welcome", recentChat: Array<ChatMessage>, } | { "type": "scene" } & Scene | { "type": "missed", news: string, record: SceneFile, } | { "type": "answer", revision: number, refusal: string | null, } | { "type": "chat" } & ChatMessage | { "type": "goodbye" } & Goodbye | { "type": "ping" };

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

type ChatMessage = { from: string, text: string, isOwn: boolean, };

type Goodbye = { reason: Reason, text: string, };

type Reason = "Full" | "NoRoomToWatch" | "CodeNeeded" | "WrongCode" | "TooManyGuesses" | "BadName" | "Removed" | "Replaced" | "TooFast" | "Closed" | "KeptOut";

type Scene = { revision: number, game: string, size: [number, number], inLobby: boolean, isFirstTurn: boolean, about: string,
/**
 * Whose turn it is, or how the game ended, and what there is to add.
 */
headline: string, detail: string,
/**
 * Something that the viewer may have missed, and must not.
 */
alert: string | null,
/**
 * Whether the headline is a question for the viewer.
 */
needsAnswer: boolean,
/**
 * The seat that the headline is about.
 */
subject: number | null, millisecondsLeft: number | null,
/**
 * The heading over each player's wins, once a game has ended.
 */
tally: string | null, mayDraw: boolean, maySit: boolean, mayChat: boolean, mayReview: boolean,
/**
 * Whether it is a table for friends in a room, and some have yet to come.
 */
awaitsFriends: boolean,
/**
 * Whether the game is against the computer, or on a phone that is passed round.
 */
isAtOnePhone: boolean, offers: Array<Offer>, players: Array<ScenePlayer>,
/**
 * In the order that they were drawn.
 */
moves: Array<SceneMove>, lines: Array<SceneLine>, boxes: Array<SceneBox>, news: Array<string>,
/**
 * What a screen reader is to say, if anything has changed for it.
 */
spoken: string | null,
/**
 * The record's file, once the game is over.
 */
record: SceneFile | null, };

type Button = "undo" | "takeBack" | "declineTakeBack" | "acceptTakeBack" | "rematch" | "finish" | "claimWin" | "resign" | "start" | "pause" | "resume" | "cover" | "uncover" | "free" | "resize";

type Offer = { button: Button,
/**
 * The seat that the request is about. It is sent back with the button, as is the size.
 */
ink: number | null, size: number | null, label: string,
/**
 * The question to ask before the request is sent.
 */
confirmation: string | null, };

type SceneFile = { name: string, text: string, };

type ScenePlayer = { name: string, mark: string, ink: number, score: number,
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

type SceneMove = { line: string, seat: number, claimed: number,
/**
 * Who chose it, if its player did not.
 */
tag: string | null, isRecent: boolean, };

type SceneLine = { name: string,
/**
 * Its left or lower dot, counted from the bottom left.
 */
at: [number, number], isDown: boolean,
/**
 * How many sides each box beside it has, for someone who cannot see them.
 */
beside: Array<number>, };

type SceneBox = { at: [number, number], seat: number, };

type WordedReview = { game: string, isDone: boolean,
/**
 * The step to open at.
 */
firstStep: number,
/**
 * What to say there, if the game had no turning point.
 */
conclusion: string | null,
/**
 * The start, and then one for each line.
 */
steps: Array<ReviewStep>, terms: Array<Term>, };

type ReviewStep = { headline: string, remarks: Array<ReviewRemark>,
/**
 * Which of the review's terms they use.
 */
terms: Array<number>,
/**
 * Whether it is a mistake, or among three or four a gift.
 */
isStop: boolean,
/**
 * How many lines the board shows. A mistake is shown where the choice was made.
 */
linesDrawn: number, scores: Array<number>,
/**
 * The boxes that this step's line claimed.
 */
claims: Array<[number, number]>, worseLine: string | null, betterLine: string | null,
/**
 * The boxes that the remarks speak of.
 */
shaded: Array<[[number, number], Tint]>, };

type ReviewRemark = {
/**
 * Each with the tint of the boxes that it names.
 */
parts: Array<[string, Tint | null]>, kind: RemarkKind, };

type Term = { name: string, meaning: string, };

type Tint = "atOnce" | "ending";

type RemarkKind = "plain" | "mistake" | "afterWorse" | "afterBetter";

type Refused = { reason: string | object, text: string, };

type RoomChoices = { sizes: Array<number>, usualSize: number, players: Array<number>,
/**
 * Weakest first, each with its name and what it knows.
 */
levels: Array<[string, string]>, usualLevel: number,
/**
 * Each as a request names it, and as people read it.
 */
times: Array<[string, string]>, };

type RoomRequest = { "type": "open" } & OpenRequest | { "type": "visit" } & VisitRequest;

type OpenRequest = { visitor: string | null, code: string | null, size: number, time: string, game: NewGame, };

type NewGame = { "kind": "computer", name: string, level: number, } | { "kind": "passRound", names: Array<string>, } | { "kind": "friends", name: string, players: number, };

type VisitRequest = { visitor: string, code: string | null, name: string | null, isWaiting: boolean, sitsOut: boolean | null, wantsBulletin: boolean, edition: number | null, lastPlacement: string | null, games: Array<OwnGame>, };

type OwnGame = { key: string, ink: number | null, };

type TableToJoin = { key: string, table: string,
/**
 * That of the seat, if it is kept for them.
 */
token: string | null, };

type VisitNews = { placement: TableToJoin | null, othersPresent: number, isSomeoneWaiting: boolean, sitsOut: boolean,
/**
 * What happens next for them, and how they stand.
 */
part: string | null, standing: string | null, alert: string | null,
/**
 * Whether a tournament that they were in is over.
 */
isFinished: boolean,
/**
 * The name that the keeper has given them.
 */
givenName: string | null, bulletin: WordedBulletin | null, games: Array<GameNews>, };

type VisitRefused = { games: Array<GameNews>, reason: string | object, text: string, };

type GameNews = { key: string, stage: GameStage,
/**
 * Only while it is unfinished.
 */
outline: string | null, };

type GameStage = "yourTurn" | "unfinished" | "over" | "gone";

type WordedBulletin = { edition: number, heading: string, scoring: string, isFinished: boolean, standings: Array<StandingRow>,
/**
 * The latest first.
 */
ownGames: Array<GameLink>, toWatch: Array<GameLink>, };

type StandingRow = { place: number, name: string, points: number,
/**
 * Won, drawn and lost.
 */
games: string, byes: number, tieBreak: number, isOwn: boolean, };

type GameLink = { text: string,
/**
 * Its table's, while that is kept.
 */
key: string | null, };

type MessageName =
  | "back-to-game"
  | "board"
  | "box"
  | "byes"
  | "cancel"
  | "chat"
  | "chat-log"
  | "chat-prompt"
  | "chat-send"
  | "chat-too-fast"
  | "chat-unsent"
  | "click-to-draw"
  | "close"
  | "closed"
  | "closed-detail"
  | "code"
  | "copied"
  | "copy"
  | "friends-how"
  | "games-to-watch"
  | "get-link"
  | "give-name"
  | "help"
  | "help-keyboard"
  | "help-marks"
  | "help-rules"
  | "help-touch"
  | "how-many"
  | "invite"
  | "invite-link"
  | "keep-playing"
  | "language-switch"
  | "last-lines"
  | "leave"
  | "level"
  | "lift-to-draw"
  | "lift-to-draw-detail"
  | "line-beside-one"
  | "line-beside-two"
  | "line-drawn"
  | "looking"
  | "menu"
  | "move"
  | "move-has-seat"
  | "move-how"
  | "move-link"
  | "move-warning"
  | "moved"
  | "name"
  | "name-first"
  | "needs-script"
  | "new-game"
  | "new-table"
  | "next-dot"
  | "next-gift"
  | "next-mistake"
  | "not-answering"
  | "not-loaded"
  | "nothing-here"
  | "offline"
  | "ok"
  | "other-tab"
  | "others-present"
  | "pass-round"
  | "pitch"
  | "place"
  | "play"
  | "play-anyone"
  | "play-computer"
  | "play-friends"
  | "player"
  | "players"
  | "points"
  | "press-again"
  | "previous-gift"
  | "previous-mistake"
  | "results"
  | "review"
  | "review-back"
  | "review-forward"
  | "review-thinking"
  | "room"
  | "room-code"
  | "room-looking"
  | "room-no-answer"
  | "room-not-answering"
  | "save"
  | "save-last"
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
  | "someone-waiting"
  | "terms"
  | "tie-break"
  | "time"
  | "title"
  | "title-your-turn"
  | "to-room"
  | "too-old"
  | "touch-to-draw"
  | "turn-alert"
  | "waiting"
  | "waiting-for-host"
  | "waiting-how"
  | "watch"
  | "wrong-name"
  | "wrong-origin"
  | "your-games"
  | "your-name"
  | "your-rounds"
  | "your-turn";
