// On the host's console: the deadline, and whose reply the host is entering.

import { seatOf } from "../room/view_queries.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { chips } from "../ui/form_fields.js";
import { formatDeadline } from "../util/format.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function deadlinePanel(view, room) {
  const [due, prompt, asked] = [view.by_post?.due, view.asking?.id, room.seatsAsked(view)];
  if (!asked.length) return null;
  const prefer = (/** @type {string} */ seat) => {
    room.preferred = Number(seat);
    room.redraw();
  };
  const extend = () =>
    openForm(
      "Extend the deadline",
      "Extend it",
      ({ hours }) => room.asHost("extend", { prompt, seconds: Number(hours) * 3600 }),
      h(
        "label.field",
        {},
        "By how many hours?",
        h("input", { name: "hours", type: "number", min: 1, max: 744, value: 24, required: true }),
      ),
    );
  const names = [...asked].sort((a, b) => a - b).map((seat) => [String(seat), seatOf(view, seat).name]);
  return h(
    "section.waiting",
    {},
    h("h2", {}, "Deadline"),
    h(
      "p",
      {},
      due ? formatDeadline(due) : "None",
      view.deadline?.left === 0 && h("b.failure", {}, " It has passed."),
    ),
    h("p.actions", {}, due && h("button.button", { onclick: extend }, "Extend")),
    chips("Enter a reply for", names, String(asked[0]), prefer),
  );
}
