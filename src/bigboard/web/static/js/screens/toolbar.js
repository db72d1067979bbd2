// The small buttons that every screen has: rules, sound, pause and menu.

import { soundButton } from "../audio/sound_button.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/icon_button.js";
import { openRuleBook } from "../ui/rule_book_dialog.js";
import { consoleLink, giveMoreTime, MORE_SECONDS } from "./host_buttons.js";
import { openMenu } from "./menu_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function toolbar(view, room) {
  return h(
    "nav.toolbar",
    { "aria-label": "Tools" },
    room.tokens.host &&
      view.audience.waiting > 0 &&
      consoleLink(view, room, `${view.audience.waiting} waiting`),
    room.tokens.host &&
      view.everyone_plays &&
      view.deadline &&
      !view.by_post &&
      iconButton("time", `${MORE_SECONDS} more seconds`, "=", () => giveMoreTime(view, room)),
    iconButton("rules", "Rules", "?", () => openRuleBook(view.show)),
    soundButton(),
    room.tokens.host &&
      view.status === "playing" &&
      iconButton("pause", "Pause", ".", () => room.asHost(view.paused ? "resume" : "pause")),
    iconButton("menu", "Menu", "/", () => openMenu(view, room)),
  );
}
