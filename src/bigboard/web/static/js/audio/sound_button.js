// The button that turns this screen's sound on and off.

import { iconButton } from "../ui/icon_button.js";
import { isAudible, toggleSound } from "./cue_player.js";

/** @param {() => void} redraw */
export function soundButton(redraw) {
  const toggle = () => {
    toggleSound();
    redraw();
  };
  return isAudible()
    ? iconButton("audible", "Mute", "M", toggle)
    : iconButton("muted", "Sound on", "M", toggle);
}
