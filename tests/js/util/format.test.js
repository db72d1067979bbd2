import assert from "node:assert/strict";
import { test } from "node:test";
import { formatMoney, plural } from "../../../src/bigboard/web/static/js/util/format.js";

test("money has its currency's sign, and commas between thousands", () => {
  assert.equal(formatMoney(1000000, "$"), "$1,000,000");
  assert.equal(formatMoney(0, "£"), "£0");
});

test("a minus goes before the currency's sign", () => {
  assert.equal(formatMoney(-2500, "€"), "-€2,500");
  assert.equal(formatMoney(-0, "$"), "$0");
});

test("only a count of one is singular", () => {
  assert.deepEqual(
    [0, 1, 1200].map((count) => plural(count, "win")),
    ["0 wins", "1 win", "1,200 wins"],
  );
});
