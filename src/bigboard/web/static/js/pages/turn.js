// A contestant's private link: the board, what has happened since their last visit, and their prompt.

import { api } from "../api/client.js";
import { deviceStorage, tabStorage } from "../browser/storage.js";
import { hashParams, roomCode } from "../browser/url_params.js";
import { playerControls } from "../controls/player_controls.js";
import { openOrders } from "../play_by_post/standing_orders.js";
import { drawScene } from "../scene/draw_scene.js";
import { phoneHeader } from "../screens/layouts.js";
import { runRoomPage } from "../screens/room_page.js";
import { h } from "../ui/dom.js";
import { showErrorPage } from "../ui/message_page.js";
import { toast } from "../ui/toast.js";
import { formatDeadline } from "../util/format.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const token =
  hashParams.get("seat") ??
  tabStorage.get("link") ??
  deviceStorage.get(`link.${roomCode}`) ??
  deviceStorage.get("link");
const visited = `visited.${roomCode}.${token?.slice(0, 4)}`;
const since = deviceStorage.get(visited);
/** @type {{kind: string, lines: string[]}[]} */
let news = [];

const newsPanel = () =>
  h(
    "section.news",
    { "aria-label": "Since your last visit" },
    h("h2", {}, "Since your last visit"),
    h(
      "div.story",
      { tabindex: 0 },
      h(
        "div",
        {},
        news.length
          ? news.map(({ kind, lines }) =>
              h(
                `div.${kind}`,
                {},
                lines.map((line) => h("p", {}, line)),
              ),
            )
          : "Nothing new.",
      ),
    ),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
function deadlineBar(view, room) {
  const { you, by_post } = view;
  const count = Object.keys(you?.orders ?? {}).length;
  return h(
    "p.deadline-bar",
    {},
    h(
      "span",
      {},
      by_post?.due && [view.prompt ? "Reply by " : "Next post by ", h("b", {}, formatDeadline(by_post.due))],
    ),
    you?.seat &&
      view.status !== "finished" &&
      h(
        "button.button",
        { onclick: () => openOrders(view, room, you.seat ?? 0, you.orders) },
        `Standing orders${count ? ` (${count})` : ""}`,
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
    newsPanel(),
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
  const room = runRoomPage(
    { seat: token, host: null },
    {
      draw,
      async changed({ seq }, before) {
        if (seq === before?.seq) return;
        const answer = await api(`rooms/${roomCode}/news${since ? `?since=${since}` : ""}`, token).catch(
          toast,
        );
        if (!answer) return;
        news = answer.news;
        deviceStorage.set(visited, String(seq));
        room.redraw();
      },
      sequel: () => location.reload(),
      closed: showErrorPage,
    },
  );
}

api("link", token).then(({ code }) => {
  tabStorage.set("link", token);
  for (const name of ["link", `link.${code}`]) deviceStorage.set(name, token);
  if (code === roomCode) connect();
  else location.replace(`turn?room=${code}`);
}, showErrorPage);
