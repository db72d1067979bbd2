// The console's settings: who hosts, the pace, and what a stream needs.

import { shareableUrl, spokenAddress } from "../room/join_address.js";
import { HOSTING_LABELS, PACE_LABELS } from "../room/option_labels.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h, inputOf } from "../ui/dom.js";
import { chips, linkToCopy } from "../ui/form_fields.js";
import { qrCode } from "../ui/qr_code.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function openSettings(view, room) {
  const { options, code } = view;
  /**
   * @param {"sees_answers" | "hide_code" | "coach" | "reactions" | "holds_answers" | "makes_up_names"} name
   * @param {string} label
   */
  const checkbox = (name, label, disabled = false) => {
    const onchange = (/** @type {Event} */ event) =>
      room.asHost("options", { [name]: inputOf(event).checked });
    return h(
      "label.switch",
      {},
      h("input", { type: "checkbox", checked: options[name], disabled, onchange }),
      label,
    );
  };
  const delay = (/** @type {Event} */ event) =>
    room.asHost("options", { delay_seconds: Number(inputOf(event).value) });
  const isPlaying = !view.console?.may_see_answers;
  const query = new URLSearchParams({ room: code, join: spokenAddress() ?? "" });
  const overlay = new URL(`overlay?${query}`, location.href).href;
  const mine = shareableUrl(`console?room=${code}#host=${encodeURIComponent(room.tokens.host ?? "")}`);
  openTitledDialog(
    "Settings",
    chips(
      "Host",
      view.by_post ? { automatic: HOSTING_LABELS.automatic, judge: HOSTING_LABELS.judge } : HOSTING_LABELS,
      options.hosting,
      (hosting) => room.asHost("options", { hosting }),
    ),
    checkbox(
      "sees_answers",
      isPlaying ? "You have a seat, so the answers stay hidden" : "I am not playing: show me the answers",
      isPlaying,
    ),
    checkbox("coach", "Coach: show contestants the odds of each choice"),
    !view.by_post && checkbox("reactions", "Reactions: phones can call out on the stage"),
    !view.by_post && checkbox("holds_answers", "Hold each answer on the stage until I go on"),
    !view.by_post && checkbox("makes_up_names", "Make up a name for everyone who joins"),
    !view.by_post && chips("Pace", PACE_LABELS, view.pace, (pace) => room.asHost("pace", { pace })),
    h(
      "details",
      {},
      h("summary", {}, "Streaming"),
      h(
        "div.fields",
        {},
        checkbox("hide_code", "Hide the room's code from the stage and the overlay"),
        h(
          "label.field",
          {},
          "The stream's delay, in seconds. Every time limit is that much longer",
          h("input", { type: "number", min: 0, max: 300, value: options.delay_seconds, onchange: delay }),
        ),
        linkToCopy("The overlay, for a browser source of 1920 by 1080", overlay),
        linkToCopy("The scores alone", `${overlay}&show=scores`),
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Links"),
      h(
        "div.fields",
        {},
        linkToCopy(`For guests (room ${code})`, shareableUrl(`phone?room=${code}`)),
        linkToCopy("For the television", shareableUrl(`stage?room=${code}`)),
        linkToCopy("For this console, on another device. Keep it to yourself", mine),
        qrCode("invite", mine, "QR code for this console"),
      ),
    ),
  );
}
