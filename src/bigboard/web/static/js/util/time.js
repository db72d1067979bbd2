// Waiting, and the arithmetic of countdowns.

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {number} seconds */
export function formatTimeLeft(seconds) {
  if (seconds > 5400) return `${Math.round(seconds / 3600)} h`;
  return seconds > 120 ? `${Math.round(seconds / 60)} min` : `${Math.ceil(seconds)}`;
}

/**
 * The server sends the time that is left, not the time of day, so a device's clock may be wrong.
 * @param {number} left seconds, when the view was received
 * @param {number} elapsedMs since then
 */
export const secondsLeft = (left, elapsedMs) => Math.max(0, left - elapsedMs / 1000);

/** @param {number} seconds a whole number */
export const splitDuration = (seconds) => ({
  days: Math.floor(seconds / 86400),
  hours: Math.floor(seconds / 3600) % 24,
  minutes: Math.floor(seconds / 60) % 60,
  seconds: seconds % 60,
});

/** @param {string} text seconds since 1970 */
export function parseTimestamp(text) {
  const date = new Date(Number(text) * 1000);
  return /^\d+(\.\d+)?$/.test(text) && !Number.isNaN(date.getTime()) ? date : null;
}
