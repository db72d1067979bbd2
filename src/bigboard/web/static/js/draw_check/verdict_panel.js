// The result of the check, in a headline and a sentence.

import { h } from "../ui/dom.js";
import { plural } from "../util/format.js";
import { findCommitment } from "./commitment.js";

/** @import {Audit} from "./audit.js" */
/** @import {Child} from "../ui/dom.js" */

const SIGNS = { sound: "✓", unsound: "✕", open: "?" };

/**
 * @param {keyof typeof SIGNS} mood
 * @param {string} headline
 * @param {...Child} more
 */
export const verdictPanel = (mood, headline, ...more) =>
  h(
    "section.verdict",
    { role: "status", "data-mood": mood },
    h("span.sign", { "aria-hidden": "true" }, SIGNS[mood]),
    h("h2.display", {}, headline),
    ...more,
  );

/**
 * @param {Audit} found
 * @param {unknown} commitment the log's
 * @param {string} pasted
 */
export function auditVerdict({ draws, reveals, fault }, commitment, pasted) {
  if (fault) return verdictPanel("unsound", "Not sound", h("p.finding", {}, fault));
  const promised = findCommitment(pasted)?.toLowerCase();
  if (promised && promised !== commitment) {
    const finding = "This log is from another episode, or the seed was changed after the opening post.";
    return verdictPanel("unsound", "Not the same commitment", h("p.finding", {}, finding));
  }
  const advice = pasted.trim()
    ? "What you pasted is not a commitment. Paste all 64 of its digits and letters."
    : "One step is left: paste the commitment, to see that this is the seed that was sealed.";
  const tally = `${plural(draws.length, "draw")} and ${plural(reveals, "reveal")} agree with the seed.`;
  return verdictPanel(
    "sound",
    promised ? "Fair and square" : "The log is sound",
    h("p.finding", {}, tally),
    h("p", {}, promised ? "It is the seed that was sealed before the show." : advice),
  );
}
