// What a phone shows before the show starts.

import { RoomClient } from "../room/room_client.js";
import { h } from "../ui/dom.js";
import { nameplate } from "../ui/nameplate.js";
import { phoneHeader } from "./layouts.js";
import { openTeamInvitation } from "./menu_dialog.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
export const awaitingApproval = (view) => [
  h(
    "main.welcome",
    { key: "waiting" },
    h("h1.logo", {}, view.show_title),
    h("ul.guests.newcomer", {}, h("li", {}, nameplate(view.you?.name ?? ""))),
    h("div", { role: "alert" }, h("h2.display", {}, "Waiting for the host")),
    h(
      "p.admission-notice",
      {},
      "Only the host can see your name. Keep this page open, and it will change when you are let in.",
    ),
  ),
];

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const phoneLobby = (view, room) => [
  h(
    "div.handset",
    {},
    phoneHeader(view, room),
    h(
      "main.welcome",
      { tabindex: 0 },
      h("p.logo", {}, view.show_title),
      h("h2.display", {}, view.you?.seat ? "You're in!" : "You're in the audience"),
      h(
        "p",
        {},
        view.you?.seat
          ? "Watch the television. This phone will tell you when it's your turn."
          : "Play along for points. You're in the queue for the next episode.",
      ),
      view.you?.invitation &&
        h("button.button", { onclick: () => openTeamInvitation(view) }, "Share my seat as a team"),
      h(
        "ul.guests",
        { "aria-label": "Contestants" },
        view.seats.map(({ seat, name }) => h("li", { key: seat }, nameplate(name))),
      ),
    ),
  ),
];
