// Joins the parts of a room's page.

import "./double-tap.js";
import "./language.js";
import { closeDialog, openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { drawGames, ownGames } from "./game-list.js";
import { offerNewGame } from "./new-game.js";
import { confirmName, drawDoor, listenAtDoor, takeTypedName } from "./room-door.js";
import { Visits } from "./visits.js";

const visits = new Visits(() => ({ isWaiting: !byId("waiting").hidden, games: ownGames() }), receive);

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
    visits.visit();
  });
}

offerOn("play-computer", "computer");
offerOn("pass-round", "passRound");
offerOn("play-friends", "friends");
byId("play-anyone").addEventListener("click", () => {
  if (confirmName()) openDialog("waiting");
  visits.visit();
});
byId("waiting").addEventListener("cancel", () => visits.visit());
listenAtDoor(() => visits.visit());
