// Saving a record. That of the last finished game stays in the menu, through a rematch or a reload.

import { typed } from "./dom.js";
import { load, save } from "./storage.js";

const KEY = "dots-last-record";

/**
 * @param {string} id
 * @param {SceneFile | null} record
 */
function link(id, record) {
  const anchor = typed(id, HTMLAnchorElement);
  URL.revokeObjectURL(anchor.href);
  anchor.hidden = !record;
  if (!record) return;
  anchor.href = URL.createObjectURL(new Blob([record.text], { type: "application/octet-stream" }));
  anchor.download = record.name;
}

/** @param {SceneFile} record */
export function keepRecord(record) {
  save("sessionStorage", KEY, record);
  link("save-last", record);
}

/** @param {SceneFile | null} record That of the game on screen, once it is over. */
export function offerRecord(record) {
  link("save", record);
  if (record) keepRecord(record);
}

link("save-last", load("sessionStorage", KEY));
