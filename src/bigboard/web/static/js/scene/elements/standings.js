// The end of a show: its winner on a podium, and everyone else beside it.

import { seatOf, visibleStandings } from "../../room/view_queries.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { moneyCounter, moneyText } from "../../ui/money.js";
import { nameplate } from "../../ui/nameplate.js";
import { rankStandings } from "./arrangement.js";

/** @import {Context} from "./context.js" */
/** @import {Podium, Standings, View} from "../../types.js" */

const STEPS = 3;
const MOST_LISTED = 10;

/** @param {Podium} podium */
export const titleOf = ({ flag, status }) => flag || (status === "winner" ? "Winner" : "");

/**
 * @param {Standings} element
 * @param {Context} context
 */
export function standings(element, { view }) {
  const { podiums, best_moment, shown = STEPS } = element;
  // When there are too many to list, bots are left out first, so that people can find themselves.
  const priority = (/** @type {number} */ seat) =>
    seat === view.you?.seat ? 0 : seatOf(view, seat).bot ? 2 : 1;
  const ranked = visibleStandings(rankStandings(podiums, STEPS, MOST_LISTED, priority), element, view);
  const steps = Math.min(STEPS, shown);
  const row = (/** @type {(typeof ranked)[number]} */ one) => finisher(one, view);
  return h(
    "div.standings",
    {},
    h("ol.steps", {}, ranked.slice(0, steps).map(row)),
    ranked.length > steps && h("ol.rest", {}, ranked.slice(steps).map(row)),
    best_moment && h("p.best", {}, h("span", {}, h("b", {}, "Best moment"), best_moment)),
  );
}

/**
 * @param {Podium & {rank: number}} one
 * @param {View} view
 */
const finisher = (one, view) =>
  h(
    "li.finisher",
    {
      key: one.seat,
      "data-you": one.seat === view.you?.seat,
      "data-verdict": one.status === "winner" && "good",
      "--digits": moneyText(one.amount).length,
      "--rank": Math.min(one.rank, STEPS),
    },
    avatar(seatOf(view, one.seat)),
    h("span.rank", {}, titleOf(one) || (view.seats.length > 1 && one.rank)),
    nameplate(
      seatOf(view, one.seat).name + (seatOf(view, one.seat).bot && one.rank <= STEPS ? " (bot)" : ""),
    ),
    moneyCounter(one.amount, 0),
    one.note && h("p.award", {}, one.note),
  );
