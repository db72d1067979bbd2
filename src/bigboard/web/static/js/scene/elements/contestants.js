// Contestants, at their podiums and in the gallery.

import { seatOf } from "../../room/view_queries.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { moneyCounter } from "../../ui/money.js";
import { nameplate } from "../../ui/nameplate.js";
import { galleryGrid } from "./arrangement.js";
import { drawFace } from "./item_faces.js";

/** @import {Context} from "./context.js" */
/** @import {Gallery, Podium, Podiums, View} from "../../types.js" */

/** @type {Record<string, string | undefined>} */
const VERDICTS = { success: "good", win: "good", jackpot: "good", strike: "bad", lose: "bad" };
const FLAGS = { in: "", turn: "In control", out: "Out", winner: "Winner" };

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
    {
      key: seat,
      "data-status": status,
      "data-you": seat === view.you?.seat,
      "data-verdict": verdictOn(seat, view.scene),
    },
    seat > 0 && avatar(seatOf(view, seat)),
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
    seat > 0 && moneyCounter(amount),
    note && h("span.note", {}, note),
    tallies.length > 0 && h("span.tallies", {}, tallies.map(tally)),
    strike_limit > 0 &&
      h("span.strikes", { role: "img", "aria-label": `${strikes} of ${strike_limit} strikes` }, lamps),
  );
}

/**
 * Whether the host has just given this seat good news or bad.
 * @param {number} seat
 * @param {View["scene"]} scene
 */
const verdictOn = (seat, { who, cue }) => who === seat && cue && VERDICTS[cue];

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
  const { rows, columns } = galleryGrid(count);
  return h(
    "ul.gallery",
    { "--rows": rows, "--columns": columns, "data-crowded": rows > 3 },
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
