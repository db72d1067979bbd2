// The address at which other devices can reach this studio.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";

/** @import {RoomClient} from "./room_client.js" */

// If this page came from an address that is not this machine's own, phones can probably use it too.
const isLocal = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
const ownAddresses = isLocal ? [] : [new URL(".", location.href).href];
export let addresses = ownAddresses;

/**
 * @param {string} code
 * @param {RoomClient} room
 */
export async function findAddresses(code, room) {
  useAddresses(await api(`rooms/${code}/addresses`, room.tokens.host).catch(() => ({ addresses: [] })));
  room.redraw();
}

/** @param {{public?: string | null, addresses: string[]}} found as the studio sees them */
export function useAddresses(found) {
  addresses = [...new Set([...(found.public ? [found.public] : []), ...ownAddresses, ...found.addresses])];
}

/** @returns {string | undefined} */
export const joiningAddress = () =>
  addresses.find((one) => one === deviceStorage.get("address")) ?? addresses[0];

/**
 * A link that another device can follow.
 * @param {string} path
 */
export const shareableUrl = (path) => new URL(path, joiningAddress() ?? location.href).href;

/** The joining address as someone would type it. */
export const spokenAddress = () => joiningAddress()?.replace(/^http:\/\/|\/$/g, "");
