// The lists of lessons, drills and puzzles.

import { byId, fill, make, makeButton, setText } from "../page/dom.js";
import { open } from "../page/navigation.js";
import { text } from "../page/words.js";
import { askCoach } from "./asking.js";

export class LearnScreen {
  /** @param {import("./practice.js").PracticeScreen} practice */
  constructor(practice) {
    this.practice = practice;
    /** @type {Layer} */
    this.layer = { screen: byId("learn"), memo: ["learn"] };
    byId("learn").addEventListener("shown", () => this.studies());
  }

  open() {
    open(this.layer);
  }

  /**
   * Asks how far the learner has got, and shows that.
   * @returns {Promise<Studies | undefined>}
   */
  async studies() {
    await this.practice.counted;
    const { answer, failure } = await askCoach({ type: "studies" });
    setText("learn-failure", failure);
    if (answer) fill(byId("shelves"), answer, () => this.shelves(answer));
    return answer;
  }

  /** @param {Studies} studies */
  shelves({ courses, drills, puzzles, nextLesson }) {
    const row = (/** @type {Study} */ { label, task, standing, isDone }) => {
      const done = make("b", "tick", "✓", make("i", "unseen", text("done")));
      const look = `row ${label === nextLesson?.label ? "main" : ""}`;
      const begin = () => this.practice.open({ type: "begin", task });
      return make("li", "", makeButton(look, begin, make("span", "", label), isDone ? done : make("small", "quiet", standing ?? "")));
    };
    const all = [...courses, { ...drills, name: text("drills") }, { name: text("puzzles"), about: text("puzzles-about"), studies: puzzles }];
    return all.map(({ name, about, studies }) => {
      return make("section", "", make("h2", "", name ?? ""), make("p", "quiet", about), make("ol", "rows", ...studies.map(row)));
    });
  }
}
