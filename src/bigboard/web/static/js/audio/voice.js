// Speaks the host's line in the studio's voice. If that is missing, late or broken, it uses the browser's.

import { request } from "../api/client.js";
import { channel, duckUnder } from "./mixer.js";
import { speak } from "./speech.js";

/** @import {View} from "../types.js" */

/** @typedef {{code: string, token: string | null | undefined}} Listener */

const TIMEOUT_MS = 2500;
/** How long a line waits for the end of the one before. */
const OVERRUN_SECONDS = 0.6;

/** @type {{source: AudioBufferSourceNode, endsAt: number} | null} */
let playing = null;
/** Counts lines, so that one that arrives after the next has been asked for is dropped. */
let latest = 0;

/**
 * Asking also has the studio start its voice, and make the next few lines.
 * @param {Listener} listener
 * @param {View} view
 * @returns {Promise<ArrayBuffer | null>} empty if the studio has no speech, and null if the cue is over
 */
export const askForSpeech = ({ code, token }, view) =>
  request(`rooms/${code}/speech/${view.scene.beat}`, token, { method: "GET", timeout: TIMEOUT_MS }, (it) =>
    it.arrayBuffer(),
  ).catch(({ status }) => (status === 409 ? null : new ArrayBuffer(0)));

export function stopSpeech() {
  latest++;
  playing?.source.stop();
  playing = null;
  window.speechSynthesis?.cancel();
}

/**
 * @param {AudioBuffer} buffer
 * @param {AudioNode} output
 */
function play(buffer, output) {
  const now = output.context.currentTime;
  const wait = (playing?.endsAt ?? 0) - now;
  const at = wait > 0 && wait <= OVERRUN_SECONDS ? now + wait : now;
  const source = new AudioBufferSourceNode(output.context, { buffer });
  window.speechSynthesis?.cancel();
  playing?.source.stop(at);
  source.connect(output);
  duckUnder(source);
  source.start(at);
  playing = { source, endsAt: at + buffer.duration };
}

/**
 * @param {string} line for the browser's voice
 * @param {View} view
 * @param {Listener} [listener] A replay has none.
 */
export async function sayLine(line, view, listener) {
  const [mine, output] = [++latest, channel("voice")];
  const clip = listener ? await askForSpeech(listener, view) : new ArrayBuffer(0);
  const buffer = clip?.byteLength && (await output?.context.decodeAudioData(clip).catch(() => null));
  if (mine !== latest || !clip) return;
  if (buffer && output) return play(buffer, output);
  playing?.source.stop();
  speak(line, view.pace === "relaxed" ? 1.05 : 1.45);
}
