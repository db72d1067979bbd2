// The coach's odds for each reply to the open prompt.

import { h } from "../ui/dom.js";
import { moneyText } from "../ui/money.js";
import { mergeEqualReplies } from "./wording.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
export function oddsTable({ coach }) {
  if (!coach) return null;
  const rows = mergeEqualReplies(coach.replies).map(({ label, win, prize }, n) =>
    h(
      "li",
      { "--share": win },
      h("span", {}, n === 0 && "★ ", label),
      prize !== null && h("b", {}, moneyText(Math.round(prize))),
      h("b", {}, `${(100 * win).toFixed(coach.exact ? 1 : 0)}%`),
    ),
  );
  const columns = coach.replies[0].prize === null ? ["Chance of winning"] : ["Average", "Best result"];
  return h(
    "section.coach",
    { "aria-label": "The coach" },
    h(
      "h3",
      {},
      h("span", {}, coach.exact ? "Coach" : "Coach, roughly"),
      columns.map((column) => h("b", {}, column)),
    ),
    h("ul", {}, rows),
  );
}
