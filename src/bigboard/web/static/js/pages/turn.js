// A contestant's private link: the board, the story so far, and their prompt.

import { api } from "../api/client.js";
import { deviceStorage, tabStorage } from "../browser/storage.js";
import { hashParams, roomCode } from "../browser/url_params.js";
import { playerControls } from "../controls/player_controls.js";
import { openPlanDialog } from "../play_by_post/plan_dialog.js";
import { openOrders } from "../play_by_post/standing_orders.js";
import { loadStory, storyPanel } from "../play_by_post/story.js";
import { drawScene } from "../scene/draw_scene.js";
import { phoneHeader } from "../screens/phone_layout.js";
import { runRoomPage } from "../screens/room_page.js";
import { h } from "../ui/dom.js";
import { showErrorPage } from "../ui/message_page.js";
import { formatDeadline } from "../util/format.js";

/** @import {ApiError} from "../api/client.js" */
/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const token =
  hashParams.get("seat") ??
  tabStorage.get("link") ??
  deviceStorage.get(`link.${roomCode}`) ??
  deviceStorage.get("link");

/** @param {ApiError} error */
const closed = (error) =>
  showErrorPage(
    error.status === 401
      ? new Error("This link has been revoked, or was not copied whole. Ask the host for a new link.")
      : error,
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
function deadlineBar(view, room) {
  const { you, by_post } = view;
  /** @type {(label: string, count: number, onclick: () => void) => HTMLElement} */
  const button = (label, count, onclick) =>
    h("button.button", { key: label, onclick }, count ? `${label} (${count})` : label);
  return h(
    "p.deadline-bar",
    {},
    h(
      "span",
      {},
      by_post?.due && [view.prompt ? "Reply by " : "Next post by ", h("b", {}, formatDeadline(by_post.due))],
    ),
    view.asking && you?.seat && button("Plan ahead", you.plan.length, () => openPlanDialog(view, room)),
    you?.seat &&
      view.status !== "finished" &&
      button("Standing orders", Object.keys(you.orders).length, () =>
        openOrders(view, room, you.seat ?? 0, you.orders),
      ),
  );
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
const draw = (view, room) => [
  h(
    "div.turn-page",
    {},
    phoneHeader(view, room),
    storyPanel(),
    h(
      "div.handset",
      {},
      view.status === "lobby"
        ? h("main.welcome", {}, h("h2.display", {}, view.title), "The host has yet to start this episode.")
        : drawScene(view, room),
      h("footer", {}, deadlineBar(view, room), view.status !== "lobby" && playerControls(view, room)),
    ),
  ),
];

function connect() {
  /** @type {RoomClient} */
  const room = runRoomPage(
    { seat: token, host: null },
    {
      draw,
      changed: (view, before) => view.seq !== before?.seq && loadStory(view, room),
      sequel: () => location.reload(),
      closed,
    },
  );
}

api("link", token).then(({ code }) => {
  tabStorage.set("link", token);
  for (const name of ["link", `link.${code}`]) deviceStorage.set(name, token);
  if (code === roomCode) connect();
  else location.replace(`turn?room=${code}`);
}, closed);
