// Verdicts as marks, and the sums that a report shows.

import { h } from "../ui/dom.js";

/** @import {Answer, ReportedQuestion, Respondent} from "../types.js" */

const MARKS = { right: "✓", wrong: "✕", "no answer": "–" };

/** @param {Answer} answer */
export const mark = ({ verdict }) =>
  h("span.mark", { "data-verdict": verdict, role: "img", "aria-label": verdict }, MARKS[verdict]);

/** @param {Respondent} person */
export function scoreOf({ answers }) {
  const all = Object.values(answers);
  return { right: all.filter(({ verdict }) => verdict === "right").length, asked: all.length };
}

/** @param {{right: number, asked: number}} score */
export const percent = ({ right, asked }) => Math.round((100 * right) / (asked || 1));

/**
 * Those that someone missed, the hardest first.
 * @template {Pick<ReportedQuestion, "right" | "asked">} T
 * @param {T[]} questions
 */
export const hardest = (questions) =>
  questions
    .filter(({ right, asked }) => right < asked)
    .sort((a, b) => a.right / a.asked - b.right / b.asked || b.asked - a.asked);
