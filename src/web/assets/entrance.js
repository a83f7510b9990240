// The form that asks for a name, before a guest has a place.

import { byId, typed } from "./dom.js";
import { codeInLink, tableKey } from "./place.js";
import { storedTickets } from "./ticket.js";
import { text } from "./words.js";

/** @type {Reason[]} Refusals that pass by themselves, within `PASSING_TIME` milliseconds. */
const PASSING = ["TooManyGuesses", "NoRoomToWatch"];
const PASSING_TIME = 60000;

const nameField = typed("name", HTMLInputElement);
const codeField = typed("code", HTMLInputElement);

/** @type {Reason | undefined} */
let refusedFor;
let passing = 0;

/**
 * It is shown again with each greeting, so it leaves alone whatever is being typed.
 * @param {Greeting} table
 * @param {Ticket | null} ticket
 */
export function drawEntrance({ about, welcome, seats, hasOpenSeat, isPrivate }, ticket) {
  const holdsSeat = Boolean(ticket?.holdsSeat);
  const maySit = holdsSeat || hasOpenSeat;
  byId("main").className = "";
  byId("about").textContent = about;
  byId("welcome").textContent = `${welcome} ${holdsSeat ? text("seat-kept") : seats}`;
  byId("sit").textContent = text(holdsSeat ? "sit-again" : "sit");
  byId("sit").hidden = !maySit;
  byId("watch").classList.toggle("main", !maySit);
  const isOpening = byId("entry").hidden;
  byId("entry").hidden = false;
  if (isOpening) {
    nameField.value ||= (ticket ?? storedTickets()[0])?.name ?? "";
    codeField.value ||= codeInLink() || ticket?.code || "";
    nameField.focus();
  }
  if (!isPrivate) byId("secret").hidden = true;
  else if (!codeField.value) byId("secret").hidden = false;
  if (maySit) withdraw("Full");
  if (!holdsSeat) withdraw("Replaced");
}

/** @param {string} cause Why not even the entrance can be shown. */
export function shutEntrance(cause) {
  byId("entry").hidden = true;
  byId("welcome").textContent = cause;
}

export function hideEntrance() {
  byId("entry").hidden = true;
  explain("");
}

/**
 * @param {string} cause Why the guest has no place, or nothing.
 * @param {Reason} [reason] Says when the cause stops being true.
 */
export function explain(cause, reason) {
  byId("refusal").textContent = cause;
  refusedFor = reason;
  clearTimeout(passing);
  if (reason && PASSING.includes(reason)) passing = setTimeout(() => explain(""), PASSING_TIME);
  if (reason === "CodeNeeded" || reason === "WrongCode") byId("secret").hidden = false;
}

/** @param {Reason[]} reasons Those that are no longer true. */
function withdraw(...reasons) {
  if (refusedFor && reasons.includes(refusedFor)) explain("");
}

/** @param {(asked: Pick<Ticket, "name" | "code" | "watch">) => void} onEnter */
export function listenAtEntrance(onEnter) {
  byId("to-room").hidden = byId("door-to-room").hidden = !tableKey;
  // Safari does not say which button sent a form before 15.4.
  let choseToWatch = false;
  byId("sit").addEventListener("click", () => (choseToWatch = false));
  byId("watch").addEventListener("click", () => (choseToWatch = true));
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    explain("");
    const watch = choseToWatch || Boolean(byId("sit").hidden);
    onEnter({ name: nameField.value, code: codeField.value || null, watch });
  });
  nameField.addEventListener("input", () => withdraw("BadName"));
  codeField.addEventListener("input", () => withdraw("CodeNeeded", "WrongCode"));
  window.addEventListener("hashchange", () => {
    if (!location.hash) return;
    codeField.value = codeInLink();
    withdraw("CodeNeeded", "WrongCode");
  });
}
