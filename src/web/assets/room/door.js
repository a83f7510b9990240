// Who someone is in a room: their name, and the room's code if it has one.

import { profile, updateProfile } from "../kept/profile.js";
import { storedTickets } from "../kept/ticket.js";
import { byId, setText, typed } from "../page/dom.js";
import { limitToAName } from "../page/names.js";
import { codeInLink, keyInAddress } from "../page/place.js";
import { text } from "../page/words.js";

const nameField = typed("room-name", HTMLInputElement);
const codeField = typed("room-code", HTMLInputElement);

/** Whether the refusal on show is of something that was done here, and so stays until the next thing is. */
let isAboutAnAction = false;
/** @type {string | null} The name that the field was last given, as against one that is being typed. */
let shownName = null;

/**
 * @param {string} cause
 * @param {boolean} [aboutAnAction]
 */
export function explain(cause, aboutAnAction = false) {
  setText("room-refusal", cause);
  isAboutAnAction = aboutAnAction && cause !== "";
  if (isAboutAnAction) byId("room-refusal").scrollIntoView({ block: "nearest" });
}

export function takeTypedName() {
  const name = nameField.value.trim() || null;
  updateProfile({ name });
  return name;
}

/** Takes the name that has been typed, or else asks for one. */
export function confirmName() {
  const name = takeTypedName();
  byId("name-first").hidden = name !== null;
  if (!name) nameField.focus();
  return name !== null;
}

export function drawSilence() {
  explain(text("room-not-answering"));
}

/** @param {RoomReply} reply */
export function drawDoor({ news, refused, othersPresent }) {
  const reason = refused?.reason;
  const needsCode = reason === "CodeNeeded" || reason === "WrongCode";
  if (needsCode || news) byId("room-secret").hidden = !needsCode;
  if (needsCode || news || reason === "BadName" || reason === "Removed") byId("inside").hidden = needsCode || reason === "Removed";
  if (reason === "BadName") updateProfile({ name: null });
  if (refused && (reason === "WrongCode" || reason === "BadName")) explain(refused.text, true);
  else if (!isAboutAnAction) explain(refused?.text ?? news?.alert ?? "");

  if (news) nameField.readOnly = news.isNamedByKeeper;
  // The name may have come from the keeper, from a friend's table or from the host's cookie.
  const name = news?.isNamedByKeeper ? news.name : profile().name;
  if (name && name !== shownName) nameField.value = shownName = name;
  setText("presence", news?.part ?? text("give-name"));
  setText("others", othersPresent ? text("others-present", { number: othersPresent }) : "");
}

/** @param {() => void} onChange */
export function listenAtDoor(onChange) {
  const useCode = (/** @type {string} */ code) => {
    if (code) updateProfile({ code });
    explain("");
  };
  byId("room-entry").addEventListener("submit", (event) => {
    event.preventDefault();
    if (confirmName()) nameField.blur();
    onChange();
  });
  byId("room-secret").addEventListener("submit", (event) => {
    event.preventDefault();
    useCode(codeField.value);
    onChange();
  });
  window.addEventListener("hashchange", () => {
    useCode(codeInLink());
    onChange();
  });
  nameField.addEventListener("input", () => {
    byId("name-first").hidden = true;
    explain("");
  });
  limitToAName(nameField);
  shownName = profile().name;
  nameField.value ||= shownName ?? storedTickets()[0]?.name ?? "";
  if (!keyInAddress()) useCode(codeInLink());
}
