// The replay's buttons and timeline.

import { soundButton } from "../audio/sound_button.js";
import { openDialog } from "../ui/dialog.js";
import { h, inputOf } from "../ui/dom.js";
import { iconButton } from "../ui/icon_button.js";
import "../ui/hotkeys.js";

/** @import {ReplayPlayer} from "./replay_player.js" */

/** @param {ReplayPlayer} player */
export function replayControls(player) {
  return h(
    "nav.replay-controls",
    { "aria-label": "Replay" },
    h(
      "div.playback-buttons",
      {},
      iconButton("previous", "Previous game", "[", () => player.skip(-1)),
      iconButton("back", "Step back", "ArrowLeft", () => player.step(-1)),
      iconButton(player.playing ? "pause" : "play", player.playing ? "Pause" : "Play", " ", () =>
        player.toggle(),
      ),
      iconButton("forward", "Step forward", "ArrowRight", () => player.step(1)),
      iconButton("next", "Next game", "]", () => player.skip(1)),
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
    soundButton(),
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
      oninput: (/** @type {Event} */ event) => player.go(inputOf(event).valueAsNumber),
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
