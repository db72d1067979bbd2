// The buttons that move the show along: next line, skip the bots, play again.

import { api } from "../api/client.js";
import { openReview } from "../coach/review_dialog.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { reportLink } from "./host_buttons.js";
import { openPicture } from "./night_picture.js";
import { openProof } from "./proof_dialog.js";
import { openStatements } from "./statements_dialog.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Standings, View} from "../types.js" */

const ADVANCE_LABELS = {
  line: "Next line",
  buzzers: "Open the buzzers",
  answers: "Take answers",
  held: "Go on",
};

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
  if (room.tokens.host && (view.onward === "held" || (view.options.hosting === "person" && view.onward)))
    return advanceButton(view, room, "button.button.onward");
  if (view.status === "finished" && view.challenge)
    return h("a.button.primary.onward", { href: `challenge?code=${view.challenge}` }, "See how you did");
  return view.status === "finished" ? afterTheShow(view, room) : null;
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
function afterTheShow(view, room) {
  const { sequel } = view;
  const standings = /** @type {Standings} */ (view.scene.elements.standings);
  const again = sequel ? () => room.page.sequel(sequel) : room.tokens.host && (() => room.asHost("sequel"));
  /** @type {(label: string, key: string, onclick: () => unknown) => HTMLElement} */
  const button = (label, key, onclick) =>
    h("button.button.onward", { key, onclick, "data-hotkey": key }, label);
  return h(
    "div.afterwards",
    {},
    button("Statements", "S", () => openStatements(standings, view)),
    button("Picture", "P", () => openPicture(standings, view)),
    view.has_questions &&
      view.you &&
      !room.tokens.host &&
      h("a.button.onward", { href: `report?room=${view.code}&own` }, "My answers"),
    view.has_questions &&
      room.tokens.host &&
      h("button.button.onward", { onclick: () => offerReport(view, room) }, "Report"),
    view.has_coach && button("The coach's review", "R", () => openReview(view)),
    button("Was it fair?", "C", () => openProof(view)),
    again &&
      h("button.button.primary.onward", { onclick: again, "data-hotkey": "Enter" }, "Play the next episode"),
  );
}

/**
 * This screen may be the classroom's board.
 * @param {View} view
 * @param {RoomClient} room
 */
const offerReport = (view, room) =>
  openTitledDialog(
    "Who knew what",
    h("p", {}, "The report shows everyone's answers by name. Open it where only you can see it."),
    h("p", {}, reportLink(view, room, "a.button.primary", "Open the report")),
  );
