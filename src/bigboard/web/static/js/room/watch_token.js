// Finds a token for a finished episode. A day after the show, its code alone is not enough.

import { deviceStorage } from "../browser/storage.js";
import { hashParams, roomCode } from "../browser/url_params.js";
import { savedSeat } from "./joining.js";

const linked = hashParams.get("watch");
if (linked) deviceStorage.set(`watch.${roomCode}`, linked);

const candidates = [
  deviceStorage.get(`watch.${roomCode}`),
  deviceStorage.get(`host.${roomCode}`),
  savedSeat(roomCode)?.token,
  deviceStorage.get("key"),
];

/**
 * Ask with each token that this device has, and then with none.
 * @template T
 * @param {(token: string | null) => Promise<T>} ask
 */
export async function withAnyToken(ask) {
  for (const token of candidates) {
    const answer = token && (await ask(token).catch(() => null));
    if (answer) return answer;
  }
  return ask(null);
}
