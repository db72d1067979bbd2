// Plays the sound and speaks the line of each new cue, unless the screen is muted.

import { deviceStorage } from "../browser/storage.js";
import { isNewTurn, spokenQuestion } from "../room/view_queries.js";
import { isUnlocked, unlockAudio } from "./mixer.js";
import { speak } from "./speech.js";
import { playSound } from "./synthesizer.js";

/** @import {View} from "../types.js" */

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

export function toggleSound() {
  muted = isAudible();
  unlockAudio();
  deviceStorage.set(`muted.${screen}`, String(muted));
  if (muted) window.speechSynthesis?.cancel();
}

/**
 * @param {View} view
 * @param {View} before
 */
export function playCue(view, before) {
  if (!isAudible()) return;
  const { cue, beat, line } = view.scene;
  if (view.paused || view.trouble) window.speechSynthesis?.cancel();
  if (view.status === "lobby" && view.seats.length > before.seats.length) playSound("success");
  if (isNewTurn(view, before) && screen === "stage") playSound("turn");
  if (cue && beat !== before.scene.beat) {
    playSound(cue, view.cue_seconds);
    const clip = document.querySelector("audio");
    if (clip && cue === "question") return void clip.play().catch(() => null);
    clip?.pause();
    // A tick is too short to speak its line. When a person hosts, they read the lines.
    if (cue !== "tick" && view.options.hosting !== "person")
      speak(cue === "question" ? spokenQuestion(view) || line : line, view.pace === "relaxed" ? 1.05 : 1.45);
  }
}
