import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property }))] },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
