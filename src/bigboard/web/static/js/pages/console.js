// The host's console: the line to say, the answer, and large buttons.

import { deviceStorage } from "../browser/storage.js";
import { roomCode } from "../browser/url_params.js";
import { keepAwake } from "../browser/wake_lock.js";
import { admissionQueue } from "../console/admission_queue.js";
import { primaryActions, secondaryActions } from "../console/host_actions.js";
import { hostScript, joinPanel } from "../console/host_script.js";
import { peopleList } from "../console/people_list.js";
import { openSettings } from "../console/settings_dialog.js";
import { undoPanel } from "../console/undo_panel.js";
import { playerControls } from "../controls/player_controls.js";
import { channelPanel, pollChannel } from "../play_by_post/chat_channel.js";
import { deadlinePanel } from "../play_by_post/deadlines.js";
import { paragraphPanel } from "../play_by_post/host_paragraph.js";
import { postsPanel } from "../play_by_post/posts.js";
import { threadReader } from "../play_by_post/thread_reader.js";
import { hostToken } from "../room/host_token.js";
import { findAddresses } from "../room/join_address.js";
import { drawScene } from "../scene/draw_scene.js";
import { runRoomPage } from "../screens/room_page.js";
import { h } from "../ui/dom.js";
import { showErrorPage } from "../ui/message_page.js";
import { goTo } from "../ui/one_tap.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Console, View} from "../types.js" */

/**
 * @param {View} view
 * @param {Console} hostView
 * @param {RoomClient} room
 */
function hostPanel(view, hostView, room) {
  const [ask, ...buttons] = primaryActions(view, hostView, room);
  const isSheet = view.asking?.kind === "text" && view.asking.sheet;
  return h(
    "section.host-panel",
    { "aria-label": "What to say and do" },
    view.by_post
      ? postsPanel(view, room)
      : view.status === "lobby"
        ? joinPanel(view)
        : hostScript(view, hostView),
    h(
      "div.host-actions",
      {},
      h(
        "p.ask",
        { role: "status" },
        ask,
        view.by_post &&
          hostView.answer &&
          ` (${isSheet ? "The answers are" : "The answer is"} ${hostView.answer}.)`,
      ),
      h("div.large", {}, ...buttons),
      secondaryActions(view, hostView, room),
    ),
  );
}

const host = await hostToken(deviceStorage.get("key"));

/**
 * @param {View} view
 * @param {RoomClient} room
 */
const header = (view, room) =>
  h(
    "header",
    {},
    h("h1.logo", {}, view.show_title),
    h("p.where", {}, view.scene.backdrop.title),
    view.status === "playing" &&
      h(
        "button.button",
        { key: "pause", onclick: () => room.asHost(view.paused ? "resume" : "pause"), "data-hotkey": "." },
        view.paused && !view.appeal ? "Resume" : "Pause",
      ),
    h(
      "button.button",
      { key: "options", onclick: () => openSettings(view, room), "data-hotkey": "/" },
      "Settings",
    ),
    view.trouble && h("p.trouble", { role: "alert" }, h("b", {}, "The show is on hold. "), view.trouble),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
function draw(view, room) {
  if (!view.console) return [];
  const board = () =>
    h("div.handset", {}, drawScene(view, room), view.prompt && h("footer", {}, playerControls(view, room)));
  return [
    h(
      "div.console-layout",
      { "data-status": view.status, "data-by-post": Boolean(view.by_post) },
      header(view, room),
      hostPanel(view, view.console, room),
      admissionQueue(view, view.console, room),
      view.status !== "lobby" &&
        (view.by_post ? h("div.replies", {}, threadReader(view, room), board()) : board()),
      h(
        "div.side",
        {},
        view.by_post && deadlinePanel(view, room),
        view.by_post && view.status !== "finished" && paragraphPanel(room),
        undoPanel(view, view.console, room),
        peopleList(view, room),
        view.by_post && channelPanel(view, room),
      ),
    ),
  ];
}

if (host) {
  const room = runRoomPage(
    { seat: null, host },
    {
      role: "console",
      draw,
      movesFor: () => true,
      changed: (view, before) => view.by_post && !before && pollChannel(roomCode, room),
      sequel: (code) => goTo(`console?room=${code}#host=${encodeURIComponent(host)}`),
      closed: showErrorPage,
    },
  );
  findAddresses(roomCode, room);
  keepAwake();
} else showErrorPage(new Error("The console is for the host. Open it from the stage's menu."));
