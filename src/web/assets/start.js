// Loads the game, unless the browser is too old. A change of network cuts short any file that is on
// its way, and a browser never asks again, so the page is then reloaded.

const RETRY_PAUSE = 1000;
const MOST_RELOADS = 5;

/** The count is kept in the tab's history, which outlives a reload even with storage off. */
const setReloads = (/** @type {number} */ reloads) => history.replaceState(reloads, "");

/** Each style sheet sets one of these. */
const hasStyles = () => ["--paper", "--has-own-styles"].every((name) => getComputedStyle(document.body).getPropertyValue(name));

/** @param {"too-old" | "not-loaded"} id */
function showOnly(id) {
  for (const sentence of document.querySelectorAll("#door > p[id]")) sentence.toggleAttribute("hidden", sentence.id !== id);
}

/** @param {unknown} [error] */
function failed(error) {
  const reloads = Number(history.state);
  if (error instanceof SyntaxError) {
    showOnly("too-old");
  } else if (reloads < MOST_RELOADS) {
    setReloads(reloads + 1);
    setTimeout(() => location.reload(), RETRY_PAUSE);
  } else {
    setReloads(0);
    showOnly("not-loaded");
  }
}

const isShown = (/** @type {string} */ id) => document.querySelector(`#${id}:not([hidden])`) !== null;

const load = () => (document.body.classList.contains("room") ? import("./room.js") : import("./main.js"));

// The browser's check has shown one sentence or the other, unless it was itself cut short.
if (isShown("welcome")) load().then(() => (hasStyles() ? setReloads(0) : failed()), failed);
else if (!isShown("too-old")) failed();
