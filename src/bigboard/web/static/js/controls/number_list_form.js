// The form for a list of numbers, pasted or typed, with a count of how many there are.

import { h, submitting } from "../ui/dom.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Prompt} from "../types.js" */

// The server ignores a list's headings and line numbers, so the count does too.
const NOT_AN_ENTRY = /round *\d+|^ *[a-z#]?\d+ *[.):](?= *\d)/gim;

/**
 * @param {Prompt} prompt
 * @param {{count: number, min: number, max: number}} wanted
 * @param {RoomClient} room
 */
export function numberListForm(prompt, { count, min, max }, room) {
  const key = `${prompt.id} ${room.firstAsked}`;
  const field = () =>
    /** @type {HTMLTextAreaElement | null} */ (document.querySelector(`[data-key="${key}"] textarea`));
  const text = field()?.value.trim() ?? "";
  const numbers = ((text.includes("\n") ? text.replace(NOT_AN_ENTRY, "") : text).match(/\d+/g) ?? []).map(
    Number,
  );
  const good = numbers.slice(0, count).filter((number) => min <= number && number <= max).length;
  const rest =
    good < count
      ? "Any that are missing will be drawn."
      : numbers.length > count
        ? "The extra ones are not used."
        : "✓";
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
    h("p.hint", { role: "status" }, `${good} of ${count}. ${rest}`),
    h("button.button", { type: "button", onclick: fill }, "Pick for me"),
    h("button.button.primary", { disabled: room.answered === prompt.id }, "Send"),
  );
}
