// How to play: the rules, drawing a line, the tips and the glossary.

import { byId, fill, make } from "./dom.js";
import { closeDialog } from "./dialog.js";
import { open } from "./navigation.js";

/** @type {Layer} */
const layer = { screen: byId("help"), memo: ["help"] };

export function openHelp() {
  for (const list of /** @type {const} */ (["rules", "tips", "terms"])) {
    fill(byId(`help-${list}`), list, () => PAGE_DATA[list].flatMap(({ name, text }) => [make("dt", "", name), make("dd", "", text)]));
  }
  closeDialog();
  open(layer);
}
