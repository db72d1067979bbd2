// Picks the function that draws each kind of scene element. A show's theme only restyles the result.

import { boxes, columns } from "./boxes.js";
import { gallery, podiums } from "./contestants.js";
import { crowd } from "./crowd.js";
import { diceTable, lamps } from "./dice_table.js";
import { leaderboard } from "./leaderboard.js";
import { lots } from "./lots.js";
import { question } from "./question.js";
import { ladder, moneyline, row } from "./stakes.js";
import { standings } from "./standings.js";
import { titleCard } from "./title_card.js";

/** @import {Context} from "./context.js" */
/** @import {SceneElement} from "../../types.js" */

const RENDERERS = {
  boxes,
  columns,
  crowd,
  gallery,
  leaderboard,
  ladder,
  lamps,
  lots,
  question,
  throw: diceTable,
  moneyline,
  podiums,
  row,
  standings,
  title: titleCard,
};

/**
 * @param {SceneElement} element
 * @param {Context} context
 */
export function drawElement(element, context) {
  const draw = /** @type {(element: SceneElement, context: Context) => HTMLElement} */ (
    RENDERERS[element.kind]
  );
  return draw(element, context);
}
