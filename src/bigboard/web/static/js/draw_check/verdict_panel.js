// The result of the check, in a headline and a sentence.

import { h } from "../ui/dom.js";
import { plural } from "../util/format.js";
import { findHash } from "./pasted_hash.js";

/** @import {Audit} from "./audit.js" */
/** @import {Child} from "../ui/dom.js" */

const SIGNS = { sound: "✓", unsound: "✕", open: "?" };

/**
 * @param {keyof typeof SIGNS} outcome
 * @param {string} headline
 * @param {...Child} more
 */
export const verdictPanel = (outcome, headline, ...more) =>
  h(
    "section.verdict",
    { role: "status", "data-outcome": outcome },
    h("span.sign", { "aria-hidden": "true" }, SIGNS[outcome]),
    h("h2.display", {}, headline),
    ...more,
  );

/**
 * @param {Audit} found
 * @param {unknown} commitment the log's
 * @param {{commitment: string, fingerprint: string}} pasted
 */
export function auditVerdict({ draws, reveals, fault, fingerprint }, commitment, pasted) {
  /** @type {(headline: string, finding: string) => HTMLElement} */
  const unsound = (headline, finding) => verdictPanel("unsound", headline, h("p.finding", {}, finding));
  const [promised, published] = [pasted.commitment, pasted.fingerprint].map((one) =>
    findHash(one)?.toLowerCase(),
  );
  if (fault) return unsound("Not sound", fault);
  if (promised && promised !== commitment)
    return unsound(
      "Not the same commitment",
      "This log is from another episode, or the seed was changed after the opening post.",
    );
  if (published && published !== fingerprint)
    return unsound(
      "Not the same fingerprint",
      "This log is from another episode, or was changed after the show.",
    );
  const checked = [
    "The cards and dice on the stage are the ones that were revealed.",
    comparedWith(
      promised,
      pasted.commitment,
      "commitment",
      "this is the seed that was sealed before the show",
    ),
    fingerprint
      ? comparedWith(
          published,
          pasted.fingerprint,
          "fingerprint",
          "every payment, line and picture is as the show left it",
        )
      : "Payments and lines were not checked, since this log's fingerprint covers only its reveals.",
  ];
  return verdictPanel(
    "sound",
    promised && published ? "Fair and square" : fingerprint ? "The log is sound" : "The draws are sound",
    h(
      "p.finding",
      {},
      `${plural(draws.length, "draw")} and ${plural(reveals, "reveal")} agree with the seed.`,
    ),
    ...checked.map((line) => h("p", {}, line)),
  );
}

/**
 * @param {string | undefined} matched
 * @param {string} pasted
 * @param {string} name
 * @param {string} claim
 */
function comparedWith(matched, pasted, name, claim) {
  if (matched) return `The ${name} matches, so ${claim}.`;
  if (pasted.trim()) return `What you pasted is not a ${name}. Paste all 64 of its digits and letters.`;
  return `Paste the ${name}, to see that ${claim}.`;
}
