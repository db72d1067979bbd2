// The notes of each cue's sound effect.

/**
 * "lead" is the wave that a show's theme names in --instrument. "noise" is a hiss around the pitch.
 * @typedef {OscillatorType | "lead" | "noise"} Wave
 * @typedef {[pitch: number, start: number, length: number, wave?: Wave, volume?: number]} Note
 */

/**
 * Notes one after another.
 * @param {number[]} pitches MIDI numbers: 60 is middle C
 * @param {number} step
 * @param {number} start
 * @returns {Note[]}
 */
const run = (pitches, step, start = 0) =>
  pitches.map((pitch, n) => [pitch, start + n * step, step * 2.2, "lead", 0.3]);

/**
 * Notes together, like brass.
 * @param {number[]} pitches
 * @param {number} start
 * @param {number} length
 * @returns {Note[]}
 */
const chord = (pitches, start, length) => pitches.map((pitch) => [pitch, start, length, "sawtooth", 0.09]);

/**
 * A bass drum and a cymbal.
 * @param {number} at
 * @returns {Note[]}
 */
const crash = (at) => [
  [33, at, 0.3, "sine", 0.6],
  [112, at, 0.25, "noise", 0.35],
  [115, at, 1.3, "noise", 0.12],
];

/** @param {number} at */
const fanfare = (at) => [
  ...crash(at + 1.34),
  ...[0, 0.16, 0.32].flatMap((beat) => chord([48, 60, 64, 67], at + beat, 0.14)),
  ...chord([44, 60, 63, 68], at + 0.5, 0.4),
  ...chord([46, 62, 65, 70], at + 0.92, 0.4),
  ...chord([48, 64, 67, 72], at + 1.34, 1.6),
];

/**
 * Beats that crowd together, or spread apart, over a cue.
 * @param {number} count
 * @param {(progress: number, n: number) => Note} note
 */
const beats = (count, note) => Array.from({ length: count }, (_, n) => note(n / count, n));

/** @type {Record<string, (seconds: number) => Note[]>} */
export const SOUND_EFFECTS = {
  title: () => [...run([60, 64, 67, 72], 0.09), ...chord([48, 64, 67, 72], 0.4, 1.1), ...crash(0.4)],
  tick: () => [[79, 0, 0.07, "sine", 0.2]],
  turn: () => run([76, 83], 0.11),
  spin: (seconds) => beats(20, (at, n) => [72 + (n % 4) * 3, seconds * at ** 1.5, 0.06, "square", 0.06]),
  suspense: (seconds) => [
    // The drum roll stops short, which leaves a breath of silence before the result.
    ...beats(20, (at) => [38 + at * 7, seconds * at * 0.85, 0.1, "triangle", 0.2 + at * 0.35]),
    ...beats(36, (at) => [96, seconds * at * 0.85, 0.04, "noise", 0.05 + at * 0.3]),
  ],
  question: () => run([67, 72], 0.08),
  buzz: () => chord([69, 73, 81], 0, 0.45),
  roll: (seconds) =>
    beats(11, (at, n) => [84 + ((n * 7) % 12), seconds * 0.75 * at ** 0.8, 0.035, "noise", 1.2 * (1.1 - at)]),
  deal: () => [
    [102, 0, 0.06, "noise", 0.5],
    [76, 0.06, 0.25, "sine", 0.2],
  ],
  reveal: () => [...run([72, 79, 84], 0.06), [91, 0.2, 0.9, "sine", 0.2], [36, 0, 0.25, "sine", 0.5]],
  success: () => run([72, 76, 79, 84], 0.075),
  strike: () => [
    ...chord([34, 35, 40, 41, 46], 0, 0.9),
    [29, 0, 0.4, "sine", 0.6],
    [60, 0, 0.3, "noise", 0.9],
  ],
  win: () => fanfare(0),
  lose: () =>
    [58, 57, 56, 55].flatMap((pitch, n) => chord([pitch, pitch - 12], n * 0.38, n === 3 ? 1.2 : 0.34)),
  jackpot: () => [
    ...fanfare(0),
    ...fanfare(2.6),
    ...beats(60, (at, n) => [84 + [0, 4, 7, 12, 7][n % 5], at * 6.5, 0.2, "sine", 0.12]),
  ],
  curtain: () => [...run([67, 69, 71, 72], 0.2), ...chord([48, 60, 64, 67], 0.8, 1.8)],
};
