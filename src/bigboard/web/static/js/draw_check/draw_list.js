// Lists every draw in its full order, and marks the items that the stage showed.

import { h, inputOf } from "../ui/dom.js";

/** @import {RecomputedDraw} from "./audit.js" */

/**
 * @param {string} item
 * @param {number} position
 * @param {string | undefined} shown
 */
function slot(item, position, shown) {
  const isForged = shown !== undefined && shown !== item;
  return h(
    "li",
    { "data-mark": shown !== undefined && (isForged ? "forged" : "revealed") },
    h("small", {}, position),
    h("bdi", {}, item),
    isForged && h("em", {}, `shown as ${shown}`),
    shown === item && h("span.visually-hidden", {}, ", revealed"),
  );
}

/** @param {RecomputedDraw} drawn */
const row = ({ label, order, shown, undone }) =>
  h(
    "li.drawn",
    {},
    h(
      "div",
      {},
      h("h3", {}, label),
      h("p", {}, `${shown.size} of ${order.length} revealed`, undone && ", then undone by the host"),
    ),
    h(
      "ol",
      {},
      order.map((item, position) => slot(item, position, shown.get(position))),
    ),
  );

/**
 * @param {RecomputedDraw[]} draws
 * @param {string} search
 * @param {(search: string) => void} find
 */
export function drawList(draws, search, find) {
  const wanted = search.trim().toLowerCase();
  const found = draws.filter(({ label, order }) =>
    [label, ...order].some((text) => text.toLowerCase().includes(wanted)),
  );
  const oninput = (/** @type {Event} */ event) => find(inputOf(event).value);
  const label = "Find a draw, a card or a prize";
  return h(
    "section.draws.panel",
    {},
    h(
      "header",
      {},
      h("h2.display", {}, "The draws"),
      h("p", {}, "In the order that the seed gives, from position 0. Those in gold were revealed."),
      h("input", { type: "search", value: search, placeholder: label, "aria-label": label, oninput }),
    ),
    found.length ? h("ol", {}, found.map(row)) : h("p", { role: "status" }, "No draw has that in it."),
  );
}
