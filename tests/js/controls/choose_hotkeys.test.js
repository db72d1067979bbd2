import assert from "node:assert/strict";
import { test } from "node:test";
import { hotkeysFor } from "../../../src/bigboard/web/static/js/controls/choose_hotkeys.js";

const keys = (labels) => hotkeysFor(Object.entries(labels).map(([id, label]) => ({ id, label })));

test("a lone option takes Enter", () => {
  assert.deepEqual(keys({ roll: "Roll" }), ["Enter"]);
});

test("a question's choices keep their letters, and numbers are their own keys", () => {
  assert.deepEqual(keys({ A: "Lima", B: "Quito" }), ["A", "B"]);
  assert.deepEqual(keys({ 7: "7", 12: "12" }), ["7", "12"]);
});

test("words take their initials", () => {
  assert.deepEqual(keys({ go: "go on", stop: "Stop" }), ["G", "S"]);
});

test("options are numbered when initials clash or are not letters", () => {
  assert.deepEqual(keys({ stand: "Stand", split: "Split" }), ["1", "2"]);
  assert.deepEqual(keys({ cash: "$500", box: "The box" }), ["1", "2"]);
});
