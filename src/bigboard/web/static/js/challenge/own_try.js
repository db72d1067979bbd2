// This device's try at a challenge.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { deviceId, saveSeat } from "../room/joining.js";
import { goTo } from "../ui/one_tap.js";

/** @import {ChallengeView} from "../types.js" */

/** @param {string} code */
export const tokenFor = (code) => deviceStorage.get(`try.${code}`);

/**
 * @param {string} code
 * @returns {Promise<ChallengeView>}
 */
export const loadChallenge = (code) => api(`challenges/${code}`, tokenFor(code));

/**
 * Start a try, or carry on with the one that this device has.
 * @param {string} code
 * @param {string} name
 */
export async function play(code, name) {
  const avatar = Number(deviceStorage.get("avatar")) || null;
  const { code: room, token } = await api(`challenges/${code}/entries`, null, {
    name,
    device: deviceId(),
    avatar,
  });
  deviceStorage.set(`try.${code}`, token);
  saveSeat(room, token, name);
  await goTo(`phone?room=${room}`);
}

const WATCH_MS = 60000;

/**
 * A try that goes on past closing time does not count, so its player is sent to the page that says so.
 * @param {string} code
 */
export function leaveWhenClosed(code) {
  const look = () =>
    loadChallenge(code).then(
      ({ open }) => open || goTo(`challenge?code=${code}`),
      () => null,
    );
  setInterval(look, WATCH_MS);
  look();
}
