// Joins the parts of the web page, and hands each of the host's messages to the one that it is for.

import { Admission } from "./admission.js";
import { Chat, addNews } from "./chat.js";
import { Dialler } from "./dialler.js";
import { Game } from "./game.js";
import { keepRecord } from "./record.js";

const dialler = new Dialler(receive, () => game.goOffline());
const game = new Game((message) => dialler.send(message));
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

dialler.dial();
