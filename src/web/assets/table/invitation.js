// The link to a table in a room, for those who are waiting there to send to their friends.

/* eslint-disable no-restricted-properties -- Sharing is offered only where it exists. */

import { byId, selectAll, typed } from "../page/dom.js";
import { drawQrCode } from "./qr-code.js";
import { text } from "../page/words.js";

const field = typed("invite-link", HTMLInputElement);
const picture = typed("invite-qr", HTMLCanvasElement);

/**
 * @param {Scene} scene
 * @param {string} link
 */
export function drawInvitation({ awaitsFriends }, link) {
  byId("invite").hidden = !awaitsFriends;
  if (!awaitsFriends || (field.value === link && !picture.hidden)) return;
  field.value = link;
  byId("invite-copy").textContent = text("copy");
  drawQrCode(picture, link);
}

field.addEventListener("click", () => selectAll(field));
byId("invite-copy").addEventListener("click", () => {
  selectAll(field);
  // Unlike the newer clipboard, this works over plain http.
  if (document.execCommand("copy")) byId("invite-copy").textContent = text("copied");
});
byId("invite-share").hidden = !("share" in navigator);
byId("invite-share").addEventListener("click", () => navigator.share({ url: field.value }).catch(() => {}));
