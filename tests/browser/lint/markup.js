// Finds the CSS and HTML that the oldest browsers lack.

import postcss from "postcss";
import { FEATURES, isLacking, partsOf } from "./oldest-browsers.js";

const { css, html } = FEATURES;
/** A comment that starts with this excuses the declaration or the rule after it, and says why. */
const EXCUSE = "Optional:";
/** The page is whole without these properties, or the parts of them that came later. */
const POLISH = /^(-webkit-|accent-color|cursor|forced-color-adjust|image-rendering|outline$|overscroll-behavior)/;
/** The tables file these units under other names. */
const UNIT_FAMILIES = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};

/** @type {(text: string, pattern: RegExp) => string[]} */
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

/** @param {string} unit */
const unitFeature = (unit) => css.types?.length?.[Object.entries(UNIT_FAMILIES).find(([, family]) => family.test(unit))?.[0] ?? unit];

/** @param {string} name */
const functionFeature = (name) => css.types?.[name] ?? partsOf(css.types).find(([, type]) => type[name])?.[1][name];

/** @param {import("postcss").ChildNode} node */
function lackingInNode(node) {
  if (node.type === "rule") {
    const nesting = node.parent?.type === "rule" ? ["nesting"] : [];
    return [...nesting, ...found(node.selector, /:([\w-]+)/g)].filter((name) => isLacking(css.selectors?.[name]));
  }
  if (node.type === "atrule") {
    const rule = css["at-rules"]?.[node.name];
    const parts = [...found(node.params, /\(([\w-]+)/g), ...(/[<>]/.test(node.params) ? ["range_syntax"] : [])];
    return isLacking(rule) ? [node.name] : parts.filter((name) => isLacking(rule?.[name]));
  }
  if (node.type !== "decl" || POLISH.test(node.prop)) return [];
  const property = css.properties?.[node.prop];
  if (isLacking(property)) return [node.prop];
  return [
    ...found(node.value, /([\w-]+)/g).filter((word) => isLacking(property?.[word])),
    ...found(node.value, /([\w-]+)\(/g).filter((name) => isLacking(functionFeature(name))),
    ...found(node.value, /\d([a-z]+)/g).filter((unit) => isLacking(unitFeature(unit))),
  ];
}

/** @param {string} text */
export function lackingInCss(text) {
  /** @type {string[]} */
  const lacking = [];
  postcss.parse(text).walk((node) => {
    const isExcused = [node, node.parent?.type === "rule" ? node.parent : null].some((part) => {
      const before = part?.prev();
      return before?.type === "comment" && before.text.startsWith(EXCUSE);
    });
    if (!isExcused) lacking.push(...lackingInNode(node).map((name) => `${node.source?.start?.line}: ${name}`));
  });
  return lacking;
}

/** Hints to a phone's keyboard, which a browser may ignore. */
const HINTS = ["autocapitalize", "enterkeyhint"];

/** @param {string} text */
export function lackingInHtml(text) {
  return [...text.matchAll(/<([a-z]\w*)([^>]*)>/g)].flatMap(([, tag = "", rest = ""]) => {
    const element = html.elements?.[tag];
    const attributes = found(rest.replace(/"[^"]*"|'[^']*'/g, ""), /([\w-]+)/g).filter((name) => !HINTS.includes(name));
    return isLacking(element) ? [tag] : attributes.filter((name) => isLacking(element?.[name] ?? html.global_attributes?.[name]));
  });
}
