// The form that asks for a name, before a guest has a place.

import { byId, typed } from "./dom.js";
import { codeInLink } from "./ticket.js";
import { text } from "./words.js";

const nameField = typed("name", HTMLInputElement);
const codeField = typed("code", HTMLInputElement);

/**
 * It is shown again with each greeting, so it leaves alone whatever is being typed.
 * @param {Greeting} table
 * @param {Ticket | null} ticket
 */
export function drawEntrance({ table, about, welcome, seats, hasOpenSeat, isPrivate }, ticket) {
  const own = ticket?.table === table ? ticket : null;
  const maySit = own?.holdsSeat || hasOpenSeat;
  byId("about").textContent = about;
  byId("welcome").textContent = `${welcome} ${own?.holdsSeat ? text("seat-kept") : seats}`;
  byId("sit").textContent = text(own?.holdsSeat ? "sit-again" : "sit");
  byId("sit").hidden = !maySit;
  byId("watch").classList.toggle("main", !maySit);
  const isOpening = byId("entry").hidden;
  byId("entry").hidden = false;
  if (isOpening) {
    nameField.value ||= ticket?.name ?? "";
    codeField.value ||= codeInLink() || own?.code || "";
    nameField.focus();
  }
  if (!isPrivate) byId("secret").hidden = true;
  else if (!codeField.value) askForCode();
}

export function askForCode() {
  byId("secret").hidden = false;
}

/** @param {string} cause Why the guest has no place, or nothing. */
export function explain(cause) {
  byId("refusal").textContent = cause;
}

/** @param {(asked: { name: string, code: string | null, watch: boolean }) => void} onEnter */
export function listenAtEntrance(onEnter) {
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    explain("");
    const watch = event.submitter?.id === "watch" || Boolean(byId("sit").hidden);
    onEnter({ name: nameField.value, code: codeField.value || null, watch });
  });
  window.addEventListener("hashchange", () => (codeField.value = codeInLink()));
}
