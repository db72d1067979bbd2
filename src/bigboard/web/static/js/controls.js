// What one person can do right now: reply, call the next outcome, or take their seat back.

import { whoseTurn } from "./cast.js";
import { clock } from "./clock.js";
import { h, submitting } from "./dom.js";
import { hotkeysFor } from "./hotkeys.js";

/** @import {Child} from "./dom.js" */
/** @import {Room} from "./room.js" */
/** @import {Prompt, View, You} from "./types.js" */

/**
 * @param {View} view
 * @param {Room} room
 */
export function controls(view, room) {
  const { you, prompt } = view;
  if (!you) return null;
  const [mode, heading, body] = prompt
    ? ["turn", prompt.text, replies(prompt, room)]
    : you.guesses.length
      ? ["call", `Call it! ${view.scene.call?.text}`, guesses(you, room)]
      : ["wait", standingBy(view, you), null];
  return h(
    "section.controls",
    { "data-mode": mode, "aria-label": "Your controls" },
    h(
      "div.heading",
      {},
      h("h2", { "aria-live": prompt ? "assertive" : "off" }, prompt && h("small", {}, "Your turn "), heading),
      prompt && clock(view),
    ),
    body,
    you.away &&
      h(
        "button.button.primary.back",
        { onclick: () => room.send("back"), "data-hotkey": "B" },
        "I'm back! Take over from the bot",
      ),
  );
}

/**
 * @param {Prompt} prompt
 * @param {Room} room
 * @returns {Child}
 */
function replies(prompt, room) {
  const disabled = room.answered === prompt.id;
  if (prompt.kind !== "choice") return typed(prompt, room, disabled);
  if (prompt.on)
    return h(
      "p.hint",
      {},
      h("span.for-thumbs", {}, "Tap one above."),
      h("span.for-keys", {}, "Click one, or type its number."),
    );
  const keys = hotkeysFor(prompt.options);
  return h(
    "div.options",
    { key: prompt.id, tabindex: -1, role: "group", "aria-label": prompt.text, "data-takes-focus": true },
    prompt.options.map(({ id, label, risk }, n) =>
      h(
        "button.button.option",
        { onclick: () => room.reply(prompt.id, id), disabled, "data-hotkey": keys[n], "data-option": id },
        h("b", {}, label),
        risk && h("small", {}, risk),
        h("kbd", {}, keys[n]),
      ),
    ),
  );
}

/**
 * @param {Exclude<Prompt, {kind: "choice"}>} prompt
 * @param {Room} room
 * @param {boolean} disabled
 */
function typed(prompt, room, disabled) {
  const field =
    prompt.kind === "number"
      ? {
          type: "number",
          inputmode: "numeric",
          min: prompt.min,
          max: prompt.max,
          placeholder: `${prompt.min} to ${prompt.max}`,
        }
      : { maxlength: 200, autocomplete: "off", autocapitalize: "off", placeholder: "Type your answer" };
  return h(
    "form.typed",
    { key: prompt.id, onsubmit: submitting(({ reply }) => room.reply(prompt.id, reply)) },
    h("input", {
      name: "reply",
      required: true,
      "aria-label": prompt.text,
      "data-takes-focus": true,
      ...field,
    }),
    h("button.button.primary", { disabled }, "Send"),
  );
}

/**
 * @param {You} you
 * @param {Room} room
 */
function guesses(you, room) {
  const keys = hotkeysFor(you.guesses);
  return h(
    "div.options.guesses",
    { key: "guesses", "data-many": you.guesses.length > 4 },
    you.guesses.map(({ id, label, points }, n) =>
      h(
        "button.button.guess",
        {
          onclick: () => room.send("calls", { guess: id }),
          "aria-pressed": String(id === you.called),
          "data-hotkey": keys[n],
        },
        h("b", {}, label),
        h("small", {}, `${points} points`),
        h("kbd", {}, keys[n]),
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {You} you
 */
function standingBy(view, you) {
  const called = view.scene.call?.guesses.find(({ id }) => id === you.called);
  if (called) return `You called: ${called.label}`;
  if (view.asking) return `Waiting for ${whoseTurn(view)}`;
  if (you.scored !== null) return you.scored ? `You called it! +${you.scored}` : "Not this time";
  if (view.status === "finished") return "Thanks for playing!";
  return you.seat && view.scene.players.includes(you.seat) ? "Stand by…" : "You're off stage";
}
