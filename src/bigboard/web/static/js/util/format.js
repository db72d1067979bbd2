// Numbers, money, dates and marks as text.

export const CHOICE_LETTERS = "ABCDEF";
export const VERDICT_SIGNS = { good: "✓", bad: "✕" };

/** @param {number} count */
export const formatNumber = (count) => count.toLocaleString("en-US");

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(amount: number, sign: string) => string} */
export const formatMoney = (amount, sign) =>
  `${amount < 0 ? "-" : ""}${sign}${formatNumber(Math.abs(amount))}`;

/** @param {number} seconds since 1970 */
export const formatDateTime = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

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

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS = new Map(Object.entries({ one: "st", two: "nd", few: "rd" }));

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS.get(ORDINALS.select(place)) ?? "th"}`;

/**
 * Names with commas between, each in its own writing direction, and a count of any that do not fit.
 * @param {string[]} names
 */
export function namesOf(names, most = 12) {
  const shown = names.slice(0, most).map((name) => `\u2068${name}\u2069`);
  return shown.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/**
 * @param {number} gain
 * @param {string} currency
 */
export const formatGain = (gain, currency) =>
  `${gain < 0 ? "−" : "+"}${formatMoney(Math.abs(gain), currency)}`;
