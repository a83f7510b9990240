// A link as a QR code, which the host works out.

import { post } from "../page/post.js";

/** The light border that a scanner needs, in modules. */
const BORDER = 4;

/**
 * @param {HTMLCanvasElement} picture The style sheet enlarges it.
 * @param {string[]} rows With # for each dark module.
 */
function paint(picture, rows) {
  picture.width = picture.height = rows.length + 2 * BORDER;
  const pen = picture.getContext("2d");
  rows.forEach((row, y) => [...row].forEach((module, x) => module === "#" && pen?.fillRect(x + BORDER, y + BORDER, 1, 1)));
}

/**
 * The picture is hidden if the host gives no code.
 * @param {HTMLCanvasElement} picture
 * @param {string} link
 */
export async function drawQrCode(picture, link) {
  paint(picture, []);
  picture.hidden = false;
  const response = await post("qr", link);
  const rows = response?.isOk ? response.text : "";
  picture.hidden = !rows;
  paint(picture, rows.split("\n"));
}
