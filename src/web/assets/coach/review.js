// Stepping through a finished game, with what the coach says of each line.

import { Board } from "../board/board.js";
import { playerRows } from "../board/players.js";
import { offerRecord } from "../kept/finished-games.js";
import { byId, fill, make, onPress, setText, typed } from "../page/dom.js";
import { changed, isOpen, open } from "../page/navigation.js";
import { SLOW_PAUSE } from "../page/post.js";
import { speak } from "../page/speech.js";
import { text } from "../page/words.js";
import { askCoach } from "./asking.js";
import { GRADE_SYMBOLS, graphOf } from "./graph.js";
import { ChainsSwitch, legendOf, paragraphsOf, plainTextOf } from "./remarks.js";

/** Before asking what more the coach has found, in milliseconds. Each pause is longer than the last. */
const FIRST_PAUSE = 250;
const PAUSE_GROWTH = 1.4;

/** The buttons, each with its direction, and whether it goes only to mistakes. */
const STEPPERS = [
  { id: "review-stop-back", key: "PageUp", direction: -1, toStop: true },
  { id: "review-back", key: "ArrowLeft", direction: -1, toStop: false },
  { id: "review-forward", key: "ArrowRight", direction: 1, toStop: false },
  { id: "review-stop-forward", key: "PageDown", direction: 1, toStop: true },
];

/** @param {WordedReview["summaries"][number] | undefined} summary The first and the last step have it in words. */
function summaryOf(summary) {
  if (!summary) return "";
  const [percent, blunders, slips] = summary;
  return `${text("accuracy", { number: percent })} ${GRADE_SYMBOLS.blunder}${blunders} ${GRADE_SYMBOLS.slip}${slips}`;
}

