// The switch: a button for each other language. The host reads the choice from a cookie.

import { load, save } from "../kept/storage.js";
import { makeButton } from "./dom.js";

/** As long as browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const TYPED_KEY = "dots-typed";

/** Those whose text outlives the reload that a change of language needs. */
const keptFields = () => [...document.querySelectorAll("input")].filter((field) => field.hasAttribute("data-kept"));

/** @param {[string, string]} language */
function switchTo([code, name]) {
  const change = () => {
    document.cookie = `dots-language=${code}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
    save("sessionStorage", TYPED_KEY, keptFields().map(({ value }) => value));
    location.reload();
  };
  return Object.assign(makeButton("slight", change, name), { lang: code });
}

export function offerLanguages() {
  const others = PAGE_DATA.languages.filter(([code]) => code !== document.documentElement.lang);
  for (const row of document.querySelectorAll(".languages")) row.replaceChildren(...others.map(switchTo));
  const typed = load("sessionStorage", TYPED_KEY) ?? [];
  keptFields().forEach((field, index) => (field.value = typed[index] ?? ""));
  save("sessionStorage", TYPED_KEY, null);
}
