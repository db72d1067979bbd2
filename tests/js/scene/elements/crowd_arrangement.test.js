import assert from "node:assert/strict";
import { test } from "node:test";
import { arrangeCrowd } from "../../../../src/bigboard/web/static/js/scene/elements/crowd_arrangement.js";

const SPACES = [
  { width: 76, height: 11.4 },
  { width: 76, height: 19.6 },
  { width: 50, height: 24 },
];

/** Some ways for so many people to split: all together, evenly, and with all but a few on one side. */
const splits = (people) =>
  [1, 2, 3, 5, 7].flatMap((sides) => [
    Array.from({ length: sides }, (_, n) => Math.floor((people + n) / sides)),
    Array.from({ length: sides }, (_, n) => (n ? 0 : people)),
  ]);

test("everyone stands on their own side, and nobody on anyone else", () => {
  for (const space of SPACES)
    for (let people = 1; people <= 100; people++)
      for (const counts of splits(people)) {
        const { cell, placements } = arrangeCrowd(counts, space);
        const what = `${counts} in ${space.width} by ${space.height}`;
        assert.ok(placements.at(-1).left + placements.at(-1).width < space.width + 0.01, what);
        placements.forEach(({ left, width, places }, side) => {
          assert.equal(new Set(places.map(({ x, y }) => `${x} ${y}`)).size, counts[side], what);
          for (const { x, y } of places) {
            assert.ok(x >= left && x + cell.width <= left + width, what);
            assert.ok(y >= 0 && y + cell.height <= space.height + 0.01, what);
          }
        });
      }
});

test("under a board, 8 keep their notes, 30 their names and 100 their initials", () => {
  const shown = [8, 30, 100].map((people) => arrangeCrowd([people - 3, 3], SPACES[0]).cell.shows);
  assert.deepEqual(shown, ["note", "name", "initials"]);
});
