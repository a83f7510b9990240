// The coach's screens, which the room and the table both open.

import { byId } from "../page/dom.js";
import { open } from "../page/navigation.js";
import { FinishedList } from "./finished-list.js";
import { LearnScreen } from "./learn.js";
import { PlayOutScreen } from "./play-out.js";
import { PracticeScreen } from "./practice.js";
import { ReviewScreen } from "./review.js";

const playOut = new PlayOutScreen();
const practice = new PracticeScreen(playOut);
const review = new ReviewScreen(playOut, practice);
const learn = new LearnScreen(practice);

export const openPlayOut = (/** @type {PlayOut} */ both) => playOut.open(both);
export const openPractice = (/** @type {Question} */ question) => practice.open(question);
export const openTask = (/** @type {TaskName} */ task) => practice.open({ type: "begin", task });
export const openReview = (/** @type {FinishedGame} */ game) => review.open(game, null);
export const reopenReview = (/** @type {{ game: FinishedGame, step: number | null }} */ { game, step }) => review.open(game, step);
export const openLearn = () => learn.open();
export const fetchStudies = () => learn.studies();

const finishedList = new FinishedList(byId("finished-list"), 5, openReview);
/** @type {Layer} */
const finishedLayer = { screen: byId("finished"), memo: ["finished"] };
byId("finished").addEventListener("shown", () => finishedList.show());

export const openFinished = () => open(finishedLayer);
