// The coach beside a game on one phone: hints, the chains, and afterwards a lesson that would help.

import { askCoach } from "../coach/asking.js";
import { ChainsSwitch, legendOf, paragraphsOf, plainTextOf } from "../coach/remarks.js";
import { openPlayOut, openTask } from "../coach/screens.js";
import { byId, fill, make, makeButton, onPress, typed } from "../page/dom.js";
import { speak } from "../page/speech.js";
import { text } from "../page/words.js";

export class Advice {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.chains = new ChainsSwitch("chains", onChange);
    /** @type {string | null} The position that the rest are about. */
    this.about = null;
    /** @type {WordedHint | null} */
    this.hint = null;
    /** @type {Suggestion | null} */
    this.suggestion = null;
    /** That a hint is on its way, or why it is not. */
    this.note = "";
    this.isAsking = false;
    onPress("hint", () => this.askForHint());
  }

  /** @param {Scene | null} scene */
  follow(scene) {
    const about = scene && `${scene.game} ${scene.revision} ${scene.finished !== null}`;
    if (about === this.about) return;
    [this.about, this.hint, this.suggestion, this.note, this.isAsking] = [about, null, null, "", false];
    if (scene?.isAtOnePhone && typeof scene.finished?.seat === "number") this.askWhatNext();
  }

  async askForHint() {
    if (this.isAsking || this.hint) return;
    const { about } = this;
    [this.isAsking, this.note] = [true, text("hint-thinking")];
    this.onChange();
    /** @type {{ answer?: WordedHint, failure: string }} */
    const { answer, failure } = await askCoach({ type: "hint" });
    if (about !== this.about) return;
    [this.isAsking, this.hint, this.note] = [false, answer ?? null, failure];
    // Its shades and the chains would hide each other.
    if (answer?.diagram.shaded.length) this.chains.set(false);
    speak(answer ? `${answer.line}. ${plainTextOf(answer.remarks)}` : failure);
    this.onChange();
  }

  async askWhatNext() {
    const { about } = this;
    const { answer } = await askCoach({ type: "nextStep" });
    if (about !== this.about) return;
    this.suggestion = answer?.[0] ?? null;
    this.onChange();
  }

  /** @param {Scene | null} live The scene, while the host can be reached. */
  draw(live) {
    const { hint, note, suggestion } = this;
    byId("hint").hidden = byId("chains").hidden = !live?.diagram.chains || !live.seats.some(({ isYou }) => isYou);
    typed("hint", HTMLButtonElement).disabled = !live?.mayHint;
    const chains = this.chains.isOn ? (live?.diagram.chains ?? null) : null;
    fill(byId("advice"), [hint?.remarks, note, chains], () => {
      const paragraphs = hint ? paragraphsOf(hint.remarks) : [];
      const playOut = hint?.playOut;
      if (playOut) paragraphs[0]?.append(" ", makeButton("term why", () => openPlayOut(playOut), text("why")));
      return [...legendOf(chains), ...(note ? [make("p", "quiet", note)] : []), ...(hint ? [make("div", "advice", ...paragraphs)] : [])];
    });
    fill(byId("suggestion"), suggestion, () => {
      if (!suggestion) return [];
      const words = make("span", "", make("span", "title", suggestion.label), make("small", "quiet", suggestion.why));
      return [makeButton("row", () => openTask(suggestion.task), words, "›")];
    });
  }
}
