// The stage calls people by name before their time runs out, since their phone may have locked.

import { callOut } from "../audio/cue_player.js";
import { Reminder, sleepers } from "../room/reminders.js";
import { h } from "../ui/dom.js";
import { namesOf } from "../util/format.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const reminder = new Reminder();

/** @param {View} view */
const words = (view) => `${namesOf(sleepers(view).map(({ name }) => name))}: look at your phone!`;

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function callSleepers(view, room) {
  reminder.follow(view, () => {
    if (sleepers(view).length && view.options.hosting !== "person") callOut(words(view));
    room.redraw();
  });
}

/**
 * Someone who is already away gets little time, so theirs is shown at once.
 * @param {View} view
 */
export function sleeperSign(view) {
  const isDue = reminder.rangFor === view.asking?.id || sleepers(view).some(({ away }) => away);
  return isDue && sleepers(view).length > 0 && h("p.sleeper-sign", { role: "alert" }, words(view));
}
