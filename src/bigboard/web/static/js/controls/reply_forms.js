// The form for each kind of prompt: buttons, a buzzer or a text field.

import { seatOf } from "../room/view_queries.js";
import { h, submitting } from "../ui/dom.js";
import { pickerFor } from "./board_picker.js";
import { hotkeysFor } from "./choose_hotkeys.js";
import { numberListForm } from "./number_list_form.js";
import { sheetForm } from "./sheet_form.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Option, PromptView, View} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */

// Far apart, for players who share a keyboard.
const BUZZER_KEYS = ["A", "L", "Z", "P"];

/**
 * @param {View} view
 * @param {PromptView} prompt
 * @param {RoomClient} room
 * @returns {Child}
 */
export function replyForm(view, prompt, room) {
  if (prompt.kind === "text" && prompt.sheet) return sheetForm(prompt.id, prompt.sheet, room);
  if (prompt.kind === "text" && prompt.numbers) return numberListForm(prompt, prompt.numbers, room);
  if (prompt.kind === "text" || prompt.kind === "number") return typedReplyForm(prompt, room);
  if (prompt.buzzer) return buzzers(view, prompt, room);
  if (!prompt.on && prompt.kind === "several") return severalForm(prompt, room);
  if (!prompt.on) return optionButtons(prompt, prompt.options, room, true);
  const { combines, chosen } = pickerFor(view, room);
  // Anything on the board has a number. An option with a word for its id needs a button.
  const offTheBoard = prompt.options.filter(({ id }) => !/^\d/.test(id));
  if (chosen) return optionButtons(prompt, [chosen], room, false, true);
  const [touch, keys] =
    prompt.kind === "several"
      ? [`Tap at least ${prompt.least} above.`, `Click at least ${prompt.least}, or type their numbers.`]
      : combines
        ? ["Tap numbers that add up to it.", "Click or type numbers that add up to it."]
        : ["Tap one above.", "Click one, or type its number."];
  const hint = h(
    "p.hint",
    {},
    h("span.touch-only", {}, touch),
    h("span.keyboard-only", {}, keys),
    offTheBoard.length > 0 && " Or:",
  );
  return h(
    "div.or-else",
    {},
    hint,
    offTheBoard.length > 0 && optionButtons(prompt, offTheBoard, room, false),
  );
}

/**
 * @param {PromptView} prompt
 * @param {Option[]} options
 * @param {RoomClient} room
 * @param {boolean} takesFocus
 * @param {boolean} confirms whether a lone option may be taken with Enter
 */
function optionButtons(prompt, options, room, takesFocus, confirms = !prompt.optional && takesFocus) {
  const keys = options.length === 1 && !confirms ? [options[0].label[0]] : hotkeysFor(options);
  return h(
    "div.options",
    {
      key: prompt.id,
      tabindex: -1,
      role: "group",
      "aria-label": "Your choices",
      "data-takes-focus": takesFocus,
      "data-many": options.length > 5,
    },
    options.map(({ id, label, risk }, n) =>
      h(
        "button.button.option",
        {
          onclick: () => room.reply(prompt.id, id),
          disabled: room.answered === prompt.id,
          "data-hotkey": keys[n],
          "data-optional": prompt.optional,
        },
        h("b", {}, label),
        risk && h("small", {}, risk),
        h("kbd", {}, keys[n]),
      ),
    ),
  );
}

/**
 * For a pick of several things that are not on the board.
 * @param {Extract<PromptView, {kind: "several"}>} prompt
 * @param {RoomClient} room
 */
const severalForm = ({ id, options }, room) =>
  h(
    "form.chips",
    {
      key: `${id} ${room.firstAsked}`,
      onsubmit: submitting((ticked) => room.reply(id, Object.keys(ticked).join("+"))),
    },
    options.map((one) => h("label", {}, h("input", { type: "checkbox", name: one.id }), one.label)),
    h("button.button.primary", { disabled: room.answered === id }, "Send"),
  );

/**
 * @param {View} view
 * @param {PromptView} prompt
 * @param {RoomClient} room
 */
function buzzers(view, prompt, room) {
  const sharing = room.seatsHere(view);
  /**
   * @param {string} label
   * @param {string} key
   * @param {number} [seat]
   */
  const buzzer = (label, key, seat) => {
    // A click fires only when the finger lifts, which is too late in a race.
    const buzz = () => room.reply(prompt.id, "buzz", seat);
    const props = {
      onclick: buzz,
      onpointerdown: buzz,
      disabled: room.answered === prompt.id,
      "data-hotkey": key,
    };
    return h(
      "button.button.option.buzzer",
      props,
      h("b", {}, label),
      h("kbd", {}, key === " " ? "Space" : key),
    );
  };
  return h(
    "div.options",
    { key: prompt.id, tabindex: -1, role: "group", "aria-label": "Your buzzer", "data-takes-focus": true },
    sharing.length
      ? room
          .seatsAsked(view)
          .map((seat) => buzzer(seatOf(view, seat).name, BUZZER_KEYS[sharing.indexOf(seat)], seat))
      : buzzer("Buzz!", " "),
  );
}

export const TEXT_FIELD = {
  maxlength: 200,
  autocomplete: "off",
  autocapitalize: "off",
  enterkeyhint: "send",
  placeholder: "Answer",
};

/**
 * @param {Extract<PromptView, {kind: "text" | "number"}>} prompt
 * @param {RoomClient} room
 */
function typedReplyForm(prompt, room) {
  const disabled = room.answered === prompt.id;
  const field =
    prompt.kind === "number"
      ? {
          type: "number",
          inputmode: "numeric",
          min: prompt.min,
          max: prompt.max,
          placeholder: `${prompt.min} to ${prompt.max}`,
        }
      : TEXT_FIELD;
  return h(
    "form.typed",
    {
      key: `${prompt.id} ${room.firstAsked}`,
      onsubmit: submitting(({ reply }) => room.reply(prompt.id, reply)),
    },
    h("input", {
      name: "reply",
      required: true,
      "aria-label": "Your reply",
      "data-takes-focus": true,
      ...field,
    }),
    h("button.button.primary", { disabled }, "Send"),
    prompt.kind === "text" &&
      h(
        "button.button.pass",
        { type: "button", disabled, onclick: () => room.reply(prompt.id, "?") },
        "Pass",
      ),
  );
}
