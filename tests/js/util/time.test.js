import assert from "node:assert/strict";
import { test } from "node:test";
import {
  formatTimeLeft,
  parseTimestamp,
  secondsLeft,
  splitDuration,
} from "../../../src/bigboard/web/static/js/util/time.js";

test("a countdown runs from when its view was received, and stops at zero", () => {
  assert.deepEqual(
    [0, 2500, 60000].map((elapsed) => secondsLeft(10, elapsed)),
    [10, 7.5, 0],
  );
});

test("a clock rounds seconds up, so it shows 0 only when the time is over", () => {
  assert.deepEqual([0, 0.01, 9.2].map(formatTimeLeft), ["0", "1", "10"]);
});

test("a clock shows minutes above two minutes, and hours above ninety minutes", () => {
  assert.deepEqual([120, 121, 5400, 5401, 86400].map(formatTimeLeft), [
    "120",
    "2 min",
    "90 min",
    "2 h",
    "24 h",
  ]);
});

test("a duration splits into days, hours, minutes and seconds", () => {
  assert.deepEqual(splitDuration(86399), { days: 0, hours: 23, minutes: 59, seconds: 59 });
  assert.deepEqual(splitDuration(40 * 86400 + 3723), { days: 40, hours: 1, minutes: 2, seconds: 3 });
});

test("a timestamp is seconds since 1970, and nothing else is one", () => {
  assert.equal(parseTimestamp("1800000000.5").toISOString(), "2027-01-15T08:00:00.500Z");
  for (const text of ["", "soon", "-5", "1e9", "9".repeat(20)])
    assert.equal(parseTimestamp(text), null, text);
});
