// The host's token for this page's room.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { hashParams, roomCode } from "../browser/url_params.js";

/**
 * From the link, or from an earlier visit. Pages put it in links, so the studio key is swapped for the room's own.
 * @param {string | null} [otherwise]
 * @returns {Promise<string | null>}
 */
export async function hostToken(otherwise = null) {
  const found = hashParams.get("host") ?? deviceStorage.get(`host.${roomCode}`) ?? otherwise;
  if (!found) return null;
  // If this fails, so will the page's connection, which says why.
  const answer = await api(`rooms/${roomCode}/host-token`, found).catch(() => null);
  if (answer) deviceStorage.set(`host.${roomCode}`, answer.host_token);
  return answer?.host_token ?? found;
}
