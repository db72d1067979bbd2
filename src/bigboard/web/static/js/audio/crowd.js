// A studio audience, synthesized: hands that clap, and voices that cheer or groan.

import {
  addTo,
  atLoudness,
  bufferOf,
  mixDown,
  noise,
  RATE,
  ROOM_SECONDS,
  randomFrom,
  record,
  silence,
} from "./samples.js";

/**
 * @typedef {object} Cry
 * @property {number} seconds
 * @property {number[]} pitch each voice's course, as ratios of its speaking pitch
 * @property {number[]} formants the resonances that make the vowel, in hertz
 *
 * @typedef {{clapping?: number, cry?: Cry, loudness: number}} Reaction clapping is in seconds
 */

/** @type {Cry} */
const HOORAY = { seconds: 2.4, pitch: [1.4, 2.1, 2.2, 2.1, 1.6], formants: [700, 1500, 2700] };

/** @type {Record<string, Reaction>} */
export const REACTIONS = {
  applause: { clapping: 2.2, loudness: -27 },
  cheer: { clapping: 5, cry: HOORAY, loudness: -22 },
  ovation: { clapping: 9, cry: { ...HOORAY, seconds: 4 }, loudness: -21 },
  gasp: { cry: { seconds: 1, pitch: [1.5, 1.6, 1.1], formants: [380, 800, 2400] }, loudness: -28 },
  groan: {
    cry: { seconds: 2, pitch: [1.5, 1.55, 1.2, 0.95, 0.8], formants: [620, 950, 2600] },
    loudness: -25,
  },
};

/** @type {Record<string, string>} */
const BY_CUE = {
  success: "applause",
  win: "cheer",
  jackpot: "ovation",
  curtain: "ovation",
  strike: "gasp",
  lose: "groan",
};
const SECTIONS = [-0.7, 0, 0.7];
const PEOPLE_IN_A_SECTION = 14;

/**
 * Each person claps at their own pitch and pace, and stops at a different time.
 * @param {number} seconds
 * @param {() => number} random
 */
function clapping(seconds, random) {
  const samples = silence(seconds + 0.1);
  for (let person = 0; person < PEOPLE_IN_A_SECTION; person++) {
    const turn = (2 * Math.PI * (800 + random() * 1900)) / RATE;
    const clap = noise(0.04, random() * 1e9).map((x, n) => x * Math.exp(-n / 170));
    for (let n = 2; n < clap.length; n++) clap[n] += 1.7 * Math.cos(turn) * clap[n - 1] - 0.72 * clap[n - 2];
    // Filter out the bass.
    for (let n = clap.length - 1; n >= 3; n--) clap[n] -= clap[n - 3];
    const [gap, end, force] = [0.17 + random() * 0.12, seconds * (0.5 + random() / 2), 0.5 + random() / 2];
    for (let at = random() * 0.45; at < end; at += gap * (0.9 + random() * 0.2))
      addTo(samples, clap, at, force * turn * (0.7 + random() * 0.3) * (1 - 0.7 * (at / end) ** 2));
  }
  return samples;
}

/**
 * @param {Cry} cry
 * @param {() => number} random
 */
async function crying({ seconds, pitch, formants }, random) {
  const [samples] = await record(1, seconds + 0.4, (audio) => {
    const formantInput = new GainNode(audio);
    for (const frequency of formants)
      formantInput
        .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 }))
        .connect(audio.destination);
    /** @param {AudioScheduledSourceNode} source */
    const raise = (source, gain = 1) => {
      const [start, length] = [random() * 0.3, seconds * (0.7 + random() * 0.3)];
      const breath = new GainNode(audio, { gain: 0 });
      breath.gain.setValueCurveAtTime(
        [0, 1, 0.9, 0.7, 0.4, 0.15, 0].map((x) => x * gain),
        start,
        length,
      );
      source.connect(breath).connect(formantInput);
      source.start(start);
      return [start, length];
    };
    for (let person = 0; person < PEOPLE_IN_A_SECTION; person++) {
      const voice = new OscillatorNode(audio, { type: "sawtooth" });
      const speaking = (person % 2 ? 105 : 190) * (1 + random() * 0.35);
      const [start, length] = raise(voice);
      voice.frequency.setValueCurveAtTime(
        pitch.map((x) => x * speaking * (0.94 + random() * 0.12)),
        start,
        length,
      );
      // A steady pitch would sound like a horn.
      voice.detune.setValueCurveAtTime(
        Array.from({ length: 40 }, () => random() * 90 - 45),
        start,
        length,
      );
    }
    raise(new AudioBufferSourceNode(audio, { buffer: bufferOf(noise(seconds, random() * 1e9)) }), 4);
  });
  return samples;
}

/** @param {string} name */
export async function renderReaction(name) {
  const { clapping: seconds = 0, cry, loudness } = REACTIONS[name];
  const random = randomFrom(name.length);
  const tracks = [];
  for (const pan of SECTIONS) {
    if (seconds) tracks.push({ samples: clapping(seconds, random), gain: 1, pan, room: 0.7 });
    if (cry) tracks.push({ samples: await crying(cry, random), gain: 0.3, pan, room: 0.8 });
  }
  return atLoudness(await mixDown(tracks, Math.max(seconds, cry?.seconds ?? 0) + ROOM_SECONDS), loudness);
}

/** @type {Record<string, Promise<AudioBuffer>> | undefined} */
let rendered;

/**
 * @param {string} cue
 * @param {AudioNode} output
 */
export async function react(cue, output) {
  // All are made at the first cue of any kind, so that none is late.
  rendered ??= Object.fromEntries(Object.keys(REACTIONS).map((name) => [name, renderReaction(name)]));
  const name = BY_CUE[cue];
  if (!name) return;
  // No two rounds of applause are quite alike.
  const playbackRate = 0.95 + Math.random() * 0.1;
  const source = new AudioBufferSourceNode(output.context, { buffer: await rendered[name], playbackRate });
  source.connect(output);
  source.start();
}
