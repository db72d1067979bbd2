// What a box, a row or a hand can hold: a card, dice, a token, a prize or a piece of a picture.

import { roomCode } from "../../browser/url_params.js";
import { h } from "../../ui/dom.js";
import { moneyText } from "../../ui/money.js";
import { card, SUITS } from "./playing_card.js";

/** @import {Face, PrizeFace} from "../../types.js" */

/** Which of a die's nine spots each number uses. */
const SPOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Face} face */
export function spokenFace(face) {
  if (face.kind === "card") return `${face.rank} of ${SUITS[face.suit].name}`;
  if (face.kind === "piece") return "part of a face";
  if (face.kind === "prize") return face.value ? `${face.name}, ${moneyText(face.value)}` : face.name;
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
    value > 0 && icon !== "cash" && h("b", {}, moneyText(value)),
  );
