// Makes sound ahead of time, as arrays of samples. Playing these back costs a television almost nothing.

/** @typedef {Float32Array<ArrayBuffer>} Samples */

export const RATE = 32000;
export const ROOM_SECONDS = 1.6;
const CEILING = 0.85;

/** @param {number} seconds */
export const silence = (seconds) => new Float32Array(Math.round(seconds * RATE));

/**
 * Numbers from 0 to 1 that are the same every time, so that what is measured is what is played.
 * @param {number} seed
 */
export const randomFrom = (seed) => () => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
};

/** @param {Samples[]} channels */
export function bufferOf(...channels) {
  const buffer = new AudioBuffer({
    length: channels[0].length,
    numberOfChannels: channels.length,
    sampleRate: RATE,
  });
  for (const [number, samples] of channels.entries()) buffer.copyToChannel(samples, number);
  return buffer;
}

/**
 * @param {number} seconds
 * @param {number} seed
 */
export function noise(seconds, seed) {
  const random = randomFrom(seed);
  return silence(seconds).map(() => random() * 2 - 1);
}

/**
 * Record whatever `play` connects to the destination.
 * @param {number} channels
 * @param {number} seconds
 * @param {(audio: OfflineAudioContext) => void} play
 */
export async function record(channels, seconds, play) {
  const audio = new OfflineAudioContext(channels, Math.round(seconds * RATE), RATE);
  play(audio);
  const buffer = await audio.startRendering();
  return Array.from({ length: channels }, (_, number) => buffer.getChannelData(number));
}

/**
 * @param {Samples} track
 * @param {Samples} sound
 * @param {number} seconds where it starts
 * @param {number} gain
 */
export function addTo(track, sound, seconds, gain) {
  const start = Math.round(seconds * RATE);
  const length = Math.min(sound.length, track.length - start);
  for (let n = 0; n < length; n++) track[start + n] += sound[n] * gain;
}

const impulse = () =>
  bufferOf(...[7, 8].map((seed) => noise(ROOM_SECONDS, seed).map((x, n) => x * Math.exp((-4.5 * n) / RATE))));

/**
 * Place tracks from left to right in a room.
 * @param {{samples: Samples, gain: number, pan?: number, room?: number}[]} tracks
 * @param {number} seconds
 */
export const mixDown = (tracks, seconds) =>
  record(2, seconds, (audio) => {
    // Keep the bass out of the reverb.
    const reverb = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400, Q: 0.35 });
    reverb
      .connect(new DelayNode(audio, { delayTime: 0.02 }))
      .connect(new ConvolverNode(audio, { buffer: impulse() }))
      .connect(audio.destination);
    for (const { samples, gain, pan = 0, room = 0 } of tracks) {
      const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(samples) });
      const fader = source.connect(new GainNode(audio, { gain }));
      fader.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
      fader.connect(new GainNode(audio, { gain: room * 2.5 })).connect(reverb);
      source.start();
    }
  });

/**
 * Power as the ear takes it, with less of the bass and more of the treble. It is close to the curve of LUFS.
 * @param {Samples} samples
 */
function heardPower(samples) {
  let [bass, body, sum] = [0, 0, 0];
  for (let n = 0; n < samples.length; n++) {
    bass += (samples[n] - bass) * 0.012;
    body += (samples[n] - body) * 0.28;
    sum += (samples[n] - bass + (samples[n] - body) * 0.85) ** 2;
  }
  return sum / samples.length;
}

/**
 * Scale sound to a loudness, or as near to it as its peaks allow.
 * @param {Samples[]} channels
 * @param {number} loudness roughly in LUFS
 */
export function atLoudness(channels, loudness) {
  let peak = 0;
  for (const samples of channels)
    for (let n = 0; n < samples.length; n++) peak = Math.max(peak, Math.abs(samples[n]));
  const power = channels.reduce((sum, samples) => sum + heardPower(samples), 0);
  const gain = Math.min(10 ** (loudness / 20) / Math.sqrt(power), CEILING / peak);
  for (const samples of channels) for (let n = 0; n < samples.length; n++) samples[n] *= gain;
  return bufferOf(...channels);
}
