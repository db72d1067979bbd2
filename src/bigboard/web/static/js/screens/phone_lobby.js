// What a phone shows before the show starts.

import { h } from "../ui/dom.js";
import { nameplate } from "../ui/nameplate.js";
import { namesOf } from "../util/format.js";
import { avatarButton } from "./avatar_picker.js";
import { openTeamInvitation } from "./menu_dialog.js";
import { phoneHeader } from "./phone_layout.js";

/** @import {RoomClient} from "../room/room_client.js" */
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
export function phoneLobby(view, room) {
  const hasTeams = view.options.teams && view.seats.some(({ team }) => team.length);
  return [
    h(
      "div.handset",
      {},
      phoneHeader(view, room),
      h(
        "main.welcome",
        { tabindex: 0 },
        h("p.logo", {}, view.show_title),
        h("h2.display", {}, view.you?.seat ? "You're in!" : "You're in the audience"),
        h("p", {}, whatHappensNext(view, hasTeams)),
        view.you && avatarButton(view.you, room),
        view.you?.invitation &&
          !(hasTeams || view.everyone_plays) &&
          h("button.button", { onclick: () => openTeamInvitation(view) }, "Share my seat as a team"),
        hasTeams ? teamButtons(view, room) : guestList(view),
      ),
    ),
  ];
}

/**
 * @param {View} view
 * @param {boolean} hasTeams
 */
function whatHappensNext({ you, everyone_plays }, hasTeams) {
  if (!you?.seat) return "Play along for points. You're in the queue for the next episode.";
  if (hasTeams) return "Anyone on your team may buzz, and you vote on the rest. Tap a team to change.";
  if (everyone_plays) return "Everyone plays every round. All that you need will be on this phone.";
  return "Watch the television. This phone will tell you when it's your turn.";
}

/** @param {View} view */
const guestList = ({ seats }) =>
  h(
    "ul.guests",
    { "aria-label": "Contestants" },
    seats.map(({ seat, title }) => h("li", { key: seat }, nameplate(title))),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
const teamButtons = ({ seats, you }, room) =>
  h(
    "div.teams",
    { role: "group", "aria-label": "Teams" },
    seats
      .filter(({ played_by }) => played_by === "phone")
      .map(({ seat, title, name, team }) =>
        h(
          "button.button",
          {
            key: seat,
            onclick: () => room.send("team", { seat }),
            "aria-pressed": String(seat === you?.seat),
          },
          nameplate(title),
          h("small", {}, namesOf([name, ...team])),
        ),
      ),
  );
