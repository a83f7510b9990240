// A better line and a worse one, played out side by side up to where the difference is plain.

import { Board } from "../board/board.js";
import { positionAfter } from "../board/position.js";
import { byId, fill, make, onPress } from "../page/dom.js";
import { chip } from "../page/names.js";
import { open } from "../page/navigation.js";
import { speak } from "../page/speech.js";
import { Playback } from "./playback.js";
import { paragraphsOf, plainTextOf } from "./remarks.js";

const SIDES = ["better", "worse"];

export class PlayOutScreen {
  constructor() {
    /** @type {PlayOut | null} */
    this.playOut = null;
    /** It counts each side's lines. One that has reached its point waits there for the other. */
    this.playback = new Playback(() => this.draw());
    /** @type {Layer} */
    this.layer = { screen: byId("play-out"), onClose: () => this.playback.stopAt(0) };
    this.boards = SIDES.map((side) => new Board(byId(`${side}-sheet`), byId("play-out")));
    onPress("play-out-back", () => this.goTo(this.playback.shown - 1));
    onPress("play-out-forward", () => this.goTo(this.playback.shown + 1));
    onPress("play-out-again", () => this.play());
  }

  /** @param {PlayOut} playOut */
  open(playOut) {
    this.playOut = playOut;
    byId("play-out-heading").textContent = playOut.heading;
    open(this.layer);
    this.play();
    speak(playOut.sides.map(({ line, remarks }) => `${line}. ${plainTextOf(remarks)}`).join(" "));
  }

  /** How many lines each side takes to reach its point. */
  plainAfter() {
    const { sides = [], linesBefore = 0 } = this.playOut ?? {};
    return sides.map(({ diagram }) => diagram.linesDrawn - linesBefore);
  }

  lastStep() {
    const { sides, linesBefore = 0 } = this.playOut ?? {};
    const length = (sides?.[0].sheet.moves.length ?? 0) - linesBefore;
    return length + Math.max(...this.plainAfter()) - Math.min(...this.plainAfter());
  }

  play() {
    this.playback.play(1, Math.max(...this.plainAfter()));
    this.draw();
  }

  /** @param {number} step */
  goTo(step) {
    this.playback.stopAt(Math.max(1, Math.min(step, this.lastStep())));
    this.draw();
  }

  draw() {
    if (!this.playOut) return;
    const [{ sides, linesBefore, mover }, step] = [this.playOut, this.playback.shown];
    const beyond = Math.max(0, step - Math.max(...this.plainAfter()));
    sides.forEach((side, index) => {
      const { sheet, diagram } = side;
      const linesDrawn = Math.min(linesBefore + step, diagram.linesDrawn) + beyond;
      this.boards[index]?.show({ sheet, diagram: { ...diagram, linesDrawn } });
      const { scores } = positionAfter(sheet, linesDrawn);
      const chipAndScore = (/** @type {number} */ seat) => (sheet.players[seat] ? [chip(sheet.players[seat]), String(scores[seat])] : []);
      byId(`${SIDES[index]}-line`).textContent = side.line;
      byId(`${SIDES[index]}-scores`).replaceChildren(...[mover, 1 - mover].flatMap(chipAndScore));
      fill(byId(`${SIDES[index]}-words`), side, () => [...paragraphsOf(side.remarks), accountOf(side, mover)]);
    });
    byId("play-out-back").setAttribute("aria-disabled", String(step <= 1));
    byId("play-out-forward").setAttribute("aria-disabled", String(step >= this.lastStep()));
  }
}

/**
 * @param {Side} side
 * @param {number} mover
 */
function accountOf({ control, account, sheet }, mover) {
  const players = [mover, 1 - mover].flatMap((seat) => sheet.players[seat] ?? []);
  const heads = players.map((player) => make("th", "", chip(player), make("i", "unseen", player.name)));
  const rows = account.map(([label, ...boxes]) => make("tr", "", make("th", "", label), ...boxes.map((count) => make("td", "", String(count)))));
  return make("table", "account", make("tr", "", make("th", "", control), ...heads), ...rows);
}
