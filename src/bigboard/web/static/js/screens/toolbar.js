// The small buttons that every screen has: rules, sound, pause and menu.

import { isAudible, toggleSound } from "../audio/cue_player.js";
import { h } from "../ui/dom.js";
import { openRuleBook } from "../ui/rule_book_dialog.js";
import { consoleLink, giveMoreTime, MORE_SECONDS } from "./host_buttons.js";
import { openMenu } from "./menu_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const SPEAKER = "M4 9v6h4l5 4V5L8 9Z";
const ICONS = {
  rules: "M8.5 9a3.5 3.5 0 1 1 5.2 3.1C12.5 12.8 12 13.5 12 15m0 3.5v.1",
  audible: `${SPEAKER}m12.5-.5a5 5 0 0 1 0 7M19 6a8.5 8.5 0 0 1 0 12`,
  muted: `${SPEAKER}m12.5.5 5 5m0-5-5 5`,
  time: "M12 7v5l3 2M20.5 12a8.5 8.5 0 1 1-5-7.7M19.5 3v5M17 5.5h5",
  pause: "M9 5v14m6-14v14",
  menu: "M5 7h14M5 12h14M5 17h14",
};

/**
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} onclick
 */
const toolButton = (icon, label, key, onclick) =>
  h(
    "button.tool",
    { key, onclick, "aria-label": label, title: `${label} (${key})`, "data-hotkey": key },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[icon] })),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function toolbar(view, room) {
  const sound = () => {
    toggleSound();
    room.redraw();
  };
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
      toolButton("time", `${MORE_SECONDS} more seconds`, "=", () => giveMoreTime(view, room)),
    toolButton("rules", "Rules", "?", () => openRuleBook(view.show)),
    isAudible() ? toolButton("audible", "Mute", "M", sound) : toolButton("muted", "Sound on", "M", sound),
    room.tokens.host &&
      view.status === "playing" &&
      toolButton("pause", "Pause", ".", () => room.asHost(view.paused ? "resume" : "pause")),
    toolButton("menu", "Menu", "/", () => openMenu(view, room)),
  );
}
