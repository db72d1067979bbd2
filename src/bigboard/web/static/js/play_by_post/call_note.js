// What a reader who calls outcomes is told, when the outcome is a day or two away.

import { h } from "../ui/dom.js";
import { formatDeadline } from "../util/format.js";

/** @import {ByPost, You} from "../types.js" */

/**
 * @param {ByPost} byPost
 * @param {You} you
 */
export function callNote({ due }, { asked, called, scored }) {
  const last =
    scored === null ? "" : scored ? `Your last call won ${scored} points. ` : "Your last call missed. ";
  const next = !asked
    ? "There is nothing to call now. Come back after the next post."
    : called
      ? "Your call is in. Come back after the next post to see how you did."
      : `Call before the move is made${due ? `, which is due by ${formatDeadline(due)}` : ""}.`;
  return h("p.hint", { role: "status" }, last + next);
}
