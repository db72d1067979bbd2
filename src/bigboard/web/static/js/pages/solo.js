// One screen: the stage and the controls together, for one person or several.

import { api } from "../api.js";
import { keepAwake } from "../awake.js";
import { narrow, wide } from "../layouts.js";
import { deadEnd, toast } from "../notices.js";
import { hostToken, roomCode, thisDevice } from "../pocket.js";
import { Room } from "../room.js";
import { playHere } from "../seat.js";

/** @import {View, You} from "../types.js" */

const host = hostToken();
const isNarrow = matchMedia("(max-width: 800px), (max-height: 500px)");
const kept = `screen.${roomCode}`;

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
async function whoIsHere() {
  /** @type {string[]} */
  const tokens = JSON.parse(thisDevice.get(kept) ?? "null") ?? (await takeOver());
  thisDevice.set(kept, JSON.stringify(tokens));
  return Promise.all(
    tokens.map(async (token) => ({ ...(await api(`rooms/${roomCode}`, token)).you, token })),
  );
}

/** @param {Error & {status?: number}} refusal */
function shut(refusal) {
  if (refusal.status === 401) thisDevice.set(kept, null);
  deadEnd(refusal);
}

whoIsHere().then((people) => {
  const seated = people.filter(({ seat }) => seat);
  const shared = seated.length > 1 ? new Map(seated.map(({ seat, token }) => [seat ?? 0, token])) : undefined;
  const room = new Room(
    { seat: (seated[0] ?? people[0])?.token ?? null, host, shared },
    {
      draw(view, room) {
        document.documentElement.className = isNarrow.matches ? "phone" : "stage solo";
        return (isNarrow.matches ? narrow : wide)(view, room);
      },
      sequel(code) {
        if (thisDevice.get(`screen.${code}`)) location.assign(`solo?room=${code}`);
        else
          playHere(
            code,
            host ?? "",
            people.map(({ name }) => name),
          ).catch(toast);
      },
      shut,
    },
  );
  isNarrow.onchange = () => room.redraw();
  keepAwake();
}, shut);
