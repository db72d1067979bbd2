// The final standings, and what each contestant's winnings were for.

import { seatOf } from "../../room/view_queries.js";
import { h } from "../../ui/dom.js";
import { moneyCounter, moneyText } from "../../ui/money.js";
import { nameplate } from "../../ui/nameplate.js";
import { rankStandings } from "./arrangement.js";

/** @import {Context} from "./context.js" */
/** @import {Podium, Standings, View} from "../../types.js" */

const MAX_STANDINGS = 13;

/**
 * @param {Standings} element
 * @param {Context} context
 */
export function standings({ podiums, best_moment, statements }, { view }) {
  const best = best_moment && h("p.best", {}, h("b", {}, "Best moment"), best_moment);
  if (statements.length > 1) {
    return h(
      "div.standings.itemised",
      {},
      podiums.map((one, n) => statement(one, statements[n], view)),
      best,
    );
  }
  // When there are too many to list, bots are left out first, so that people can find themselves.
  const priority = (/** @type {number} */ seat) =>
    seat === view.you?.seat ? 0 : seatOf(view, seat).bot ? 2 : 1;
  const [top, ...rest] = rankStandings(podiums, MAX_STANDINGS, priority);
  return h(
    "div.standings",
    {},
    h(
      "div.top",
      {},
      h("h3", {}, rest.length ? "Top of the board" : "Going home with"),
      nameplate(seatOf(view, top.seat).name),
      moneyCounter(top.amount, 0),
      best,
    ),
    rest.length > 0 &&
      h(
        "ol.rest",
        {},
        rest.map(({ seat, amount, rank }) =>
          h(
            "li",
            { "data-you": seat === view.you?.seat },
            h("span.rank", {}, rank),
            nameplate(seatOf(view, seat).name),
            moneyCounter(amount, 0),
          ),
        ),
      ),
  );
}

/**
 * @param {Podium} podium
 * @param {[string, number][]} lines
 * @param {View} view
 */
const statement = ({ seat, amount }, lines, view) =>
  h(
    "section.top.statement",
    { "data-you": seat === view.you?.seat },
    nameplate(seatOf(view, seat).name),
    moneyCounter(amount, 0),
    h(
      "dl",
      {},
      lines.flatMap(([reason, sum]) => [h("dt", {}, reason), h("dd", {}, moneyText(sum))]),
    ),
  );
