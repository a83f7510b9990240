// A room's front page.

import { FinishedList } from "../coach/finished-list.js";
import { fetchStudies, openLearn, openReview } from "../coach/screens.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { byId, onPress, setText, typed } from "../page/dom.js";
import { text } from "../page/words.js";
import { drawBulletin } from "./bulletin.js";
import { confirmName, drawDoor, drawSilence, explain, listenAtDoor, takeTypedName } from "./door.js";
import { drawGames, ownGames } from "./game-list.js";
import { drawLadder } from "./ladder.js";
import { NewGameDialog, usualGame } from "./new-game.js";
import { SampleGame } from "./sample-game.js";

const FINISHED_AT_FIRST = 2;

export class FrontPage {
  /**
   * @param {import("./visits.js").Visits} visits
   * @param {import("../table/table.js").Table} table
   */
  constructor(visits, table) {
    this.visits = visits;
    this.table = table;
    this.sitOut = typed("sit-out", HTMLInputElement);
    this.newGame = new NewGameDialog((placement) => table.sitAt(placement));
    this.finished = new FinishedList(byId("finished-here"), FINISHED_AT_FIRST, openReview);
    this.sample = new SampleGame(byId("sample"));
    /** @type {boolean | null} A choice that the room has yet to hear. */
    this.sitsOut = null;
    /** @type {number | null} That of the bulletin on show. */
    this.edition = null;
    /** @type {TableToJoin | null} */
    this.placement = null;
    /** Whether the ladder and the lists are waiting for the room to let this visitor in. */
    this.isShutOut = false;

    visits.frontPage = { describe: () => this.describeVisit(), onSilence: drawSilence };
    visits.listen((reply, sent) => sent.wantsBulletin && this.hear(reply));
    byId("room").addEventListener("shown", () => this.show());
    byId("room").addEventListener("covered", () => this.sample.stop());
    listenAtDoor(() => visits.visit());
    this.listenToButtons();
  }

  listenToButtons() {
    for (const id of ["play-now", "sample"]) onPress(id, () => this.playNow());
    onPress("play-computer", () => this.offer("computer", text("play-computer")));
    onPress("pass-round", () => this.offer("passRound", text("pass-round")));
    onPress("play-friends", () => confirmName() && this.offer("friends", text("play-friends")));
    onPress("play-anyone", () => confirmName() && this.wait());
    onPress("learn-open", openLearn);
    onPress("back-to-game", () => this.placement && this.table.sitAt(this.placement));
    this.sitOut.addEventListener("change", () => {
      this.sitsOut = this.sitOut.checked;
      this.visits.visit();
    });
  }

  async show() {
    const { level, size } = usualGame();
    setText("play-now-about", `${PAGE_DATA.levels[level - 1]?.name} · ${size}×${size}`);
    const choose = (/** @type {number} */ level) => this.offer("computer", text("play-computer"), level);
    drawLadder(null, choose);
    this.sample.play();
    this.finished.show();
    const studies = await fetchStudies();
    if (!studies) return;
    drawLadder(studies.beaten, choose);
    setText("learn-next", studies.nextLesson?.label ?? text("drills"));
  }

  async playNow() {
    takeTypedName();
    explain(await this.newGame.openUsual(), true);
  }

  /**
   * @param {NewGame["kind"]} kind
   * @param {string} title
   * @param {number} [level]
   */
  offer(kind, title, level) {
    takeTypedName();
    this.newGame.offer(kind, title, level);
    this.visits.visit();
  }

  wait() {
    openDialog("waiting", { memo: ["waiting"], onClose: () => this.visits.visit() });
    this.visits.visit();
  }

  /** @returns {Partial<VisitRequest>} */
  describeVisit() {
    const { sitsOut, edition } = this;
    return { isWaiting: !byId("waiting").hidden, games: ownGames(), sitsOut, wantsBulletin: true, edition };
  }

  /** @param {RoomReply} reply */
  hear(reply) {
    const { news, refused, games, bulletin } = reply;
    drawDoor(reply);
    const hasEnded = drawGames(games, (key) => this.table.open(key));
    if (news && this.isShutOut) this.show();
    else if (hasEnded) this.finished.show();
    this.isShutOut = !news;
    byId("someone-waiting").hidden = !news?.isSomeoneWaiting;
    // A dialog would hide the cause.
    if (refused) closeDialog("waiting");
    if (!news) return;
    [this.placement, this.sitsOut, this.edition] = [news.placement, null, bulletin?.edition ?? this.edition];
    if (bulletin) drawBulletin(bulletin, (key) => this.table.open(key));
    setText("own-standing", news.standing ?? "");
    byId("back-to-game").hidden = !news.placement;
    byId("sitting-out").hidden = !news.part;
    this.sitOut.checked = news.sitsOut;
  }
}
