// What covers a screen while play is held up: a lost connection, a pause, an appeal or a fault.

import { seatOf } from "../room/view_queries.js";
import { h } from "../ui/dom.js";
import { interruption } from "../ui/message_page.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View | null} view
 * @param {RoomClient} room
 * @param {boolean} online
 */
export function interruptions(view, room, online) {
  /**
   * @param {string} label
   * @param {string} route
   */
  const hostButton = (label, route) =>
    room.tokens.host &&
    h("button.button.primary", { onclick: () => room.asHost(route), "data-hotkey": "Enter" }, label);
  const offline = !online && h("p.offline", { role: "status" }, "Reconnecting…");
  // While nothing can be stored, the buttons of the other interruptions would only fail.
  if (view?.trouble)
    return [
      offline,
      interruption("Please stand by", view.trouble, h("p.trouble", {}, "No clock is running.")),
    ];
  return [
    offline,
    view?.stalled &&
      interruption(
        "Technical difficulties",
        "This game cannot go on. The host can start it afresh, and earlier winnings are safe.",
        hostButton("Play this game afresh", "retake"),
      ),
    view?.appeal && appealInterruption(view, view.appeal, room),
    view?.paused &&
      !view.appeal &&
      interruption(
        "We'll be right back",
        "The show is paused, and no clock is running.",
        hostButton("Resume", "resume"),
      ),
  ];
}

/**
 * @param {View} view
 * @param {{seat: number, given: string}} appeal
 * @param {RoomClient} room
 */
function appealInterruption(view, { seat, given }, room) {
  const { you } = view;
  /** @type {(right: boolean) => unknown} */
  const rule = room.tokens.host
    ? (right) => room.asHost("appeal/decision", { right })
    : (right) => room.send("calls", { guess: right ? "right" : "wrong" });
  const button = (/** @type {boolean} */ right) =>
    h(
      "button.button",
      {
        onclick: () => rule(right),
        "aria-pressed": you?.called && String((you.called === "right") === right),
      },
      right ? "Allow it" : "Refuse it",
    );
  const mayRule = room.tokens.host || you?.asked;
  return interruption(
    "An appeal!",
    `${seatOf(view, seat).name} says that ${given ? `“${given}”` : "their answer"} was right. ${you?.asked ?? ""}`,
    mayRule && h("p.rulings", {}, button(true), button(false)),
  );
}
