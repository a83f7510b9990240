// Joins the parts of the web page.

import { openFinished, openLearn, openPractice, reopenReview } from "./coach/screens.js";
import { byId } from "./page/dom.js";
import { guardAgainstDoubleTaps } from "./page/double-tap.js";
import { openHelp } from "./page/help.js";
import { offerLanguages } from "./page/language.js";
import { startNavigation } from "./page/navigation.js";
import { IS_A_ROOM, keyInAddress } from "./page/place.js";
import { FrontPage } from "./room/front-page.js";
import { Visits } from "./room/visits.js";
import { Table } from "./table/table.js";

// A browser asks for the icon again whenever the address changes, and its own is relative.
for (const link of document.querySelectorAll("link")) if (link.rel === "icon") link.setAttribute("href", link.href);
guardAgainstDoubleTaps();
offerLanguages();
for (const button of document.querySelectorAll(".opens-help")) button.addEventListener("click", openHelp);

const visits = new Visits((placement) => table.sitAt(placement));
const table = new Table(visits);
const frontPage = IS_A_ROOM ? new FrontPage(visits, table) : null;
const key = keyInAddress();

if (!IS_A_ROOM) table.enter(null);
startNavigation(byId(IS_A_ROOM ? "room" : "table"), key ? [["table", key]] : [], {
  table: (key) => table.open(key),
  help: openHelp,
  learn: openLearn,
  finished: openFinished,
  practice: openPractice,
  review: reopenReview,
  waiting: () => frontPage?.wait(),
});
if (IS_A_ROOM) visits.visit();
byId("start").hidden = true;
