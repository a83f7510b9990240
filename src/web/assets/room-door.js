// Who someone is in a room: their name, and the room's code if it has one.

import { byId, typed } from "./dom.js";
import { codeInLink } from "./place.js";
import { profile, updateProfile } from "./profile.js";
import { storedTickets } from "./ticket.js";
import { text } from "./words.js";

const nameField = typed("name", HTMLInputElement);
const codeField = typed("code", HTMLInputElement);

/** Whether the refusal on show is of something typed, and so stays until that is typed again. */
let isAboutTyping = false;

/**
 * @param {string} cause
 * @param {boolean} [aboutTyping]
 */
function explain(cause, aboutTyping = false) {
  // A screen reader would say it again.
  if (byId("refusal").textContent !== cause) byId("refusal").textContent = cause;
  isAboutTyping = aboutTyping;
}

export function takeTypedName() {
  const name = nameField.value.trim() || null;
  updateProfile({ name });
  return name;
}

/** Takes the name that has been typed, or else asks for one. */
export function confirmName() {
  const name = takeTypedName();
  explain(name ? "" : text("name-first"), !name);
  if (!name) nameField.focus();
  return name !== null;
}

/**
 * @param {Reply<VisitNews, VisitRefused>} reply
 */
export function drawDoor({ answer, refused }) {
  const needsCode = refused?.reason === "CodeNeeded" || refused?.reason === "WrongCode";
  byId("welcome").hidden = Boolean(answer || refused);
  byId("welcome").textContent = text("room-not-answering");
  if (needsCode || answer) byId("secret").hidden = !needsCode;
  if (needsCode || answer || refused?.reason === "BadName") byId("inside").hidden = byId("entry").hidden = needsCode;
  if (refused?.reason === "Removed") byId("inside").hidden = byId("entry").hidden = true;
  if (refused?.reason === "WrongCode" || refused?.reason === "BadName") {
    if (!needsCode) updateProfile({ name: null });
    explain(refused.text, true);
  } else if (!isAboutTyping) {
    explain(refused?.text ?? answer?.alert ?? "");
  }
  if (answer) nameField.readOnly = answer.givenName !== null;
  if (answer?.givenName) nameField.value = answer.givenName;
  const presence = answer?.part ?? text("give-name");
  if (byId("presence").textContent !== presence) byId("presence").textContent = presence;
  byId("others").textContent = answer?.othersPresent ? text("others-present", { number: answer.othersPresent }) : "";
}

/** @param {() => void} onChange */
export function listenAtDoor(onChange) {
  const useCode = (/** @type {string} */ code) => {
    if (code) updateProfile({ code });
    explain("");
    onChange();
  };
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    if (confirmName()) nameField.blur();
    onChange();
  });
  byId("secret").addEventListener("submit", (event) => {
    event.preventDefault();
    useCode(codeField.value);
  });
  nameField.addEventListener("input", () => explain(""));
  window.addEventListener("hashchange", () => useCode(codeInLink()));
  nameField.value = profile().name ?? storedTickets()[0]?.name ?? "";
  useCode(codeInLink());
}
