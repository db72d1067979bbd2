// Contestants: at their podiums, in the gallery, and in the final standings.

import { nameplate, seatOf } from "../cast.js";
import { h } from "../dom.js";
import { dollars, money } from "../money.js";
import { drawFace } from "./faces.js";

/** @import {Gallery, Podium, Podiums, Standings, View} from "../types.js" */
/** @import {Context} from "./index.js" */

const FLAGS = { in: "", turn: "In control", out: "Out", winner: "Winner" };
const MOST_STANDINGS = 13;

/**
 * @param {Podiums} element
 * @param {Context} context
 */
export const podiums = (element, { view }) =>
  h(
    "ul.podiums",
    {},
    element.podiums.map((one) => podium(one, view)),
  );

/**
 * @param {Podium} podium
 * @param {View} view
 */
function podium(
  { seat, amount, caption, status, strikes, strike_limit, tallies, note, flag, hand, score },
  view,
) {
  const { name, bot, away, team } = seatOf(view, seat);
  const lamps = Array.from({ length: strike_limit }, (_, n) => h("i", { "data-lit": n < strikes }));
  return h(
    "li.podium",
    { key: seat, "data-status": status, "data-you": seat === view.you?.seat },
    (flag || FLAGS[status]) && h("span.flag", { "data-flag": flag }, flag || FLAGS[status]),
    score !== null &&
      h(
        "span.hand",
        { "--count": hand.length },
        hand.map((face, n) => h("span.held", { key: n }, drawFace(face))),
      ),
    score !== null && h("b.points", {}, score),
    nameplate(name),
    h(
      "span.caption",
      {},
      away
        ? "Bot standing in"
        : [caption, bot && "Bot", team.length > 0 && `Team of ${team.length + 1}`]
            .filter(Boolean)
            .join(" · "),
    ),
    seat > 0 && money(amount),
    note && h("span.note", {}, note),
    tallies.length > 0 && h("span.tallies", {}, tallies.map(tally)),
    strike_limit > 0 &&
      h("span.strikes", { role: "img", "aria-label": `${strikes} of ${strike_limit} strikes` }, lamps),
  );
}

/** @param {Podium["tallies"][number]} tally */
const tally = ({ label, count, of }) =>
  h(
    "span.tally",
    { key: label, role: "img", "aria-label": `${label}: ${count}` },
    label,
    of > 0 && of <= 5
      ? Array.from({ length: of }, (_, n) => h("i", { "data-lit": n < count }))
      : h("b", {}, count),
  );

/**
 * @param {Gallery} element
 * @param {Context} context
 */
export function gallery({ placards }, { view }) {
  const count = placards.length;
  const rows = count <= 4 ? 1 : count <= 14 ? 2 : count <= 27 ? 3 : count <= 40 ? 4 : 5;
  return h(
    "ul.gallery",
    { "--rows": rows, "--columns": Math.ceil(count / rows), "data-crowded": rows > 3 },
    placards.map(({ seat, initials, place, status }, index) =>
      h(
        "li.placard",
        {
          key: seat,
          "data-status": status,
          "data-you": seat === view.you?.seat,
          "data-glides": true,
          "--along": index / count,
        },
        h("abbr", { title: place }, initials),
        h("span.state", {}, place),
        nameplate(seatOf(view, seat).name),
      ),
    ),
  );
}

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
  // In a full gallery the bots make way, so that people can find themselves.
  const ranked = podiums.map((one) => ({
    ...one,
    rank: 1 + podiums.findIndex(({ amount }) => amount === one.amount),
  }));
  const weight = (/** @type {number} */ seat) =>
    seat === view.you?.seat ? 0 : seatOf(view, seat).bot ? 2 : 1;
  const [top, ...rest] = ranked;
  const shown = new Set(
    [...rest].sort((a, b) => weight(a.seat) - weight(b.seat)).slice(0, MOST_STANDINGS - 1),
  );
  return h(
    "div.standings",
    {},
    h(
      "div.top",
      {},
      h("h3", {}, rest.length ? "Top of the board" : "Going home with"),
      nameplate(seatOf(view, top.seat).name),
      money(top.amount, 0),
      best,
    ),
    rest.length > 0 &&
      h(
        "ol.rest",
        {},
        rest
          .filter((one) => shown.has(one))
          .map(({ seat, amount, rank }) =>
            h(
              "li",
              { "data-you": seat === view.you?.seat },
              h("span.rank", {}, rank),
              nameplate(seatOf(view, seat).name),
              money(amount, 0),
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
    money(amount, 0),
    h(
      "dl",
      {},
      lines.flatMap(([reason, sum]) => [h("dt", {}, reason), h("dd", {}, dollars(sum))]),
    ),
  );
