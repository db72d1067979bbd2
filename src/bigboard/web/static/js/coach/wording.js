// Puts the coach's figures into words.

import { formatMoney } from "../util/format.js";

/** @import {View} from "../types.js" */

/**
 * @typedef {{game: string, asked: string, chose: string, other: string, for_money: boolean, edge: number,
 *   exact: boolean}} Decision
 * @typedef {{seat: number, name: string, decisions: number, mistakes: number, best: Decision[],
 *   worst: Decision[], luck: {games: number, money: number}}} Review
 */

/**
 * Replies that are worth the same share a row, which leaves a phone more room for the board.
 * @param {NonNullable<View["coach"]>["replies"]} replies
 */
export function mergeEqualReplies(replies) {
  /** @type {Map<string, (typeof replies)[number]>} */
  const rows = new Map();
  for (const reply of replies) {
    const worth = `${reply.win} ${reply.prize}`;
    const alike = rows.get(worth);
    rows.set(worth, alike ? { ...alike, label: `${alike.label} or ${reply.label}` } : reply);
  }
  return [...rows.values()];
}

/**
 * @param {Review["luck"]} luck
 * @param {string} sign the currency's
 */
export function describeLuck({ games, money }, sign) {
  const effect = (/** @type {number} */ change) => (change > 0 ? "added" : "cost");
  const parts = [
    Math.abs(games) >= 0.005 && `${effect(games)} ${Math.abs(games).toFixed(2)} wins`,
    Math.abs(money) >= 1 &&
      `${effect(money)} ${formatMoney(Math.abs(Math.round(money)), sign)} in games played alone`,
  ].filter(Boolean);
  return parts.length ? `Luck ${parts.join(", and ")}.` : "Luck made no difference.";
}

/**
 * The rest of a sentence that starts with what the player chose.
 * @param {Decision} decision
 * @param {string} sign the currency's
 */
export function describeDecision({ other, for_money, edge, exact }, sign) {
  const size = Math.abs(edge);
  const sum = for_money
    ? `${formatMoney(Math.round(size), sign)} on average`
    : `${(100 * size).toFixed(1)} points of the chance to win`;
  const about = exact ? "" : "about ";
  return edge > 0 ? `beat “${other}” by ${about}${sum}.` : `cost ${about}${sum}. “${other}” was better.`;
}
