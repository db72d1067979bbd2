import assert from "node:assert/strict";
import { test } from "node:test";
import { randomId } from "../../../src/bigboard/web/static/js/util/random_id.js";
import { setGlobal } from "../support/fakes.js";

test("an id is 16 random bytes in hexadecimal, and needs only what plain HTTP allows", (t) => {
  setGlobal(t, "crypto", { getRandomValues: (bytes) => bytes.map((_, n) => n * 17) });
  assert.equal(randomId(), "00112233445566778899aabbccddeeff");
});
