// The coach's words, in which a term can be tapped for its meaning.

import { openDialog } from "../page/dialog.js";
import { byId, make, makeButton } from "../page/dom.js";

/** @param {number} term Its place in the glossary. */
function explain(term) {
  byId("term-name").textContent = PAGE_DATA.terms[term]?.name ?? "";
  byId("term-meaning").textContent = PAGE_DATA.terms[term]?.text ?? "";
  openDialog("term");
}

/** @param {Remark["phrases"][number]} phrase */
function phraseOf([words, tint, term]) {
  const content = term === null ? words : makeButton("term", () => explain(term), words);
  return tint ? make("span", tint, content) : content;
}

/** @param {Remark[]} remarks */
export const paragraphsOf = (remarks) => remarks.map(({ kind, phrases }) => make("p", kind, ...phrases.map(phraseOf)));

/** @param {Remark[]} remarks */
export const plainTextOf = (remarks) => remarks.map(({ phrases }) => phrases.map(([words]) => words).join("")).join(" ");

/** @param {Chains | null} chains */
export function legendOf(chains) {
  if (!chains) return [];
  const entries = chains.legend.map(([kind, count]) => make("span", `key ${kind ?? "safe"}`, count));
  return [make("p", "legend", ...entries, make("b", "", chains.wanted ?? ""))];
}

/** A button that turns the chains on and off. */
export class ChainsSwitch {
  /**
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(id, onChange) {
    this.button = byId(id);
    this.isOn = false;
    this.button.addEventListener("click", () => {
      this.set(!this.isOn);
      onChange();
    });
  }

  /** @param {boolean} isOn */
  set(isOn) {
    this.isOn = isOn;
    this.button.setAttribute("aria-pressed", String(isOn));
  }
}
