// Joins the parts of a room's page.

import "./double-tap.js";
import "./language.js";
import { drawBulletin } from "./bulletin.js";
import { cancelDialog, closeDialog, openDialog } from "./dialog.js";
import { byId, typed } from "./dom.js";
import { drawGames, ownGames } from "./game-list.js";
import { offerNewGame } from "./new-game.js";
import { profile } from "./profile.js";
import { confirmName, drawDoor, listenAtDoor, takeTypedName } from "./room-door.js";
import { load, save } from "./storage.js";
import { Visits, goToTable } from "./visits.js";

const WAITING_KEY = "dots-waiting";

const sitOut = typed("sit-out", HTMLInputElement);
const visits = new Visits(() => ({ isWaiting: noteWaiting(), games: ownGames(), sitsOut, wantsBulletin: true, edition }), receive);
let catchesBack = false;
/** @type {boolean | null} A choice that the room has yet to hear. */
let sitsOut = null;
/** @type {number | null} That of the bulletin on show. */
let edition = null;
/** @type {TableToJoin | null} */
let placement = null;

/** Whether this tab waits for an opponent. That is stored, so that it outlives a reload. */
function noteWaiting() {
  const isWaiting = !byId("waiting").hidden;
  save("sessionStorage", WAITING_KEY, isWaiting);
  return isWaiting;
}

/** A dialog looks like a page of its own, so Back should close it, and not leave the room. */
function catchBack() {
  if (!catchesBack) history.pushState(history.state, "");
  catchesBack = true;
}

/**
 * @param {Reply<VisitNews, VisitRefused>} reply
 * @param {VisitRequest} sent
 */
function receive(reply, sent) {
  const { answer, refused } = reply;
  const games = (answer ?? refused)?.games;
  drawDoor(reply);
  if (games) drawGames(games);
  byId("someone-waiting").hidden = !answer?.isSomeoneWaiting;
  if (answer) drawTournament(answer);
  // A dialog would hide the cause.
  if (refused || (answer?.placement && answer.placement.key !== sent.lastPlacement)) closeDialog();
  noteWaiting();
}

/** @param {VisitNews} news */
function drawTournament(news) {
  [placement, sitsOut, edition] = [news.placement, null, news.bulletin?.edition ?? edition];
  if (news.bulletin) drawBulletin(news.bulletin);
  if (byId("own-standing").textContent !== (news.standing ?? "")) byId("own-standing").textContent = news.standing;
  byId("back-to-game").hidden = !placement;
  byId("sitting-out").hidden = !news.part;
  sitOut.checked = news.sitsOut;
}

/**
 * @param {string} id
 * @param {NewGame["kind"]} kind
 */
function offerOn(id, kind) {
  byId(id).addEventListener("click", () => {
    takeTypedName();
    // Those who pass a phone round give their names in the dialog.
    if (kind === "passRound" || confirmName()) offerNewGame(kind, byId(id).textContent);
    catchBack();
    visits.visit();
  });
}

offerOn("play-computer", "computer");
offerOn("pass-round", "passRound");
offerOn("play-friends", "friends");
byId("play-anyone").addEventListener("click", () => {
  if (confirmName()) openDialog("waiting");
  catchBack();
  visits.visit();
});
byId("back-to-game").addEventListener("click", () => placement && goToTable(placement, profile().name ?? ""));
sitOut.addEventListener("change", () => {
  sitsOut = sitOut.checked;
  visits.visit();
});
byId("waiting").addEventListener("cancel", () => visits.visit());
window.addEventListener("popstate", () => {
  catchesBack = false;
  cancelDialog();
});
if (load("sessionStorage", WAITING_KEY) === true) openDialog("waiting");
listenAtDoor(() => visits.visit());
