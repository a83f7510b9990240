// What the browser keeps about its owner for a room. It is read afresh every time, since tabs share it.

import { load, save } from "./storage.js";
import { newToken } from "./ticket.js";

const KEY = "dots-profile-1";

/** @returns {Profile} */
export function profile() {
  const stored = load("localStorage", KEY);
  if (typeof stored?.visitor === "string") return stored;
  const fresh = { visitor: newToken(), name: null, code: null, lastPlacement: null };
  save("localStorage", KEY, fresh);
  return fresh;
}

/** @param {Partial<Profile>} changes */
export function updateProfile(changes) {
  save("localStorage", KEY, { ...profile(), ...changes });
}
