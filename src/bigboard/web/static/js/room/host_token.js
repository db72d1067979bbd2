// The host's token for this page's room.

import { deviceStorage } from "../browser/storage.js";
import { hashParams, roomCode } from "../browser/url_params.js";

/** The host's token for this room: from the link, or from an earlier visit. */
export function hostToken() {
  const linked = hashParams.get("host");
  if (linked) deviceStorage.set(`host.${roomCode}`, linked);
  return deviceStorage.get(`host.${roomCode}`);
}
