// A change of network cuts short any file that is on its way, and a browser never asks again.

const RETRY_PAUSE = 1000;
const retry = () => setTimeout(() => location.reload(), RETRY_PAUSE);

import("./main.js").then(() => getComputedStyle(document.body).getPropertyValue("--paper") || retry(), retry);
