// Joins the parts of a room's page.

import "./double-tap.js";
import "./language.js";
import { cancelDialog, closeDialog, openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { drawGames, ownGames } from "./game-list.js";
import { offerNewGame } from "./new-game.js";
import { confirmName, drawDoor, listenAtDoor, takeTypedName } from "./room-door.js";
import { load, save } from "./storage.js";
import { Visits } from "./visits.js";

const WAITING_KEY = "dots-waiting";

const visits = new Visits(() => ({ isWaiting: noteWaiting(), games: ownGames() }), receive);
let catchesBack = false;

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
  drawDoor(reply, sent);
  if (games) drawGames(games);
  byId("someone-waiting").hidden = !answer?.isSomeoneWaiting;
  // A dialog would hide the cause.
  if (refused || answer?.placement) closeDialog();
  noteWaiting();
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
byId("waiting").addEventListener("cancel", () => visits.visit());
window.addEventListener("popstate", () => {
  catchesBack = false;
  cancelDialog();
});
if (load("sessionStorage", WAITING_KEY) === true) openDialog("waiting");
listenAtDoor(() => visits.visit());
