// ESLint rules against the globals, properties and syntax that the oldest browsers lack.

import { FEATURES, isLacking, partsOf } from "./oldest-browsers.js";

const message = "One of the oldest supported browsers lacks this.";
/** The page's own objects have properties by these names, as some newer types of the browser's do. */
const OWN_NAMES = [
  ...["address", "badge", "cause", "changed", "claimed", "draw", "element", "fileName", "ink", "last", "layer", "layout", "level", "lines"],
  ...["lost", "messages", "move", "path", "phrases", "show", "subject", "tag", "token", "turn", "wait", "watch"],
];

const owners = [...partsOf(FEATURES.api), ...partsOf(FEATURES.javascript.builtins)];
const members = owners.flatMap(([owner, feature]) => {
  return partsOf(feature).map(([name, member]) => ({ owner, name: name.replace(/_static$/, ""), member }));
});
const lacking = members.filter(({ member }) => isLacking(member));
/** ESLint does not know an object's type, so a name passes if it is old enough on any type. */
const oldNames = new Set(members.filter(({ member }) => !isLacking(member)).map(({ name }) => name));

const globals = [
  ...owners.filter(([, feature]) => isLacking(feature)).map(([name]) => name),
  ...lacking.filter(({ owner }) => owner === "Window").map(({ name }) => name),
];
/** Objects that are known by name, with their types. */
const KNOWN = { Navigator: "navigator", Document: "document", Window: "window", Crypto: "crypto" };
const objectOf = (/** @type {string} */ owner) => KNOWN[/** @type {keyof typeof KNOWN} */ (owner)] ?? owner;
const newNames = new Set(lacking.map(({ name }) => name).filter((name) => !oldNames.has(name) && !OWN_NAMES.includes(name)));

const properties = [
  ...[...newNames].map((property) => ({ property, message })),
  ...lacking.map(({ owner, name }) => ({ object: objectOf(owner), property: name, message })),
  ...globals.map((property) => ({ object: "window", property, message })),
];
/** ESLint refuses a list with repeats. */
export const lackingProperties = [...new Map(properties.map((entry) => [JSON.stringify(entry), entry])).values()];

const UNJOINABLE = [
  "ExportDefaultDeclaration",
  "ExportAllDeclaration",
  "ExportSpecifier",
  "ExportNamedDeclaration > VariableDeclaration:matches([kind!='const'], [declarations.length>1], [declarations.0.id.type!='Identifier'])",
  "ImportDefaultSpecifier",
  "ImportNamespaceSpecifier",
  "ImportExpression",
];

/** @type {import("eslint").Linter.RulesRecord} */
export const rules = {
  "no-restricted-globals": ["error", ...[...new Set(globals)].map((name) => ({ name, message }))],
  "no-restricted-syntax": [
    "error",
    { selector: "CallExpression[callee.property.name='at']", message },
    // Lookbehind is the one part of ES2021 that Safari 15 cannot parse.
    { selector: String.raw`Literal[regex.pattern=/\(\?<[=!]/]`, message },
    { selector: UNJOINABLE.join(", "), message: "build/web_page.rs cannot join this kind of import or export." },
  ],
};
