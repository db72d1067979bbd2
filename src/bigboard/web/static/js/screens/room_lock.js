// The host's switches for locking the room, approving names and dealing teams, and the sign of a locked room.

import { h } from "../ui/dom.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

export const LOCKED_NOTICE = "Nobody new can join. Phones from the last episode still can.";

export const padlock = () =>
  h(
    "svg.padlock",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: "M6.5 10V7a5.5 5.5 0 0 1 11 0v3H15V7a3 3 0 0 0-6 0v3Z" }),
    h("path", {
      d: "M6 10h12a2 2 0 0 1 2 2v8.5a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V12a2 2 0 0 1 2-2m5.2 6.7v2.8h1.6v-2.8a1.9 1.9 0 1 0-1.6 0",
    }),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function admissionSwitches({ options, status, everyone_plays, by_post }, room) {
  /**
   * @param {"locked" | "approves_names" | "teams"} name
   * @param {string} label
   * @param {string} title
   */
  const toggle = (name, label, title) =>
    h(
      "button.toggle",
      {
        role: "switch",
        title,
        "aria-checked": String(options[name]),
        onclick: () => room.asHost("options", { [name]: !options[name] }),
      },
      label,
    );
  return h(
    "div.toggles",
    { role: "group", "aria-label": "Who may come in" },
    toggle("locked", "Lock the room", LOCKED_NOTICE),
    toggle(
      "approves_names",
      "Approve names",
      "Newcomers wait, unseen, until you let them in on the console.",
    ),
    status === "lobby" &&
      !(everyone_plays || by_post) &&
      toggle("teams", "Teams", "When the seats are full, everyone else joins a team."),
  );
}
