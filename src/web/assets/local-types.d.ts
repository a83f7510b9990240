// Types that only the scripts have. This file is not served.

/** The host puts this before the scripts, in the page's language. */
declare const PAGE_DATA: PageData;
declare function startDots(): void;
interface Window {
  isStartLoaded?: boolean;
}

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
  /** Whether it has been taken off the list of games. */
  isDismissed?: boolean;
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
  /** `null` until the room has said. */
  visitor: string | null;
  /** Only someone who has given the room a name is paired. */
  name: string | null;
  code: string | null;
  /** The key of the last table that the room sent them to. */
  lastPlacement: string | null;
  size?: number;
  level?: number;
}

interface Reply<Answer> {
  answer?: Answer;
  refused?: Refused;
}

/** The name of a way to open something again, and what that is to be given. */
type Memo = [string, any?];

/** Something that is open, and that Back closes. */
interface Layer {
  /** Covers every screen below it. */
  screen?: HTMLElement;
  /** Its own, relative to the site's. */
  address?: string;
  /** With this it outlives a reload. */
  memo?: Memo;
  onClose?: () => void;
}

/** All that a board shows. */
interface BoardState {
  sheet: Sheet;
  diagram: Diagram;
  showsChains?: boolean;
  /** The seat in whose ink a line is aimed. `null` while none may be drawn. */
  drawer?: number | null;
  /** A line that the host has not answered yet. */
  sent?: string | null;
  /** How many of the last lines may be about to be taken back. */
  inQuestion?: number;
  isFaded?: boolean;
}

/** What a finger or the mouse means: a dot, the line between two dots, or nothing that is clear. */
type Target = [Pair] | [Pair, Pair] | null;
