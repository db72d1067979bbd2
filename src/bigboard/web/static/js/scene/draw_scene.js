// Draws a scene's elements and the host's line. Every screen uses it.

import { NO_PICKER, pickerFor } from "../controls/board_picker.js";
import { h } from "../ui/dom.js";
import { widthOf } from "../ui/nameplate.js";
import { drawElement } from "./elements/draw_element.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */

/** In these layouts, the named elements have fixed slots and all others share the middle. */
const FIXED_SLOTS = new Map([
  ["auto", ["stakes", "question", "podiums"]],
  ["crowd", ["stakes", "question", "crowd"]],
]);

/**
 * @param {View} view
 * @param {RoomClient | null} room none in a replay, which has no prompts
 * @param {...Child} asides
 */
export function drawScene(view, room, ...asides) {
  const { backdrop, cue } = view.scene;
  const picker = room ? pickerFor(view, room) : NO_PICKER;
  const own = view.own_elements[room?.displayedSeat(view) ?? 0] ?? {};
  const elements = { ...view.scene.elements, ...own, ...picker.chosen?.preview };
  const slots = Object.entries(elements).map(([name, element]) => {
    const isOpen = picker.on === name;
    const focus = isOpen && {
      tabindex: -1,
      role: "group",
      "aria-label": "The board",
      "data-takes-focus": true,
    };
    const drawn = drawElement(element, { view, elements, picker: isOpen ? picker : NO_PICKER });
    return h("div.slot", { key: name, "data-slot": name, "data-own": name in own, ...focus }, drawn);
  });
  return h(
    "main.set",
    {
      key: backdrop.layout,
      tabindex: 0,
      "data-layout": backdrop.layout,
      "data-title": backdrop.title,
      "data-cue": cue,
      "--cue": `${view.cue_seconds}s`,
    },
    groupMiddleSlots(slots, FIXED_SLOTS.get(backdrop.layout)),
    ...asides,
  );
}

/**
 * @param {HTMLElement[]} slots
 * @param {string[]} [fixed]
 */
function groupMiddleSlots(slots, fixed) {
  if (!fixed) return slots;
  const placed = slots.filter((slot) => fixed.includes(slot.dataset.slot ?? ""));
  const rest = slots.filter((slot) => !placed.includes(slot));
  return [h("div.middle", {}, rest), ...placed];
}

/** @param {View} view */
export const hostLine = (view) =>
  h("p.host-line", { "--letters": widthOf(view.scene.line) }, view.scene.line);
