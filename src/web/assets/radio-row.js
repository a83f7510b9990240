// A choice among a few numbers, as a row of buttons.

import { byId, make } from "./dom.js";

export class RadioRow {
  /**
   * @param {string} id
   * @param {number[]} values
   * @param {number | undefined} chosen The first value stands in for one that is not offered.
   * @param {(value: number) => string} label
   */
  constructor(id, values, chosen, label = String) {
    this.row = byId(id);
    const checked = chosen !== undefined && values.includes(chosen) ? chosen : values[0];
    for (const value of values) {
      const radio = Object.assign(make("input", "unseen"), { type: "radio", name: id, value, checked: value === checked });
      this.row.append(make("label", "", radio, make("span", "button", label(value))));
    }
  }

  value() {
    return Number([...this.row.querySelectorAll("input")].find(({ checked }) => checked)?.value);
  }
}
