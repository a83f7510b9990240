// A position that is played with the coach: a lesson, a drill, a puzzle, or a game tried again.

import { Board } from "../board/board.js";
import { LineInput } from "../board/line-input.js";
import { playerRows } from "../board/players.js";
import { plainDiagram, withHint } from "../board/position.js";
import { byId, fill, make, onPress, setText, typed } from "../page/dom.js";
import { changed, close, focusOrDefault, isOpen, open } from "../page/navigation.js";
import { speak } from "../page/speech.js";
import { text } from "../page/words.js";
import { askCoach } from "./asking.js";
import { Playback } from "./playback.js";
import { ChainsSwitch, legendOf, paragraphsOf, plainTextOf } from "./remarks.js";

export class PracticeScreen {
  /** @param {import("./play-out.js").PlayOutScreen} playOut */
  constructor(playOut) {
    this.screen = byId("practice");
    /** @type {Layer} */
    this.layer = { screen: this.screen, onClose: () => this.leave() };
    this.board = new Board(byId("practice-sheet"), this.screen);
    this.input = new LineInput(this.board, (line) => this.input.aim && this.act({ type: "draw", line }), () => this.drawStatus());
    this.chains = new ChainsSwitch("practice-chains", () => this.draw());
    this.playback = new Playback(() => this.showProgress());
    this.answer = typed("answer", HTMLInputElement);
    /** @type {Practice | null} */
    this.practice = null;
    /** @type {Question | null} The one that the coach has yet to answer. */
    this.pending = null;
    /** @type {{ question: Question, cause: string } | null} */
    this.failure = null;
    /** Settles once the host has counted whatever was left last. */
    this.counted = Promise.resolve();

    onPress("practice-skip", () => this.skip());
    onPress("practice-hint", () => this.act({ type: "hint" }));
    onPress("practice-again", () => this.act({ type: "show" }));
    onPress("practice-start-over", () => this.act({ type: "startOver" }));
    onPress("practice-next", () => this.goOn(this.practice?.next));
    onPress("practice-companion", () => this.goOn(this.practice?.companion));
    onPress("practice-resend", () => this.failure && this.ask(this.failure.question));
    onPress("practice-why", () => {
      const both = this.practice?.playOut ?? this.practice?.hint?.playOut;
      if (both) playOut.open(both);
    });
    onPress("answer-less", () => this.answer.stepDown());
    onPress("answer-more", () => this.answer.stepUp());
    byId("answer-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.act({ type: "answer", number: this.answer.valueAsNumber });
    });
  }

  /** @param {Question} question The one that begins it. */
  open(question) {
    this.practice = null;
    this.begin(question);
    open(this.layer);
  }

  /** @param {Question} question */
  begin(question) {
    this.layer.memo = ["practice", question];
    this.chains.set(false);
    this.answer.value = "";
    this.ask(question);
  }

  /** @param {TaskName | null | undefined} task */
  goOn(task) {
    if (this.pending) return;
    if (!task) return close(this.layer);
    this.leave();
    this.begin({ type: "begin", task });
  }

  leave() {
    this.playback.stopAt(0);
    this.pending = null;
    if (!this.practice?.countsLeaving) return;
    this.practice.countsLeaving = false;
    this.counted = askCoach({ type: "practise", bookmark: this.practice.bookmark, action: { type: "leave" } }).then(() => {});
  }

  /** @param {Action} action */
  act(action) {
    if (this.practice && !this.pending) this.ask({ type: "practise", bookmark: this.practice.bookmark, action });
  }

  /** @param {Question} question */
  async ask(question) {
    [this.pending, this.failure] = [question, null];
    this.draw();
    await this.counted;
    const { answer, failure } = await askCoach(question);
    if (question !== this.pending || !isOpen(this.layer)) return;
    this.pending = null;
    if (answer) this.hear(answer);
    else this.failure = { question, cause: failure };
    this.showProgress();
  }

  /** @param {Practice} practice */
  hear(practice) {
    this.practice = practice;
    this.layer.memo = ["practice", { type: "practise", bookmark: practice.bookmark, action: { type: "show" } }];
    changed();
    // A hint's shades and the chains would hide each other.
    if (practice.turnsChainsOn || (practice.hint ?? practice).diagram.shaded.length > 0) this.chains.set(practice.turnsChainsOn);
    if (practice.toWatch) this.playback.play(practice.toWatch.linesBefore, practice.sheet.moves.length);
    else this.playback.stopAt(0);
  }

  skip() {
    this.playback.stopAt(0);
    this.showProgress();
  }

  showProgress() {
    const focused = document.activeElement;
    this.draw();
    if (this.screen.contains(focused)) focusOrDefault(focused);
    if (!this.practice || this.playback.isPlaying()) return;
    const { status, remarks, hint } = this.practice;
    speak(this.failure?.cause ?? (hint ? `${hint.line}. ${plainTextOf(hint.remarks)}` : `${status}. ${plainTextOf(remarks)}`));
  }

  /** What stands beside the page while lines are being drawn to watch. */
  showing() {
    return this.playback.isPlaying() ? (this.practice?.toWatch ?? null) : null;
  }

  draw() {
    const { practice, pending } = this;
    const showing = this.showing();
    this.screen.classList.toggle("empty", !practice);
    this.screen.setAttribute("aria-busy", String(pending !== null));
    setText("practice-heading", practice?.heading ?? "");
    const mayDraw = practice?.wanted === "line" && !showing && !pending;
    this.input.allow(mayDraw ? practice.sheet : null, practice);
    this.drawStatus();
    this.drawButtons();
    if (!practice) return;

    const { sheet, learner, hint } = practice;
    const diagram = showing ? plainDiagram(this.playback.shown) : withHint(practice.diagram, hint);
    const sent = pending?.type === "practise" && pending.action.type === "draw" ? pending.action.line : null;
    this.board.show({ sheet, diagram, showsChains: this.chains.isOn, drawer: mayDraw ? learner : null, sent });
    const current = showing ? sheet.moves[diagram.linesDrawn]?.seat : learner;
    byId("practice-players").replaceChildren(...playerRows(sheet, diagram.linesDrawn, (seat) => ({ isCurrent: seat === current })));
    const [remarks, chains] = [(showing ?? practice).remarks, this.chains.isOn ? diagram.chains : null];
    // Beside a question, the legend would only push the question down.
    const legend = practice.wanted === "number" ? [] : legendOf(chains);
    const advice = hint ? [make("div", "advice", ...paragraphsOf(hint.remarks))] : [];
    fill(byId("practice-remarks"), [remarks, hint?.remarks, chains], () => [...legend, ...advice, ...paragraphsOf(remarks)]);
  }

  drawStatus() {
    const guidance = this.input.guidance();
    const isWaiting = !this.practice || (this.pending?.type === "practise" && this.pending.action.type === "hint");
    const status = isWaiting ? text("review-thinking") : (this.showing() ?? this.practice)?.status;
    setText("practice-status", this.failure?.cause ?? guidance?.headline ?? guidance?.detail ?? status ?? "");
    const hasPassed = this.practice?.wanted === "nextTask" && !this.showing();
    byId("practice-status").className = this.failure ? "alert" : hasPassed ? "passed" : "";
  }

  drawButtons() {
    const practice = this.showing() ? null : this.practice;
    const wanted = practice?.wanted;
    const isSettled = wanted === "nextTask" || wanted === "anotherTry";
    const shown = {
      "practice-skip": this.showing(),
      "practice-resend": this.failure && !this.practice,
      "practice-hint": wanted === "line" || wanted === "number",
      "practice-chains": practice?.diagram.chains && wanted !== "number",
      "practice-why": practice?.playOut ?? practice?.hint?.playOut,
      "practice-start-over": practice?.mayStartOver,
      "practice-companion": isSettled && practice?.companion && (practice.companion.kind === "drill") === (wanted === "nextTask"),
      "practice-again": wanted === "anotherTry",
      "practice-next": wanted === "nextTask" || wanted === "reading",
      "answer-form": wanted === "number",
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    setText("practice-companion", text(practice?.companion?.kind === "drill" ? "drills" : "lesson"));
    setText("practice-next", text(practice?.next ? "next" : "done"));
  }
}
