// Choosing a face. This device keeps the choice for later nights.

import { deviceStorage } from "../browser/storage.js";
import { avatar } from "../ui/avatar.js";
import { AVATAR_NAMES } from "../ui/avatar_names.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {You} from "../types.js" */

/**
 * @param {You} you
 * @param {RoomClient} room
 */
export const avatarButton = (you, room) =>
  h("button.button.own-avatar", { onclick: () => openPicker(you, room) }, avatar(you), "Change my face");

/**
 * @param {You} you
 * @param {RoomClient} room
 */
function openPicker(you, room) {
  const choose = (/** @type {number} */ number) => async () => {
    deviceStorage.set("avatar", String(number));
    await room.send("avatar", { avatar: number });
    dialog.close();
  };
  const faces = AVATAR_NAMES.map((name, n) =>
    h(
      "button",
      { onclick: choose(n + 1), "aria-label": name, "aria-pressed": String(n + 1 === you.avatar) },
      avatar({ avatar: n + 1, name }),
    ),
  );
  const dialog = openTitledDialog("Your face", h("div.avatars", {}, faces));
}
