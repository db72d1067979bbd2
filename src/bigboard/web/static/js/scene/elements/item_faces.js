// What a box, a row or a hand can hold: a card, dice, a token, a prize or a piece of a picture.

import { roomCode } from "../../browser/url_params.js";
import { h } from "../../ui/dom.js";
import { moneyText } from "../../ui/money.js";
import { sum } from "../../util/sum.js";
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

/**
 * @param {Face} face
 * @param {number} take the scene's, so that a picture which has been replaced is fetched again
 */
export function drawFace(face, take = 0) {
  const labelled = { key: spokenFace(face), role: "img", "aria-label": spokenFace(face) };
  if (face.kind === "card") return card(face, labelled);
  if (face.kind === "prize") return prize(face);
  if (face.kind === "piece") {
    return h("img.piece", {
      src: `api/rooms/${roomCode}/pictures/${face.picture}/${face.number}?take=${take}`,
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
  const total = sum(face.pips);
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

/** @param {PrizeFace} face */
const prize = ({ name, value, icon, drawing = icon }) =>
  h(
    "span.prize",
    { key: name, "data-icon": icon },
    h("img", { src: `static/prizes/${drawing}.svg`, alt: "", width: 100, height: 100 }),
    h("span", {}, name),
    value > 0 && icon !== "cash" && h("b", {}, moneyText(value)),
  );
