// Checks a finished episode's log against its seed. engine/audit.py does the same in Python.

import { fingerprintOfEvents, fingerprintOfReveals } from "./fingerprint.js";
import { eventsOf, seedOf, UnsoundLog } from "./log_reader.js";
import { sha256, shuffler } from "./seeded_shuffle.js";
import { ShownItems } from "./shown_items.js";

/** @import {Draw, Log, LogEvent, Reveal} from "./log_reader.js" */

/**
 * @typedef {object} RecomputedDraw
 * @property {string} label
 * @property {string[]} order
 * @property {Map<number, string>} shown what the stage showed, by position
 * @property {boolean} undone
 *
 * @typedef {{draws: RecomputedDraw[], reveals: number, fault?: string, fingerprint?: string}} Audit
 *   what was recomputed, up to the first fault
 */

/** @param {Log} log */
export async function audit(log) {
  /** @type {Audit} */
  const found = { draws: [], reveals: 0 };
  try {
    const seed = seedOf(log);
    if ((await sha256(seed)) !== log.commitment)
      throw new UnsoundLog("The seed is not the one that was committed to before the show.");
    const events = eventsOf(log);
    await recompute(seed, events, found);
    if (!found.reveals)
      throw new UnsoundLog("Nothing is drawn and revealed in this log, so nothing ties it to the seed.");
    checkStage(events);
    found.fingerprint = await checkedFingerprint(log, events);
  } catch (error) {
    if (!(error instanceof UnsoundLog)) throw error;
    found.fault = error.message;
  }
  return found;
}

/** @param {LogEvent[]} events */
function checkStage(events) {
  const stage = new ShownItems();
  for (const [at, { backdrop, reveal, elements }] of events.entries()) {
    if (backdrop) stage.clearStage();
    if (reveal) stage.reveal(reveal.shown);
    const revealed = elements && Object.keys(elements).length > 0 && stage.show(elements);
    if (revealed)
      throw new UnsoundLog(
        `Event ${at + 1} puts something else on the stage than the '${revealed}' revealed.`,
      );
  }
}

/**
 * @param {Log} log
 * @param {LogEvent[]} events
 */
async function checkedFingerprint({ format = 1, events: logged }, events) {
  const { fingerprint } = events[events.length - 1];
  if (format === 1) {
    if (fingerprint !== (await fingerprintOfReveals(events)))
      throw new UnsoundLog("The reveals do not match the closing fingerprint: one was moved, added or cut.");
    return undefined;
  }
  if (fingerprint !== (await fingerprintOfEvents(logged)))
    throw new UnsoundLog("The log does not match its closing fingerprint: something in it has been changed.");
  return fingerprint;
}

/**
 * @param {BufferSource} seed
 * @param {LogEvent[]} events
 * @param {Audit} found
 */
async function recompute(seed, events, found) {
  if (!events[0]?.mix) throw new UnsoundLog("The opening event is missing.");
  const shuffle = await shuffler(seed, events[0].mix);
  /** @type {Map<string, RecomputedDraw>} */
  const standing = new Map();
  for (const [at, { rewind, draw, reveal }] of events.entries()) {
    if (rewind !== undefined) cancel(events.slice(rewind, at + 1), standing);
    if (draw) {
      const order = await shuffle(draw.label, itemsToShuffle(draw, standing));
      const drawn = { label: draw.label, order, shown: new Map(), undone: false };
      standing.set(draw.label, drawn);
      found.draws.push(drawn);
    }
    if (reveal) {
      checkReveal(at + 1, reveal, standing.get(reveal.draw));
      found.reveals++;
    }
  }
}

/**
 * A draw that the host has undone may be made again, under the same label.
 * @param {LogEvent[]} events
 * @param {Map<string, RecomputedDraw>} standing
 */
function cancel(events, standing) {
  for (const { draw } of events) {
    const drawn = draw && standing.get(draw.label);
    if (!drawn) continue;
    drawn.undone = true;
    standing.delete(drawn.label);
  }
}

/**
 * @param {Draw} draw
 * @param {Map<string, RecomputedDraw>} standing
 */
function itemsToShuffle({ label, among, sources }, standing) {
  if (standing.has(label)) throw new UnsoundLog(`The draw '${label}' is made twice.`);
  const taken = sources.flatMap(({ draw, start, count }) => {
    const earlier = standing.get(draw);
    if (!earlier) throw new UnsoundLog(`The draw '${label}' takes from a draw that was never made.`);
    return earlier.order.slice(start).slice(0, count);
  });
  return [...among, ...taken];
}

/**
 * @param {number} number
 * @param {Reveal} reveal
 * @param {RecomputedDraw | undefined} drawn
 */
function checkReveal(number, { draw, position, shown }, drawn) {
  const where = `position ${position} of the draw '${draw}'`;
  const item = drawn?.order[position];
  if (!drawn || item === undefined)
    throw new UnsoundLog(`Event ${number} opens ${where}, which does not exist.`);
  drawn.shown.set(position, shown);
  if (item !== shown)
    throw new UnsoundLog(`Event ${number} shows '${shown}' at ${where}, but the seed gives '${item}'.`);
}
