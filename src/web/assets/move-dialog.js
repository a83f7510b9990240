// The dialog that shows a seat's link, as text and as a QR code.

import { openDialog } from "./dialog.js";
import { typed } from "./dom.js";

/** The light border that a scanner needs, in modules. */
const BORDER = 4;

const field = typed("move-link", HTMLInputElement);
const picture = typed("move-qr", HTMLCanvasElement);

/** @param {string[]} rows With # for each dark module. The style sheet enlarges the picture. */
function paint(rows) {
  picture.width = picture.height = rows.length + 2 * BORDER;
  const pen = picture.getContext("2d");
  rows.forEach((row, y) => [...row].forEach((module, x) => module === "#" && pen?.fillRect(x + BORDER, y + BORDER, 1, 1)));
}

/** @param {string} link */
export async function showSeatLink(link) {
  field.value = link;
  paint([]);
  picture.hidden = false;
  openDialog("move");
  const rows = await fetch("qr", { method: "POST", body: link })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  picture.hidden = !rows;
  paint(rows.split("\n"));
}

// Plain http has no clipboard, so the link is selected for the phone's own Copy.
field.addEventListener("click", () => field.setSelectionRange(0, field.value.length));
