// What can be seen.

/**
 * Those of the visible elements that are off the screen, covered, or wider than their room.
 * @param {import("./phone.js").Phone} phone
 * @param {string} selector
 */
export function outOfSight({ page }, selector) {
  return page.locator(selector).locator("visible=true").evaluateAll(async (elements) => {
    // The board is fitted to its room in the frame after a resize.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const isInSight = (/** @type {Element} */ element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isOnTop = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      const isOnScreen = left >= 0 && top >= -2 && right <= innerWidth && bottom <= innerHeight;
      return isOnTop && isOnScreen && element.scrollWidth <= element.clientWidth + 1;
    };
    return elements.filter((element) => !isInSight(element)).map(({ id, className, textContent }) => [id, className, textContent]);
  });
}
