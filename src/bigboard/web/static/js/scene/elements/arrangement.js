// How many rows and columns a board or a gallery takes, and who is listed in the standings.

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
 * Number the places, which come in order, and keep at most `most`: the first few, and then by priority.
 * @template {{seat: number, amount: number, status: string}} T
 * @param {T[]} podiums
 * @param {number} few
 * @param {number} most
 * @param {(seat: number) => number} priority the lowest is kept first
 */
export function rankStandings(podiums, few, most, priority) {
  const ranked = podiums.map((one) => ({
    ...one,
    rank: 1 + podiums.findIndex(({ amount, status }) => amount === one.amount && status === one.status),
  }));
  const others = ranked.slice(few).sort((a, b) => priority(a.seat) - priority(b.seat));
  const kept = new Set(others.slice(0, most - few));
  return ranked.filter((one, index) => index < few || kept.has(one));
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
