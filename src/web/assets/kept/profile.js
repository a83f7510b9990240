// What the browser keeps about its owner for a room. It is read afresh every time, since tabs share it.

import { load, save } from "./storage.js";

const KEY = "dots-profile-1";

/** @returns {Profile} */
export function profile() {
  return { visitor: null, name: null, code: null, lastPlacement: null, ...load("localStorage", KEY) };
}

/** @param {Partial<Profile>} changes */
export function updateProfile(changes) {
  save("localStorage", KEY, { ...profile(), ...changes });
}

/** @returns {Pass} */
export function pass() {
  const { visitor, code } = profile();
  return { visitor, code };
}
