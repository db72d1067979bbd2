// Starts and stops the music. Its code is fetched only when there is music to play, and never by a phone.

import { isAudible } from "./cue_player.js";
import { mixerEvents, volumeOf } from "./mixer.js";

/** @import {View} from "../types.js" */

/** @type {Promise<typeof import("./music/player.js")> | undefined} */
let player;
/** @type {View | null} */
let latest = null;
let since = 0;

export const hasMusic = () => document.documentElement.classList.contains("stage");

function update() {
  const view = hasMusic() && isAudible() && volumeOf("music") > 0 ? latest : null;
  if (view) player ??= import("./music/player.js");
  // If the music fails to load, the show carries on.
  player?.then(({ follow }) => follow(view, since)).catch(() => null);
}

mixerEvents.addEventListener("change", update);

/** @param {View} view */
export function playMusic(view) {
  [latest, since] = [view, performance.now()];
  update();
}
