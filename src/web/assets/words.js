// The web page's text, which the host puts into its HTML in the browser's language.

/** @type {Record<MessageName, string>} */
const MESSAGES = JSON.parse(document.body.dataset.messages ?? "{}");

/**
 * A message with its variables filled in, in one pass, so that a name like "{line}" stays a name.
 * @param {MessageName} name
 * @param {Record<string, string | number | undefined>} [variables]
 */
export function text(name, variables = {}) {
  return MESSAGES[name].replace(/\{(\w+)\}/g, (_, variable) => String(variables[variable]));
}
