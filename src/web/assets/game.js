// The game on screen: showing each scene, and sending requests until they are answered.

import { drawBoard, showLinkState } from "./board.js";
import { addNews, openChat } from "./chat.js";
import { windClocks } from "./clocks.js";
import { closeDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { LineInput } from "./line-input.js";
import { drawOffers } from "./offers.js";
import { drawPanel } from "./panel.js";
import { tableKey } from "./place.js";
import { offerRecord } from "./record.js";
import { Review } from "./review.js";
import { countDown, drawStatus, focusStatus, speak } from "./status.js";
import { alertIfNewTurn } from "./turn-alert.js";
import { keepAwake } from "./wake-lock.js";
import { text } from "./words.js";

export class Game {
  /**
   * @param {(message: FromBrowser) => void} send
   * @param {() => Promise<Reply<WordedReview>>} fetchReview
   */
  constructor(send, fetchReview) {
    this.send = send;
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
    this.lineInput = new LineInput(
      (line) => this.scene && this.ask({ type: "draw", revision: this.scene.revision, line }),
      () => this.showStatus(),
    );
    this.review = new Review(fetchReview, () => {
      this.drawPosition();
      this.refresh();
    });
    byId("review-open").addEventListener("click", () => this.scene && this.review.open(this.scene));
  }

  /** @param {Scene} scene */
  see(scene) {
    const before = this.scene;
    if (!this.isOnline && this.pending?.revision === scene.revision) this.send(this.pending);
    else if (!this.isOnline) this.pending = null;
    if (!this.isOnline || scene.revision !== before?.revision || scene.headline !== before.headline) this.refusal = "";
    [this.scene, this.isOnline, this.goodbye] = [scene, true, null];
    byId("main").className = scene.inLobby ? "seated lobby" : "seated";
    byId("main").classList.toggle("over", scene.mayReview);
    byId("main").classList.toggle("silent", !scene.mayChat);
    if (!scene.mayChat) openChat(false);
    windClocks(true);
    this.drawPosition();
    offerRecord(scene.record);
    countDown(scene.millisecondsLeft);
    alertIfNewTurn(scene);
    scene.news.forEach(addNews);
    if (scene.spoken) speak(scene.spoken);
    else if (scene.headline !== before?.headline) speak(scene.headline);
    this.refresh();
    if (!before) focusStatus();
  }

  drawPosition() {
    this.review.closeUnlessOf(this.scene);
    if (this.scene) {
      const shown = this.review.rewind(this.scene);
      drawPanel(shown);
      drawBoard(shown);
    }
    this.review.draw();
  }

  /** @param {Extract<ToBrowser, { type: "answer" }>} answer */
  answered({ revision, refusal }) {
    const request = this.pending;
    if (revision !== request?.revision) return;
    const hasLanded = request.type === "draw" && this.scene?.moves.some(({ line, tag }) => !tag && line === request.line);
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
    [this.scene, this.pending, this.isOnline] = [null, null, false];
    byId("main").className = "";
    closeDialog();
    openChat(false);
    this.drawPosition();
    this.refresh();
  }

  /** @param {Ask} request */
  ask(request) {
    if (!this.isOnline || this.pending) return;
    [this.pending, this.refusal] = [request, ""];
    this.send(request);
    this.refresh();
  }

  /** Brings up to date whatever depends on the link as well as on the scene. */
  refresh() {
    const live = this.isOnline ? this.scene : null;
    const focused = document.activeElement;
    this.lineInput.allow(live?.mayDraw && !this.pending ? live : null);
    drawOffers(live?.offers ?? [], ({ button, ink, size }) => {
      if (this.scene) this.ask({ type: "press", revision: this.scene.revision, button, ink, size });
    });
    if (focused instanceof HTMLElement && (focused.hidden || !focused.isConnected)) focusStatus();
    showLinkState(!live && !this.scene?.record, this.pending?.type === "draw" ? this.pending.line : null);
    byId("review-open").hidden = !live?.mayReview;
    byId("main").classList.toggle("asking", Boolean(live?.needsAnswer));
    keepAwake(live !== null && !live.inLobby && !live.record);
    document.title = text(live?.mayDraw ? "title-your-turn" : "title");
    this.showStatus();
  }

  /** @returns {[string, string]} */
  offlineWords() {
    if (this.goodbye?.reason === "Closed") return [text("closed"), tableKey ? "" : text("closed-detail")];
    return [text("waiting-for-host"), this.goodbye?.text ?? text("offline")];
  }

  showStatus() {
    if (!this.scene) return;
    const scene = this.review.rewind(this.scene);
    const guidance = this.lineInput.guidance();
    let { headline, detail } = scene;
    let isAlert = true;
    if (!this.isOnline) {
      [headline, detail] = scene.record ? [headline, this.offlineWords()[0]] : this.offlineWords();
    } else if (guidance) {
      [headline, detail, isAlert] = [guidance.headline ?? headline, guidance.detail, false];
    } else if (this.refusal || scene.alert) {
      detail = this.refusal || [scene.alert, detail].filter(Boolean).join(" · ");
    } else {
      isAlert = false;
      if (scene.isFirstTurn) detail ||= text(matchMedia("(hover: none)").matches ? "touch-to-draw" : "click-to-draw");
    }
    drawStatus(scene, { headline, detail, isAlert });
    const toSpeak = this.lineInput.chosenLine && !this.lineInput.gesture ? detail : "";
    if (toSpeak && toSpeak !== this.spokenGuidance) speak(toSpeak);
    this.spokenGuidance = toSpeak;
  }
}
