// Opening a table: against the computer, for one phone, or for friends.

import { pass, profile, updateProfile } from "../kept/profile.js";
import { openDialog } from "../page/dialog.js";
import { byId, make, typed } from "../page/dom.js";
import { limitToAName } from "../page/names.js";
import { ask } from "../page/post.js";
import { text } from "../page/words.js";
import { RadioRow } from "./radio-row.js";

const ANSWER_TIME = 10000;

/** The last that was played against the computer. */
export function usualGame() {
  return { level: profile().level ?? PAGE_DATA.usualLevel, size: profile().size ?? PAGE_DATA.usualSize };
}

/** @param {number} number */
function nameField(number) {
  const field = byId("names").appendChild(make("input", ""));
  field.setAttribute("aria-label", text("player", { number }));
  limitToAName(field);
  return Object.assign(field, { placeholder: text("player", { number }), dir: "auto", autocomplete: "off" });
}

export class NewGameDialog {
  /** @param {(placement: TableToJoin) => void} onOpened */
  constructor(onOpened) {
    this.onOpened = onOpened;
    this.form = byId("new-game");
    this.level = typed("level", HTMLSelectElement);
    this.time = typed("time", HTMLSelectElement);
    this.size = new RadioRow("size", PAGE_DATA.sizes, (side) => `${side}×${side}`);
    this.count = new RadioRow("count", PAGE_DATA.players);
    this.nameFields = Array.from({ length: Math.max(...PAGE_DATA.players) }, (_, index) => nameField(index + 1));
    /** @type {NewGame["kind"]} */
    this.kind = "computer";
    this.isOpening = false;
    this.level.append(...PAGE_DATA.levels.map(({ name }) => make("option", "", name)));
    this.time.append(...PAGE_DATA.times.map(([value, label]) => Object.assign(make("option", "", label), { value })));
    this.form.addEventListener("change", () => this.draw());
    this.form.addEventListener("submit", (event) => this.submit(event));
  }

  /**
   * @param {NewGame["kind"]} kind
   * @param {string} title
   */
  offer(kind, title, level = usualGame().level) {
    this.kind = kind;
    for (const part of this.form.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(kind));
    }
    byId("new-game-title").textContent = title;
    byId("new-game-refusal").textContent = "";
    byId("new-game-go").textContent = text(kind === "friends" ? "get-link" : "play");
    if (this.nameFields[0]) this.nameFields[0].value ||= profile().name ?? "";
    this.level.selectedIndex = level - 1;
    this.size.choose(usualGame().size);
    this.draw();
    openDialog("new-game");
  }

  draw() {
    byId("level-knows").textContent = PAGE_DATA.levels[this.level.selectedIndex]?.text ?? "";
    this.nameFields.forEach((field, index) => (field.hidden = index >= this.count.value()));
  }

  /** @returns {NewGame} */
  chosenGame() {
    const [{ kind }, { name }] = [this, profile()];
    if (kind === "computer") return { kind, name, level: this.level.selectedIndex + 1 };
    if (kind === "friends") return { kind, name, players: this.count.value() };
    return { kind, names: this.nameFields.slice(0, this.count.value()).map((field) => field.value.trim() || null) };
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    updateProfile({ size: this.size.value(), level: this.level.selectedIndex + 1 });
    byId("new-game-refusal").textContent = await this.open(this.chosenGame(), this.size.value(), this.time.value);
  }

  openUsual() {
    const { level, size } = usualGame();
    return this.open({ kind: "computer", name: profile().name, level }, size, PAGE_DATA.times[0]?.[0] ?? "");
  }

  /**
   * @param {NewGame} game
   * @param {number} size
   * @param {string} time
   * @returns {Promise<string>} Why it could not be opened, or nothing.
   */
  async open(game, size, time) {
    if (this.isOpening) return "";
    this.isOpening = true;
    /** @type {Reply<TableToJoin>} */
    const { answer, refused } = await ask("room", { type: "open", ...pass(), size, time, game }, { within: ANSWER_TIME });
    this.isOpening = false;
    if (!answer) return refused?.text ?? text("room-no-answer");
    this.onOpened(answer);
    return "";
  }
}
