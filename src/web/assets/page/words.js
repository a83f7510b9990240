// The web page's own text, which comes with the script in the browser's language.

/**
 * A message with its variables filled in, in one pass, so that a name like "{line}" stays a name.
 * @param {MessageName} name
 * @param {Record<string, string | number | undefined>} [variables]
 */
export function text(name, variables = {}) {
  return PAGE_DATA.messages[name].replace(/\{(\w+)\}/g, (_, variable) => String(variables[variable]));
}
