import assert from "node:assert/strict";
import { test } from "node:test";
import { randomBelow, shuffler } from "../../../src/bigboard/web/static/js/draw_check/seeded_shuffle.js";

const SEED = Uint8Array.from({ length: 32 }, (_, n) => n);

const shuffled = async (mix, label) =>
  (await (await shuffler(SEED, mix))(label, [..."ABCDEFGHIJKL"])).join("");

test("shuffles come out as the engine's CheckableChance makes them", async () => {
  assert.equal(await shuffled(["ann", "bo"], "deck"), "KCJFEALGDBIH");
  assert.equal(await shuffled(["ann", "bo"], "other"), "GJAFBDKECLHI");
  assert.equal(await shuffled(["bo", "ann"], "deck"), "DJBGAFILEKHC");
});

test("a word that would bias the number is skipped", async () => {
  assert.equal(await randomBelow(6, [2 ** 32 - 4, 7].values()), 1);
  assert.equal(await randomBelow(6, [2 ** 32 - 5, 7].values()), 5);
});
