// Keeps the screen on during a game. Browsers allow that only over HTTPS or on localhost.

/* eslint-disable no-restricted-properties -- The lock is used only where it exists. */

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
/** Changes go one at a time, so that a game that ends during a request still lets go. */
let changing = Promise.resolve();

async function change() {
  const isHeld = lock?.released === false;
  if (isWanted && !isHeld && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  else if (!isWanted && isHeld) await lock?.release();
}

function update() {
  // A phone that is saving its battery may refuse.
  changing = changing.then(change).catch(() => {});
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  update();
}

// The browser lets go of the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", update);
