// The menu's sliders for the music, the effects and the host's voice.

import { setVolume, volumeOf } from "../audio/mixer.js";
import { hasMusic } from "../audio/soundtrack.js";
import { playSound } from "../audio/synthesizer.js";
import { h, inputOf } from "../ui/dom.js";

/** @import {Channel} from "../audio/mixer.js" */

/**
 * @param {Channel} name
 * @param {string} label
 */
const slider = (name, label) =>
  h(
    "label",
    {},
    label,
    h("input", {
      type: "range",
      step: 5,
      value: Math.round(volumeOf(name) * 100),
      oninput: (/** @type {Event} */ event) => setVolume(name, inputOf(event).valueAsNumber / 100),
      // Effects are too brief to be playing while their slider moves.
      onchange: () => name === "effects" && playSound("turn"),
    }),
  );

export const volumeSliders = () =>
  h(
    "fieldset.volumes",
    {},
    h("legend", {}, "Volume on this device"),
    hasMusic() && slider("music", "Music"),
    slider("effects", "Effects"),
    slider("voice", "Voice"),
  );
