// Dice on the table, and the totals that would be good.

import { h } from "../../ui/dom.js";
import { sum } from "../../util/sum.js";
import { die } from "./item_faces.js";

/** @import {Lamps, Throw} from "../../types.js" */

/** @param {Throw} element */
export function diceTable({ pips, number, verdict }) {
  const total = sum(pips);
  return h(
    "div.dice-table",
    {
      role: "img",
      "aria-label": total ? `Rolled ${pips.join(" and ")}` : "No roll yet",
      "data-verdict": verdict,
    },
    h("div.thrown", { key: number }, pips.map(die)),
    verdict && h("b.total", {}, total, verdict === "bad" && " ✕"),
  );
}

/** @param {Lamps} element */
export const lamps = ({ label, lamps, note }) =>
  h(
    "div.lamps",
    {},
    h("h3", {}, label),
    h(
      "ul",
      {},
      lamps.map(([text, lit], n) =>
        h("li", { "--n": n + 1, "data-lit": lit, "aria-hidden": String(!lit) }, text),
      ),
    ),
    h("p", {}, note),
  );
