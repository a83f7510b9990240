// A choice among a few numbers, as a row of buttons.

import { byId, make } from "../page/dom.js";

export class RadioRow {
  /**
   * @param {string} id
   * @param {number[]} values
   * @param {(value: number) => string} label
   */
  constructor(id, values, label = String) {
    this.row = byId(id);
    for (const value of values) {
      const radio = Object.assign(make("input", "unseen"), { type: "radio", name: id, value, checked: value === values[0] });
      this.row.append(make("label", "", radio, make("span", "button", label(value))));
    }
  }

  /** @param {number} value Passed over if it is not offered. */
  choose(value) {
    for (const radio of this.row.querySelectorAll("input")) if (Number(radio.value) === value) radio.checked = true;
  }

  value() {
    return Number([...this.row.querySelectorAll("input")].find(({ checked }) => checked)?.value);
  }
}
