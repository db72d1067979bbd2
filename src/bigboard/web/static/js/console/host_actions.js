// The host's buttons for whatever the show is waiting on.

import { seatOf, whoseTurn } from "../room/view_queries.js";
import { advanceButton, nextStepButtons } from "../screens/advance_buttons.js";
import { addPlayerButton, giveMoreTime, MORE_SECONDS, reportLink } from "../screens/host_buttons.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Console, View} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * By post, a stray click would cost someone days, so it asks first while there is time left.
 * @param {View} view
 * @param {RoomClient} room
 * @param {string} prompt
 */
function callTime(view, room, prompt) {
  const send = () => room.asHost("time", { prompt });
  if (!view.by_post || !view.deadline?.left) return send();
  return openForm("End the turn?", "End it now", send, h("p", {}, "The deadline has not passed yet."));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{look?: string, key?: string, prompt?: string}} how a button is new for each prompt
 */
const actionButton = (label, onclick, { look = "plain", key, prompt } = {}) =>
  h(
    `button.button.${look}`,
    { key: label, onclick, "data-hotkey": key, "data-prompt": prompt },
    label,
    key && h("kbd", {}, key),
  );

/**
 * @param {(right: boolean) => unknown} rule
 * @param {[string, string]} labels
 * @param {string} [prompt]
 */
const rulingButtons = (rule, [yes, no], prompt) => [
  actionButton(`✓ ${yes}`, () => rule(true), { look: "right", key: "+", prompt }),
  actionButton(`✕ ${no}`, () => rule(false), { look: "wrong", key: "-", prompt }),
];

/** @param {RoomClient} room */
const startByPost = (room) =>
  openForm(
    "Start the show",
    "Start",
    ({ mix }) => room.asHost("start", { mix }),
    h(
      "p",
      {},
      "Post the opening post first. Words that people reply with can then be mixed into the seed, which shows that you did not choose it.",
    ),
    h(
      "label.field",
      {},
      "Their words, if you like",
      h("input", { name: "mix", maxlength: 200, autocomplete: "off" }),
    ),
  );

/**
 * @param {Console} hostView
 * @param {RoomClient} room
 */
const addContestantButtons = (hostView, room) => [
  addPlayerButton(room, "Add a contestant", "You enter their moves, until you give them a private link."),
  ...hostView.expected.map((name) => actionButton(`+ ${name}`, () => room.asHost("people", { name }))),
];

/**
 * What the show is waiting for, and the buttons that settle it.
 * @param {View} view
 * @param {Console} hostView
 * @param {RoomClient} room
 * @returns {(Child | Child[])[]}
 */
export function primaryActions(view, hostView, room) {
  const { asking, appeal } = view;
  if (view.status === "lobby")
    return [
      "Bots fill any empty seats.",
      actionButton("Start the show", () => (view.by_post ? startByPost(room) : room.asHost("start")), {
        look: "primary",
      }),
    ];
  if (view.status === "finished") return ["That's the show.", nextStepButtons(view, room)];
  if (view.stalled)
    return [
      "This game cannot go on.",
      actionButton("Play it afresh", () => room.asHost("retake"), { look: "primary" }),
    ];
  if (appeal)
    return [
      `${seatOf(view, appeal.seat).name} appeals${appeal.given ? `: “${appeal.given}”` : "."}`,
      rulingButtons((right) => room.asHost("appeal/decision", { right }), ["Allow it", "Refuse it"]),
    ];
  if (view.paused)
    return ["The show is paused.", actionButton("Resume", () => room.asHost("resume"), { look: "primary" })];
  if (!asking) return ["", advanceButton(view, room, "button.button.primary")];
  const move = (/** @type {number} */ seat, /** @type {string | boolean} */ reply) =>
    room.asHost(`seats/${seat}/moves`, { prompt: asking.id, reply });
  if (!view.waiting_for.length && !asking.buzzer)
    return [
      asking.text,
      rulingButtons((right) => move(0, right ? "right" : "wrong"), ["Allow it", "Refuse it"], asking.id),
    ];
  const [seat] = room.seatsAsked(view);
  if (hostView.takes_spoken && seat)
    return [
      view.by_post
        ? `Type ${seatOf(view, seat).name}'s answer, or judge it yourself.`
        : `If ${seatOf(view, seat).name} answers aloud`,
      rulingButtons((right) => move(seat, right), ["Right", "Wrong"], `${asking.id} ${seat}`),
    ];
  return [
    asking.buzzer ? "Buzzers are open." : `${whoseTurn(view)}: ${asking.text}`,
    view.onward && advanceButton(view, room, "button.button.primary"),
  ];
}

/**
 * @param {View} view
 * @param {Console} hostView
 * @param {RoomClient} room
 */
export function secondaryActions(view, hostView, room) {
  const { asking } = view;
  const cutIns = Object.entries(view.own_prompts).flatMap(([seat, prompt]) =>
    (prompt.optional && prompt.kind === "choice" ? prompt.options : []).map((option) =>
      actionButton(`${seatOf(view, Number(seat)).name}: ${option.label}`, () =>
        room.asHost(`seats/${seat}/moves`, { prompt: prompt.id, reply: option.id }),
      ),
    ),
  );
  return h(
    "div.small",
    {},
    view.status === "lobby" && (view.by_post ? addContestantButtons(hostView, room) : addPlayerButton(room)),
    asking &&
      !view.paused &&
      actionButton("Time's up", () => callTime(view, room, asking.id), { prompt: asking.id }),
    view.deadline &&
      !view.by_post &&
      !view.paused &&
      actionButton(`${MORE_SECONDS} more seconds`, () => giveMoreTime(view, room), { key: "=" }),
    hostView.question &&
      actionButton(
        "Skip this question",
        () => room.asHost("another-question", { question: hostView.question }),
        { prompt: hostView.question },
      ),
    view.may_skip && actionButton("Skip to the result", () => room.asHost("skip")),
    cutIns,
    view.has_questions && view.status === "playing" && reportLink(view, room, "a.button.plain"),
  );
}
