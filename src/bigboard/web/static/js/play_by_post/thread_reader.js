// Shows how the studio reads what people wrote, before it is entered: a pasted thread, or one's own plan.

import { api } from "../api/client.js";
import { openDialog } from "../ui/dialog.js";
import { h, render, submitting } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @typedef {object} Reading
 * @property {number} seat
 * @property {string} name
 * @property {string} said
 * @property {string | null} reply
 * @property {object[]} plan
 * @property {string} reads
 * @property {string | null} problem
 */

/** @typedef {{prompt: string, readings: Reading[]}} Readings */

const PAUSE_MS = 500;

/** What the host has typed for one prompt, and how it reads. */
const blank = (prompt = "", text = "", round = 0) => ({
  prompt,
  text,
  /** Fields are keyed by it, so a new round starts with empty ones. */
  round,
  readings: /** @type {Reading[] | null} */ (null),
  meant: /** @type {Map<number, {text: string, reading?: Reading}>} */ (new Map()),
});
let paste = blank();

/** @type {Map<unknown, number>} */
const timers = new Map();

/**
 * An input handler: `note` has the text at once, and `read` has it when the typing stops.
 * @param {unknown} field
 * @param {(text: string) => unknown} note
 * @param {(text: string) => unknown} read
 */
const typing = (field, note, read) => (/** @type {Event} */ event) => {
  const { value } = /** @type {HTMLTextAreaElement} */ (event.target);
  note(value);
  clearTimeout(timers.get(field));
  if (value.trim()) timers.set(field, window.setTimeout(read, PAUSE_MS, value));
};

/**
 * @param {View} view
 * @param {string | null | undefined} token
 * @param {{text: string, seat?: number}} body
 * @returns {Promise<Readings | undefined>}
 */
const read = (view, token, body) => api(`rooms/${view.code}/readings`, token, body).catch(toast);

/**
 * @param {View} view
 * @param {string | null | undefined} token
 * @param {Readings} readings
 */
function enter(view, token, { prompt, readings }) {
  const replies = readings.map(({ seat, reply, plan }) => ({ seat, reply, plan }));
  return api(`rooms/${view.code}/replies`, token, { prompt, replies }).catch(toast);
}

/** @param {Reading | undefined} reading */
const verdict = (reading) =>
  h(
    "p.verdict-line",
    { role: "status", "data-unclear": Boolean(reading?.problem) },
    reading && (reading.problem ?? `✓ ${reading.reads}`),
  );

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {Reading} reading
 */
function readingRow(view, room, reading) {
  const { seat, name, said, problem } = reading;
  const { meant } = paste;
  const oninput = typing(
    seat,
    (text) => {
      meant.set(seat, { text });
      room.redraw();
    },
    async (text) => {
      const answer = await read(view, room.tokens.host, { text, seat });
      if (meant.get(seat)?.text === text) meant.set(seat, { text, reading: answer?.readings[0] });
      room.redraw();
    },
  );
  const own = meant.get(seat);
  return h(
    "li",
    { key: `${paste.round} ${seat}` },
    h("b", {}, name),
    h("blockquote", { tabindex: 0 }, said),
    verdict(own?.text.trim() ? own.reading : reading),
    (problem || own) &&
      h(
        "label.field",
        {},
        `What ${name} meant`,
        h("input", { value: own?.text, autocomplete: "off", oninput }),
      ),
  );
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function threadReader(view, room) {
  const prompt = view.asking?.id ?? "";
  // A paste answers one prompt. It must never be entered for the next.
  if (prompt !== paste.prompt) paste = blank(prompt, "", paste.round + 1);
  const mine = paste;
  const oninput = typing(
    "paste",
    (text) => {
      Object.assign(mine, { text, readings: null });
      room.redraw();
    },
    async (text) => {
      const answer = await read(view, room.tokens.host, { text });
      if (answer?.prompt === mine.prompt && mine.text === text) mine.readings = answer.readings;
      room.redraw();
    },
  );
  const clear = (mine.readings ?? []).flatMap((one) => {
    const own = mine.meant.get(one.seat);
    const reading = own?.text.trim() ? own.reading : one;
    return reading && !reading.problem ? [reading] : [];
  });
  const enterAll = async () => {
    if (!(await enter(view, room.tokens.host, { prompt, readings: clear }))) return;
    const left = mine.readings?.filter(({ seat }) => !clear.some((one) => one.seat === seat)) ?? [];
    if (left.length) mine.readings = left;
    else paste = blank(paste.prompt, "", paste.round + 1);
    room.redraw();
  };
  return h(
    "section.thread-reader",
    { hidden: !view.waiting_for.length },
    h(
      "label.field",
      {},
      "Paste the replies",
      h(
        "textarea",
        { key: mine.round, rows: 3, placeholder: "Quotes, signatures and all", oninput },
        mine.text,
      ),
    ),
    mine.readings?.length === 0 &&
      h("p", { role: "status" }, "No contestant's reply is in that. Put their name first, as in “Ann: B”."),
    h(
      "ul.readings",
      {},
      mine.readings?.map((one) => readingRow(view, room, one)),
    ),
    Boolean(mine.readings?.length) &&
      h("button.button.primary", { disabled: !clear.length, onclick: enterAll }, "Enter these replies"),
  );
}

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function openPlanDialog(view, room) {
  const { token } = room.feed;
  const seat = view.you?.seat ?? 0;
  const steps = view.you?.plan ?? [];
  const body = h("div.plan-form");
  let typed = "";
  /** @type {Readings | undefined} */
  let answer;
  const oninput = typing(
    "plan",
    (text) => {
      [typed, answer] = [text, undefined];
      draw();
    },
    async (text) => {
      const found = await read(view, token, { text });
      if (text === typed) answer = found;
      draw();
    },
  );
  const onsubmit = submitting(async () => answer && (await enter(view, token, answer)) && dialog.close());
  const forget = () =>
    api(`rooms/${view.code}/seats/${seat}/plan`, token, undefined, "DELETE").then(
      () => dialog.close(),
      toast,
    );
  const draw = () =>
    render(
      body,
      steps.length > 0 &&
        h(
          "p.so-far",
          {},
          h("span", {}, "Your plan now: ", h("b", {}, steps.join("; "))),
          h("button.button", { onclick: forget }, "Clear it"),
        ),
      h(
        "form.fields",
        { onsubmit },
        h(
          "label.field",
          {},
          "Say what you will do next, and the show need not wait for you",
          h("textarea", { name: "plan", rows: 3, placeholder: view.by_post?.short_forms[seat], oninput }),
        ),
        verdict(answer?.readings[0]),
        h("button.button.primary", { disabled: !answer || Boolean(answer.readings[0].problem) }, "Save"),
      ),
    );
  draw();
  const dialog = openDialog("Your plan", h("h2.display", {}, "Your plan"), body);
  body.querySelector("textarea")?.focus();
}
