// The fingerprint that closes a log. engine/fingerprint.py does the same in Python.

import { sha256, utf8 } from "./seeded_shuffle.js";

/** @import {LogEvent} from "./log_reader.js" */

/**
 * JSON with sorted keys, no spaces and no fractions.
 * @param {any} value
 * @returns {string}
 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value === "number") return String(Math.floor(Number.isInteger(value) ? value : value * 1e9));
  if (!(value instanceof Object)) return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members}}`;
}

/** @param {any[]} events */
export function fingerprintOfEvents(events) {
  const { fingerprint: _, ...closing } = events[events.length - 1];
  return sha256(utf8(canonical([...events.slice(0, -1), closing])));
}

/**
 * The fingerprint of a log in format 1, which covers only the reveals.
 * @param {LogEvent[]} events
 */
export function fingerprintOfReveals(events) {
  const reveals = events.flatMap(({ reveal }) => reveal ?? []);
  return sha256(utf8(reveals.map(({ draw, position, shown }) => `${draw}:${position}:${shown}`).join("\n")));
}
