// Questions for the coach, who runs on the host.

import { pass } from "../kept/profile.js";
import { ask } from "../page/post.js";
import { text } from "../page/words.js";

/** In a crowd a search waits its turn. */
const ANSWER_TIME = 30000;

/** @type {() => Promise<string | null>} */
let currentLink = async () => null;

/** @param {() => Promise<string | null>} link Gives the page's link to a table, which lets it ask even outside a room. */
export function askThrough(link) {
  currentLink = link;
}

/**
 * @param {Question} question
 * @returns {Promise<{ answer?: any, failure: string }>} With no answer, the failure says why.
 */
export async function askCoach(question) {
  const { answer, refused } = await ask("coach", { link: await currentLink(), pass: pass(), question }, { within: ANSWER_TIME });
  return { answer, failure: answer ? "" : (refused?.text ?? text("coach-no-answer")) };
}
