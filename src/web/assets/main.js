// Joins the parts of the web page, and hands each of the host's messages to the one that it is for.

import "./language.js";
import { Admission } from "./admission.js";
import { Chat, addNews } from "./chat.js";
import { Dialler } from "./dialler.js";
import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { drawInvitation } from "./invitation.js";
import { ROOM_ADDRESS, tableKey } from "./place.js";
import { profile } from "./profile.js";
import { keepRecord } from "./record.js";
import { Visits } from "./visits.js";

/** @type {Dialler} */
const dialler = new Dialler(receive, () => game.goOffline(), (refused) => admission.turnedAway(refused));
const game = new Game((message) => dialler.send(message), () => dialler.fetchReview());
const chat = new Chat((message) => dialler.send(message));
const admission = new Admission(dialler, game);

/** @param {ToBrowser} message */
function receive(message) {
  switch (message.type) {
    case "greeting":
      chat.meet(message);
      return admission.greeted(message);
    case "seat":
      return admission.toldAboutSeat(message.isKept);
    case "welcome":
      return chat.catchUp(message.recentChat);
    case "scene":
      admission.placed(message);
      drawInvitation(message, admission.table?.publicLink ?? null);
      return game.see(message);
    case "missed":
      addNews(message.news);
      return keepRecord(message.record);
    case "answer":
      return game.answered(message);
    case "chat":
      return chat.hear(message);
    case "goodbye":
      return admission.dismissed(message);
  }
}

/** @type {VisitNews | null} The last that came while a finished game was on show. */
let told = null;
/** @type {boolean | null} */
let wasFinished = null;

/**
 * A finished game is followed by how its player stands, what comes next, and at last the podium.
 * @param {Reply<VisitNews, VisitRefused>} reply
 */
function hearFromRoom({ answer }) {
  if (!answer) return;
  const hasJustFinished = answer.isFinished && wasFinished === false;
  wasFinished = answer.isFinished;
  if (!game.scene?.record || !answer.standing) return;
  if (hasJustFinished) return location.assign(ROOM_ADDRESS);
  if (told && answer.part && answer.part !== told.part) addNews(answer.part);
  else if (answer.standing !== told?.standing) addNews(answer.standing);
  told = answer;
}

byId("more").addEventListener("click", () => openDialog("menu"));
dialler.dial();
if (tableKey) new Visits(() => (profile().name ? {} : null), hearFromRoom).visit();
