// Numbers, money and dates as text.

/** @param {number} count */
export const formatNumber = (count) => count.toLocaleString("en-US");

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} due seconds since 1970 */
export const formatDeadline = (due) =>
  new Date(due * 1000).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
