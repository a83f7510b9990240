// A change of network cuts short any file that is on its way, and a browser never asks again.

const RETRY_PAUSE = 1000;
const retry = () => setTimeout(() => location.reload(), RETRY_PAUSE);

/** Each style sheet sets one of these. */
const hasStyles = () => ["--paper", "--stroke"].every((name) => getComputedStyle(document.body).getPropertyValue(name));

import("./main.js").then(() => hasStyles() || retry(), retry);
