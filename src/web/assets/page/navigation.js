// What is open, one thing over another. Each has an entry in the tab's history, so Back closes it.

import { addressOf } from "./place.js";

/** @type {Layer[]} The last is on top. */
const layers = [];
/** @type {HTMLElement | null} The screen under all of them. */
let home = null;
/** @type {HTMLElement | null} */
let shown = null;
/** @type {Map<HTMLElement, { scrolled: number, focused: Element | null }>} How each covered screen was left. */
const leftAs = new Map();

/** How many layers the history's current entry stands for. It catches up a moment after they change. */
let depth = 0;
let isGoingBack = false;

export const isOpen = (/** @type {Layer} */ layer) => layers.includes(layer);

/** @param {Layer} layer */
export function open(layer) {
  if (!isOpen(layer)) layers.push(layer);
  else closeAbove(layer);
  changed();
}

/** @param {Layer} layer Closes with all that is over it. */
export function close(layer) {
  if (isOpen(layer)) keepOnly(layers.indexOf(layer));
}

/** @param {Layer | null} layer `null` for the home screen. */
export function closeAbove(layer) {
  keepOnly(layer ? layers.indexOf(layer) + 1 : 0);
}

export function closeTop() {
  keepOnly(Math.max(0, layers.length - 1));
}

/** @param {number} count */
function keepOnly(count) {
  for (const layer of layers.splice(count).reverse()) layer.onClose?.();
  changed();
}

/** To be called when a layer's memo has changed, too. */
export function changed() {
  if (!home) return;
  showScreen([home, ...layers.flatMap(({ screen }) => screen ?? [])].pop() ?? home);
  // One layer often takes the place of another, and can then have its entry.
  queueMicrotask(followInHistory);
}

/**
 * A screen hears "shown" and "covered" events.
 * @param {HTMLElement} screen
 */
function showScreen(screen) {
  if (screen === shown) return;
  const covered = shown;
  if (covered) {
    const isClosed = covered !== home && !layers.some((layer) => layer.screen === covered);
    if (isClosed) leftAs.delete(covered);
    else leftAs.set(covered, { scrolled: scrollY, focused: document.activeElement });
    covered.hidden = true;
  }
  shown = screen;
  screen.hidden = false;
  const { scrolled = 0, focused = null } = leftAs.get(screen) ?? {};
  scrollTo(0, scrolled);
  if (covered) focusOrDefault(focused);
  covered?.dispatchEvent(new Event("covered"));
  screen.dispatchEvent(new Event("shown"));
}

/** @param {Element | null} wanted Passed over if it cannot be seen. */
export function focusOrDefault(wanted) {
  const next = wanted instanceof HTMLElement && wanted.offsetParent ? wanted : shown?.querySelector("[data-default-focus]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {"pushState" | "replaceState"} write
 */
function writeEntry(write) {
  const below = layers.slice(0, depth);
  const address = addressOf(below.flatMap(({ address }) => address ?? []).pop() ?? "");
  const isSamePlace = new URL(address).pathname === location.pathname;
  history[write]({ trail: below.map(({ memo }) => memo ?? null) }, "", isSamePlace ? location.href : address);
}

function followInHistory() {
  if (isGoingBack) return;
  if (depth > layers.length) {
    isGoingBack = true;
    return history.go(layers.length - depth);
  }
  writeEntry("replaceState");
  while (depth < layers.length) {
    depth++;
    writeEntry("pushState");
  }
}

/**
 * @param {HTMLElement} homeScreen
 * @param {Memo[]} inAddress What to open, unless this is a reload and the history says.
 * @param {Record<string, (data: any) => void>} openers One for each kind of memo.
 */
export function startNavigation(homeScreen, inAddress, openers) {
  const reopen = (/** @type {(Memo | null)[]} */ trail) => {
    for (let memo; (memo = trail[layers.length]); ) {
      const before = layers.length;
      openers[memo[0]]?.(memo[1]);
      if (layers.length === before) break;
    }
  };
  window.addEventListener("popstate", ({ state }) => {
    const wasOwn = isGoingBack;
    // A change to the part after # makes an entry with no state.
    const trail = state?.trail ?? layers.map(() => null);
    [depth, isGoingBack] = [trail.length, false];
    if (!wasOwn) reopen(trail);
    keepOnly(wasOwn ? layers.length : depth);
  });
  document.addEventListener("keydown", ({ key, defaultPrevented }) => {
    // Leaving a table takes more than one key.
    if (key === "Escape" && !defaultPrevented && !layers[layers.length - 1]?.address) closeTop();
  });
  for (const button of document.querySelectorAll("[data-closes]")) button.addEventListener("click", closeTop);

  history.scrollRestoration = "manual";
  depth = history.state?.trail?.length ?? 0;
  reopen(history.state?.trail ?? inAddress);
  home = homeScreen;
  changed();
}
