// The dialog that opens a table: against the computer, for one phone, or for friends.

import { closeDialog, openDialog } from "./dialog.js";
import { byId, make, typed } from "./dom.js";
import { abortedAfter, ask } from "./post.js";
import { profile, updateProfile } from "./profile.js";
import { RadioRow } from "./radio-row.js";
import { goToTable } from "./visits.js";
import { text } from "./words.js";

const ANSWER_TIME = 10000;

/** @type {RoomChoices} */
const CHOICES = JSON.parse(document.body.dataset.choices ?? "{}");

const form = byId("new-game");
const level = typed("level", HTMLSelectElement);
const time = typed("time", HTMLSelectElement);
const size = new RadioRow("size", CHOICES.sizes, profile().size ?? CHOICES.usualSize, (side) => `${side}×${side}`);
const count = new RadioRow("count", CHOICES.players, undefined);
const nameFields = Array.from({ length: Math.max(...CHOICES.players) }, (_, index) => nameField(index + 1));

/** @type {NewGame["kind"]} */
let kind = "computer";
let isOpening = false;

/** @param {number} number */
function nameField(number) {
  const field = byId("names").appendChild(make("input", ""));
  field.setAttribute("aria-label", text("player", { number }));
  return Object.assign(field, { placeholder: text("player", { number }), maxLength: 64, dir: "auto", autocomplete: "off" });
}

function draw() {
  byId("level-knows").textContent = CHOICES.levels[level.selectedIndex]?.[1] ?? "";
  nameFields.forEach((field, index) => (field.hidden = index >= count.value()));
}

/** @returns {NewGame} */
function chosenGame() {
  const name = profile().name ?? "";
  if (kind === "computer") return { kind, name, level: level.selectedIndex + 1 };
  if (kind === "friends") return { kind, name, players: count.value() };
  return { kind, names: nameFields.slice(0, count.value()).map((field) => field.value.trim() || field.placeholder) };
}

/** @param {Event} event */
async function openTable(event) {
  event.preventDefault();
  if (isOpening) return;
  isOpening = true;
  updateProfile({ size: size.value(), level: level.selectedIndex + 1 });
  const [{ visitor, code }, game] = [profile(), chosenGame()];
  /** @type {Reply<TableToJoin>} */
  const reply = await ask("room", { type: "open", visitor, code, size: size.value(), time: time.value, game }, { signal: abortedAfter(ANSWER_TIME) });
  isOpening = false;
  if (!reply.answer) return void (byId("new-game-refusal").textContent = reply.refused?.text ?? text("room-no-answer"));
  closeDialog();
  goToTable(reply.answer, game.kind === "passRound" ? (game.names[0] ?? "") : game.name);
}

/**
 * @param {NewGame["kind"]} wanted
 * @param {string} title
 */
export function offerNewGame(wanted, title) {
  kind = wanted;
  for (const part of form.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(kind));
  }
  byId("new-game-title").textContent = title;
  byId("new-game-refusal").textContent = "";
  byId("new-game-go").textContent = text(kind === "friends" ? "get-link" : "play");
  if (nameFields[0]) nameFields[0].value ||= profile().name ?? "";
  draw();
  openDialog("new-game");
}

level.append(...CHOICES.levels.map(([name]) => make("option", "", name)));
time.append(...CHOICES.times.map(([value, label]) => Object.assign(make("option", "", label), { value })));
level.selectedIndex = (profile().level ?? CHOICES.usualLevel) - 1;
form.addEventListener("change", draw);
form.addEventListener("submit", openTable);
