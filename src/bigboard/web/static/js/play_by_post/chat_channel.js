// On the host's console: the chat channel to which posts are sent, and whether sending works.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const POLL_MS = 10000;

/** @type {{sent: number, failures: number, failure: string} | null} */
let channel = null;

/** The number of the last post that the channel is done with. */
export const lastPostSent = () => channel?.sent ?? 0;

/**
 * @param {string} code
 * @param {RoomClient} room
 */
export async function pollChannel(code, room) {
  ({ channel } = await api(`rooms/${code}/channel`, room.tokens.host).catch(() => ({ channel })));
  room.redraw();
  setTimeout(() => pollChannel(code, room), POLL_MS);
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function channelPanel(view, room) {
  /** @param {string | null} address */
  const set = async (address) => {
    const answer = await api(
      `rooms/${view.code}/channel`,
      deviceStorage.get("key"),
      { address },
      "PUT",
    ).catch(toast);
    if (answer) ({ channel } = answer);
    room.redraw();
    return answer;
  };
  const ask = () =>
    openForm(
      "Send posts to a channel",
      "Send them there",
      ({ address }) => set(address),
      h(
        "label.field",
        {},
        "A Discord webhook's URL, or any other Apprise address",
        h("input", { name: "address", type: "password", required: true, autocomplete: "off" }),
      ),
    );
  return h(
    "section.notices",
    {},
    h("h2", {}, "Notices"),
    h("p", {}, channel ? `Posts sent: ${channel.sent}.` : "No channel is set."),
    h("p.failure", { role: "status" }, channel?.failure && `${channel.failure} It will be tried again.`),
    h(
      "p.actions",
      {},
      h("button.button", { key: "set", onclick: ask }, channel ? "Change" : "Set a channel"),
      channel && h("button.button", { key: "stop", onclick: () => set(null) }, "Stop"),
    ),
  );
}
