// The replay's buttons and timeline.

import { isAudible, toggleSound } from "../audio/cue_player.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import "../ui/hotkeys.js";

/** @import {ReplayPlayer} from "./replay_player.js" */

const SPEAKER = "M4 9v6h4l5 4V5L8 9Z";
const ICONS = {
  "Previous game": "M6 5v14M19 5 9 12l10 7Z",
  "Step back": "m15 5-7 7 7 7",
  Play: "M8 5v14l11-7Z",
  Pause: "M9 5v14m6-14v14",
  "Step forward": "m9 5 7 7-7 7",
  "Next game": "M18 5v14M5 5l10 7-10 7Z",
  Mute: `${SPEAKER}m12.5-.5a5 5 0 0 1 0 7M19 6a8.5 8.5 0 0 1 0 12`,
  "Sound on": `${SPEAKER}m12.5.5 5 5m0-5-5 5`,
};
/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };

/**
 * @param {keyof typeof ICONS} label
 * @param {string} key
 * @param {() => unknown} onclick
 */
const controlButton = (label, key, onclick) =>
  h(
    "button.tool",
    { key, onclick, "aria-label": label, title: `${label} (${KEY_NAMES[key] ?? key})`, "data-hotkey": key },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[label] })),
  );

/** @param {ReplayPlayer} player */
export function replayControls(player) {
  const sound = () => {
    toggleSound();
    player.changed();
  };
  return h(
    "nav.replay-controls",
    { "aria-label": "Replay" },
    h(
      "div.playback-buttons",
      {},
      controlButton("Previous game", "[", () => player.skip(-1)),
      controlButton("Step back", "ArrowLeft", () => player.step(-1)),
      controlButton(player.playing ? "Pause" : "Play", " ", () => player.toggle()),
      controlButton("Step forward", "ArrowRight", () => player.step(1)),
      controlButton("Next game", "]", () => player.skip(1)),
    ),
    timeline(player),
    h(
      "button.button.games",
      { onclick: () => openRunningOrder(player), title: "Jump to a game (G)", "data-hotkey": "G" },
      "Games",
    ),
    h(
      "button.button.speed",
      { onclick: () => player.changeSpeed(), title: "Speed (S)", "data-hotkey": "S" },
      h("span.visually-hidden", {}, "Speed "),
      `${player.speed}×`,
    ),
    controlButton(isAudible() ? "Mute" : "Sound on", "M", sound),
  );
}

/** @param {ReplayPlayer} player */
function timeline(player) {
  const { at, last, chapter, replay } = player;
  return h(
    "div.timeline",
    { "--played": at / last },
    replay.chapters.map(({ frame }) => h("i", { "--at": frame / last })),
    h("input", {
      type: "range",
      max: last,
      "aria-label": "Timeline",
      "aria-valuetext": `${replay.chapters[chapter].title}, moment ${at + 1} of ${last + 1}`,
      // The keys do not work while a field has the focus, so a mouse does not leave it here.
      onclick: (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).blur(),
      oninput: (/** @type {Event} */ event) =>
        player.go(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
    }),
  );
}

/** @param {ReplayPlayer} player */
function openRunningOrder(player) {
  /** @param {number} frame */
  const jump = (frame) => {
    dialog.close();
    player.go(frame);
  };
  const games = player.replay.chapters.map(({ title, frame }, n) => {
    const isOn = n === player.chapter;
    const props = { onclick: () => jump(frame), "aria-current": isOn && "true", autofocus: isOn };
    return h("li", {}, h(isOn ? "button.button.primary" : "button.button", props, title));
  });
  const dialog = openDialog("Games", h("h2.display", {}, "Running order"), h("ol.running-order", {}, games));
}
