// A chime and a buzz when your turn begins, as far as the browser can make them.

import { typed } from "../page/dom.js";
import { load, save } from "../kept/storage.js";

const SWITCH_KEY = "dots-turn-alert";
const LAST_TURN_KEY = "dots-last-turn";
const NOTES_HERTZ = [660, 880];
const NOTE_SECONDS = 0.14;
const VOLUME = 0.25;
const BUZZ_MILLISECONDS = 150;

const isOn = typed("turn-alert", HTMLInputElement);
/** @type {AudioContext | null} */
let audio = null;

/** Browsers let sound start only during a press, and iOS stops it again whenever the page is hidden. */
function allowSound() {
  if (!isOn.checked || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function chime() {
  // A note given to stopped audio would sound at the next press, long after it meant anything.
  if (audio?.state !== "running") return;
  for (const [index, hertz] of NOTES_HERTZ.entries()) {
    const [note, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + index * NOTE_SECONDS];
    note.frequency.value = hertz;
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.linearRampToValueAtTime(0, start + NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}

/**
 * A turn is named by the last line of someone else's, so an extra line after a box is the same turn.
 * The name is stored, so that neither a lost link nor a reload announces a turn twice.
 * @param {Scene} scene
 */
export function alertIfNewTurn({ game, seats, sheet: { moves }, mayDraw }) {
  // After a take-back, a new turn can have the name of the last one.
  if (seats.some(({ isToDraw, isYou }) => isToDraw && !isYou)) save("sessionStorage", LAST_TURN_KEY, null);
  const turn = `${game} ${moves.map(({ seat }) => seats[seat]?.isYou).lastIndexOf(false)}`;
  if (!mayDraw || turn === load("sessionStorage", LAST_TURN_KEY)) return;
  save("sessionStorage", LAST_TURN_KEY, turn);
  if (!isOn.checked) return;
  chime();
  // eslint-disable-next-line no-restricted-properties -- Used only where it exists.
  navigator.vibrate?.(BUZZ_MILLISECONDS);
}

isOn.checked = load("localStorage", SWITCH_KEY) !== false;
isOn.addEventListener("change", () => {
  save("localStorage", SWITCH_KEY, isOn.checked);
  allowSound();
});
for (const press of ["click", "touchend", "keydown"]) window.addEventListener(press, allowSound, true);
