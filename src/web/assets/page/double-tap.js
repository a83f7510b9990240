// The second half of a double tap does nothing, whatever the first half has put under the finger.

const DOUBLE_TAP_MILLISECONDS = 450;
const DOUBLE_TAP_PIXELS = 20;

/** @type {MouseEvent | null} */
let lastActingTap = null;
let isRepeat = false;

/** @param {MouseEvent} event A lift or a click that has done something. */
export function ignoreRepeatOf(event) {
  lastActingTap = event;
}

/** @param {PointerEvent} event */
function notePress(event) {
  const first = lastActingTap;
  isRepeat =
    first !== null &&
    Math.abs(event.timeStamp - first.timeStamp) < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PIXELS;
}

/** Whether the press that is down, or has just lifted, is such a second half. */
export const isRepeatedTap = () => isRepeat;

/** @param {MouseEvent} event */
function filterClick(event) {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard || !(event.target instanceof Element) || event.target.closest(".sheet, [data-repeats]")) return;
  if (isRepeat) {
    event.preventDefault();
    event.stopPropagation();
    isRepeat = false;
  } else if (event.target.closest("button, a, #backdrop")) {
    ignoreRepeatOf(event);
  }
}

export function guardAgainstDoubleTaps() {
  window.addEventListener("pointerdown", notePress, true);
  window.addEventListener("click", filterClick, true);
}
