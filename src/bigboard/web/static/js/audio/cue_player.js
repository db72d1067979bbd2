// Plays the sound and speaks the line of each new cue, unless the screen is muted.

import { deviceStorage } from "../browser/storage.js";
import { isNewTurn, spokenQuestion } from "../room/view_queries.js";
import { isUnlocked, mixerEvents, unlockAudio } from "./mixer.js";
import { speak } from "./speech.js";
import { playSound } from "./synthesizer.js";
import { askForSpeech, sayLine, stopSpeech } from "./voice.js";

/** @import {View} from "../types.js" */
/** @import {Listener} from "./voice.js" */

// A phone in the room should not talk over the television, so it starts muted.
const screen = location.pathname.endsWith("phone") ? "phone" : "stage";
let muted = (deviceStorage.get(`muted.${screen}`) ?? String(screen === "phone")) === "true";

if (navigator.userActivation?.hasBeenActive) unlockAudio();
for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlockAudio);

export const isAudible = () => isUnlocked() && !muted;

/** A phone that has only started muted still rings for its turn. One that its owner has muted does not. */
export function playAlert() {
  if (deviceStorage.get(`muted.${screen}`) !== "true") playSound("turn");
}

/** @param {string} line */
export function callOut(line) {
  if (!isAudible()) return;
  playSound("turn");
  speak(line, 1.05);
}

/** @param {boolean} isMuted */
export function setMuted(isMuted) {
  muted = isMuted;
  unlockAudio();
  deviceStorage.set(`muted.${screen}`, String(muted));
  if (muted) stopSpeech();
  mixerEvents.dispatchEvent(new Event("change"));
}

/**
 * @param {View} view
 * @param {Listener} listener
 */
export function preloadVoice(view, listener) {
  // It takes seconds to start, and the first line would be late.
  if (!muted && view.status !== "finished" && hasLines(view)) askForSpeech(listener, view);
}

/** @param {View} view When a person hosts, they read the lines. */
const hasLines = (view) => view.options.hosting !== "person" && view.pace !== "instant";

/**
 * @param {View} view
 * @param {View} before
 * @param {Listener} [listener]
 */
export function playCue(view, before, listener) {
  if (!isAudible()) return;
  const { cue, beat, line } = view.scene;
  if (view.paused || view.trouble) stopSpeech();
  if (view.status === "lobby" && view.seats.length > before.seats.length) playSound("success");
  if (isNewTurn(view, before) && screen === "stage") playSound("turn");
  if (cue && beat !== before.scene.beat) {
    playSound(cue, view.cue_seconds);
    const clip = document.querySelector("audio");
    // Whoever buzzes hears no more of the question.
    if (cue === "buzz" || (clip && cue === "question")) stopSpeech();
    if (clip && cue === "question") return void clip.play().catch(() => null);
    clip?.pause();
    if (!hasLines(view)) return;
    // A tick is too short to speak its line, but gives the studio time to make the next.
    if (cue !== "tick") sayLine(cue === "question" ? spokenQuestion(view) || line : line, view, listener);
    else if (listener) askForSpeech(listener, view);
  }
}
