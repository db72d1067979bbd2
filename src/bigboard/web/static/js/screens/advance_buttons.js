// The buttons that move the show along: next line, skip the bots, play again.

import { api } from "../api/client.js";
import { openReview } from "../coach/review_dialog.js";
import { h } from "../ui/dom.js";
import { openProof } from "./proof_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

const ADVANCE_LABELS = { line: "Next line", buzzers: "Open the buzzers", answers: "Take answers" };

/**
 * For a person who hosts: goes on to the next line, or opens the buzzers.
 * @param {View} view
 * @param {RoomClient} room
 * @param {string} selector
 */
export const advanceButton = (view, room, selector) =>
  h(
    selector,
    {
      key: "go-on",
      // If another screen has gone on first, the server refuses this, which is not worth an error.
      onclick: () => api(`rooms/${view.code}/next`, room.tokens.host, { seq: view.seq }).catch(() => null),
      disabled: !view.onward,
      "data-hotkey": "ArrowRight",
    },
    ADVANCE_LABELS[view.onward ?? "line"],
    h("kbd", {}, "→"),
  );

/**
 * Whichever applies now: skip the bots' moves, go on to the next line, or review and play again.
 * @param {View} view
 * @param {RoomClient} room
 */
export function nextStepButtons(view, room) {
  if (view.may_skip && room.feed.token) {
    return h(
      "button.button.onward",
      { onclick: () => room.send("skip"), "data-hotkey": ">" },
      "Skip to the result",
      h("kbd", {}, ">"),
    );
  }
  if (room.tokens.host && view.options.hosting === "person" && view.onward)
    return advanceButton(view, room, "button.button.onward");
  const { sequel } = view;
  const again = sequel ? () => room.page.sequel(sequel) : room.tokens.host && (() => room.asHost("sequel"));
  if (view.status !== "finished") return null;
  return [
    view.has_coach &&
      h(
        "button.button.onward",
        { key: "review", onclick: () => openReview(view), "data-hotkey": "R" },
        "The coach's review",
      ),
    h(
      "button.button.onward",
      { key: "check", onclick: () => openProof(view), "data-hotkey": "C" },
      "Was it fair?",
    ),
    again &&
      h("button.button.primary.onward", { onclick: again, "data-hotkey": "Enter" }, "Play the next episode"),
  ];
}
