// The form for a seat's standing orders: moves that are made without waiting for the player.

import { api } from "../api/client.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {number} seat
 * @param {Record<string, number>} given
 */
export function openOrders(view, room, seat, given) {
  const known = view.by_post?.orders ?? [];
  const rows = known.map(({ id, label, min, max }) => {
    const [before, after] = label.split("{}");
    const value = given[id] ?? Math.round(min + (max - min) * 0.75);
    const tick = h("input", { type: "checkbox", name: id, checked: id in given });
    const number = h("input", {
      type: "number",
      name: `${id} number`,
      min,
      max,
      value,
      required: true,
      "aria-label": before,
      oninput: () => Object.assign(tick, { checked: true }),
    });
    return h("label.switch.order", {}, tick, h("span", {}, before, after && number, after));
  });
  /** @param {Record<string, string>} fields */
  const send = (fields) => {
    const orders = Object.fromEntries(
      known.filter(({ id }) => fields[id]).map(({ id }) => [id, Number(fields[`${id} number`] ?? 1)]),
    );
    return api(`rooms/${view.code}/seats/${seat}/orders`, room.feed.token, { orders }).catch(toast);
  };
  openForm(
    "Standing orders",
    "Save",
    send,
    h("p", {}, "These moves are made at once, and save a day's wait."),
    ...rows,
  );
}
