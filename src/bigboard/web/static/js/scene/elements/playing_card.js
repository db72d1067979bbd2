// A playing card, in SVG.

import { h } from "../../ui/dom.js";

/** @import {CardFace} from "../../types.js" */

/** @type {Record<string, {name: string, path: string}>} Each suit is drawn in a box from -10 to 10. */
export const SUITS = {
  "♠": {
    name: "spades",
    path: "M0-10C3-6 9-2.5 9 2.2 9 7 3.3 7.6 1 4.4 1.2 7 2 8.8 3.5 10h-7C-2 8.8-1.2 7-1 4.4-3.3 7.6-9 7-9 2.2-9-2.5-3-6 0-10Z",
  },
  "♥": {
    name: "hearts",
    path: "M0 10C-3 5-9.5 1-9.5-4.3-9.5-10.5-1.6-11 0-5.2 1.6-11 9.5-10.5 9.5-4.3 9.5 1 3 5 0 10Z",
  },
  "♣": {
    name: "clubs",
    path: "M-2.6-1.6A4.6 4.6 0 1 1 2.6-1.6 4.6 4.6 0 1 1 1 4C1.2 7 2 8.8 3.5 10h-7C-2 8.8-1.2 7-1 4A4.6 4.6 0 1 1-2.6-1.6Z",
  },
  "♦": { name: "diamonds", path: "M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10Z" },
};

/** @param {number[]} rows */
const pairs = (...rows) =>
  rows.flatMap((y) => [
    [47, y],
    [81, y],
  ]);
/** @param {number[]} rows */
const singles = (...rows) => rows.map((y) => [64, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  A: [[62, 76]],
  2: singles(26, 116),
  3: singles(26, 71, 116),
  4: pairs(26, 116),
  5: [...pairs(26, 116), ...singles(71)],
  6: pairs(26, 71, 116),
  7: [...pairs(26, 71, 116), ...singles(48)],
  8: [...pairs(26, 71, 116), ...singles(48, 94)],
  9: [...pairs(24, 55, 87, 118), ...singles(71)],
  10: [...pairs(24, 55, 87, 118), ...singles(39, 103)],
};
/** @type {Record<string, string>} A plumed cap, a tiara and a crown. */
const COURT = {
  J: "M38 76q2-26 24-26 6-22 28-22-14 8-16 26 12 6 12 22zM36 80h52v8H36z",
  Q: "M38 76 34 48l13 12 3-20 8 16 4-26 4 26 8-16 3 20 13-12-4 28zM38 80h48v8H38z",
  K: "M38 76 33 42l17 16 9-16v-6h-6v-6h6v-7h6v7h6v6h-6v6l9 16 17-16-5 34zM38 80h48v8H38z",
};

/**
 * @param {CardFace} face
 * @param {object} labelled
 */
export function card({ rank, suit }, labelled) {
  /**
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  const pip = (x, y, size, upsideDown = false) =>
    h("path", {
      d: SUITS[suit].path,
      transform: `translate(${x} ${y}) scale(${size} ${upsideDown ? -size : size})`,
    });
  const middle = PIPS[rank]?.map(([x, y]) => pip(x, y, rank === "A" ? 2.4 : 0.95, y > 76)) ?? [
    h("path.court", { d: COURT[rank] }),
    pip(62, 108, 1.3),
  ];
  // A theme shows one face or the other: real pips, or an index that reads across a room.
  return h(
    "svg.card",
    { ...labelled, viewBox: "0 0 100 140", "data-suit": SUITS[suit].name },
    h("rect", { width: 100, height: 140, rx: 9 }),
    h("g.jumbo", {}, h("text", { x: 50, y: 68 }, rank), pip(50, 104, 2.5)),
    h("g.pips", {}, h("text", { x: 18, y: 36, "data-rank": rank }, rank), pip(18, 50, 0.7), middle),
  );
}
