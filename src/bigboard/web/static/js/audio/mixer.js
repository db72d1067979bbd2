// The page's one AudioContext, with a channel and a volume each for music, effects and voice.

import { deviceStorage } from "../browser/storage.js";

/** @typedef {"music" | "effects" | "voice"} Channel */

/** @type {Record<Channel, number>} */
const DEFAULT_VOLUMES = { music: 0.8, effects: 1, voice: 1 };
const DUCKED = 0.35;

/** @type {{audio: AudioContext, ducker: GainNode, faders: Record<Channel, GainNode>} | null} */
let mixer = null;
/** @type {Set<unknown>} The sounds for which the music is turned down. */
const speakers = new Set();

/** Fires "change" when sound is unlocked or muted, or a volume is set. */
export const mixerEvents = new EventTarget();

/**
 * Where a channel's slider stands, from 0 to 1.
 * @param {Channel} name
 */
export const volumeOf = (name) => Number(deviceStorage.get(`volume.${name}`) ?? DEFAULT_VOLUMES[name]);

/**
 * The same as a gain, for an utterance's or a clip's `volume`. Squaring makes a slider feel even.
 * @param {Channel} name
 */
export const gainOf = (name) => volumeOf(name) ** 2;

/**
 * @param {Channel} name
 * @param {number} volume
 */
export function setVolume(name, volume) {
  deviceStorage.set(`volume.${name}`, String(volume));
  mixer?.faders[name].gain.setTargetAtTime(gainOf(name), mixer.audio.currentTime, 0.02);
  mixerEvents.dispatchEvent(new Event("change"));
}

function createMixer() {
  const audio = new AudioContext();
  // All three channels at their loudest would clip.
  const limiter = new DynamicsCompressorNode(audio, { threshold: -3, knee: 0, ratio: 20 });
  const ducker = new GainNode(audio, { gain: speakers.size ? DUCKED : 1 });
  limiter.connect(audio.destination);
  ducker.connect(limiter);
  const fader = (/** @type {Channel} */ name) => {
    const node = new GainNode(audio, { gain: gainOf(name) });
    node.connect(name === "music" ? ducker : limiter);
    return node;
  };
  const faders = { music: fader("music"), effects: fader("effects"), voice: fader("voice") };
  return { audio, ducker, faders };
}

/** Browsers allow sound only after a click or a key. */
export function unlockAudio() {
  const isNew = !mixer;
  mixer ??= createMixer();
  mixer.audio.resume();
  if (isNew) mixerEvents.dispatchEvent(new Event("change"));
}

export const isUnlocked = () => mixer !== null;

/**
 * The node to connect a sound to, once sound is unlocked. Its `context` is the AudioContext.
 * @param {Channel} name
 */
export const channel = (name) => mixer?.faders[name];

function moveDucker() {
  // The music drops at once and comes back slowly, so that it does not pump between lines.
  const [gain, seconds] = speakers.size ? [DUCKED, 0.05] : [1, 0.6];
  mixer?.ducker.gain.setTargetAtTime(gain, mixer.audio.currentTime, seconds);
}

/**
 * Turn the music down until something that is about to play has ended, been stopped or failed.
 * @param {AudioScheduledSourceNode | SpeechSynthesisUtterance | HTMLMediaElement} speaker
 */
export function duckUnder(speaker) {
  const release = () => {
    speakers.delete(speaker);
    moveDucker();
  };
  for (const end of ["ended", "end", "pause", "error"])
    speaker.addEventListener(end, release, { once: true });
  speakers.add(speaker);
  moveDucker();
}
