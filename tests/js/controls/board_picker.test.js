import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_PICKER, pickerFor } from "../../../src/bigboard/web/static/js/controls/board_picker.js";
import { prompt, view } from "../support/views.js";

/** The picker remembers taps by the prompt's id, so each test's name is its id. */
function board(t, ids, preview = {}) {
  const replies = [];
  const room = { answered: "", redraw() {}, reply: (_, reply) => replies.push(reply) };
  const shown = view({
    prompt: prompt({ id: t.name, on: "board", options: ids.map((id) => ({ id, preview })) }),
  });
  const picker = () => pickerFor(shown, room);
  return { room, replies, picker, tap: (part) => picker().tap(part)() };
}

test("on a plain board, one tap is the reply", (t) => {
  const { picker, tap, replies } = board(t, ["1", "3"], null);
  assert.equal(picker().tap("2"), null);
  tap("3");
  assert.deepEqual(replies, ["3"]);
});

test("taps in any order add up to an option, which waits to be confirmed", (t) => {
  const { picker, tap, replies } = board(t, ["9", "4+5", "1+3+5"]);
  tap("5");
  assert.equal(picker().chosen, undefined);
  assert.deepEqual(["4", "3", "9"].map(picker().fits), [true, true, false]);
  tap("4");
  assert.deepEqual([picker().chosen.id, replies], ["4+5", []]);
});

test("a second tap takes a number back", (t) => {
  const { picker, tap } = board(t, ["9", "4+5"]);
  for (const part of ["4", "5", "4"]) tap(part);
  assert.deepEqual(["4", "5"].map(picker().has), [false, true]);
});

test("a number that does not go with the others starts afresh", (t) => {
  const { picker, tap } = board(t, ["9", "4+5"]);
  for (const part of ["4", "9"]) tap(part);
  assert.equal(picker().chosen.id, "9");
});

test("the only option is chosen from the start", (t) => {
  assert.equal(board(t, ["4+5"]).picker().chosen.id, "4+5");
});

test("the board takes no taps while a reply is on its way", (t) => {
  const { picker, room } = board(t, ["9", "4+5"]);
  room.answered = t.name;
  assert.equal(picker(), NO_PICKER);
});
