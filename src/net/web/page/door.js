// The form that asks for a name, before a guest has a place.

import { byId, counted, typed } from "./dom.js";
import { codeInLink } from "./ticket.js";

const nameField = typed("name", HTMLInputElement);
const codeField = typed("code", HTMLInputElement);

/**
 * It is shown again with each greeting, so it leaves alone whatever is being typed.
 * @param {Greeting} table
 * @param {Ticket | null} ticket
 */
export function drawDoor({ table, host, openSeats, size, isPrivate }, ticket) {
  const own = ticket?.table === table ? ticket : null;
  const maySit = own?.holdsSeat || openSeats > 0;
  const room = openSeats > 0 ? `${counted(openSeats, "seat is", "seats are")} open.` : "Every seat is taken.";
  byId("about").textContent = size.join("×");
  byId("welcome").textContent = `This is ${host}'s table. ${own?.holdsSeat ? "Your seat is kept for you." : room}`;
  byId("sit").textContent = own?.holdsSeat ? "Back to my seat" : "Take a seat";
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

/** @param {string} text Why the guest is at the door, or nothing. */
export function explain(text) {
  byId("refusal").textContent = text;
}

/** @param {(asked: { name: string, code: string | null, watch: boolean }) => void} onEnter */
export function listenAtDoor(onEnter) {
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    explain("");
    const watch = event.submitter?.id === "watch" || Boolean(byId("sit").hidden);
    onEnter({ name: nameField.value, code: codeField.value || null, watch });
  });
  window.addEventListener("hashchange", () => (codeField.value = codeInLink()));
}
