// Types that only the scripts have. This file is not served.

type Pair = [number, number];

/** A request that the host answers. */
type Ask = Extract<FromBrowser, { revision: number }>;

/** What the browser keeps, to get back to its place at one table. */
interface Ticket {
  table: string;
  /** The table's key, in a room. */
  key?: string | null;
  token: string;
  name: string;
  code: string | null;
  watch: boolean;
  /** The game last seen. With it the host gives back a held seat, and never a new one. */
  game: string | null;
  /** Whether the table was keeping a seat for this token when it last said. */
  holdsSeat: boolean;
  /** Whether that game was over. */
  isOver?: boolean;
  /** The ink of that seat. */
  ink?: number;
  /** Whether to go to the table without asking. */
  isInUse: boolean;
  /** Tells this browser from any other that the seat has been carried to. */
  holder?: string;
  /** Whether the next request for the seat is a person's, and so takes it from such a browser. */
  takesOver?: boolean;
  /** The tab that used it last. */
  tab?: string;
}

/** What the browser keeps for a room. */
interface Profile {
  visitor: string;
  /** Only someone who has given the room a name is paired. */
  name: string | null;
  code: string | null;
  /** The key of the last table that the room sent them to. */
  lastPlacement: string | null;
  size?: number;
  level?: number;
}

interface Reply<Answer, Refusal = Refused> {
  answer?: Answer;
  refused?: Refusal;
}

/** A line on the board, and its button. */
interface Place {
  line: SceneLine;
  button: HTMLButtonElement;
  isOpen: boolean;
}

/** What a finger or the mouse means: a dot, the line between two dots, or nothing that is clear. */
type Target = [Pair] | [Pair, Pair] | null;
