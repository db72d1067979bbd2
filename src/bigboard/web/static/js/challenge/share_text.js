// A result to send to friends. It names no question, answer, card or choice.

import { formatMoney } from "../util/format.js";

/** @import {Answer, ChallengeView, Compared} from "../types.js" */

const MOST_SQUARES = 20;

/** @param {Compared[]} choices */
export const agreed = (choices) => choices.filter(({ cost }) => !cost).length;

/**
 * @param {ChallengeView} challenge
 * @param {Answer[]} answers
 * @param {Compared[]} choices
 * @param {string} link
 */
export function shareText({ title, day, currency, you }, answers, choices, link) {
  const known = answers.map(({ verdict }) => verdict === "right");
  const squares =
    known.length <= MOST_SQUARES ? `${known.map((right) => (right ? "🟩" : "🟥")).join("")} ` : "";
  const lines = [
    `${title}${day ? `, ${day}` : ""}: ${formatMoney(you?.winnings ?? 0, currency)}`,
    known.length > 0 && `${squares}${known.filter(Boolean).length} of ${known.length} right`,
    choices.length > 0 &&
      `With the coach on ${Math.round((100 * agreed(choices)) / choices.length)}% of choices`,
    day && you && you.streak > 1 && `${you.streak} days running`,
    link,
  ];
  return lines.filter(Boolean).join("\n");
}
