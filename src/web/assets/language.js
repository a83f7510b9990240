// The switch: a button for each other language. The host reads the choice from a cookie.

import { make } from "./dom.js";

/** As long as browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** @type {[string, string][]} Each language's code, and what it calls itself. */
const LANGUAGES = JSON.parse(document.body.dataset.languages ?? "[]");

/** @param {[string, string]} language */
function switchTo([code, name]) {
  const button = make("button", "slight", name);
  button.lang = code;
  button.addEventListener("click", () => {
    document.cookie = `dots-language=${code}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
    location.reload();
  });
  return button;
}

const others = LANGUAGES.filter(([code]) => code !== document.documentElement.lang);
for (const row of document.querySelectorAll(".languages")) row.replaceChildren(...others.map(switchTo));
