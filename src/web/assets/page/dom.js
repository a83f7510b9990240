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
 * @param {string} classes
 * @param {() => void} onPress
 * @param {(Node | string)[]} children
 */
export function makeButton(classes, onPress, ...children) {
  const made = make("button", classes, ...children);
  made.type = "button";
  made.addEventListener("click", onPress);
  return made;
}

/**
 * @param {"svg" | "path" | "rect" | "text" | "g"} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeShape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {() => void} listener
 */
export const onPress = (id, listener) => byId(id).addEventListener("click", () => listener());

/**
 * A screen reader says a live sentence again whenever it is set, even to the same words.
 * @param {string} id
 * @param {string} sentence
 */
export function setText(id, sentence) {
  if (byId(id).textContent !== sentence) byId(id).textContent = sentence;
}

/** @type {WeakMap<HTMLElement, string>} */
const filledFrom = new WeakMap();

/**
 * Children that are made afresh would lose a press that is under way, the keyboard's focus and the
 * place that has been scrolled to. So they are made only when their source has changed.
 * @param {HTMLElement} element
 * @param {unknown} source
 * @param {() => (Node | string)[]} children
 */
export function fill(element, source, children) {
  const summary = JSON.stringify(source);
  if (filledFrom.get(element) === summary) return;
  filledFrom.set(element, summary);
  element.replaceChildren(...children());
  element.scrollTop = 0;
}

/** @param {HTMLInputElement} field */
export function selectAll(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
}
