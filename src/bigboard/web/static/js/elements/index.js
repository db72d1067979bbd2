// One drawing for each kind of scene element. A show restyles these; it never replaces them.

import { h } from "../dom.js";
import { boxes } from "./boxes.js";
import { gallery, podiums, standings } from "./people.js";
import { ladder, moneyline, row } from "./stakes.js";

/** @import {SceneElement, TitleCard, View} from "../types.js" */
/** @typedef {{view: View, pick(option: string): (() => void) | null}} Context */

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

const DRAWINGS = { boxes, gallery, ladder, moneyline, podiums, row, standings, title };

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
