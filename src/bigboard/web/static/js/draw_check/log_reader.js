// Reads and validates a log, which may be any file at all.

/**
 * @typedef {{format?: unknown, commitment: unknown, seed: unknown, events: unknown[]}} Log
 * @typedef {{label: string, among: string[], sources: {draw: string, count: number, start: number}[]}} Draw
 * @typedef {{draw: string, position: number, shown: string}} Reveal
 * @typedef {{mix?: string[], draw?: Draw, reveal?: Reveal, fingerprint?: string, rewind?: number,
 *   backdrop?: unknown, elements?: Record<string, unknown>}} LogEvent
 * @typedef {(value: any, path: string) => any} Reader
 */

export class UnsoundLog extends Error {}

/** The file cannot be checked. That does not mean that the episode was unfair. */
export class UncheckableLog extends Error {
  /**
   * @param {string} headline
   * @param {string} advice
   */
  constructor(headline, advice) {
    super(advice);
    this.headline = headline;
  }
}

/**
 * @param {any} log
 * @returns {Log}
 */
export function requireFinishedLog(log) {
  if (log?.commitment === undefined || !Array.isArray(log.events))
    throw new UncheckableLog("Not a log", "This is not an episode's log. Save one from /api/rooms/CODE/log.");
  if (log.seed === undefined || log.seed === null)
    throw new UncheckableLog(
      "Still on the air",
      "This log has no seed yet. Check when the episode has finished.",
    );
  return log;
}

/**
 * @param {string} path
 * @param {string} expected
 */
function damaged(path, expected) {
  throw new UnsoundLog(`An event is damaged: ${path} should be ${expected}.`);
}

/** @type {Reader} */
const text = (value, path) => (typeof value === "string" ? value : damaged(path, "text"));

/**
 * As `bigboard verify` does, it takes a number in quotation marks.
 * @type {Reader}
 */
function whole(value, path) {
  const number = typeof value === "string" && /^-?(0|[1-9]\d*)(\.0+)?$/.test(value) ? Number(value) : value;
  return Number.isInteger(number) ? number : damaged(path, "a whole number");
}

/** @type {(read: Reader) => Reader} */
const list = (read) => (value, path) =>
  Array.isArray(value) ? value.map((item, at) => read(item, `${path}[${at}]`)) : damaged(path, "a list");

/** @type {(read: Reader) => Reader} */
const optional = (read) => (value, path) =>
  value === undefined || value === null ? undefined : read(value, path);

/** @type {(fields: Record<string, Reader>) => Reader} */
const record = (fields) => (value, path) =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(
        Object.entries(fields).map(([name, read]) => [name, read(value[name], `${path}.${name}`)]),
      )
    : damaged(path, "an object");

const source = record({
  draw: text,
  count: whole,
  start: (value, path) => (value === undefined ? 0 : whole(value, path)),
});

// Only what an audit reads. Logs from later releases may hold more.
const event = record({
  mix: optional(list(text)),
  draw: optional(record({ label: text, among: list(text), sources: list(source) })),
  reveal: optional(record({ draw: text, position: whole, shown: text })),
  backdrop: (value) => value,
  elements: optional((value, path) => record({})(value, path) && value),
  fingerprint: optional(text),
  rewind: optional(whole),
});

/** @type {(log: Log) => LogEvent[]} */
export const eventsOf = (log) => list(event)(log.events, "events");

/** @param {Log} log */
export function seedOf({ seed }) {
  if (typeof seed !== "string" || !/^[\t-\r ]*([\da-f]{2}[\t-\r ]*)*$/i.test(seed))
    throw new UnsoundLog("The seed is not written in hexadecimal.");
  return Uint8Array.from(seed.match(/\w\w/g) ?? [], (pair) => Number.parseInt(pair, 16));
}
