// The messages of ../messages.rs and ../scene.rs, for the type checker. This file is not served.

type Pair = [number, number];

interface Greeting {
  type: "greeting";
  table: string;
  host: string;
  size: Pair;
  openSeats: number;
  inLobby: boolean;
  isPrivate: boolean;
  chatBurst: number;
  chatInterval: number;
}

interface Player {
  name: string;
  mark: string;
  ink: number;
  score: number;
  standing: string;
  isToDraw: boolean;
  hasWon: boolean;
  gamesWon: number;
}

interface Move {
  line: string;
  seat: number;
  claimed: number;
  tag: string | null;
  isRecent: boolean;
}

interface Line {
  name: string;
  at: Pair;
  isDown: boolean;
  beside: number[];
}

interface Scene {
  type: "scene";
  revision: number;
  game: string;
  size: Pair;
  inLobby: boolean;
  isWatching: boolean;
  headline: string;
  detail: string;
  subject: number | null;
  timerSeconds: number | null;
  millisecondsLeft: number | null;
  spectators: number;
  gamesPlayed: number;
  mayDraw: boolean;
  mayFinish: boolean;
  mayAskRematch: boolean;
  maySit: boolean;
  players: Player[];
  moves: Move[];
  lines: Line[];
  boxes: { at: Pair; seat: number }[];
  news: string[];
  record: { name: string; text: string } | null;
}

interface Goodbye {
  type: "goodbye";
  reason: string;
  text: string;
}

type ToPage =
  | Greeting
  | Scene
  | Goodbye
  | { type: "answer"; revision: number; refusal: string | null }
  | { type: "chat"; from: string; text: string }
  | { type: "ping" };

type Ask = { type: "draw"; revision: number; line: string } | { type: "finish" | "rematch"; revision: number };

type FromPage =
  | Ask
  | { type: "join"; token: string; name: string; code: string | null; watch: boolean; game: string | null }
  | { type: "say"; text: string }
  | { type: "ping" | "leave" };

/** What the browser keeps, to get back to its place. */
interface Ticket {
  table: string;
  token: string;
  name: string;
  code: string | null;
  watch: boolean;
  /** The game last seen. With it the host gives back a held seat, and never a new one. */
  game: string | null;
  /** Whether the table was keeping a seat for this token when it last said. */
  holdsSeat: boolean;
  /** Whether to go to the table without asking. */
  isInUse: boolean;
}
