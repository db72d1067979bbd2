// Asks the studio how it reads what someone wrote, and enters the result as their reply.

import { api } from "../api/client.js";
import { h, inputOf } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @import {View} from "../types.js" */

/**
 * @typedef {object} Reading
 * @property {number} seat
 * @property {string} name
 * @property {string} said
 * @property {string | null} reply
 * @property {object[]} plan
 * @property {string} reads
 * @property {string | null} problem
 */

/** @typedef {{prompt: string, readings: Reading[]}} Readings */

const PAUSE_MS = 500;

/** @type {Map<unknown, number>} */
const timers = new Map();

/**
 * An input handler: `note` has the text at once, and `read` has it when the whenTyped stops.
 * @param {unknown} field
 * @param {(text: string) => unknown} note
 * @param {(text: string) => unknown} read
 */
export const whenTyped = (field, note, read) => (/** @type {Event} */ event) => {
  const { value } = inputOf(event);
  note(value);
  clearTimeout(timers.get(field));
  if (value.trim()) timers.set(field, window.setTimeout(read, PAUSE_MS, value));
};

/**
 * @param {View} view
 * @param {string | null | undefined} token
 * @param {{text: string, seat?: number}} body
 * @returns {Promise<Readings | undefined>}
 */
export const readReplies = (view, token, body) =>
  api(`rooms/${view.code}/readings`, token, body).catch(toast);

/**
 * @param {View} view
 * @param {string | null | undefined} token
 * @param {Readings} readings
 */
export function enterReplies(view, token, { prompt, readings }) {
  const replies = readings.map(({ seat, reply, plan }) => ({ seat, reply, plan }));
  return api(`rooms/${view.code}/replies`, token, { prompt, replies }).catch(toast);
}

/** @param {Reading | undefined} reading */
export const readingLine = (reading) =>
  h(
    "p.verdict-line",
    { role: "status", "data-unclear": Boolean(reading?.problem) },
    reading && (reading.problem ?? `✓ ${reading.reads}`),
  );
