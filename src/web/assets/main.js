// Joins the parts of the web page, and hands each of the host's messages to the one that it is for.

import "./language.js";
import { Admission } from "./admission.js";
import { Chat, addNews } from "./chat.js";
import { Dialler } from "./dialler.js";
import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { drawInvitation } from "./invitation.js";
import { tableKey } from "./place.js";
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

let lastStanding = "";

/**
 * A game's end is followed by how its player now stands.
 * @param {Reply<VisitNews, VisitRefused>} reply
 */
function hearFromRoom({ answer }) {
  const standing = answer?.standing ?? "";
  if (!standing || standing === lastStanding || !game.scene?.record) return;
  lastStanding = standing;
  addNews(standing);
}

byId("more").addEventListener("click", () => openDialog("menu"));
dialler.dial();
if (tableKey) new Visits(() => (profile().name ? {} : null), hearFromRoom).visit();
