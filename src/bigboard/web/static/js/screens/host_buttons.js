// The host's buttons that both the stage and the console use.

import { spokenAddress } from "../room/join_address.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const consoleLink = (view, room, label = "Host's console") =>
  h(
    "a.button",
    {
      href: `console?room=${view.code}#host=${encodeURIComponent(room.tokens.host ?? "")}`,
      target: "_blank",
    },
    label,
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const reportLink = (view, room, selector = "a.button", label = "Report") =>
  h(
    selector,
    { href: `report?room=${view.code}#host=${encodeURIComponent(room.tokens.host ?? "")}`, target: "_blank" },
    label,
  );

export const MORE_SECONDS = 15;

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const giveMoreTime = ({ asking }, room) =>
  room.asHost("extend", { prompt: asking?.id, seconds: MORE_SECONDS });

/** @param {RoomClient} room */
export const addPlayerButton = (
  room,
  label = "Add a player with no phone",
  how = "They say their moves aloud, and you enter them. No clock runs for them.",
) =>
  h(
    "button.button",
    {
      onclick: () =>
        openForm(
          label,
          "Seat them",
          ({ name }) => room.asHost("people", { name }),
          h(
            "label.field",
            {},
            "Their name",
            h("input", { name: "name", required: true, autocomplete: "off" }),
          ),
          h("p", {}, how),
        ),
    },
    label,
  );

/** @param {RoomClient} room */
export const televisionButton = (room) => {
  const pair = (/** @type {object} */ fields) => room.asHost("television", fields);
  const onclick = () => openForm("Use a television", "Make it the stage", pair, televisionField());
  return h("button.button", { onclick }, "Use a television");
};

const televisionField = () =>
  h(
    "label.field",
    {},
    h(
      "span",
      {},
      "Open ",
      h("b", {}, `${spokenAddress() ?? location.host}/tv`),
      " on the television, and enter its number",
    ),
    h("input", { name: "pairing", inputmode: "numeric", required: true, maxlength: 12, autocomplete: "off" }),
  );