export class ReviewScreen {
  /**
   * @param {import("./play-out.js").PlayOutScreen} playOut
   * @param {import("./practice.js").PracticeScreen} practice
   */
  constructor(playOut, practice) {
    this.playOut = playOut;
    this.screen = byId("review");
    /** @type {Layer} */
    this.layer = { screen: this.screen, onClose: () => clearTimeout(this.timer) };
    this.board = new Board(byId("review-sheet"), this.screen);
    this.chains = new ChainsSwitch("review-chains", () => this.draw());
    /** @type {FinishedGame | null} */
    this.game = null;
    /** @type {WordedReview | null} */
    this.found = null;
    /** @type {number | null} Until a step is chosen, it is the coach's choice, which may change. */
    this.chosenStep = null;
    /** What the coach is doing, or why it is not. */
    this.progress = "";
    this.timer = 0;
    for (const stepper of STEPPERS) onPress(stepper.id, () => this.goTo(this.destination(stepper)));
    onPress("review-why", () => this.explain());
    onPress("review-retry", () => this.game && practice.open({ type: "retry", game: this.game, step: this.stepNumber() }));
    onPress("review-lesson", () => {
      const task = this.step()?.lesson?.task;
      if (task) practice.open({ type: "begin", task });
    });
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      byId("graph").addEventListener(type, (event) => event.buttons === 1 && this.pointAtGraph(event));
    }
    // Safari allows a page only so many changes to its history, and a drag makes one at every step.
    for (const type of ["click", "keyup"]) this.screen.addEventListener(type, changed);
    this.screen.addEventListener("keydown", (event) => this.pressed(event));
  }

  /**
   * @param {FinishedGame} game
   * @param {number | null} step
   */
  open(game, step) {
    [this.game, this.found, this.progress] = [game, null, text("review-thinking")];
    this.choose(step);
    this.chains.set(false);
    offerRecord(typed("review-save", HTMLAnchorElement), game);
    open(this.layer);
    this.draw();
    this.update(game, FIRST_PAUSE);
  }

  /**
   * @param {FinishedGame} game
   * @param {number} pause Before the next time.
   */
  async update(game, pause) {
    const { answer, failure } = await askCoach({ type: "review", game });
    if (game !== this.game || !isOpen(this.layer)) return;
    this.found = answer ?? this.found;
    this.progress = failure || (this.found?.isDone ? "" : text("review-thinking"));
    clearTimeout(this.timer);
    if (!this.found?.isDone) this.timer = setTimeout(() => this.update(game, Math.min(pause * PAUSE_GROWTH, SLOW_PAUSE)), pause);
    else if (this.chosenStep === null) this.speakStep();
    this.draw();
  }

  async explain() {
    const [game, step] = [this.game, this.stepNumber()];
    if (!game) return;
    this.choose(step);
    this.progress = text("playing-out");
    this.draw();
    const { answer, failure } = await askCoach({ type: "playOut", game, step });
    this.progress = failure;
    this.draw();
    if (answer && !this.screen.hidden && game === this.game && step === this.stepNumber()) this.playOut.open(answer);
  }

  /** @param {number | null} step A reload comes back to it. */
  choose(step) {
    this.chosenStep = step;
    this.layer.memo = ["review", { game: this.game, step }];
  }

  stepNumber() {
    return this.chosenStep ?? this.found?.firstStep ?? 0;
  }

  step() {
    return this.found?.steps[this.stepNumber()];
  }

  /** @param {typeof STEPPERS[number]} stepper */
  destination({ direction, toStop }) {
    const steps = this.found?.steps ?? [];
    for (let number = this.stepNumber() + direction; steps[number]; number += direction) {
      if (!toStop || steps[number]?.isStop) return number;
    }
    return null;
  }

  /** @param {number | null} number */
  goTo(number) {
    if (number === null || number === this.chosenStep || !this.found?.steps[number]) return;
    this.choose(number);
    this.draw();
    this.speakStep();
  }

  /** @param {PointerEvent} event */
  pointAtGraph({ clientX }) {
    const { left, width } = byId("graph").getBoundingClientRect();
    this.goTo(Math.ceil(((clientX - left) / width) * (this.found?.sheet.moves.length ?? 0)));
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const stepper = STEPPERS.find(({ key }) => key === event.key);
    // On the board, the arrows go from line to line.
    if (!stepper || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    this.goTo(this.destination(stepper));
  }

  speakStep() {
    const step = this.step();
    if (step) speak(`${step.headline}. ${plainTextOf(step.remarks)}`);
  }

  draw() {
    const [review, step, number] = [this.found, this.step(), this.stepNumber()];
    this.screen.classList.toggle("empty", !step);
    setText("review-progress", this.progress);
    if (!review || !step) return;
    const { sheet } = review;
    const isBetweenTwo = sheet.players.length === 2;
    this.board.show({ sheet, diagram: step.diagram, showsChains: this.chains.isOn });
    const describe = (/** @type {number} */ seat) => {
      const summary = summaryOf(review.summaries[seat]);
      return { isCurrent: seat === sheet.moves[number - 1]?.seat, notes: isBetweenTwo ? [make("small", "summary", summary)] : [] };
    };
    byId("review-players").replaceChildren(...playerRows(sheet, step.diagram.linesDrawn, describe));
    byId("graph-figure").hidden = !isBetweenTwo || sheet.moves.length === 0;
    if (!byId("graph-figure").hidden) byId("graph").replaceChildren(graphOf(review, number));
    const headline = step.grade ? `${GRADE_SYMBOLS[step.grade]} ${step.headline}` : step.headline;
    const chains = this.chains.isOn ? step.diagram.chains : null;
    fill(byId("review-remarks"), [headline, step.remarks, chains], () => [make("h2", "", headline), ...legendOf(chains), ...paragraphsOf(step.remarks)]);
    this.drawButtons(step, isBetweenTwo);
  }

  /**
   * @param {ReviewStep} step
   * @param {boolean} isBetweenTwo
   */
  drawButtons(step, isBetweenTwo) {
    setText("review-stop-back-label", text(isBetweenTwo ? "previous-mistake" : "previous-gift"));
    setText("review-stop-forward-label", text(isBetweenTwo ? "next-mistake" : "next-gift"));
    // One that is really disabled would drop the keyboard's focus.
    for (const stepper of STEPPERS) byId(stepper.id).setAttribute("aria-disabled", String(this.destination(stepper) === null));
    for (const id of ["review-why", "review-lesson"]) typed(id, HTMLButtonElement).disabled = !step.grade;
    for (const id of ["review-why", "review-lesson", "review-retry"]) byId(id).hidden = !isBetweenTwo;
    byId("review-lesson").title = step.lesson?.label ?? "";
  }
}
