// The tokens that hold seats, one for each table. Each is stored before it is used, so a reload at
// any moment keeps it, and is read afresh every time, since other tabs share it.

import { load, save } from "./storage.js";

const KEY = "dots-tickets-2";
/** An older dots kept one ticket here. */
const SINGLE_TICKET_KEY = "dots-ticket-1";
const TABLES_KEPT = 200;

/** @returns {Ticket[]} The last to be stored comes first. */
export function storedTickets() {
  const tickets = [load("localStorage", KEY), load("localStorage", SINGLE_TICKET_KEY)].flat();
  return tickets.filter((ticket) => ["table", "token", "name"].every((key) => typeof ticket?.[key] === "string"));
}

/** @param {string | undefined} table */
export function ticketFor(table) {
  return storedTickets().find((ticket) => ticket.table === table) ?? null;
}

/** @param {Ticket} ticket */
export function storeTicket(ticket) {
  const others = storedTickets().filter(({ table }, index, all) => {
    return table !== ticket.table && all.findIndex((other) => other.table === table) === index;
  });
  if (others.length >= TABLES_KEPT) {
    // An unfinished game is the last to be forgotten.
    const oldestSpent = others.map(({ isOver, holdsSeat }) => isOver || !holdsSeat).lastIndexOf(true);
    others.splice(oldestSpent, 1);
  }
  save("localStorage", KEY, [ticket, ...others]);
}

/**
 * @param {Ticket | null | undefined} ticket
 * @param {Partial<Ticket>} changes
 */
export function changeTicket(ticket, changes) {
  const changed = ticket && { ...ticket, ...changes };
  if (changed && JSON.stringify(changed) !== JSON.stringify(ticket)) storeTicket(changed);
}

/** 128 random bits, in decimal. */
export function newToken() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return String(words.reduce((token, word) => (token << 32n) | BigInt(word), 0n));
}

/** What a ticket needs when a person asks for its seat, wherever that has been carried. */
export const claim = () => ({ holder: newToken(), takesOver: true });
