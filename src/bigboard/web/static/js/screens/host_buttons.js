// The host's buttons that both the stage and the console use.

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
