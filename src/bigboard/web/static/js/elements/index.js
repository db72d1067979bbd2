// One drawing for each kind of scene element. A show restyles these; it never replaces them.

import { h } from "../dom.js";
import { boxes, columns } from "./boxes.js";
import { lamps, thrown } from "./dice.js";
import { lots } from "./lots.js";
import { gallery, podiums, standings } from "./people.js";
import { question } from "./question.js";
import { ladder, moneyline, row } from "./stakes.js";

/** @import {SceneElement, TitleCard, View} from "../types.js" */
/** @typedef {{view: View, picker: import("../picker.js").Picker}} Context */

/** @param {TitleCard} element */
const title = ({ title, lines }) =>
  h(
    "div.title-card",
    {},
    h("h2.display", {}, title),
    h(
      "ol",
      {},
      lines.map((line, n) => h("li", { "--n": n }, line)),
    ),
  );

const DRAWINGS = {
  boxes,
  columns,
  gallery,
  ladder,
  lamps,
  lots,
  question,
  throw: thrown,
  moneyline,
  podiums,
  row,
  standings,
  title,
};

/**
 * @param {SceneElement} element
 * @param {Context} context
 */
export function drawElement(element, context) {
  const draw = /** @type {(element: SceneElement, context: Context) => HTMLElement} */ (
    DRAWINGS[element.kind]
  );
  return draw(element, context);
}
