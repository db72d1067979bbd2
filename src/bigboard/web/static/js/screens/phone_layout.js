// A show laid out down a phone.

import { playerControls } from "../controls/player_controls.js";
import { bankOf, seatOf, standingOf } from "../room/view_queries.js";
import { banner } from "../scene/banner.js";
import { drawScene, hostLine } from "../scene/draw_scene.js";
import { leadersPanel } from "../scene/side_panels.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { moneyCounter } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";
import { nextStepButtons } from "./advance_buttons.js";
import { reactionButtons } from "./reactions.js";
import { toolbar } from "./toolbar.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function phoneHeader(view, room) {
  const { name = "", seat = null, points = 0 } = view.you ?? {};
  const team = seat && seatOf(view, seat).team.length > 0 && seatOf(view, seat).name;
  const isRanked = view.everyone_plays && !view.challenge && view.scene.players.includes(seat ?? 0);
  const score = [
    seat && moneyCounter(bankOf(view, seat)),
    seat && isRanked && h("span", {}, standingOf(view, seat)),
    team && h("span.team", {}, team),
    (points > 0 || !seat) && h("span", {}, `${points} pts`),
  ];
  return h(
    "header",
    {},
    view.you && avatar(view.you),
    h("h1.me", {}, nameplate(name), h("span.score", {}, score)),
    toolbar(view, room),
  );
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const phoneLayout = (view, room) => [
  h(
    "div.handset",
    { "data-turn": Boolean(view.prompt && !view.prompt.optional) },
    phoneHeader(view, room),
    drawScene(view, room, view.status === "finished" && leadersPanel(view, 5)),
    h(
      "footer",
      {},
      hostLine(view),
      nextStepButtons(view, room),
      playerControls(view, room, view.challenge ? null : reactionButtons(view, room)),
    ),
  ),
  banner(view),
];
