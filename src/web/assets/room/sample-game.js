// The small game on the front page, which plays itself once to show how boxes are claimed.

import { Board } from "../board/board.js";
import { plainDiagram } from "../board/position.js";
import { Playback } from "../coach/playback.js";

/** It begins shortly before the first box. */
const FIRST_LINES = 10;
const LAST_LINES = PAGE_DATA.sampleGame.moves.length;

export class SampleGame {
  /** @param {HTMLElement} sheet */
  constructor(sheet) {
    this.board = new Board(sheet);
    this.playback = new Playback(() => this.draw());
    this.hasPlayed = matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  play() {
    this.playback.play(this.hasPlayed ? LAST_LINES : FIRST_LINES, LAST_LINES);
    this.hasPlayed = true;
    this.draw();
    for (const line of this.board.lines.values()) line.tabIndex = -1;
  }

  stop() {
    this.playback.stopAt(LAST_LINES);
  }

  draw() {
    this.board.show({ sheet: PAGE_DATA.sampleGame, diagram: plainDiagram(this.playback.shown) });
  }
}
