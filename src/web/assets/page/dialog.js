// The dialogs, of which one at most is open. Safari has no <dialog> before 15.4.

import { byId, onPress } from "./dom.js";
import { close, focusOrDefault, open } from "./navigation.js";

/** @typedef {"menu" | "confirm" | "move" | "new-game" | "waiting" | "term"} DialogId */

const backdrop = byId("backdrop");

/** @type {{ dialog: HTMLElement, layer: Layer } | null} */
let shown = null;
/** @type {(() => void) | null} */
let onYes = null;

/**
 * @param {DialogId} id
 * @param {Pick<Layer, "memo" | "onClose">} [options]
 */
export function openDialog(id, { memo, onClose } = {}) {
  closeDialog();
  const [dialog, opener] = [byId(id), document.activeElement];
  const hide = () => {
    dialog.hidden = backdrop.hidden = true;
    shown = null;
    focusOrDefault(opener);
    onClose?.();
  };
  shown = { dialog, layer: { memo, onClose: hide } };
  dialog.hidden = backdrop.hidden = false;
  document.body.classList.remove("board-in-view");
  dialog.focus();
  open(shown.layer);
}

/** @param {DialogId} [id] Closes only that one, if given. */
export function closeDialog(id) {
  if (shown && (!id || shown.dialog.id === id)) close(shown.layer);
}

/**
 * @param {{ question: string, yes: string, no: string, isAboutTheBoard?: boolean, onClose?: () => void }} asked
 * @param {() => void} act
 */
export function confirmFirst({ question, yes, no, isAboutTheBoard, onClose }, act) {
  byId("confirm-question").textContent = question;
  byId("confirm-yes").textContent = yes;
  byId("confirm-no").textContent = no;
  openDialog("confirm", { onClose });
  document.body.classList.toggle("board-in-view", Boolean(isAboutTheBoard));
  onYes = act;
}

/** @param {KeyboardEvent} event Tab goes round within a dialog, either way. */
function keepFocusInside(event) {
  if (!shown || event.key !== "Tab") return;
  const all = [...shown.dialog.querySelectorAll("button, a[href], input, select")];
  const controls = all.flatMap((control) => (control instanceof HTMLElement && control.offsetParent ? control : []));
  if (event.shiftKey) controls.reverse();
  const isAtTheEnd = document.activeElement === controls[controls.length - 1];
  if (!isAtTheEnd && controls.some((control) => control === document.activeElement)) return;
  event.preventDefault();
  controls[0]?.focus();
}

onPress("confirm-yes", () => {
  closeDialog();
  onYes?.();
});
document.addEventListener("keydown", keepFocusInside);
