// The stage calls people by name before their time runs out, since their phone may have locked.

import { callOut } from "../audio/cue_player.js";
import { latePlayers, Reminder } from "../room/reminders.js";
import { h } from "../ui/dom.js";
import { namesOf } from "../util/format.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const reminder = new Reminder();

/** @param {View} view */
const words = (view) => `${namesOf(latePlayers(view).map(({ name }) => name))}: look at your phone!`;

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function remindLatePlayers(view, room) {
  reminder.follow(view, () => {
    if (latePlayers(view).length && view.options.hosting !== "person") callOut(words(view));
    room.redraw();
  });
}

/**
 * For someone who is already away, the sign shows at once, since they get little time.
 * @param {View} view
 */
export function reminderSign(view) {
  const isDue = reminder.rangFor === view.asking?.id || latePlayers(view).some(({ away }) => away);
  return isDue && latePlayers(view).length > 0 && h("p.reminder-sign", { role: "alert" }, words(view));
}
