// The television.

import { deviceStorage } from "../browser/storage.js";
import { roomCode } from "../browser/url_params.js";
import { keepAwake } from "../browser/wake_lock.js";
import { hostToken } from "../room/host_token.js";
import { findAddresses } from "../room/join_address.js";
import { sampleFrameRate } from "../screens/frame_rate.js";
import { showReactions } from "../screens/reactions.js";
import { runRoomPage } from "../screens/room_page.js";
import { stageLayout } from "../screens/stage_layout.js";
import "../screens/remote_control.js";
import { lobby } from "../screens/stage_lobby.js";
import { reminderSign, remindLatePlayers } from "../screens/stage_reminder.js";
import { showErrorPage } from "../ui/message_page.js";
import { goTo } from "../ui/one_tap.js";

const host = await hostToken();

const room = runRoomPage(
  { seat: null, host },
  {
    draw(view, room) {
      const hasControls = view.status !== "lobby" && room.seatsHere(view).length > 0;
      document.documentElement.classList.toggle("solo", hasControls);
      return view.status === "lobby" ? lobby(view, room) : [...stageLayout(view, room), reminderSign(view)];
    },
    changed(view, before) {
      remindLatePlayers(view, room);
      showReactions(view, before);
      if (view.cue_seconds && view.scene.beat !== before?.scene.beat) sampleFrameRate();
    },
    // Under the automatic host there may be no console, and the whole show runs from this screen.
    movesFor: ({ played_by }, { options }) =>
      Boolean(host) && played_by === "host" && options.hosting !== "person",
    sequel(code) {
      deviceStorage.set(`host.${code}`, host);
      return goTo(`stage?room=${code}`);
    },
    closed(error) {
      deviceStorage.set(`host.${roomCode}`, null);
      showErrorPage(error);
    },
  },
);

if (host) findAddresses(roomCode, room);
keepAwake();
