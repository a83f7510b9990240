// The dialog that shows a seat's link, as text and as a QR code.

import { openDialog } from "../page/dialog.js";
import { selectAll, typed } from "../page/dom.js";
import { drawQrCode } from "./qr-code.js";

const field = typed("move-link", HTMLInputElement);

/** @param {string} link */
export function showSeatLink(link) {
  field.value = link;
  drawQrCode(typed("move-qr", HTMLCanvasElement), link);
  openDialog("move");
}

// Plain http has no clipboard, so the link is selected for the phone's own Copy.
field.addEventListener("click", () => selectAll(field));
