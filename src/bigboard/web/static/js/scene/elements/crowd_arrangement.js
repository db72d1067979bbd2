// Where each side of a crowd stands, and each person on it, so that 3 or 100 fill the same space.

import { sum } from "../../util/sum.js";

/** @typedef {{left: number, width: number, places: {x: number, y: number}[]}} SidePlacement */

const LABEL = 2.6;
const GAP = 0.8;
const PADDING = 0.6;
const NARROWEST_SIDE = 12;

/** What one person takes up, the largest first. A smaller cell drops the note, and then the name. */
const CELLS = [
  { width: 15, height: 14, face: 8.6, shows: "note" },
  { width: 11.5, height: 10.4, face: 6, shows: "note" },
  { width: 9, height: 8.4, face: 4.6, shows: "note" },
  { width: 7.4, height: 6.8, face: 3.6, shows: "note" },
  { width: 6, height: 5.4, face: 2.6, shows: "note" },
  { width: 5.6, height: 4.2, face: 2.6, shows: "name" },
  { width: 4.2, height: 3.3, face: 1.9, shows: "name" },
  { width: 2.9, height: 2.9, face: 2.7, shows: "initials" },
  { width: 2.2, height: 2.2, face: 2.1, shows: "initials" },
  { width: 1.6, height: 1.7, face: 1.6, shows: "initials" },
  { width: 1.1, height: 1.1, face: 1, shows: "nothing" },
];

/**
 * All lengths are in rem.
 * @param {number[]} counts how many people are on each side
 * @param {{width: number, height: number}} space
 * @returns {{cell: typeof CELLS[number], placements: SidePlacement[]}}
 */
export function arrangeCrowd(counts, space) {
  const [width, height] = [space.width - GAP * (counts.length - 1), space.height - LABEL];
  const narrowest = Math.min(NARROWEST_SIDE, (0.7 * width) / counts.length);
  const needs = (/** @type {{width: number, height: number}} */ cell) =>
    counts.map((count) => {
      const columns = Math.ceil(count / Math.floor(height / cell.height));
      return Math.max(narrowest, columns * cell.width + PADDING);
    });
  const cell = CELLS.find((one) => sum(needs(one)) <= width) ?? CELLS[CELLS.length - 1];
  const spare = (width - sum(needs(cell))) / counts.length;
  const widths = needs(cell).map((need) => need + spare);
  const placements = widths.map((width, side) => {
    const [left, count] = [sum(widths.slice(0, side)) + GAP * side, counts[side]];
    const rows = Math.ceil(count / Math.floor((width - PADDING / 2) / cell.width));
    const columns = Math.ceil(count / rows);
    const places = Array.from({ length: count }, (_, n) => {
      const row = Math.floor(n / columns);
      const inRow = Math.min(columns, count - row * columns);
      return {
        x: left + width / 2 + ((n % columns) - inRow / 2) * cell.width,
        y: LABEL + height / 2 + (row - rows / 2) * cell.height,
      };
    });
    return { left, width, places };
  });
  return { cell, placements };
}
