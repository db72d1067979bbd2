// The button that turns this screen's sound on and off.

import { iconButton } from "../ui/icon_button.js";
import { isAudible, setMuted } from "./cue_player.js";
import { mixerEvents } from "./mixer.js";

export const soundButton = () =>
  isAudible()
    ? iconButton("audible", "Mute", "M", () => setMuted(true))
    : iconButton("muted", "Sound on", "M", () => setMuted(false));

/**
 * Any click or key unlocks sound. The redraw waits, in case that key was meant for the button as it was.
 * @param {() => void} redraw
 */
export const onSoundChange = (redraw) => mixerEvents.addEventListener("change", () => setTimeout(redraw));
