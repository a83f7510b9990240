// The buttons for what the table offers. Each has its own half of the bar, so none ever moves.

import { closeDialog, openDialog } from "./dialog.js";
import { byId, make } from "./dom.js";

/**
 * The first of each list that is offered takes that half of the bar. The rest go in the menu.
 * @type {Record<string, Button[]>}
 */
const HALVES = {
  left: ["claimWin", "declineTakeBack", "rematch", "takeBack", "undo"],
  right: ["acceptTakeBack", "start", "resume", "finish", "resign"],
};
/** A finger that lands this soon after a button appears was meant for something else, in milliseconds. */
const APPEARING_TIME = 600;

/** @type {Map<string, HTMLButtonElement>} */
const shown = new Map();
/** @type {{ offer: Offer, onPress: (offer: Offer) => void } | null} */
let toConfirm = null;

/**
 * @param {Offer} offer
 * @param {(offer: Offer) => void} onPress
 */
function pressed(offer, onPress) {
  closeDialog();
  if (!offer.confirmation) return onPress(offer);
  toConfirm = { offer, onPress };
  byId("confirm-question").textContent = offer.confirmation;
  byId("confirm-yes").textContent = offer.label;
  openDialog("confirm");
}

/**
 * @param {Offer} offer
 * @param {string} half Empty for the menu.
 * @param {(offer: Offer) => void} onPress
 */
function addButton(offer, half, onPress) {
  const made = byId(half ? "offers" : "menu-offers").appendChild(make("button", half, offer.label));
  made.dataset.button = offer.button;
  made.setAttribute("aria-disabled", "true");
  setTimeout(() => made.removeAttribute("aria-disabled"), APPEARING_TIME);
  made.addEventListener("click", () => made.hasAttribute("aria-disabled") || pressed(offer, onPress));
  return made;
}

/**
 * A button that is still offered is kept, so that focus stays on it.
 * @param {Offer[]} offers
 * @param {(offer: Offer) => void} onPress
 */
export function drawOffers(offers, onPress) {
  const isOffered = (/** @type {Button} */ button) => offers.some((offer) => offer.button === button);
  const stale = new Set(shown.keys());
  for (const offer of offers) {
    const half = Object.keys(HALVES).find((half) => HALVES[half]?.find(isOffered) === offer.button) ?? "";
    const key = JSON.stringify([offer, half]);
    if (!stale.delete(key)) shown.set(key, addButton(offer, half, onPress));
  }
  for (const key of stale) {
    shown.get(key)?.remove();
    shown.delete(key);
  }
  if (toConfirm && !isOffered(toConfirm.offer.button)) closeDialog("confirm");
}

byId("confirm-yes").addEventListener("click", () => {
  closeDialog();
  toConfirm?.onPress(toConfirm.offer);
});
