// One screen: the stage and the controls together, for one person or several.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { roomCode } from "../browser/url_params.js";
import { keepAwake } from "../browser/wake_lock.js";
import { hostToken } from "../room/host_token.js";
import { findAddresses } from "../room/join_address.js";
import { startOnOneScreen } from "../room/joining.js";
import { phoneLayout } from "../screens/phone_layout.js";
import { runRoomPage } from "../screens/room_page.js";
import { stageLayout } from "../screens/stage_layout.js";
import { showErrorPage } from "../ui/message_page.js";
import { goTo } from "../ui/one_tap.js";
import { toast } from "../ui/toast.js";

/** @import {View, You} from "../types.js" */

const host = await hostToken();
const isNarrow = matchMedia("(max-width: 800px), (max-height: 500px)");
const storageKey = `screen.${roomCode}`;

/** On another device, the host's link takes the seats over. */
async function takeOver() {
  /** @type {View} */
  const { seats } = await api(`rooms/${roomCode}`, host);
  const reissued = seats
    .filter(({ bot }) => !bot)
    .map(({ seat }) => api(`rooms/${roomCode}/seats/${seat}/token`, host, {}));
  return (await Promise.all(reissued)).map(({ token }) => token);
}

/** @returns {Promise<(You & {token: string})[]>} */
async function loadPlayers() {
  /** @type {string[]} */
  const tokens = JSON.parse(deviceStorage.get(storageKey) ?? "null") ?? (await takeOver());
  deviceStorage.set(storageKey, JSON.stringify(tokens));
  return Promise.all(
    tokens.map(async (token) => ({ ...(await api(`rooms/${roomCode}`, token)).you, token })),
  );
}

/** @param {Error & {status?: number}} error */
function onClosed(error) {
  if (error.status === 401) deviceStorage.set(storageKey, null);
  showErrorPage(error);
}

loadPlayers().then((people) => {
  const seated = people.filter(({ seat }) => seat);
  const shared = seated.length > 1 ? new Map(seated.map(({ seat, token }) => [seat ?? 0, token])) : undefined;
  const room = runRoomPage(
    { seat: (seated[0] ?? people[0])?.token ?? null, host, shared },
    {
      draw(view, room) {
        document.documentElement.className = isNarrow.matches ? "phone" : "stage solo";
        return (isNarrow.matches ? phoneLayout : stageLayout)(view, room);
      },
      sequel(code) {
        if (deviceStorage.get(`screen.${code}`)) return goTo(`solo?room=${code}`);
        return startOnOneScreen(code, host ?? "", people).catch(toast);
      },
      closed: onClosed,
    },
  );
  if (host) findAddresses(roomCode, room);
  isNarrow.onchange = () => room.redraw();
  keepAwake();
}, onClosed);
