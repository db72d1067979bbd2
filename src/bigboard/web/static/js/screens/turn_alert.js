// Tells a phone's owner that it is their turn, by every means that the phone has.

import { playAlert } from "../audio/cue_player.js";
import { isUnlocked } from "../audio/mixer.js";
import { Reminder } from "../room/reminders.js";
import { isNewTurn } from "../room/view_queries.js";

/** @import {View} from "../types.js" */

const reminder = new Reminder();

/**
 * @param {View} view
 * @param {View | null} before
 */
export function alertOnTurn(view, before) {
  const isTurn = Boolean(view.prompt && !view.prompt.optional);
  const isLetIn = before?.you?.waiting && !view.you?.waiting;
  // Ring only if one person is asked. A roomful of phones would drown out the television.
  if (isNewTurn(view, before) || isLetIn) alert(view.waiting_for.length <= 1);
  reminder.follow(view, () => isTurn && alert(true));
  document.title = `${isTurn ? "Your turn! " : ""}${document.title.replace(/^Your turn! /, "")}`;
}

/** @param {boolean} aloud */
function alert(aloud) {
  // Browsers refuse to vibrate before the first tap, and log a warning.
  if (isUnlocked()) navigator.vibrate?.([120, 60, 120]);
  if (aloud) playAlert();
}
