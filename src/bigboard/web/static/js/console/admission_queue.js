// The people who are waiting for the host to let them in.

import { admissionSwitches } from "../screens/room_lock.js";
import { h } from "../ui/dom.js";
import { openRemoval } from "./removal_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Console, View} from "../types.js" */

/**
 * @param {View} view
 * @param {Console} hostView
 * @param {RoomClient} room
 */
export function admissionQueue(view, { waiting }, room) {
  const count = view.audience.waiting;
  const everyone = h(
    "button.button.primary",
    { onclick: () => admitInOrder(waiting, room) },
    count > waiting.length ? `Let these ${waiting.length} in` : "Let everyone in",
  );
  return h(
    "section.admission",
    { "aria-label": "The door", "data-has-waiting": count > 0 },
    admissionSwitches(view, room),
    h(
      "header",
      {},
      h("div", { "aria-live": "polite" }, count > 0 && h("h2", {}, `${count} waiting`)),
      count > 1 && everyone,
    ),
    count > 0 &&
      h(
        "ul",
        {},
        waiting.map((one) => newcomer(one, room)),
      ),
  );
}

/**
 * @param {Console["waiting"][number]} newcomer
 * @param {RoomClient} room
 */
function newcomer({ number, name }, room) {
  /**
   * @param {string} look
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const answer = (look, label, onclick) =>
    h(`button.button.${look}`, { onclick, "aria-label": `${label}: ${name}` }, label);
  return h(
    "li",
    { key: number },
    h(
      "button.who",
      { onclick: () => openRemoval(room, number, name), "aria-haspopup": "dialog" },
      h("bdi", {}, name),
    ),
    answer("in", "Let in", () => room.asHost(`people/${number}/admit`)),
    answer("out", "Turn away", () => room.asHost(`people/${number}`, {}, "DELETE")),
  );
}

/**
 * Admits only those who are listed. One at a time, so that the last seats go to those who came first.
 * @param {Console["waiting"]} waiting
 * @param {RoomClient} room
 */
async function admitInOrder(waiting, room) {
  for (const { number } of waiting) if (!(await room.asHost(`people/${number}/admit`))) break;
}
