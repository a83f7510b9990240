// The table's menu.

import { needsSecondPress, setSecondPress } from "../board/line-input.js";
import { openFinished } from "../coach/screens.js";
import { finishedGames, offerRecord } from "../kept/finished-games.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { byId, onPress, typed } from "../page/dom.js";

export function listenToMenu() {
  const secondPress = typed("second-press", HTMLInputElement);
  secondPress.addEventListener("change", () => setSecondPress(secondPress.checked));
  onPress("more", () => {
    const [latest] = finishedGames();
    offerRecord(typed("save-last", HTMLAnchorElement), latest);
    byId("finished-open").hidden = !latest;
    secondPress.checked = needsSecondPress();
    openDialog("menu");
  });
  onPress("finished-open", () => {
    closeDialog();
    openFinished();
  });
}
