// Drawing lines one by one, for someone to watch.

/** In milliseconds. */
const LINE_PAUSE = 420;

export class Playback {
  /** @param {() => void} onStep */
  constructor(onStep) {
    this.onStep = onStep;
    /** How many lines are on the page. */
    this.shown = 0;
    this.last = 0;
    this.timer = 0;
  }

  isPlaying() {
    return this.timer !== 0;
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  play(first, last) {
    this.stopAt(first);
    this.last = last;
    if (first < last) this.timer = setTimeout(() => this.step(), 2 * LINE_PAUSE);
  }

  /** It rests on the last line for a moment before it ends. */
  step() {
    const isOver = this.shown >= this.last;
    if (!isOver) this.shown++;
    this.timer = isOver ? 0 : setTimeout(() => this.step(), LINE_PAUSE);
    this.onStep();
  }

  /** @param {number} shown */
  stopAt(shown) {
    clearTimeout(this.timer);
    [this.shown, this.timer] = [shown, 0];
  }
}
