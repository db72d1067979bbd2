import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { audit } from "../../../src/bigboard/web/static/js/draw_check/audit.js";

const SEED = Buffer.from(Array.from({ length: 32 }, (_, n) => n));
// With this seed, the engine shuffles the deck into KCJFEALGDBIH.
const DECK = { draw: { label: "deck", among: [..."ABCDEFGHIJKL"], sources: [] } };
const TOP_CARD = { reveal: { draw: "deck", position: 0, shown: "K" } };

const sha256 = (data) => createHash("sha256").update(data).digest("hex");

/** A log whose closing fingerprint is of one reveal, the top card's. */
const log = (...events) => ({
  seed: SEED.toString("hex"),
  commitment: sha256(SEED),
  events: [{ mix: ["ann", "bo"] }, ...events, { fingerprint: sha256("deck:0:K") }],
});

test("a sound log gives each draw in full, and no fault", async () => {
  const { draws, reveals, fault } = await audit(log(DECK, TOP_CARD));
  assert.deepEqual(
    [draws.map(({ order }) => order.join("")), reveals, fault],
    [["KCJFEALGDBIH"], 1, undefined],
  );
});

test("a draw can take its items from an earlier one", async () => {
  const hand = { draw: { label: "hand", among: [], sources: [{ draw: "deck", start: 1, count: 3 }] } };
  const { draws } = await audit(log(DECK, TOP_CARD, hand));
  assert.deepEqual(draws[1].order.toSorted(), [..."CJF"].sort());
});

test("a draw that was undone may be made again", async () => {
  const { draws, fault } = await audit(log(DECK, { rewind: 1 }, DECK, TOP_CARD));
  assert.deepEqual([draws.map(({ undone }) => undone), fault], [[true, false], undefined]);
});

for (const [name, forged, fault] of [
  ["another seed", { ...log(DECK, TOP_CARD), seed: "00" }, /not the one that was committed to/],
  ["a changed reveal", log(DECK, { reveal: { ...TOP_CARD.reveal, shown: "Z" } }), /Event 3 shows 'Z'/],
  ["a reveal with no draw", log(TOP_CARD), /does not exist/],
  ["a cut reveal", log(DECK, { reveal: { draw: "deck", position: 1, shown: "C" } }), /closing fingerprint/],
  ["a log with no draws", log(), /Nothing is drawn/],
  ["a draw made twice", log(DECK, DECK, TOP_CARD), /made twice/],
]) {
  test(`${name} is a fault`, async () => {
    assert.match((await audit(forged)).fault, fault);
  });
}
