// The final standings, and what each contestant's winnings were for.

import { seatOf } from "../../room/view_queries.js";
import { avatar } from "../../ui/avatar.js";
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
      { "--count": podiums.length },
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
    { "data-awards": view.everyone_plays },
    h(
      "div.top",
      {},
      h("h3", {}, rest.length ? "Top of the board" : "Going home with"),
      view.everyone_plays && avatar(top.seat, seatOf(view, top.seat).name),
      nameplate(seatOf(view, top.seat).name),
      moneyCounter(top.amount, 0),
      award(top, view),
      best,
    ),
    rest.length > 0 &&
      h(
        "ol.rest",
        {},
        rest.map((one) =>
          h(
            "li",
            { "data-you": one.seat === view.you?.seat },
            h("span.rank", {}, one.rank),
            nameplate(seatOf(view, one.seat).name),
            moneyCounter(one.amount, 0),
            award(one, view),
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
const statement = (podium, lines, view) =>
  h(
    "section.top.statement",
    { "data-you": podium.seat === view.you?.seat },
    nameplate(seatOf(view, podium.seat).name),
    moneyCounter(podium.amount, 0),
    award(podium, view),
    h(
      "dl",
      {},
      lines.flatMap(([reason, sum]) => [h("dt", {}, reason), h("dd", {}, moneyText(sum))]),
    ),
  );

/**
 * Where everyone plays, a closing caption is an award.
 * @param {Podium} podium
 * @param {View} view
 */
const award = ({ caption }, view) => view.everyone_plays && caption && h("p.award", {}, caption);
