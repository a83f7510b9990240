// Stepping through a finished game, with what the coach says of each line.

import { markLines, shadeBoxes } from "./board.js";
import { byId, make } from "./dom.js";
import { focusStatus, speak } from "./status.js";
import { text } from "./words.js";

/** How often to ask what more the coach has found, in milliseconds. */
const ASKING_INTERVAL = 400;
const REFUSED_INTERVAL = 3000;

/** The buttons, each with its direction, and whether it goes only to mistakes. */
const STEPPERS = [
  { id: "review-stop-back", key: "PageUp", direction: -1, toStop: true },
  { id: "review-back", key: "ArrowLeft", direction: -1, toStop: false },
  { id: "review-forward", key: "ArrowRight", direction: 1, toStop: false },
  { id: "review-stop-forward", key: "PageDown", direction: 1, toStop: true },
];

/** @param {ReviewRemark} remark */
function paragraphOf({ parts, kind }) {
  const paragraph = make("p", kind);
  paragraph.append(...parts.map(([words, tint]) => (tint ? make("span", tint, words) : words)));
  return paragraph;
}

/** @param {Term[]} terms */
function glossaryOf(terms) {
  if (terms.length === 0) return [];
  const glossary = make("details", "");
  glossary.append(make("summary", "", text("terms")), ...terms.map(({ name, meaning }) => make("p", "", `${name}: ${meaning}`)));
  return [glossary];
}

export class Review {
  /**
   * @param {() => Promise<Reply<WordedReview>>} fetchReview
   * @param {() => void} onChange
   */
  constructor(fetchReview, onChange) {
    this.fetchReview = fetchReview;
    this.onChange = onChange;
    /** @type {string | null} The game under review. */
    this.game = null;
    /** @type {WordedReview | null} */
    this.found = null;
    /** @type {number | null} Until a step is chosen, it is the coach's choice, which may change. */
    this.chosenStep = null;
    this.refusal = "";
    this.timer = 0;
    this.remarksShown = "";
    byId("review-close").addEventListener("click", () => this.leave());
    for (const stepper of STEPPERS) byId(stepper.id).addEventListener("click", () => this.step(stepper));
    document.addEventListener("keydown", (event) => this.game && this.pressed(event));
  }

  /** @param {Scene} scene */
  open({ game, players }) {
    [this.game, this.found, this.chosenStep, this.refusal] = [game, null, null, ""];
    byId("review-stop-back").textContent = text(players.length > 2 ? "previous-gift" : "previous-mistake");
    byId("review-stop-forward").textContent = text(players.length > 2 ? "next-gift" : "next-mistake");
    this.onChange();
    focusStatus();
    this.update();
  }

  /** @param {Scene | null} scene The review ends when the table has gone on to something else. */
  closeUnlessOf(scene) {
    if (scene?.game !== this.game || !scene.mayReview) this.game = null;
  }

  leave() {
    this.game = null;
    this.onChange();
    byId("review-open").focus();
  }

  async update() {
    const { answer, refused } = await this.fetchReview();
    if (!this.game) return;
    if (answer?.game === this.game) this.found = answer;
    this.refusal = refused?.text ?? "";
    clearTimeout(this.timer);
    if (!this.found?.isDone) this.timer = setTimeout(() => this.update(), refused ? REFUSED_INTERVAL : ASKING_INTERVAL);
    else if (this.chosenStep === null) this.speakStep();
    this.onChange();
  }

  stepNumber() {
    return this.chosenStep ?? this.found?.firstStep ?? 0;
  }

  /** @param {typeof STEPPERS[number]} stepper */
  destination({ direction, toStop }) {
    const steps = this.found?.steps ?? [];
    for (let number = this.stepNumber() + direction; steps[number]; number += direction) {
      if (!toStop || steps[number]?.isStop) return number;
    }
    return null;
  }

  /** @param {typeof STEPPERS[number]} stepper */
  step(stepper) {
    const destination = this.destination(stepper);
    if (destination === null) return;
    this.chosenStep = destination;
    this.onChange();
    byId("remarks").scrollTop = 0;
    this.speakStep();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    if (event.key === "Escape") return this.leave();
    const stepper = STEPPERS.find(({ key }) => key === event.key);
    // On the board, the arrows go from line to line.
    if (!stepper || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    this.step(stepper);
  }

  speakStep() {
    const step = this.found?.steps[this.stepNumber()];
    if (step) speak([`${step.headline}.`, ...this.remarks(step).map(({ parts }) => parts.map(([words]) => words).join(""))].join(" "));
  }

  /**
   * @param {ReviewStep} step
   * @returns {ReviewRemark[]}
   */
  remarks(step) {
    const conclusion = this.stepNumber() === this.found?.firstStep && this.found.conclusion;
    return conclusion ? [{ parts: [[conclusion, null]], kind: "plain" }, ...step.remarks] : step.remarks;
  }

  /**
   * The scene as it was at the step on show.
   * @param {Scene} scene
   * @returns {Scene}
   */
  rewind(scene) {
    if (!this.game) return scene;
    const detail = this.found?.isDone ? "" : this.refusal || text("review-thinking");
    const [number, steps] = [this.stepNumber(), this.found?.steps ?? []];
    const step = steps[number];
    if (!step) return { ...scene, detail };
    const subject = scene.moves[number - 1]?.seat ?? null;
    const moves = scene.moves.slice(0, step.linesDrawn).map((move, index) => ({ ...move, isRecent: index === number - 1 }));
    const boxes = moves.flatMap(({ seat }, index) => steps[index + 1]?.claims.map((at) => ({ at, seat })) ?? []);
    const players = scene.players.map((player, seat) => {
      return { ...player, score: step.scores[seat] ?? 0, hasWon: false, isToDraw: seat === subject };
    });
    return { ...scene, headline: step.headline, detail, subject, moves, boxes, players };
  }

  /** What the scene has no place for. */
  draw() {
    const step = this.game ? this.found?.steps[this.stepNumber()] : undefined;
    document.body.classList.toggle("reviewing", this.game !== null);
    markLines(step?.worseLine ?? null, step?.betterLine ?? null);
    shadeBoxes(step?.shaded ?? []);
    const remarks = step ? this.remarks(step) : [];
    const terms = step?.terms.flatMap((term) => this.found?.terms[term] ?? []) ?? [];
    // The coach's later findings must not close the terms that someone is reading.
    const shown = JSON.stringify([remarks, terms]);
    if (shown !== this.remarksShown) byId("remarks").replaceChildren(...remarks.map(paragraphOf), ...glossaryOf(terms));
    this.remarksShown = shown;
    for (const stepper of STEPPERS) {
      // A button that is really disabled would drop the keyboard's focus.
      byId(stepper.id).setAttribute("aria-disabled", String(this.destination(stepper) === null));
    }
  }
}
