// A row in a list of games.

import { confirmFirst } from "./dialog.js";
import { make, makeButton } from "./dom.js";
import { text } from "./words.js";

/**
 * In figures alone, since many browsers have no names for the months in Nepali.
 * @param {number} milliseconds Since 1970.
 */
function dateAndTime(milliseconds) {
  const local = new Date(milliseconds - new Date(milliseconds).getTimezoneOffset() * 60000);
  return local.toJSON()?.slice(0, 16).replace("T", " ") ?? "";
}

/**
 * @param {{ title: string, detail?: string, started: number, badge: string, isUrgent?: boolean }} about
 * @param {() => void} onOpen
 * @param {string} question Asked before it is removed.
 * @param {() => void} onRemove
 */
export function gameRow({ title, detail, started, badge, isUrgent }, onOpen, question, onRemove) {
  const notes = [detail, dateAndTime(started)].flatMap((note) => (note ? make("small", "quiet", note) : []));
  const opener = makeButton("row", onOpen, make("span", "", make("span", "title", title), ...notes), make("small", isUrgent ? "alert" : "badge", badge));
  const remover = makeButton("slight remove", () => confirmFirst({ question, yes: text("remove"), no: text("cancel") }, onRemove), "✕");
  remover.setAttribute("aria-label", text("remove"));
  return make("li", "game", opener, remover);
}
