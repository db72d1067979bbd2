// A list of people, with bars as long as their winnings.

import { h } from "../../ui/dom.js";
import { formatMoney } from "../../util/format.js";

/** @import {Child} from "../../ui/dom.js" */

/**
 * @param {{who: Child[], note: string, winnings: number, place?: number}[]} rows
 * @param {string} currency
 */
export function leaderboard(rows, currency) {
  const most = Math.max(1, ...rows.map(({ winnings }) => winnings));
  return h(
    "ol.leaderboard",
    {},
    rows.map(({ who, note, winnings, place }, index) =>
      h(
        "li",
        { "data-place": place ?? index + 1, "--share": Math.max(0, winnings) / most },
        h("span.who", {}, who),
        h("small", {}, note),
        h("b", {}, formatMoney(winnings, currency)),
      ),
    ),
  );
}
