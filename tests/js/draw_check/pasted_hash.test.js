import assert from "node:assert/strict";
import { test } from "node:test";
import { findHash } from "../../../src/bigboard/web/static/js/draw_check/pasted_hash.js";

const HASH = "0123456789abcdef".repeat(4);

test("a commitment is found among other words, or broken over lines", () => {
  assert.equal(findHash(`The draws are sealed: ${HASH}.`), HASH);
  assert.equal(findHash(`${HASH.slice(0, 30)}\u200b\n ${HASH.slice(30)}`), HASH);
});

test("63 or 65 digits are not a commitment", () => {
  assert.deepEqual([HASH.slice(1), `${HASH}0`].map(findHash), [undefined, undefined]);
});
