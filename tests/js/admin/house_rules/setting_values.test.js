import assert from "node:assert/strict";
import { test } from "node:test";
import { labelOf, scaled } from "../../../../src/bigboard/web/static/js/admin/house_rules/setting_values.js";

test("a setting's name becomes a label", () => {
  assert.deepEqual(["top_prize", "free_x_box"].map(labelOf), ["Top prize", "Free X box"]);
});

test("a scaled amount is whole, and keeps to the setting's maximum", () => {
  assert.equal(scaled({ default: 1350, max: null }, 0.01), 14);
  assert.equal(scaled({ default: 1300, max: 5000 }, 10), 5000);
});

test("in a scaled list, only zero comes out as zero", () => {
  assert.deepEqual(scaled({ default: [0, 20, 1000], max: null }, 0.01), [0, 1, 10]);
});
