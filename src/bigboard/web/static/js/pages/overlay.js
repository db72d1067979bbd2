// The board and the scores on a transparent page, for a streaming program's browser source.

import { spokenAddress } from "../room/join_address.js";
import { banner } from "../scene/banner.js";
import { drawScene, hostLine } from "../scene/draw_scene.js";
import { audiencePanel, turnPanel } from "../scene/side_panels.js";
import { runRoomPage } from "../screens/room_page.js";
import { roomCodeBadge } from "../screens/stage_layout.js";
import { h, render } from "../ui/dom.js";
import { moneyCounter } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const MAX_SCORES = 5;

const query = new URLSearchParams(location.search);
const parts = (query.get("show") ?? "board,scores").split(",");
const address = query.get("join") ?? spokenAddress() ?? "";

/**
 * Those on the stage, and then the richest of the rest.
 * @param {View} view
 */
function scores({ seats, scene, winnings, waiting_for, everyone_plays, places_shown }) {
  const onStage = (/** @type {number} */ seat) => Number(scene.players.includes(seat));
  const shown = [...seats]
    .sort((a, b) => onStage(b.seat) - onStage(a.seat) || winnings[b.name] - winnings[a.name])
    .slice(0, Math.min(MAX_SCORES, places_shown));
  if (!everyone_plays) shown.sort((a, b) => a.seat - b.seat);
  return h(
    "ul.scores",
    { "aria-label": "Scores" },
    shown.map(({ seat, name, title }) =>
      h(
        "li",
        { key: seat, "data-turn": waiting_for.includes(seat) },
        nameplate(title),
        moneyCounter(winnings[name]),
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
function draw(view, room) {
  const board = parts.includes("board") && view.status !== "lobby";
  const mayJoin = !(view.options.hide_code || view.options.locked) && address;
  const held = view.trouble ? "Please stand by" : view.appeal ? "An appeal!" : view.paused && "Paused";
  return [
    h(
      "div.frame",
      {},
      h(
        "header",
        {},
        board && h("p.where", {}, held || view.scene.backdrop.title),
        mayJoin && h("p.join", {}, "Play along at ", h("b", {}, address)),
        roomCodeBadge(view),
      ),
      board ? drawScene(view, room, turnPanel(view), audiencePanel(view)) : h("main", {}),
      h(
        "footer",
        {},
        parts.includes("scores") && [h("h1", {}, h("span.logo", {}, view.show_title)), scores(view)],
        parts.includes("line") && view.scene.line && hostLine(view),
      ),
    ),
    board && banner(view),
  ];
}

runRoomPage(
  { seat: null, host: null },
  {
    role: "overlay",
    draw,
    // A streaming program reloads the link that it was given, however many episodes ago.
    changed: ({ sequel }) =>
      sequel &&
      location.replace(`overlay?${new URLSearchParams({ ...Object.fromEntries(query), room: sequel })}`),
    sequel: () => null,
    // Viewers should not be shown an error, but the streamer needs a hint.
    closed: (error) => render(document.body, h("p.offline", {}, error.message)),
  },
);
