// The form for a list of numbers, pasted or typed, with a count of how many there are.

import { h, submitting } from "../ui/dom.js";
import { describeNumberList, parseNumberList } from "./number_list.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {PromptView} from "../types.js" */

/**
 * @param {PromptView} prompt
 * @param {{count: number, min: number, max: number}} wanted
 * @param {RoomClient} room
 */
export function numberListForm(prompt, { count, min, max }, room) {
  const key = `${prompt.id} ${room.firstAsked}`;
  const field = () =>
    /** @type {HTMLTextAreaElement | null} */ (document.querySelector(`[data-key="${key}"] textarea`));
  const numbers = parseNumberList(field()?.value ?? "");
  const fill = () => {
    const drawn = () => min + Math.floor(Math.random() * (max - min + 1));
    Object.assign(field() ?? {}, {
      value: Array.from({ length: count }, (_, n) => numbers[n] ?? drawn()).join(" "),
    });
    room.redraw();
  };
  return h(
    "form.typed.pasted",
    { key, onsubmit: submitting(({ reply }) => room.reply(prompt.id, reply)) },
    h("textarea", {
      name: "reply",
      required: true,
      rows: 2,
      maxlength: 2000,
      placeholder: "Paste them here",
      "aria-label": prompt.text,
      "data-takes-focus": true,
      oninput: () => room.redraw(),
    }),
    h("p.hint", { role: "status" }, describeNumberList(numbers, { count, min, max })),
    h("button.button", { type: "button", onclick: fill }, "Pick for me"),
    h("button.button.primary", { disabled: room.answered === prompt.id }, "Send"),
  );
}
