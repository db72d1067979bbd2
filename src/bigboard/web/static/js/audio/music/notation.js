// Reads a score into timed notes. docs/guides/writing-a-show.md describes the notation.

/**
 * @typedef {"theme" | "lobby" | "calm" | "tense" | "climax" | "finale"} PieceName
 * @typedef {Record<string, string>} Section its `chords`, and a part for each instrument that plays
 * @typedef {{tempo: number, swing?: number, sections: Section[]}} Piece
 *
 * @typedef {object} Score
 * @property {Record<PieceName, Piece>} pieces
 * @property {Record<string, PieceName>} [scenes] by a backdrop's title or layout; any other is "calm"
 * @property {number} [highStakes] the amount at stake that tightens a bed
 *
 * @typedef {{root: number, intervals: number[]}} Chord
 * @typedef {{pitch: number, start: number, length: number, force: number}} Note in MIDI numbers and seconds
 */

import { INSTRUMENTS } from "./instruments.js";

const BEATS_IN_A_BAR = 4;
const STEP = /[A-G][#b]?\d|\S/g;

/** @type {Record<string, number[]>} Semitones above the root. */
const CHORDS = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  6: [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
  dim: [0, 3, 6, 9],
  9: [0, 4, 7, 10, 14],
  m9: [0, 3, 7, 10, 14],
  "7b9": [0, 4, 7, 10, 13],
};

/** @param {string} name such as "Bb", or anything that starts so */
const semitoneOf = ([letter, sign]) => "C D EF G A B".indexOf(letter) + ({ "#": 1, b: -1 }[sign] ?? 0);

/**
 * The same note in the octave that starts at `low`.
 * @param {number} semitone
 * @param {number} low
 */
const within = (semitone, low) => low + ((semitone - low + 120) % 12);

/**
 * @param {string} name
 * @returns {Chord}
 */
function readChord(name) {
  const intervals = /^[A-G]/.test(name) && CHORDS[name.replace(/^[A-G][#b]?/, "")];
  if (!intervals) throw new Error(`"${name}" is not a chord.`);
  return { root: semitoneOf(name), intervals };
}

/**
 * @param {string} step
 * @param {Chord} chord
 * @param {Chord} next the chord at the start of the next bar
 * @param {number} [low] a drum has none
 */
function pitchesOf(step, { root, intervals }, next, low) {
  const isChord = "xo".includes(step);
  if (low === undefined) {
    if (isChord) return [0];
    throw new Error(`A drum cannot play "${step}".`);
  }
  if (step.length > 1) return [semitoneOf(step) + 12 * (Number(step.at(-1)) + 1)];
  // Keeping every chord in one octave moves each voice as little as it can. A ninth leaves its root to the bass.
  if (isChord) return intervals.slice(-4).map((interval) => within(root + interval, low));
  if (step === ">") return [within(next.root, low) - 1];
  const interval = { 1: 0, 3: intervals[1], 5: intervals[2], 7: intervals[3] ?? 12, 8: 12 }[step];
  if (interval === undefined) throw new Error(`"${step}" is not a note.`);
  return [within(root, low) + interval];
}

/**
 * A part that is shorter than its section is repeated.
 * @param {string} instrument
 * @param {string} part
 * @param {Chord[][]} chords by bar
 * @returns {Note[]} timed in bars
 */
function readPart(instrument, part, chords) {
  if (!INSTRUMENTS[instrument]) throw new Error(`There is no instrument called "${instrument}".`);
  const bars = part.split("|").map((bar) => bar.match(STEP) ?? []);
  const size = bars[0].length;
  const odd = bars.findIndex((bar) => bar.length !== size);
  if (odd >= 0)
    throw new Error(`Bar ${odd + 1} of the ${instrument} has ${bars[odd].length} steps, not ${size}.`);
  if (chords.length % bars.length)
    throw new Error(`The ${instrument}'s ${bars.length} bars do not fit into ${chords.length}.`);

  const steps = chords.flatMap((_, bar) => bars[bar % bars.length]);
  return steps.flatMap((step, at) => {
    if (".-".includes(step)) return [];
    let held = 1;
    while (steps[at + held] === "-") held++;
    const bar = Math.floor(at / size);
    const chord = chords[bar][Math.floor(((at % size) * chords[bar].length) / size)];
    const [next] = chords[(bar + 1) % chords.length];
    const timing = { start: at / size, length: held / size, force: step === "o" ? 0.5 : 1 };
    return pitchesOf(step, chord, next, INSTRUMENTS[instrument].low).map((pitch) => ({ pitch, ...timing }));
  });
}

/**
 * @param {Piece} piece
 * @returns {{seconds: number, parts: Map<string, Note[]>}}
 */
export function readPiece({ tempo, swing = 0.5, sections }) {
  /** Swing is the share of each beat that its first half takes. @param {number} bars */
  function secondsAt(bars) {
    const beats = bars * BEATS_IN_A_BAR;
    const share = beats % 1;
    const swung = share < 0.5 ? share * 2 * swing : swing + (share * 2 - 1) * (1 - swing);
    return ((Math.floor(beats) + swung) * 60) / tempo;
  }
  const parts = new Map();
  let barsSoFar = 0;
  for (const { chords, ...players } of sections) {
    const harmony = chords.split("|").map((bar) => bar.trim().split(/\s+/).map(readChord));
    for (const [instrument, part] of Object.entries(players)) {
      const notes = readPart(instrument, part, harmony).map((note) => {
        const start = secondsAt(barsSoFar + note.start);
        return { ...note, start, length: secondsAt(barsSoFar + note.start + note.length) - start };
      });
      parts.set(instrument, [...(parts.get(instrument) ?? []), ...notes]);
    }
    barsSoFar += harmony.length;
  }
  return { seconds: secondsAt(barsSoFar), parts };
}
