// How many rows and columns a board or a gallery takes, and who is listed in the standings.

/** @import {Podium} from "../../types.js" */

/**
 * @param {number} count
 * @param {string} look
 * @returns {{rows: number, columns: number, narrowColumns: number}} `narrowColumns` is for a phone
 */
export function boardGrid(count, look) {
  if (look === "picture") return { rows: 3, columns: Math.ceil(count / 3), narrowColumns: 3 };
  const rows = count <= 9 ? 1 : count <= 24 ? 2 : 3;
  const sixAcross = [6, 11, 18].includes(count) || count > 20;
  const narrowColumns = sixAcross ? 6 : count <= 8 ? Math.min(count, 4) : 5;
  return { rows, columns: Math.ceil(count / rows), narrowColumns };
}

/** @param {number} count */
export function galleryGrid(count) {
  const rows = count <= 4 ? 1 : count <= 14 ? 2 : count <= 27 ? 3 : count <= 40 ? 4 : 5;
  return { rows, columns: Math.ceil(count / rows) };
}

/**
 * Rank the contestants, and keep the leader and as many others as fit. Equal amounts share a rank.
 * @param {Podium[]} podiums richest first
 * @param {number} most
 * @param {(seat: number) => number} priority those with the lowest are kept first
 */
export function rankStandings(podiums, most, priority) {
  const [top, ...rest] = podiums.map((one) => ({
    ...one,
    rank: 1 + podiums.findIndex(({ amount }) => amount === one.amount),
  }));
  const kept = new Set([...rest].sort((a, b) => priority(a.seat) - priority(b.seat)).slice(0, most - 1));
  return [top, ...rest.filter((one) => kept.has(one))];
}

/** @param {number} count */
export function leaderboardGrid(count) {
  const columns = count <= 9 ? 1 : count <= 20 ? 2 : count <= 42 ? 3 : count <= 68 ? 4 : 5;
  return { rows: Math.ceil(count / columns), columns };
}

/**
 * A phone lists eight places: the top, and those around its own.
 * @param {number} index
 * @param {number} yours or -1
 */
export const isShortlisted = (index, yours) =>
  yours < 7 ? index < 8 : index < 5 || Math.abs(index - yours) <= 1;
