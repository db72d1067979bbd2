// The band: how each instrument is synthesized, and where it sits in the mix.

/**
 * @typedef {object} Instrument
 * @property {number} level how loud its part is at its loudest, in decibels against the tune
 * @property {number} [low] the bottom of the octave in which it plays chords, as a MIDI number; a drum has none
 * @property {[attack: number, decay: number, sustain: number, release: number]} envelope seconds, but for sustain
 * @property {[type: OscillatorType, ratio: number, gain: number][]} [waves] at ratios of the pitch
 * @property {number} [hertz] a drum's pitch
 * @property {[hertz: number, q: number, gain: number]} [noise] a band of hiss
 * @property {[start: number, peak: number, end: number]} [cutoff] a low-pass filter's sweep, in hertz
 * @property {[ratio: number, depth: number]} [fm] a modulator that dies away, for tines and bells
 * @property {number} [bend] the cents from which it slides to its pitch
 * @property {number} [vibrato] in cents
 * @property {number} [echo] how strongly it repeats, three quarters of a beat later
 * @property {number} [pan]
 * @property {number} [room] how much of it goes to the reverb
 */

/**
 * Sawtooth waves that are a little out of tune, like a section of players.
 * @param {number} spread
 * @returns {Instrument["waves"]}
 */
const saws = (spread) => [
  ["sawtooth", 1, 1],
  ["sawtooth", 1 + spread, 0.6],
  ["sawtooth", 1 - spread * 0.8, 0.6],
];

// biome-ignore format: a table is easier to balance
/** @type {Record<string, Instrument>} */
export const INSTRUMENTS = {
  // Tunes
  synth:   { level: 0, low: 69, envelope: [0.008, 0.3, 0.7, 0.15], waves: saws(0.007), cutoff: [2500, 8000, 4200],
             vibrato: 9, echo: 0.28, room: 0.35 },
  trumpet: { level: 0, low: 65, envelope: [0.03, 0.2, 0.75, 0.07], waves: saws(0.002), cutoff: [700, 5500, 3000],
             bend: -70, vibrato: 16, pan: 0.1, room: 0.3 },
  sax:     { level: 0, low: 57, envelope: [0.05, 0.5, 0.7, 0.1], waves: [["sawtooth", 1, 1], ["square", 1, 0.5]],
             noise: [2200, 1, 0.25], cutoff: [700, 3400, 2200], bend: -90, vibrato: 20, pan: 0.1, room: 0.35 },
  vibes:   { level: -2, low: 65, envelope: [0.003, 0.7, 0, 0.5], waves: [["sine", 1, 1], ["sine", 4, 0.14]],
             fm: [4, 0.6], pan: 0.3, room: 0.4 },
  bell:    { level: -5, low: 72, envelope: [0.002, 0.4, 0, 0.6], waves: [["sine", 1, 1], ["sine", 2.003, 0.3]],
             fm: [3.5, 2], echo: 0.3, pan: 0.25, room: 0.5 },

  // Harmony
  pad:     { level: -8, low: 57, envelope: [0.25, 1, 0.9, 0.5], waves: saws(0.005), cutoff: [700, 2400, 1500],
             pan: 0.15, room: 0.6 },
  strings: { level: -7, low: 64, envelope: [0.07, 0.5, 0.85, 0.2], waves: saws(0.004), cutoff: [2000, 5000, 3800],
             vibrato: 12, pan: 0.35, room: 0.55 },
  horns:   { level: -4, low: 57, envelope: [0.025, 0.15, 0.6, 0.07], waves: saws(0.003), cutoff: [500, 4200, 1900],
             bend: -45, pan: -0.3, room: 0.3 },
  keys:    { level: -5, low: 57, envelope: [0.004, 0.9, 0, 0.12], waves: [["sine", 1, 1], ["sawtooth", 2, 0.25]],
             fm: [1, 2.2], cutoff: [5000, 5000, 2400], pan: -0.3, room: 0.3 },
  pluck:   { level: -7, low: 57, envelope: [0.002, 0.11, 0, 0.08], waves: [["sawtooth", 1, 1], ["square", 1.004, 0.6]],
             cutoff: [6000, 6000, 900], echo: 0.3, pan: -0.35, room: 0.3 },
  guitar:  { level: -9, low: 59, envelope: [0.003, 0.09, 0, 0.04], waves: [["sawtooth", 1, 1], ["triangle", 1, 1]],
             cutoff: [4500, 4500, 1200], pan: 0.45, room: 0.12 },

  // Basses, with enough overtones for a television's small speakers
  bass:    { level: -5, low: 36, envelope: [0.004, 0.15, 0.55, 0.04], waves: [["sawtooth", 1, 1]],
             cutoff: [2200, 2200, 650] },
  upright: { level: -4, low: 36, envelope: [0.008, 0.4, 0.1, 0.06], waves: [["triangle", 1, 1], ["sawtooth", 1, 1]],
             cutoff: [1500, 1500, 550], bend: 25, room: 0.05 },

  // Drums
  kick:    { level: -6, envelope: [0.001, 0.07, 0, 0.2], waves: [["sine", 1, 1]], hertz: 54, bend: 2200,
             noise: [2500, 1, 0.05] },
  tom:     { level: -7, envelope: [0.002, 0.13, 0, 0.4], waves: [["sine", 1, 1], ["sine", 1.6, 0.4]], hertz: 105,
             bend: 600, noise: [900, 1, 0.25], pan: -0.15, room: 0.25 },
  snare:   { level: -10, envelope: [0.001, 0.055, 0, 0.2], waves: [["triangle", 1, 0.6]], hertz: 190, bend: 400,
             noise: [3200, 0.4, 1], room: 0.25 },
  clap:    { level: -12, envelope: [0.008, 0.045, 0, 0.2], noise: [1500, 1.2, 1], pan: -0.1, room: 0.45 },
  brush:   { level: -18, envelope: [0.025, 0.09, 0, 0.25], noise: [3800, 0.7, 1], pan: -0.2, room: 0.2 },
  block:   { level: -16, envelope: [0.001, 0.02, 0, 0.1], waves: [["sine", 1, 1], ["sine", 2.4, 0.5]], hertz: 1050,
             pan: 0.3, room: 0.3 },
  hat:     { level: -22, envelope: [0.001, 0.02, 0, 0.08], noise: [9000, 1.5, 1], pan: 0.3 },
  openHat: { level: -20, envelope: [0.003, 0.08, 0, 0.15], noise: [8500, 1.5, 1], pan: 0.3, room: 0.1 },
  ride:    { level: -19, envelope: [0.001, 0.22, 0, 0.9], noise: [7500, 2, 1], hertz: 3130,
             waves: [["sine", 1, 0.03], ["sine", 1.47, 0.04], ["sine", 1.93, 0.04]], pan: 0.35, room: 0.15 },
  crash:   { level: -13, envelope: [0.003, 0.5, 0, 2.2], noise: [6500, 0.7, 1], pan: -0.3, room: 0.3 },
};
