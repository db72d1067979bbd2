// One screen: the stage and the controls together.

import { api } from "../api.js";
import { keepAwake } from "../awake.js";
import { narrow, wide } from "../layouts.js";
import { deadEnd, toast } from "../notices.js";
import { hostToken, roomCode, thisDevice } from "../pocket.js";
import { Room } from "../room.js";
import { earlierSeat, keepSeat, playAlone } from "../seat.js";

const host = hostToken();
const isNarrow = matchMedia("(max-width: 800px), (max-height: 500px)");

/** On another device, the host's link takes the seat over. */
async function seat() {
  const earlier = earlierSeat(roomCode);
  if (earlier) return earlier;
  const { token } = await api(`rooms/${roomCode}/seats/1/token`, host, {});
  const { you } = await api(`rooms/${roomCode}`, token);
  keepSeat(roomCode, token, you.name);
  return { token, name: you.name };
}

seat().then(({ token, name }) => {
  const room = new Room(
    { seat: token, host },
    {
      draw(view, room) {
        document.documentElement.className = isNarrow.matches ? "phone" : "stage solo";
        return (isNarrow.matches ? narrow : wide)(view, room);
      },
      sequel(code) {
        if (earlierSeat(code)) location.assign(`solo?room=${code}`);
        else playAlone(code, host ?? "", name).catch(toast);
      },
      shut(refusal) {
        thisDevice.set(`seat.${roomCode}`, null);
        deadEnd(refusal);
      },
    },
  );
  isNarrow.onchange = () => room.redraw();
  keepAwake();
}, deadEnd);
