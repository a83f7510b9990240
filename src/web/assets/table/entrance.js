// The form that asks for a name, before a guest has a place.

import { profile } from "../kept/profile.js";
import { keepsAnything } from "../kept/storage.js";
import { storedTickets } from "../kept/ticket.js";
import { byId, typed } from "../page/dom.js";
import { limitToAName } from "../page/names.js";
import { codeInLink } from "../page/place.js";
import { text } from "../page/words.js";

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
  byId("about").textContent = about;
  byId("welcome").textContent = `${welcome} ${holdsSeat ? text("seat-kept") : seats}`;
  byId("sit").textContent = text(holdsSeat ? "sit-again" : "sit");
  byId("sit").hidden = !maySit;
  byId("watch").classList.toggle("main", !maySit);
  // The table knows the name in a seat that it is keeping.
  nameField.required = !holdsSeat;
  byId("keeps-nothing").hidden = keepsAnything();
  const isOpening = byId("entry").hidden;
  byId("entry").hidden = false;
  if (isOpening) {
    nameField.value ||= ticket?.name || profile().name || storedTickets()[0]?.name || "";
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
  byId("about").textContent = "";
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
  limitToAName(nameField);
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
