// Taking a seat, and keeping it. A seat belongs to a tab, so two tabs can be two people.

import { api } from "./api.js";
import { thisDevice, thisTab } from "./pocket.js";

/**
 * @param {string} code
 * @param {string} name
 * @returns {Promise<string>} the seat's token
 */
export async function join(code, name) {
  // Unlike the rest of Web Crypto, this works over plain HTTP.
  const random = crypto.getRandomValues(new Uint8Array(16));
  const mix = [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const seat = await api(`rooms/${code}/seats`, null, { name, mix });
  keepSeat(code, seat.token, seat.name);
  return seat.token;
}

/**
 * @param {string} code
 * @param {string} token
 * @param {string} name
 */
export function keepSeat(code, token, name) {
  thisTab.set(`seat.${code}`, token);
  thisDevice.set(`seat.${code}`, JSON.stringify({ token, name }));
  thisDevice.set("name", name);
}

/**
 * The last seat that this device held in a room, in any tab.
 * @param {string} code
 * @returns {{token: string, name: string} | null}
 */
export const earlierSeat = (code) => JSON.parse(thisDevice.get(`seat.${code}`) ?? "null");

/** @param {string} code */
export function forgetSeat(code) {
  if (earlierSeat(code)?.token === thisTab.get(`seat.${code}`)) thisDevice.set(`seat.${code}`, null);
  thisTab.set(`seat.${code}`, null);
}

/**
 * Sit down alone in a new room, start it, and go to the one-screen page.
 * @param {string} code
 * @param {string} host the host's token
 * @param {string} name
 */
export async function playAlone(code, host, name) {
  await join(code, name);
  await api(`rooms/${code}/start`, host, {});
  location.assign(`solo?room=${code}#host=${encodeURIComponent(host)}`);
}
