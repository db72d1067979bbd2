// Plays sound effects with Web Audio. There are no sound files.

import { channel, volumeOf } from "./mixer.js";
import { SOUND_EFFECTS } from "./sound_effects.js";

/** @type {{input: AudioNode, hiss: AudioBuffer} | undefined} */
let output;

/** @param {AudioNode} destination */
function createOutput(destination) {
  const audio = destination.context;
  // The compressor and the fader keep a fanfare over applause from clipping.
  const input = new BiquadFilterNode(audio, { type: "lowpass", frequency: 5200 });
  input
    .connect(new DynamicsCompressorNode(audio, { threshold: -12 }))
    .connect(new GainNode(audio, { gain: 0.6 }))
    .connect(destination);
  const hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  return { input, hiss };
}

/** @type {Record<string, number>} How far to turn down the waves that sound louder. */
const TRIM = { square: 0.35, sawtooth: 0.45 };

/**
 * @param {string} cue
 * @param {number} seconds
 */
export function playSound(cue, seconds = 0) {
  const effects = channel("effects");
  if (!effects) return;
  // A phone that plays only the turn alert never loads the crowd's sounds.
  if (cue !== "turn" && volumeOf("effects") > 0)
    import("./crowd.js").then(({ react }) => react(cue, effects)).catch(() => null);
  output ??= createOutput(effects);
  const { input, hiss } = output;
  const audio = effects.context;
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
    voice.connect(envelope).connect(input);
    source.start(at);
    source.stop(at + length * 1.3);
  }
}
