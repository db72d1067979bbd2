// Chooses question packs, and says whether they hold enough questions for the show.

import { h } from "../ui/dom.js";
import { toggleChips } from "../ui/form_fields.js";
import { formatNumber } from "../util/format.js";

/**
 * @typedef {{name: string, counts: Record<string, number>}} PackSummary
 * @typedef {{label: string, have: number, need: number, verdict: string, note: string}} Supply
 */

/**
 * @param {PackSummary[]} packs
 * @param {string[]} chosen with none, every pack is used
 * @param {Supply[]} supplies
 * @param {(names: string[]) => unknown} choose
 */
export function packPicker(packs, chosen, supplies, choose) {
  const labels = packs.map(({ name }) => [name, name]);
  const rows = supplies.map(({ label, have, need, verdict, note }) =>
    h(
      "li",
      { key: label, "data-verdict": verdict },
      h("b", {}, label),
      h("span", {}, `${formatNumber(have)}, for up to ${need}. ${note}`),
    ),
  );
  return h(
    "details",
    { key: "packs", open: chosen.length > 0 },
    h("summary", {}, "Packs: ", h("b", {}, chosen.join(", ") || "all of them")),
    h(
      "div.chips",
      { role: "group", "aria-label": "Packs" },
      toggleChips("All of them", labels, chosen, choose),
    ),
    h("ul.supplies", { "aria-live": "polite" }, rows),
  );
}
