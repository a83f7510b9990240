// Types that only the scripts have. This file is not served.

type Pair = [number, number];

/** A request that the host answers. */
type Ask = Extract<FromBrowser, { revision: number }>;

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
