// The row that says how the table stands, with its countdown.

import { byId, make } from "../page/dom.js";
import { chip, nameAmong } from "../page/names.js";
import { text } from "../page/words.js";

const URGENT_SECONDS = 5;
/** A name of more letters than this may be cut short. */
const SHORT_NAME = 6;
/** A browser would break a row at its hyphen. */
const LINE_NAME = /([a-h]\d-[a-h]\d)/;
/** Ever smaller ways of setting the words, in the style sheet. */
const FITS = ["", "tight", "tighter", "tightest"];

const words = byId("status-words");
let ticking = 0;
let fitting = 0;

/**
 * A sentence with each long name in an element of its own, which the style sheet cuts short.
 * @param {string} sentence
 * @param {string[]} names Longest first.
 * @param {SheetPlayer[]} players
 * @returns {(Node | string)[]}
 */
function withNames(sentence, [name, ...others], players) {
  if (!name) return sentence.split(LINE_NAME).map((part, index) => (index % 2 ? make("span", "unbroken", part) : part));
  return sentence.split(name).flatMap((part, index) => {
    return [...(index > 0 ? [nameAmong(name, players)] : []), ...withNames(part, others, players)];
  });
}

/** The row's height is fixed, so that the board never moves under a finger. */
function fitWords() {
  for (const fit of FITS) {
    words.className = fit;
    if (words.offsetHeight <= byId("status").clientHeight) return;
  }
}
new ResizeObserver(fitWords).observe(byId("status"));

/**
 * @param {Scene} scene
 * @param {{ headline: string, detail: string, isAlert: boolean }} status
 */
export function drawStatus(scene, { headline, detail, isAlert }) {
  const { players } = scene.sheet;
  const names = players.map(({ name }) => name).filter((name) => name.length > SHORT_NAME);
  names.sort((a, b) => b.length - a.length);
  const subject = players[scene.subject ?? -1];
  byId("subject").replaceChildren(...(subject ? [chip(subject)] : []));
  byId("headline").replaceChildren(...withNames(headline, names, players));
  byId("detail").replaceChildren(...withNames(detail, names, players));
  byId("detail").className = isAlert ? "alert" : "quiet";
  // Measuring lays the page out, which would hold up a line that is about to be sent or shown.
  cancelAnimationFrame(fitting);
  fitting = requestAnimationFrame(fitWords);
}

/** @param {number | null} milliseconds */
export function countDown(milliseconds) {
  const countdown = byId("countdown");
  clearTimeout(ticking);
  countdown.hidden = milliseconds === null;
  if (milliseconds === null) return;
  const end = performance.now() + milliseconds;
  const tick = () => {
    const left = Math.max(0, end - performance.now());
    const seconds = Math.ceil(left / 1000);
    countdown.textContent = text("seconds", { seconds });
    countdown.className = seconds <= URGENT_SECONDS ? "alert" : "";
    if (left > 0) ticking = setTimeout(tick, left % 1000 || 1000);
  };
  tick();
}
