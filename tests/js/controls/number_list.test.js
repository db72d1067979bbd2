import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeNumberList,
  parseNumberList,
} from "../../../src/bigboard/web/static/js/controls/number_list.js";

test("anything may separate the numbers", () => {
  assert.deepEqual(parseNumberList(" 12, 7;300  4\n"), [12, 7, 300, 4]);
  assert.deepEqual(parseNumberList("none"), []);
});

test("headings and line numbers are not entries", () => {
  assert.deepEqual(parseNumberList("Round 1\n1. 40\n2) 55\nQ3: 61"), [40, 55, 61]);
});

test("a single line has no line number", () => {
  assert.deepEqual(parseNumberList("1. 40\n"), [1, 40]);
});

test("the count leaves out numbers that are out of range or spare", () => {
  const describe = (...numbers) => describeNumberList(numbers, { count: 3, min: 1, max: 9 });
  assert.equal(describe(1, 5, 9), "3 of 3. ✓");
  assert.equal(describe(0, 5, 10, 4), "1 of 3. Any that are missing will be drawn.");
  assert.equal(describe(1, 2, 3, 4), "3 of 3. The extra ones are not used.");
});
