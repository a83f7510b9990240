// The buttons for what the table offers.

import { closeDialog, confirmFirst } from "../page/dialog.js";
import { byId, make } from "../page/dom.js";
import { text } from "../page/words.js";

/** @type {Record<Slot, string>} */
const HOLDERS = { left: "offers", right: "offers", next: "next-offers", menu: "menu-offers" };
/** A finger that lands this soon after a button appears was meant for something else, in milliseconds. */
const APPEARING_TIME = 600;

export class Offers {
  /**
   * @param {(offer: Offer) => void} onPress
   * @param {() => void} onChange Called when `toConfirm` has.
   */
  constructor(onPress, onChange) {
    this.onPress = onPress;
    this.onChange = onChange;
    /** @type {Map<string, { offer: Offer, element: HTMLButtonElement }>} */
    this.shown = new Map();
    /** @type {Offer | null} The one whose question is open. */
    this.toConfirm = null;
  }

  /**
   * A button that is still offered is kept, so that focus stays on it.
   * @param {Offer[]} offers
   */
  draw(offers) {
    const stale = new Map(this.shown);
    for (const offer of offers) {
      const key = JSON.stringify([offer.button, offer.value, offer.slot, offer.label]);
      this.shown.set(key, { offer, element: stale.get(key)?.element ?? this.addButton(key, offer) });
      stale.delete(key);
    }
    for (const [key, { element }] of stale) {
      element.remove();
      this.shown.delete(key);
    }
    // What was asked must still be so: a line drawn meanwhile would be taken back too.
    const asked = this.toConfirm;
    const isAsAsked = (/** @type {Offer} */ { button, value, erases }) => button === asked?.button && value === asked.value && erases === asked.erases;
    if (asked && !offers.some(isAsAsked)) closeDialog("confirm");
  }

  /**
   * @param {string} key
   * @param {Offer} offer
   */
  addButton(key, { slot, label, button }) {
    const made = byId(HOLDERS[slot]).appendChild(make("button", slot, label));
    made.dataset.button = button;
    made.setAttribute("aria-disabled", "true");
    setTimeout(() => made.removeAttribute("aria-disabled"), APPEARING_TIME);
    made.addEventListener("click", () => {
      const offer = this.shown.get(key)?.offer;
      if (offer && !made.hasAttribute("aria-disabled")) this.pressed(offer);
    });
    return made;
  }

  /** @param {Offer} offer */
  pressed(offer) {
    closeDialog();
    if (!offer.confirmation) return this.onPress(offer);
    const question = { question: offer.confirmation, yes: offer.label, no: text("cancel"), isAboutTheBoard: offer.erases > 0 };
    confirmFirst({ ...question, onClose: () => this.setToConfirm(null) }, () => this.onPress(offer));
    this.setToConfirm(offer);
  }

  /** @param {Offer | null} offer */
  setToConfirm(offer) {
    this.toConfirm = offer;
    this.onChange();
  }
}
