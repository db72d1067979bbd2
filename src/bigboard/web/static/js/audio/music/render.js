// Turns a piece into one buffer. Each different note is synthesized once, and copied to wherever it is played.

import {
  addTo,
  atLoudness,
  bufferOf,
  mixDown,
  noise,
  RATE,
  randomFrom,
  record,
  silence,
} from "../samples.js";
import { INSTRUMENTS } from "./instruments.js";
import { readPiece } from "./notation.js";

/** @import {Samples} from "../samples.js" */
/** @import {Instrument} from "./instruments.js" */
/** @import {Note, PieceName, Score} from "./notation.js" */

const LOUDNESS = -18;
/** For the last notes and the room to die away. */
const TAIL_SECONDS = 3;
const HISS = bufferOf(noise(2.5, 1));

/**
 * @param {BaseAudioContext} audio
 * @param {OscillatorOptions} options
 * @param {number} gain
 */
function oscillator(audio, options, gain) {
  const wave = new OscillatorNode(audio, options);
  wave.start();
  const output = new GainNode(audio, { gain });
  wave.connect(output);
  return { wave, output };
}

/**
 * @param {BaseAudioContext} audio
 * @param {Instrument} instrument
 * @param {number} hertz
 * @param {AudioNode} into
 */
function playWaves(audio, { waves = [], bend, vibrato, fm }, hertz, into) {
  for (const [type, ratio, gain] of waves) {
    const { wave, output } = oscillator(audio, { type, frequency: hertz * ratio }, gain);
    output.connect(into);
    if (bend) wave.detune.setValueAtTime(bend, 0).setTargetAtTime(0, 0, 0.022);
    if (vibrato) {
      // Vibrato fades in after the attack.
      const depth = oscillator(audio, { frequency: 5.4 * ratio ** 12 }, 0).output;
      depth.gain.setTargetAtTime(vibrato, 0.15, 0.2);
      depth.connect(wave.detune);
    }
    if (fm && ratio === 1) {
      const depth = oscillator(audio, { frequency: hertz * fm[0] }, 0).output;
      depth.gain.setValueAtTime(hertz * fm[1], 0).setTargetAtTime(hertz * fm[1] * 0.2, 0, 0.2);
      depth.connect(wave.frequency);
    }
  }
}

/**
 * @param {Instrument} instrument
 * @param {number} pitch
 * @param {number} seconds
 */
async function synthesize(instrument, pitch, seconds) {
  const [attack, decay, sustain, release] = instrument.envelope;
  const lift = Math.max(attack, seconds * 0.92);
  const [samples] = await record(1, lift + release * 1.5, (audio) => {
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, 0)
      .linearRampToValueAtTime(1, attack)
      .setTargetAtTime(sustain, attack, decay);
    // A drum rings on by itself, and is faded only to end its sample cleanly.
    if (pitch) envelope.gain.setTargetAtTime(0, lift, release / 4);
    else envelope.gain.setTargetAtTime(0, release, release / 10);
    const filter = new BiquadFilterNode(audio, { frequency: 13000, Q: 0 });
    if (instrument.cutoff) {
      const [start, peak, end] = instrument.cutoff;
      filter.frequency.setValueAtTime(start, 0).linearRampToValueAtTime(peak, attack * 1.5);
      filter.frequency.setTargetAtTime(end, attack * 1.5, Math.min(decay, 0.3) / 2);
    }
    const hertz = pitch ? 440 * 2 ** ((pitch - 69) / 12) : (instrument.hertz ?? 500);
    // Modulation leaves a rumble below the note.
    const floor = new BiquadFilterNode(audio, { type: "highpass", frequency: hertz / 2, Q: -3 });
    filter.connect(floor).connect(envelope).connect(audio.destination);
    playWaves(audio, instrument, hertz, filter);
    if (instrument.noise) {
      const [frequency, Q, gain] = instrument.noise;
      const hiss = new AudioBufferSourceNode(audio, { buffer: HISS, loop: true });
      const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
      hiss.connect(band).connect(new GainNode(audio, { gain })).connect(filter);
      hiss.start();
    }
  });
  return samples;
}

/**
 * The RMS of the loudest quarter of a second.
 * @param {Samples} samples
 */
function loudest(samples) {
  const window = RATE / 4;
  let [sum, most] = [0, 0];
  for (let n = 0; n < samples.length; n++) {
    sum += samples[n] ** 2 - (n < window ? 0 : samples[n - window] ** 2);
    if (sum > most) most = sum;
  }
  return Math.sqrt(most / window);
}

/**
 * @param {Instrument} instrument
 * @param {Note[]} notes
 * @param {number} tempo
 * @param {number} seconds
 */
async function renderPart(instrument, notes, tempo, seconds) {
  const { level, echo, pan, room } = instrument;
  const samples = silence(seconds);
  const random = randomFrom(notes.length);
  /** @type {Map<string, Samples>} */
  const sounds = new Map();
  for (const { pitch, start, length, force } of notes) {
    const key = pitch ? `${pitch} ${length.toFixed(2)}` : "drum";
    const sound = sounds.get(key) ?? (await synthesize(instrument, pitch, pitch ? length : 0));
    sounds.set(key, sound);
    // Vary the timing and volume slightly, to sound human.
    const [at, gain] = [start + random() * 0.005, force * (0.85 + random() * 0.15)];
    addTo(samples, sound, at, gain);
    if (echo) addTo(samples, sound, at + 45 / tempo, gain * echo);
  }
  return { samples, gain: 10 ** (level / 20) / loudest(samples), pan, room };
}

/** @param {PieceName} name */
export const isLoop = (name) => name !== "finale";

/**
 * @param {Score} score
 * @param {PieceName} name
 */
export async function renderPiece({ pieces }, name) {
  const { seconds, parts } = readPiece(pieces[name]);
  const tracks = [];
  for (const [instrument, notes] of parts)
    tracks.push(await renderPart(INSTRUMENTS[instrument], notes, pieces[name].tempo, seconds + TAIL_SECONDS));
  const channels = await mixDown(tracks, seconds + TAIL_SECONDS);
  return atLoudness(isLoop(name) ? channels.map((one) => looped(one, seconds)) : channels, LOUDNESS);
}

/**
 * What rings on after the end is added to the beginning, so that the loop has no seam.
 * @param {Samples} samples
 * @param {number} seconds
 */
function looped(samples, seconds) {
  const loop = samples.subarray(0, Math.round(seconds * RATE));
  addTo(loop, samples.subarray(loop.length), 0, 1);
  return loop;
}
