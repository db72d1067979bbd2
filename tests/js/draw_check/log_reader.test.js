import assert from "node:assert/strict";
import { test } from "node:test";
import {
  eventsOf,
  requireFinishedLog,
  seedOf,
} from "../../../src/bigboard/web/static/js/draw_check/log_reader.js";

test("a file that is no log, or a log with no seed yet, cannot be checked", () => {
  for (const file of [null, [], { commitment: "c" }])
    assert.throws(() => requireFinishedLog(file), { headline: "Not a log" });
  assert.throws(() => requireFinishedLog({ commitment: "c", events: [], seed: null }), {
    headline: "Still on the air",
  });
});

test("a seed is read as pairs of hexadecimal digits", () => {
  assert.deepEqual([...seedOf({ seed: "00 Ff1a" })], [0, 255, 26]);
  for (const seed of ["abc", "zz", 12]) assert.throws(() => seedOf({ seed }), /not written in hexadecimal/);
});

test("unknown fields are ignored, and a number may be in quotation marks", () => {
  const [{ reveal }] = eventsOf({
    events: [{ reveal: { draw: "deck", position: "3", shown: "A", later: 1 } }],
  });
  assert.deepEqual(reveal, { draw: "deck", position: 3, shown: "A" });
});

test("damage is reported with its place", () => {
  const events = [{}, { draw: { label: "deck", among: ["A", 2], sources: [] } }];
  assert.throws(() => eventsOf({ events }), {
    message: "An event is damaged: events[1].draw.among[1] should be text.",
  });
});
