// Every sound is synthesised here, from a short score for each cue.

/** @typedef {[pitch: number, start: number, length: number, wave?: OscillatorType, volume?: number]} Note */

/**
 * Notes one after another.
 * @param {number[]} pitches MIDI numbers: 60 is middle C
 * @param {number} step
 * @param {number} start
 * @returns {Note[]}
 */
const run = (pitches, step, start = 0) =>
  pitches.map((pitch, n) => [pitch, start + n * step, step * 2.2, "triangle", 0.3]);

/**
 * Notes together, like brass.
 * @param {number[]} pitches
 * @param {number} start
 * @param {number} length
 * @returns {Note[]}
 */
const chord = (pitches, start, length) => pitches.map((pitch) => [pitch, start, length, "sawtooth", 0.09]);

/** @param {number} at */
const fanfare = (at) => [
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
const roll = (count, note) => Array.from({ length: count }, (_, n) => note(n / count, n));

/** @type {Record<string, (seconds: number) => Note[]>} */
const SCORES = {
  title: () => [...run([60, 64, 67, 72], 0.09), ...chord([48, 64, 67, 72], 0.4, 1.1)],
  tick: () => [[79, 0, 0.07, "sine", 0.2]],
  turn: () => run([76, 83], 0.11),
  spin: (seconds) => roll(20, (at, n) => [72 + (n % 4) * 3, seconds * at ** 1.5, 0.06, "square", 0.06]),
  suspense: (seconds) => roll(24, (at) => [38 + at * 7, seconds * at, 0.1, "triangle", 0.2 + at * 0.35]),
  question: () => run([67, 72], 0.08),
  buzz: () => chord([69, 73, 81], 0, 0.45),
  roll: (seconds) =>
    roll(11, (at, n) => [
      52 + ((n * 7) % 12),
      seconds * 0.75 * at ** 0.8,
      0.035,
      "square",
      0.16 * (1.1 - at),
    ]),
  deal: () => [
    [64, 0, 0.05, "triangle", 0.35],
    [76, 0.06, 0.25, "sine", 0.2],
  ],
  reveal: () => [...run([72, 79, 84], 0.06), [91, 0.2, 0.9, "sine", 0.2]],
  success: () => run([72, 76, 79, 84], 0.075),
  strike: () => chord([34, 35, 40, 41, 46], 0, 0.9),
  win: () => fanfare(0),
  lose: () =>
    [58, 57, 56, 55].flatMap((pitch, n) => chord([pitch, pitch - 12], n * 0.38, n === 3 ? 1.2 : 0.34)),
  jackpot: () => [
    ...fanfare(0),
    ...fanfare(2.6),
    ...roll(60, (at, n) => [84 + [0, 4, 7, 12, 7][n % 5], at * 6.5, 0.2, "sine", 0.12]),
  ],
  curtain: () => [...run([67, 69, 71, 72], 0.2), ...chord([48, 60, 64, 67], 0.8, 1.8)],
};

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow sound only after a click or a key. */
export function unlock() {
  audio ??= new AudioContext();
  audio.resume();
}

export const isUnlocked = () => audio !== null;

/**
 * @param {string} cue
 * @param {number} seconds
 */
export function play(cue, seconds = 0) {
  if (!audio) return;
  const mellow = new BiquadFilterNode(audio, { type: "lowpass", frequency: 3200 });
  mellow.connect(audio.destination);
  for (const [pitch, start, length, type, volume = 0.2] of SCORES[cue]?.(seconds) ?? []) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.012);
    envelope.gain.setTargetAtTime(0, at + length * 0.6, length / 8);
    tone.connect(envelope).connect(mellow);
    tone.start(at);
    tone.stop(at + length * 1.3);
  }
}
