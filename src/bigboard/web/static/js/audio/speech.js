// Speaks a line with one of the browser's own voices.

import { duckUnder, gainOf } from "./mixer.js";

/**
 * @param {string} line
 * @param {number} rate
 */
export function speak(line, rate) {
  // Other voices send the words, and so people's names, to the internet.
  const voices = window.speechSynthesis
    ?.getVoices()
    .filter((one) => one.localService && /^en/.test(one.lang));
  if (!voices?.length) return;
  const voice = voices.find((one) => one.default) ?? voices.find((one) => one.lang === "en-US") ?? voices[0];
  speechSynthesis.cancel();
  const utterance = Object.assign(new SpeechSynthesisUtterance(line), {
    voice,
    rate,
    volume: gainOf("voice"),
  });
  duckUnder(utterance);
  speechSynthesis.speak(utterance);
}
