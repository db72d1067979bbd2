// Draws a scene's elements and the host's line. Every screen uses it.

import { NO_PICKER, pickerFor } from "../controls/board_picker.js";
import { h } from "../ui/dom.js";
import { drawElement } from "./elements/draw_element.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */

const FIXED_SLOTS = ["stakes", "question", "podiums"];

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {...Child} asides
 */
export function drawScene(view, room, ...asides) {
  const { backdrop, elements, cue } = view.scene;
  const picker = pickerFor(view, room);
  const slots = Object.entries({ ...elements, ...picker.chosen?.preview }).map(([name, element]) => {
    const isOpen = picker.on === name;
    const focus = isOpen && {
      tabindex: -1,
      role: "group",
      "aria-label": "The board",
      "data-takes-focus": true,
    };
    const drawn = drawElement(element, { view, picker: isOpen ? picker : NO_PICKER });
    return h("div.slot", { key: name, "data-slot": name, ...focus }, drawn);
  });
  return h(
    "main.set",
    {
      key: backdrop.layout,
      tabindex: 0,
      "data-layout": backdrop.layout,
      "data-cue": cue,
      "--cue": `${view.cue_seconds}s`,
    },
    backdrop.layout === "auto" ? autoLayout(slots) : slots,
    ...asides,
  );
}

/**
 * For a game with no layout of its own: the elements that have no fixed slot share the middle of the stage.
 * @param {HTMLElement[]} slots
 */
function autoLayout(slots) {
  const placed = slots.filter((slot) => FIXED_SLOTS.includes(slot.dataset.slot ?? ""));
  const rest = slots.filter((slot) => !placed.includes(slot));
  return [h("div.middle", {}, rest), ...placed];
}

/** @param {View} view */
export const hostLine = (view) => h("p.host-line", { "--letters": view.scene.line.length }, view.scene.line);
