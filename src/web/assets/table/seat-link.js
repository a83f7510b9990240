// The link that carries a seat to another browser. Its secret follows the #, so no request holds it.

import { addressOf, pathOfTable } from "../page/place.js";
import { claim, storeTicket, ticketFor } from "../kept/ticket.js";

/** The link to a private table has its code there, in which any = is escaped. */
const PREFIX = "#seat=";

/**
 * @param {Ticket} ticket
 * @param {string | null} key
 */
export function linkTo({ table, token, game }, key) {
  return `${addressOf(pathOfTable(key))}${PREFIX}${table}.${token}.${game}`;
}

/**
 * Takes a seat's link out of the address bar, where it could be shared by accident, and stores its
 * ticket. A seat that this browser already has at that table is never given up for it.
 * @param {string | null} key
 * @returns {{ table: string, isStored: boolean } | null} `null` if there is no such link.
 */
export function receiveSeat(key) {
  if (!location.hash.startsWith(PREFIX)) return null;
  const [, table, token, game] = /=(\d{1,20})\.(\d{1,39})\.(\d{1,20})$/.exec(location.hash) ?? [];
  history.replaceState(history.state, "", addressOf(pathOfTable(key)));
  if (!table || !token || !game || BigInt(token) >> 128n || (BigInt(table) | BigInt(game)) >> 64n) return null;
  const known = ticketFor(table);
  if (known?.holdsSeat && known.token !== token) return { table, isStored: false };
  const seat = { table, key, token, game, watch: false, holdsSeat: true, isInUse: true, ...claim() };
  storeTicket({ name: known?.name ?? "", code: known?.code ?? null, ...seat });
  return { table, isStored: true };
}
