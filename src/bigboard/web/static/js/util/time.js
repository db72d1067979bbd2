// Waiting, and the arithmetic of countdowns.

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {number} seconds */
export function formatTimeLeft(seconds) {
  if (seconds > 5400) return `${Math.round(seconds / 3600)} h`;
  return seconds > 120 ? `${Math.round(seconds / 60)} min` : `${Math.ceil(seconds)}`;
}
