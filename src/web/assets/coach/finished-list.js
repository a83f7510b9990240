// A list of the browser's finished games, each of which opens its review.

import { finishedGames, forgetFinished } from "../kept/finished-games.js";
import { fill, makeButton } from "../page/dom.js";
import { gameRow } from "../page/game-row.js";
import { text } from "../page/words.js";
import { askCoach } from "./asking.js";

/** So many of the longest records fit in one request. */
const GAMES_AT_ONCE = 5;

/** @type {Map<string, GameRow>} By each game's record. */
const described = new Map();

export class FinishedList {
  /**
   * @param {HTMLElement} list
   * @param {number} atFirst How many to show before more are asked for.
   * @param {(game: FinishedGame) => void} onChoose
   */
  constructor(list, atFirst, onChoose) {
    this.list = list;
    this.count = atFirst;
    this.onChoose = onChoose;
  }

  async show() {
    this.draw();
    const unknown = finishedGames().slice(0, this.count).filter(({ record }) => !described.has(record));
    while (unknown.length > 0) {
      const games = unknown.splice(0, GAMES_AT_ONCE);
      /** @type {{ answer?: (GameRow | null)[] }} */
      const { answer } = await askCoach({ type: "describe", games: games.map(({ record, seat }) => ({ record, seat })) });
      answer?.forEach((row, index) => row && described.set(games[index]?.record ?? "", row));
      this.draw();
    }
  }

  showMore() {
    this.count += GAMES_AT_ONCE;
    this.show();
  }

  draw() {
    const all = finishedGames();
    const games = all.slice(0, this.count).map((game) => ({ game, row: described.get(game.record) }));
    const rowOf = (/** @type {typeof games[number]} */ { game, row }) => {
      const remove = () => {
        forgetFinished(game.id);
        this.show();
      };
      const about = { title: row?.verdict ?? text("finished-game"), detail: row?.outline, started: game.started, badge: text("review") };
      return gameRow(about, () => this.onChoose(game), text("remove-finished"), remove);
    };
    const more = all.length > this.count ? [makeButton("slight", () => this.showMore(), text("more-games"))] : [];
    fill(this.list, [games, more.length], () => [...games.map(rowOf), ...more]);
    this.list.closest("section")?.classList.toggle("has-finished", all.length > 0);
  }
}
