// Everyone's place. The rows slide when the order changes.

import { seatOf } from "../../room/view_queries.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { moneyCounter } from "../../ui/money.js";
import { nameplate } from "../../ui/nameplate.js";
import { isShortlisted, leaderboardGrid } from "./arrangement.js";

/** @import {Context} from "./context.js" */
/** @import {Leaderboard} from "../../types.js" */

/**
 * @param {Leaderboard} element
 * @param {Context} context
 */
export function leaderboard({ places }, { view }) {
  const { rows, columns } = leaderboardGrid(places.length);
  const yours = places.findIndex(({ seat }) => seat === view.you?.seat);
  return h(
    "ol.places",
    { "--rows": rows, "--columns": columns, "data-columns": columns },
    places.map(({ seat, place, amount, rise = 0 }, index) =>
      h(
        "li",
        {
          key: seat,
          "data-glides": true,
          "data-you": index === yours,
          "data-shortlisted": isShortlisted(index, yours),
          "--share": amount / (places[0].amount || 1),
        },
        h("b.rank", {}, place),
        avatar(seatOf(view, seat)),
        nameplate(seatOf(view, seat).name),
        rise !== 0 &&
          h(
            "span.rise",
            {
              role: "img",
              "aria-label": `${rise > 0 ? "up" : "down"} ${Math.abs(rise)}`,
              "data-up": rise > 0,
            },
            rise > 0 ? "▲" : "▼",
            h("span", {}, Math.abs(rise)),
          ),
        moneyCounter(amount),
      ),
    ),
  );
}
