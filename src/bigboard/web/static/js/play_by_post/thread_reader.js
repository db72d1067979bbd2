// On the host's console: a pasted thread, and how the studio reads each reply in it.

import { h } from "../ui/dom.js";
import { enterReplies, readingLine, readReplies, whenTyped } from "./readings.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */
/** @import {Reading} from "./readings.js" */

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

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {Reading} reading
 */
function readingRow(view, room, reading) {
  const { seat, name, said, problem } = reading;
  const { meant } = paste;
  const oninput = whenTyped(
    seat,
    (text) => {
      meant.set(seat, { text });
      room.redraw();
    },
    async (text) => {
      const answer = await readReplies(view, room.tokens.host, { text, seat });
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
    readingLine(own?.text.trim() ? own.reading : reading),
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
  const oninput = whenTyped(
    "paste",
    (text) => {
      Object.assign(mine, { text, readings: null });
      room.redraw();
    },
    async (text) => {
      const answer = await readReplies(view, room.tokens.host, { text });
      if (answer?.prompt === mine.prompt && mine.text === text) mine.readings = answer.readings;
      room.redraw();
    },
  );
  const understood = (mine.readings ?? []).flatMap((one) => {
    const own = mine.meant.get(one.seat);
    const reading = own?.text.trim() ? own.reading : one;
    return reading && !reading.problem ? [reading] : [];
  });
  const enterAll = async () => {
    if (!(await enterReplies(view, room.tokens.host, { prompt, readings: understood }))) return;
    const left = mine.readings?.filter(({ seat }) => !understood.some((one) => one.seat === seat)) ?? [];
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
      h("button.button.primary", { disabled: !understood.length, onclick: enterAll }, "Enter these replies"),
  );
}
