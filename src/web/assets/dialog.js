// The dialogs, of which one at most is open. Safari has no <dialog> before 15.4.

import { byId } from "./dom.js";

/** @typedef {"menu" | "confirm" | "move" | "new-game" | "waiting"} DialogId */

const backdrop = byId("backdrop");

/** @type {HTMLElement | null} */
let shown = null;
/** @type {Element | null} */
let opener = null;

/** @param {DialogId} id */
export function openDialog(id) {
  closeDialog();
  [shown, opener] = [byId(id), document.activeElement];
  shown.hidden = backdrop.hidden = false;
  shown.focus();
}

/** @param {DialogId} [id] Closes only that one, if given. */
export function closeDialog(id) {
  if (!shown || (id && shown.id !== id)) return;
  shown.hidden = backdrop.hidden = true;
  shown = null;
  const next = opener instanceof HTMLElement && opener.offsetParent ? opener : document.querySelector("[data-default-focus]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** A dialog hears a "cancel" event when a person has closed it. */
export function cancelDialog() {
  const cancelled = shown;
  closeDialog();
  cancelled?.dispatchEvent(new Event("cancel"));
}

for (const button of document.querySelectorAll("[data-cancels]")) button.addEventListener("click", cancelDialog);
document.addEventListener("keydown", ({ key }) => key === "Escape" && cancelDialog());
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Node && !shown?.contains(target)) shown?.focus();
});
