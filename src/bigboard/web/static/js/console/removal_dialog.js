// Asks before someone is removed from the room, and for how long.

import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";

/** @import {RoomClient} from "../room/room_client.js" */

const REMOVALS = { once: "Just this once", for_good: "For good" };

/**
 * @param {RoomClient} room
 * @param {number} number
 * @param {string} name
 */
export function openRemoval(room, number, name) {
  let forGood = false;
  openForm(
    "Remove them?",
    "Remove",
    () => room.asHost(`people/${number}?for_good=${forGood}`, {}, "DELETE"),
    h(
      "p",
      {},
      h("b", {}, h("bdi", {}, name)),
      "'s phone is put out, and their name goes. If they are playing, their team or a bot takes over.",
    ),
    chips("For how long", REMOVALS, "once", (kind) => {
      forGood = kind === "for_good";
    }),
    h(
      "p",
      {},
      "For good keeps their device out of this episode and those that follow, under any name. " +
        "Newcomers on their network then wait for you to let them in. It cannot be undone.",
    ),
  );
}
