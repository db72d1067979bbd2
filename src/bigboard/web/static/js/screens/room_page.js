// Runs a live page: connects it to its room, and for each view redraws, moves the focus and plays the sound.

import { playCue, preloadVoice } from "../audio/cue_player.js";
import { onSoundChange } from "../audio/sound_button.js";
import { playMusic } from "../audio/soundtrack.js";
import { roomCode } from "../browser/url_params.js";
import { RoomClient } from "../room/room_client.js";
import { isNewTurn, seatOf } from "../room/view_queries.js";
import { applyTheme } from "../scene/theme.js";
import { stageAnnouncements, turnAnnouncements } from "../screen_reader/announcements.js";
import { announce } from "../screen_reader/live_region.js";
import { render } from "../ui/dom.js";
import "../ui/hotkeys.js";
import { fitScene } from "../scene/fit_scene.js";
import { toast } from "../ui/toast.js";
import { interruptions } from "./interruptions.js";

/** @import {Page, Tokens} from "../room/room_client.js" */
/** @import {View} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * The console and the overlay make no sound, and no interruption covers them.
 * @typedef {"console" | "overlay" | undefined} Role
 */

/**
 * @param {Tokens} tokens
 * @param {Pick<Page, "closed" | "sequel" | "movesFor"> & {draw: (view: View, room: RoomClient) => Child[],
 *   changed?: Page["changed"], role?: Role}} page
 */
export function runRoomPage(tokens, { draw, changed, role, ...rest }) {
  /** @type {RoomClient} */
  const room = new RoomClient(roomCode, tokens, {
    ...rest,
    isConsole: role === "console",
    failed: toast,
    redraw() {
      const { view, online } = room;
      render(
        document.body,
        view ? draw(view, room) : [],
        interruptions(role ? null : view, room, online || role === "overlay"),
      );
      fitScene();
    },
    changed(view, before) {
      if (themeKey(view) !== (before && themeKey(before))) applyTheme(view);
      document.body.dataset.revision = String(view.revision);
      room.redraw();
      // A host who judges spoken answers needs the + and - keys, which a text field would take.
      if (isNewTurn(view, before) && !view.console?.takes_spoken) focusControls(role);
      if (view.scene.beat !== before?.scene.beat && !role) scrollToAction();
      announceView(view, room, role);
      const listener = { code: room.code, token: room.feed.token };
      if (before && !role) playCue(view, before, listener);
      else if (!role) preloadVoice(view, listener);
      if (!role) playMusic(view);
      changed?.(view, before);
    },
  });
  onSoundChange(() => room.redraw());
  room.feed.run();
  return room;
}

/** @param {View} view */
const themeKey = ({ show, edition, options, scene }) =>
  `${show} ${edition} ${options.hide_code} ${scene.backdrop.theme}`;

/** @param {Role} role */
function focusControls(role) {
  if (document.activeElement?.closest("dialog")) return;
  /** @type {HTMLElement | null} */ (document.querySelector("[data-takes-focus]"))?.focus({
    preventScroll: role === "console",
  });
}

/** A big board scrolls on a phone, and the action must not happen out of sight. */
const scrollToAction = () =>
  document
    .querySelector('.handset :is([data-focus], [data-status="lit"])')
    ?.scrollIntoView({ block: "nearest" });

/**
 * @param {View} view
 * @param {RoomClient} room
 * @param {Role} role
 */
function announceView(view, room, role) {
  const [seat] = room.seatsAsked(view);
  const turns = turnAnnouncements(view, seat ? seatOf(view, seat).name : undefined);
  if (!role) announce([...stageAnnouncements(view), ...turns]);
  // The console's script is already a live region, so only turns are announced.
  else if (role === "console") announce(view.prompt ? turns : []);
}
