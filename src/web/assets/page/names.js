// Players' names and marks.

import { make } from "./dom.js";

/** Names that begin alike for fewer letters than this differ before they are cut short. */
const LOOKALIKE_START = 5;

/**
 * A player's mark on their ink. A name always stands near it, so it is not read out.
 * @param {SheetPlayer} player
 */
export function chip(player) {
  const made = make("span", `chip ink${player.ink}`, player.mark);
  made.setAttribute("aria-hidden", "true");
  return made;
}

/**
 * How much of a name's start is another's too, back to the start of a word if it can be.
 * @param {string} name
 * @param {string} other
 */
function sharedStart(name, other) {
  let end = 0;
  while (end < name.length && name[end] === other[end]) end++;
  const word = name.lastIndexOf(" ", end - 1) + 1;
  if (word >= LOOKALIKE_START) return word;
  // Not between a letter and its accent, nor between the halves of an emoji.
  while (end > 0 && /^[\p{M}\p{Cs}]/u.test(name.slice(end))) end--;
  return end;
}

/**
 * If it has to be cut short, what it shares with another player's goes first.
 * @param {string} name
 * @param {SheetPlayer[]} players
 */
export function nameAmong(name, players) {
  const others = players.filter((player) => player.name !== name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(name, other.name)));
  if (shared < LOOKALIKE_START || shared === name.length) return make("bdi", "name", make("span", "", name));
  return make("bdi", "name", make("span", "shared", name.slice(0, shared)), make("span", "", name.slice(shared)));
}

/**
 * The limit is in letters as a reader counts them, which `maxlength` does not. In a browser that
 * cannot count them, the host refuses a name that is too long.
 * @param {HTMLInputElement} field
 */
export function limitToAName(field) {
  /* eslint-disable no-restricted-properties -- Used only where it exists. */
  if (!Intl.Segmenter) return;
  const cut = () => {
    const beyond = [...new Intl.Segmenter().segment(field.value)][PAGE_DATA.longestName];
    if (beyond) field.value = field.value.slice(0, beyond.index);
  };
  /* eslint-enable no-restricted-properties */
  field.addEventListener("input", cut);
}
