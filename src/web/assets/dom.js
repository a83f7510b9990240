// Elements are made only here, and only from text, so no name or message can become markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function typed(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`no ${kind.name} is called ${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

/**
 * A player's mark on their ink. A name always stands near it, so it is not read out.
 * @param {ScenePlayer} player
 */
export function chip(player) {
  const made = make("span", `chip ink${player.ink}`, player.mark);
  made.setAttribute("aria-hidden", "true");
  return made;
}

/** @param {HTMLInputElement} field */
export function selectAll(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
}
