// Cards, dice and tokens.

import { h } from "../dom.js";
import { dollars } from "../money.js";
import { roomCode } from "../pocket.js";

/** @import {CardFace, Face, PrizeFace} from "../types.js" */

/** @type {Record<string, {name: string, path: string}>} Each suit is drawn in a box from -10 to 10. */
const SUITS = {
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

/** Which of a die's nine spots each number uses. */
const SPOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Face} face */
export function spokenFace(face) {
  if (face.kind === "card") return `${face.rank} of ${SUITS[face.suit].name}`;
  if (face.kind === "piece") return "part of a face";
  if (face.kind === "prize") return face.value ? `${face.name}, ${dollars(face.value)}` : face.name;
  return face.kind === "dice" ? `${face.pips.join(" and ")}` : face.name;
}

/** @param {Face} face */
export function drawFace(face) {
  const labelled = { key: spokenFace(face), role: "img", "aria-label": spokenFace(face) };
  if (face.kind === "card") return card(face, labelled);
  if (face.kind === "prize") return prize(face);
  if (face.kind === "piece") {
    return h("img.piece", {
      src: `api/rooms/${roomCode}/pictures/${face.picture}/${face.number}`,
      alt: spokenFace(face),
    });
  }
  if (face.kind === "token")
    return h(
      "span.token",
      {
        ...labelled,
        "data-name": face.name,
        "--letters": Math.max(...face.sign.split(" ").map((word) => word.length)),
      },
      h("span", {}, face.sign),
    );
  const total = face.pips.reduce((sum, pips) => sum + pips);
  return h("span.dice", labelled, face.pips.map(die), face.pips.length > 1 && h("b.total", {}, total));
}

/**
 * @param {CardFace} face
 * @param {object} labelled
 */
function card({ rank, suit }, labelled) {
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

/** @param {number} pips */
export const die = (pips) =>
  h(
    "svg.die",
    { viewBox: "0 0 100 100" },
    h("rect", { width: 100, height: 100, rx: 18 }),
    SPOTS[pips].map((spot) =>
      h("circle", { cx: 25 + (spot % 3) * 25, cy: 25 + Math.floor(spot / 3) * 25, r: 9.5 }),
    ),
  );

/** @type {Record<string, string>} */
const ICONS = {
  item: "M3 9h18v4H3zM5 14h6v8H5zM13 14h6v8h-6zM12 8C10 2 5 2 6 6c.4 1.6 3 2 6 2 3 0 5.6-.4 6-2 1-4-4-4-6 2z",
  trip: "M10.5 3.5a1.5 1.5 0 0 1 3 0V9l8.5 5v2l-8.5-2.5V19l2.5 2v1.5l-4-1-4 1V21l2.5-2v-5.5L2 16v-2l8.5-5z",
  boat: "M11 2v14H3zM13 5c4 2 7 6 7 11h-7zM2 18h20l-3 4H5z",
  car: "M1 16v-3l4-1.5L8 7h8l3.5 4.5L23 13v3h-2a3 3 0 0 0-6 0H9a3 3 0 0 0-6 0zM4 16.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M16 16.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  cash: "M1 6h22v12H1zM12 8.5a3.5 3.5 0 1 0 .1 0z",
  game: "m12 1 3.2 7.2 7.8.8-5.9 5.2 1.7 7.8-6.8-4-6.8 4 1.7-7.8L1 9l7.8-.8z",
};

/** @param {PrizeFace} face */
const prize = ({ name, value, icon }) =>
  h(
    "span.prize",
    { key: name, "data-icon": icon },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[icon] ?? ICONS.item })),
    h("span", {}, name),
    value > 0 && icon !== "cash" && h("b", {}, dollars(value)),
  );
