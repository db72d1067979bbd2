// Plays the piece that the view calls for, and fades from one to the next.

import { channel } from "../mixer.js";
import { isLoop, renderPiece } from "./render.js";
import { BEDS, LAST_SECONDS, ownerOf, pieceFor } from "./selection.js";

/** @import {View} from "../../types.js" */
/** @import {PieceName, Score} from "./notation.js" */

/** @typedef {{buffer: Promise<AudioBuffer>, position: number}} Recording */

// Each takes up to 12 MB.
const MOST_RECORDINGS = 7;
const BED_GAIN = 0.65;
/** @type {Partial<Record<PieceName, number>>} Seconds to wait for the cue's own sting. */
const DELAYS = { theme: 0.9, finale: 2 };
/** @type {Partial<Record<PieceName, PieceName[]>>} */
const FOLLOWING = { lobby: ["theme"], theme: ["calm"], calm: ["tense"], tense: ["climax", "finale"] };

/** @type {Map<string, Recording>} The most recently used is last. */
const recordings = new Map();
/** @type {Promise<unknown>} Pieces are rendered one at a time, to leave the stage a core. */
let queue = Promise.resolve();
/** @type {{recording?: Recording, stop?: () => void}} */
let current = {};
/** @type {View | null} */
let latest = null;
let timer = 0;

/**
 * @param {string} show
 * @returns {Promise<Score>}
 */
const loadScore = async (show) => (await import(`../../../../themes/${show}/music.js`)).default;

/**
 * @param {string} show
 * @param {PieceName} piece
 */
function recordingOf(show, piece) {
  const key = `${show} ${piece}`;
  const render = async () => renderPiece(await loadScore(show), piece);
  const recording = recordings.get(key) ?? { buffer: queue.then(render), position: 0 };
  queue = Promise.allSettled([queue, recording.buffer]).then(() => null);
  recordings.delete(key);
  recordings.set(key, recording);
  if (recordings.size > MOST_RECORDINGS) recordings.delete([...recordings.keys()][0]);
  return recording;
}

/**
 * @param {PieceName} piece
 * @param {Recording} recording
 * @param {AudioBuffer} buffer
 * @returns {() => void} what stops it
 */
function start(piece, recording, buffer) {
  const output = /** @type {GainNode} */ (channel("music"));
  const audio = output.context;
  const [at, offset] = [audio.currentTime + (DELAYS[piece] ?? 0), recording.position];
  const isBed = BEDS.includes(piece);
  const source = new AudioBufferSourceNode(audio, { buffer, loop: isLoop(piece) });
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setTargetAtTime(isBed ? BED_GAIN : 1, at, isBed ? 0.4 : 0.01);
  source.connect(fader).connect(output);
  source.start(at, offset);
  return () => {
    const now = audio.currentTime;
    fader.gain.cancelScheduledValues(now).setTargetAtTime(0, now, 0.08);
    source.stop(now + 0.6);
    // A bed goes on from where it broke off, or only its first bars would ever be heard.
    if (isBed) recording.position = (offset + now - at) % buffer.duration;
  };
}

/**
 * @param {View} view
 * @param {Score} score
 * @param {PieceName | null} piece
 */
async function changeTo(view, score, piece) {
  const recording = piece ? recordingOf(ownerOf(view, score, piece), piece) : undefined;
  if (recording === current.recording) return;
  current.stop?.();
  /** @type {typeof current} */
  const next = { recording };
  current = next;
  if (!piece || !recording) return;
  // What follows is rendered while this plays.
  for (const following of FOLLOWING[piece] ?? []) recordingOf(ownerOf(view, score, following), following);
  const buffer = await recording.buffer;
  if (current === next) next.stop = start(piece, recording, buffer);
}

/**
 * @param {View | null} view null for silence
 * @param {number} since when the view came, by `performance.now()`
 */
export async function follow(view, since) {
  latest = view;
  clearTimeout(timer);
  if (!view) {
    current.stop?.();
    current = {};
    return;
  }
  const score = await loadScore(view.show);
  if (view !== latest) return;
  const elapsed = (performance.now() - since) / 1000;
  // The server sends no view when time is nearly up, so set a timer.
  const wait = (view.deadline?.left ?? 0) - elapsed - LAST_SECONDS;
  clearTimeout(timer);
  if (wait > 0 && !view.paused && !view.by_post) timer = setTimeout(follow, wait * 1000 + 20, view, since);
  await changeTo(view, score, pieceFor(view, score, elapsed));
}
