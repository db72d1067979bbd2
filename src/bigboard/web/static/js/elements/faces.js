// Cards, dice and tokens.

import { h } from "../dom.js";

/** @import {CardFace, Face} from "../types.js" */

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

/** Which of a die's nine spots each number uses. */
const SPOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Face} face */
export function spokenFace(face) {
  if (face.kind === "card") return `${face.rank} of ${SUITS[face.suit].name}`;
  return face.kind === "dice" ? `${face.pips.join(" and ")}` : face.name;
}

/** @param {Face} face */
export function drawFace(face) {
  const labelled = { key: spokenFace(face), role: "img", "aria-label": spokenFace(face) };
  if (face.kind === "card") return card(face, labelled);
  if (face.kind === "token")
    return h("span.token", { ...labelled, "data-name": face.name }, h("span", {}, face.sign));
  const total = face.pips.reduce((sum, pips) => sum + pips);
  return h("span.dice", labelled, face.pips.map(die), face.pips.length > 1 && h("b.total", {}, total));
}

/**
 * @param {CardFace} face
 * @param {object} labelled
 */
function card({ rank, suit }, labelled) {
  return h(
    "svg.card",
    { ...labelled, viewBox: "0 0 100 140", "data-suit": SUITS[suit].name },
    h("rect", { width: 100, height: 140, rx: 9 }),
    h("text", { x: 50, y: 68 }, rank),
    h("path", { d: SUITS[suit].path, transform: "translate(50 104) scale(2.5)" }),
  );
}

/** @param {number} pips */
const die = (pips) =>
  h(
    "svg.die",
    { viewBox: "0 0 100 100" },
    h("rect", { width: 100, height: 100, rx: 18 }),
    SPOTS[pips].map((spot) =>
      h("circle", { cx: 25 + (spot % 3) * 25, cy: 25 + Math.floor(spot / 3) * 25, r: 9.5 }),
    ),
  );
