// The menu, a seat's link, and the question before a game is ended. Safari has no <dialog> before 15.4.

import { byId } from "./dom.js";
import { focusStatus } from "./status.js";

const backdrop = byId("backdrop");

/** @type {HTMLElement | null} */
let shown = null;
/** @type {Element | null} */
let opener = null;

/** @param {"menu" | "confirm" | "move"} id */
export function openDialog(id) {
  closeDialog();
  [shown, opener] = [byId(id), document.activeElement];
  shown.hidden = backdrop.hidden = false;
  shown.focus();
}

/** @param {"menu" | "confirm" | "move"} [id] Closes only that one, if given. */
export function closeDialog(id) {
  if (!shown || (id && shown.id !== id)) return;
  shown.hidden = backdrop.hidden = true;
  shown = null;
  if (opener instanceof HTMLElement && opener.offsetParent) opener.focus();
  else focusStatus();
}

byId("more").addEventListener("click", () => openDialog("menu"));
for (const id of ["backdrop", "menu-close", "move-close", "confirm-no"]) byId(id).addEventListener("click", () => closeDialog());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeDialog());
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Node && !shown?.contains(target)) shown?.focus();
});
