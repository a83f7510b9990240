// Starts the game, or says why it cannot be. It is written in ES5, so that any browser can read it.

(function () {
  var RETRY_PAUSE = 1000;
  var MOST_RELOADS = 5;
  var NEEDED = ["AbortController", "BigInt", "CSS", "PointerEvent", "ResizeObserver", "fetch"];

  var isFit =
    NEEDED.every(function (name) {
      return name in window;
    }) &&
    "replaceChildren" in document.body &&
    CSS.supports("inset", "0");

  /** @param {string} id */
  function say(id) {
    var sentence = document.getElementById(id);
    if (sentence) sentence.removeAttribute("hidden");
  }

  /**
   * The count is kept in the tab's history, which outlives a reload even with storage off.
   * @param {number} reloads
   */
  function setReloads(reloads) {
    var state = history.state || {};
    history.replaceState({ trail: state.trail, reloads: reloads }, "");
  }

  /** A change of network cuts short any file that is on its way, and a browser never asks again. */
  function reload() {
    var reloads = (history.state && history.state.reloads) || 0;
    setReloads(reloads < MOST_RELOADS ? reloads + 1 : 0);
    if (reloads >= MOST_RELOADS) return say("not-loaded");
    setTimeout(function () {
      location.reload();
    }, RETRY_PAUSE);
  }

  function start() {
    if (!isFit) return say("too-old");
    if (!getComputedStyle(document.body).getPropertyValue("--paper")) return reload();
    try {
      startDots();
    } catch (error) {
      console.error(error);
      reload();
    }
  }

  window.isStartLoaded = true;
  window.addEventListener("error", function (event) {
    if (!(event.error instanceof SyntaxError)) return;
    isFit = false;
    event.preventDefault();
  });
  document.addEventListener("DOMContentLoaded", start);
})();
