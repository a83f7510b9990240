// The game on screen: showing each scene, and sending requests until they are answered.

import { Board } from "../board/board.js";
import { LineInput } from "../board/line-input.js";
import { withHint } from "../board/position.js";
import { openReview } from "../coach/screens.js";
import { keepFinished, offerRecord } from "../kept/finished-games.js";
import { updateProfile } from "../kept/profile.js";
import { closeDialog } from "../page/dialog.js";
import { byId, onPress, typed } from "../page/dom.js";
import { focusOrDefault } from "../page/navigation.js";
import { IS_A_ROOM } from "../page/place.js";
import { speak } from "../page/speech.js";
import { text } from "../page/words.js";
import { Advice } from "./advice.js";
import { closeChat } from "./chat.js";
import { windClocks } from "./clocks.js";
import { Offers } from "./offers.js";
import { drawPanel } from "./panel.js";
import { countDown, drawStatus } from "./status.js";
import { alertIfNewTurn } from "./turn-alert.js";
import { keepAwake } from "./wake-lock.js";

export class Game {
  /**
   * @param {(message: FromBrowser) => void} send
   * @param {() => void} bringToFront Closes whatever covers the table.
   */
  constructor(send, bringToFront) {
    this.send = send;
    this.bringToFront = bringToFront;
    this.screen = byId("table");
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Ask | null} A request that the host has not answered. */
    this.pending = null;
    this.isOnline = false;
    /** Why the last request failed. */
    this.refusal = "";
    /** @type {{ reason?: Reason, text: string } | null} Why the link is down, if the host has said. */
    this.goodbye = null;
    this.spokenGuidance = "";
    this.board = new Board(byId("sheet"), this.screen);
    this.lineInput = new LineInput(
      this.board,
      (line) => this.scene && this.ask({ type: "draw", revision: this.scene.revision, line }),
      () => this.showStatus(),
    );
    this.offers = new Offers((offer) => this.press(offer), () => this.drawBoard());
    this.advice = new Advice(() => this.refresh());
    onPress("review-open", () => this.scene?.finished && openReview(this.scene.finished));
    for (const type of ["shown", "covered"]) this.screen.addEventListener(type, () => this.showNotice());
  }

  /** @param {Scene} scene */
  see(scene) {
    const before = this.scene;
    if (!this.isOnline && this.pending?.revision === scene.revision) this.send(this.pending);
    else if (!this.isOnline) this.pending = null;
    if (!this.isOnline || scene.revision !== before?.revision || scene.headline !== before.headline) this.refusal = "";
    [this.scene, this.isOnline, this.goodbye] = [scene, true, null];
    const isPlaying = scene.seats.some(({ isYou }) => isYou);
    // Their clock may be running in a game that they cannot see.
    if (isPlaying && this.screen.hidden && before && (before.game !== scene.game || before.inLobby !== scene.inLobby)) this.bringToFront();
    if (!scene.mayChat) closeChat();
    if (scene.finished) keepFinished(scene.finished);
    offerRecord(typed("save", HTMLAnchorElement), scene.finished);
    windClocks(true);
    countDown(scene.millisecondsLeft);
    this.countDownWait(scene);
    alertIfNewTurn(scene);
    if (scene.spoken) speak(scene.spoken);
    else if (scene.headline !== before?.headline) speak(scene.headline);
    this.refresh();
    if (!before && !this.screen.hidden) focusOrDefault(null);
  }

  /** @param {Scene} scene The host sends no other while only its countdown changes. */
  countDownWait(scene) {
    const start = performance.now();
    const tick = () => {
      if (scene !== this.scene) return;
      const seconds = Math.min(Math.round((performance.now() - start) / 1000), scene.laterDetails.length);
      scene.detail = scene.laterDetails[seconds - 1] ?? scene.detail;
      if (seconds < scene.laterDetails.length) setTimeout(tick, 1000);
      if (seconds > 0) this.showStatus();
    };
    tick();
  }

  /** @param {Extract<ToBrowser, { type: "answer" }>} answer */
  answered({ revision, refusal }) {
    const request = this.pending;
    if (revision !== request?.revision) return;
    const hasLanded = request.type === "draw" && this.scene?.sheet.moves.some(({ line, tag }) => !tag && line === request.line);
    [this.pending, this.refusal] = [null, refusal && !hasLanded ? refusal : ""];
    if (this.refusal) speak(this.refusal);
    this.refresh();
  }

  /** @param {string} [cause] */
  goOffline(cause) {
    if (cause) this.goodbye = { text: cause };
    if (this.isOnline) speak(this.offlineWords().join(". "));
    this.isOnline = false;
    if (!this.scene) byId("welcome").textContent = text("not-answering");
    byId("take").hidden = true;
    countDown(null);
    windClocks(false);
    this.refresh();
  }

  /** The guest no longer has a place. */
  clear() {
    if (this.scene && !this.screen.hidden) closeDialog();
    [this.scene, this.pending, this.isOnline] = [null, null, false];
    closeChat();
    countDown(null);
    windClocks(false);
    this.refresh();
  }

  /** @param {Offer} offer */
  press({ button, value }) {
    if (this.scene) this.ask({ type: "press", revision: this.scene.revision, button, value });
    // The front page keeps up with someone who is climbing.
    if (!this.scene?.isAtOnePhone || value === null) return;
    if (button === "level") updateProfile({ level: value });
    if (button === "resize") updateProfile({ size: value });
  }

  /** @param {Ask} request */
  ask(request) {
    if (!this.isOnline || this.pending) return;
    [this.pending, this.refusal] = [request, ""];
    this.send(request);
    this.refresh();
  }

  refresh() {
    const { scene } = this;
    const live = this.isOnline ? scene : null;
    const focused = document.activeElement;
    const looks = {
      seated: scene,
      lobby: scene?.inLobby,
      "no-board": !scene || scene.inLobby,
      over: scene?.finished,
      silent: !scene?.mayChat,
      "one-phone": scene?.isAtOnePhone,
      asking: live?.needsAnswer || live?.isAskedForRematch,
    };
    for (const [look, applies] of Object.entries(looks)) this.screen.classList.toggle(look, Boolean(applies));
    this.advice.follow(live);
    this.advice.draw(live);
    this.offers.draw(live?.offers ?? []);
    this.lineInput.allow(live?.mayDraw && !this.pending ? live.sheet : null, live?.revision);
    if (scene) drawPanel(scene);
    this.drawBoard();
    byId("review-open").hidden = !live?.finished;
    byId("no-review").hidden = !scene?.finished || this.isOnline;
    if (focused instanceof HTMLElement && (focused.hidden || !focused.isConnected)) focusOrDefault(null);
    keepAwake(live !== null && !live.inLobby && !live.finished);
    document.title = text(live?.mayDraw ? "title-your-turn" : "title");
    this.showStatus();
    this.showNotice();
  }

  drawBoard() {
    const { scene, pending } = this;
    if (!scene) return;
    this.board.show({
      sheet: scene.sheet,
      diagram: withHint(scene.diagram, this.advice.hint),
      showsChains: this.advice.chains.isOn,
      drawer: scene.mayDraw ? scene.seats.findIndex(({ isToDraw }) => isToDraw) : null,
      sent: pending?.type === "draw" ? pending.line : null,
      inQuestion: this.offers.toConfirm?.erases || scene.linesInQuestion,
      isFaded: !this.isOnline && !scene.finished,
    });
  }

  /** Over a review or a lesson, what the table is waiting for. */
  showNotice() {
    const live = this.isOnline && this.screen.hidden ? this.scene : null;
    const isWanted = live && !live.isAtOnePhone && (live.mayDraw || live.needsAnswer);
    byId("notice").textContent = live?.isAskedForRematch ? text("rematch-asked") : isWanted ? live.headline : "";
  }

  /** @returns {[string, string]} */
  offlineWords() {
    if (this.goodbye?.reason === "Closed") return [text("closed"), IS_A_ROOM ? "" : text("closed-detail")];
    return [text("waiting-for-host"), this.goodbye?.text ?? text("offline")];
  }

  showStatus() {
    const { scene } = this;
    if (!scene) return;
    const guidance = this.lineInput.guidance();
    let { headline, detail } = scene;
    let isAlert = false;
    if (!this.isOnline && !scene.finished) {
      [headline, detail, isAlert] = [...this.offlineWords(), true];
    } else if (guidance) {
      [headline, detail] = [guidance.headline ?? headline, guidance.detail];
    } else if (this.refusal || scene.alert) {
      [detail, isAlert] = [this.refusal || [scene.alert, detail].filter(Boolean).join(" · "), true];
    } else if (scene.isFirstTurn) {
      detail ||= text(matchMedia("(hover: none)").matches ? "touch-to-draw" : "click-to-draw");
    }
    drawStatus(scene, { headline, detail, isAlert });
    const toSpeak = this.lineInput.aim?.chosenLine && !this.lineInput.aim.gesture ? detail : "";
    if (toSpeak && toSpeak !== this.spokenGuidance) speak(toSpeak);
    this.spokenGuidance = toSpeak;
  }
}
