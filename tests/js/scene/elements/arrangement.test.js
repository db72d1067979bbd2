import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardGrid,
  galleryGrid,
  rankStandings,
} from "../../../../src/bigboard/web/static/js/scene/elements/arrangement.js";

const podiums = (...amounts) => amounts.map((amount, n) => ({ seat: n + 1, amount }));

test("a board takes up to three rows on the stage, and up to six columns on a phone", () => {
  const grids = [3, 8, 9, 18, 20, 30].map((count) => Object.values(boardGrid(count, "box")));
  assert.deepEqual(grids, [
    [1, 3, 3],
    [1, 8, 4],
    [1, 9, 5],
    [2, 9, 6],
    [2, 10, 5],
    [3, 10, 6],
  ]);
});

test("a picture is three by three everywhere", () => {
  assert.deepEqual(boardGrid(9, "picture"), { rows: 3, columns: 3, narrowColumns: 3 });
});

test("a gallery of any size has a place for everyone, no empty row, and at most 11 columns", () => {
  for (let count = 1; count <= 53; count++) {
    const { rows, columns } = galleryGrid(count);
    assert.ok((rows - 1) * columns < count && count <= rows * columns && columns <= 11, `${count} people`);
  }
});

test("equal amounts share a rank", () => {
  assert.deepEqual(
    rankStandings(podiums(900, 500, 500, 0), 3, 13, () => 0).map(({ rank }) => rank),
    [1, 2, 2, 4],
  );
});

test("standings that are cut short keep the leader and those with priority, in order", () => {
  const listed = rankStandings(podiums(50, 40, 30, 20, 10), 1, 3, (seat) => ({ 5: 0, 3: 1 })[seat] ?? 2);
  assert.deepEqual(
    listed.map(({ rank }) => rank),
    [1, 3, 5],
  );
});
