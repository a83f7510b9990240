// Written by a test in ../tests.rs, from the Rust types. This file is not served.

type LinkRequest = { "type": "open" } | { "type": "poll", link: string,
/**
 * How many messages the browser has had from this link.
 */
heard: number, } | { "type": "send", link: string,
/**
 * How many it has sent before these.
 */
sent: number,
/**
 * Decoded one by one, so that a bad one ends its link.
 */
messages: Array<FromBrowser>, } | { "type": "close", link: string, };

type Delivery = { link: string, messages: Array<ToBrowser>, };

type FromBrowser = { "type": "askAboutSeat", token: string, } | { "type": "join" } & JoinRequest | { "type": "draw", revision: number, line: string, } | { "type": "press", revision: number, button: Button, ink: number | null, } | { "type": "say", text: string, } | { "type": "ping" } | { "type": "leave" };

type JoinRequest = { token: string, name: string, code: string | null, watch: boolean,
/**
 * Which of the browsers that know the token this is.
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

type Greeting = { table: string, about: string, welcome: string,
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

type Reason = "Full" | "NoRoomToWatch" | "CodeNeeded" | "WrongCode" | "TooManyGuesses" | "BadName" | "Removed" | "Replaced" | "TooFast" | "Closed";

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
 * Why some requests are not offered at this table.
 */
limits: string | null,
/**
 * The seat that the headline is about.
 */
subject: number | null, millisecondsLeft: number | null,
/**
 * The heading over each player's wins, once a game has ended.
 */
tally: string | null, mayDraw: boolean, maySit: boolean, offers: Array<Offer>, players: Array<ScenePlayer>,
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

type Button = "takeBack" | "declineTakeBack" | "acceptTakeBack" | "rematch" | "finish" | "resign";

type Offer = { button: Button,
/**
 * The seat that the request is about. It is sent back with the button.
 */
ink: number | null, label: string,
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
isKept: boolean, isToDraw: boolean, hasWon: boolean, gamesWon: number, };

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

type MessageName =
  | "board"
  | "box"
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
  | "help"
  | "help-keyboard"
  | "help-marks"
  | "help-rules"
  | "help-touch"
  | "keep-playing"
  | "last-lines"
  | "leave"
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
  | "needs-script"
  | "new-table"
  | "next-dot"
  | "not-answering"
  | "not-loaded"
  | "nothing-here"
  | "offline"
  | "other-tab"
  | "pitch"
  | "players"
  | "press-again"
  | "save"
  | "save-last"
  | "seat-kept"
  | "second-press"
  | "seconds"
  | "seconds-left"
  | "sit"
  | "sit-again"
  | "sit-in-open-seat"
  | "title"
  | "title-your-turn"
  | "too-old"
  | "touch-to-draw"
  | "turn-alert"
  | "waiting-for-host"
  | "watch"
  | "wrong-name"
  | "wrong-origin"
  | "your-name";
