// What is being played for: a row of faces, a money line or a ladder.

import { h } from "../../ui/dom.js";
import { moneyCounter, moneyText } from "../../ui/money.js";
import { drawFace } from "./item_faces.js";

/** @import {Ladder, MoneyLine, Row} from "../../types.js" */

/** @param {Row} element */
export const row = ({ label, faces, amount, note }) =>
  h(
    "div.plaque",
    {},
    h(
      "div.faces",
      { "--count": faces.length },
      faces.map((face) => h("span.place", {}, face && drawFace(face))),
    ),
    h("div.reading", {}, h("h3", {}, label), amount !== null && moneyCounter(amount), h("p", {}, note)),
  );

/** @param {MoneyLine} element */
export const moneyline = ({ label, amount, note, progress }) =>
  h(
    "div.plaque",
    {},
    progress &&
      h(
        "div.dial",
        { "--done": progress[0] / progress[1] },
        h("b", {}, progress[0]),
        h("span", {}, `of ${progress[1]}`),
      ),
    h("div.reading", {}, h("h3", {}, label), moneyCounter(amount), h("p", {}, note)),
  );

/** @param {Ladder} element */
export const ladder = ({ rungs }) =>
  h(
    "ol.ladder",
    { "aria-label": "Prize ladder" },
    rungs.map(({ amount, status }) =>
      h("li", { "data-status": status, "aria-current": status === "here" && "step" }, moneyText(amount)),
    ),
  );
