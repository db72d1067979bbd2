// Plays sound effects with Web Audio. There are no sound files.

import { SOUND_EFFECTS } from "./sound_effects.js";

/** @type {{audio: AudioContext, mixer: AudioNode, hiss: AudioBuffer} | null} */
let output = null;

function createOutput() {
  const audio = new AudioContext();
  // The compressor and the fader keep a fanfare over applause from clipping.
  const mixer = new BiquadFilterNode(audio, { type: "lowpass", frequency: 5200 });
  mixer
    .connect(new DynamicsCompressorNode(audio, { threshold: -12 }))
    .connect(new GainNode(audio, { gain: 0.7 }))
    .connect(audio.destination);
  const hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  return { audio, mixer, hiss };
}

/** Browsers allow sound only after a click or a key. */
export function unlockAudio() {
  output ??= createOutput();
  output.audio.resume();
}

export const isUnlocked = () => output !== null;

/** @type {Record<string, number>} How far to turn down the waves that sound louder. */
const TRIM = { square: 0.35, sawtooth: 0.45 };

/**
 * @param {string} cue
 * @param {number} seconds
 */
export function playSound(cue, seconds = 0) {
  if (!output) return;
  const { audio, mixer, hiss } = output;
  const lead = getComputedStyle(document.documentElement).getPropertyValue("--instrument") || "triangle";
  for (const [pitch, start, length, wave, volume = 0.2] of SOUND_EFFECTS[cue]?.(seconds) ?? []) {
    const at = audio.currentTime + start;
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const type = /** @type {OscillatorType} */ (wave === "lead" ? lead : wave);
    const peak = wave === "lead" ? volume * (TRIM[lead] ?? 1) : volume;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(peak, at + 0.012);
    envelope.gain.setTargetAtTime(0, at + length * 0.6, length / 8);
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(audio, { buffer: hiss, loop: true })
        : new OscillatorNode(audio, { type, frequency });
    const voice =
      wave === "noise"
        ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
        : source;
    voice.connect(envelope).connect(mixer);
    source.start(at);
    source.stop(at + length * 1.3);
  }
}
