// A finished episode, shown again on its own stage.

import { api } from "../api/client.js";
import { playCue } from "../audio/cue_player.js";
import { onSoundChange } from "../audio/sound_button.js";
import { playMusic } from "../audio/soundtrack.js";
import { deviceStorage } from "../browser/storage.js";
import { roomCode } from "../browser/url_params.js";
import { keepAwake } from "../browser/wake_lock.js";
import { replayControls } from "../replay/replay_controls.js";
import { ReplayPlayer } from "../replay/replay_player.js";
import { withAnyToken } from "../room/watch_token.js";
import { banner } from "../scene/banner.js";
import { drawScene, hostLine } from "../scene/draw_scene.js";
import { drawFace } from "../scene/elements/item_faces.js";
import { fitScene } from "../scene/fit_scene.js";
import { audiencePanel, leadersPanel } from "../scene/side_panels.js";
import { applyTheme } from "../scene/theme.js";
import { stageAnnouncements } from "../screen_reader/announcements.js";
import { announce } from "../screen_reader/live_region.js";
import { h, render } from "../ui/dom.js";
import { showErrorPage } from "../ui/message_page.js";

/** @import {Replay} from "../replay/replay_player.js" */
/** @import {View} from "../types.js" */

const upright = matchMedia("(max-width: 700px) and (orientation: portrait)");

/** @param {View} view */
const header = (view) =>
  h(
    "header",
    {},
    h("h1.logo", {}, view.show_title),
    h("p.where", {}, view.scene.backdrop.layout !== "title" && view.scene.backdrop.title),
    deviceStorage.get("key") && h("a.back-link", { href: "history" }, "History"),
    h("p.replay-badge", {}, "Replay"),
  );

/** @param {ReplayPlayer} player */
function draw(player) {
  const { view } = player;
  const isOver = view.status === "finished";
  const aside = upright.matches ? isOver && leadersPanel(view, 5) : audienceResults(view);
  applyTheme(view);
  document.documentElement.className = `replay ${upright.matches ? "phone" : "stage"}`;
  render(
    document.body,
    h(
      upright.matches ? "div.handset" : "div.frame",
      {},
      header(view),
      drawScene(view, null, aside),
      h("footer", {}, hostLine(view)),
    ),
    replayControls(player),
    banner(view),
  );
  fitScene();
  // Once a slider has been dragged, it no longer follows its attribute.
  /** @type {HTMLInputElement} */ (document.querySelector(".timeline input")).valueAsNumber = player.at;
}

/**
 * The audience's panel, without its invitation to call.
 * @param {View} view
 */
const audienceResults = (view) =>
  Object.keys(view.audience.split).length ? audiencePanel(view) : leadersPanel(view, 3);

/**
 * Fetch the pieces of every famous face now, so that none is late when the replay reaches it.
 * @param {Replay} replay
 */
function preloadPictures({ frames }) {
  const elements = frames.flatMap(({ scene }) => Object.values(scene.elements));
  const faces = elements.flatMap((one) => (one.kind === "boxes" ? one.boxes.map(({ face }) => face) : []));
  const pieces = faces.flatMap((face) => (face?.kind === "piece" ? face : []));
  const distinct = new Map(pieces.map((piece) => [`${piece.picture} ${piece.number}`, piece]));
  for (const piece of distinct.values()) drawFace(piece);
}

async function start() {
  const [finalView, replay] = await withAnyToken((token) =>
    Promise.all([api(`rooms/${roomCode}`, token), api(`rooms/${roomCode}/replay`, token)]),
  );
  const player = new ReplayPlayer(finalView, replay, () => {
    draw(player);
    announce(stageAnnouncements(player.view));
    playCue(player.view, before);
    playMusic(player.view);
    before = player.view;
  });
  let before = finalView;
  upright.onchange = () => draw(player);
  onSoundChange(() => draw(player));
  player.go(0, true);
  preloadPictures(replay);
  keepAwake();
}

if (roomCode) start().catch(showErrorPage);
else showErrorPage(new Error("This link names no episode. Pick one on the History page."));
