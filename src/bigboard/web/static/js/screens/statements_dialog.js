// What each contestant's winnings were for.

import { seatOf, visibleStandings } from "../room/view_queries.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { moneyText } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";

/** @import {Standings, View} from "../types.js" */

/**
 * @param {Standings} standings
 * @param {View} view
 */
export function openStatements(standings, view) {
  const isYours = (/** @type {{seat: number}} */ { seat }) => Number(seat === view.you?.seat);
  const all = standings.podiums.map((podium, n) => ({ ...podium, lines: standings.statements[n] ?? [] }));
  const sections = visibleStandings(all, standings, view)
    .filter((one) => one.amount || one.lines.length || !seatOf(view, one.seat).bot)
    .sort((a, b) => isYours(b) - isYours(a))
    .map(({ seat, amount, lines }) =>
      h(
        "section.statement",
        { tabindex: 0 },
        h("h3", {}, nameplate(seatOf(view, seat).name), h("b", {}, moneyText(amount))),
        h(
          "dl",
          {},
          lines.flatMap(([reason, sum]) => [h("dt", {}, reason), h("dd", {}, moneyText(sum))]),
        ),
      ),
    );
  openTitledDialog("Statements", ...sections);
}
