// Joins a room, and stores the seat's token. Each tab has its own, so two tabs can be two people.

import { api } from "../api/client.js";
import { deviceStorage, tabStorage } from "../browser/storage.js";
import { goTo } from "../ui/one_tap.js";
import { randomId } from "../util/random_id.js";

/** A random id, by which the studio knows this device again. It says nothing about its owner. */
export function deviceId() {
  const id = deviceStorage.get("device") ?? randomId();
  deviceStorage.set("device", id);
  return id;
}

/**
 * @param {string} code
 * @param {string} name
 * @param {{champions_pass?: string | null, invitation?: string | null, last_token?: string}} [credentials]
 * @returns {Promise<{seat: number | null, token: string, name: string}>}
 */
export async function join(code, name, { champions_pass, invitation, last_token } = {}) {
  // A host joins with the host's token, so that their console hides the answers from them.
  const asHost = deviceStorage.get(`host.${code}`) ?? deviceStorage.get("key");
  const seat = await api(`rooms/${code}/seats`, asHost, {
    name,
    mix: randomId(),
    device: deviceId(),
    champions_pass: champions_pass ?? "",
    invitation: invitation ?? "",
    last_token,
    avatar: Number(deviceStorage.get("avatar")) || null,
  });
  saveSeat(code, seat.token, seat.name);
  return seat;
}

/**
 * @param {string} code
 * @param {string} token
 * @param {string} name
 */
export function saveSeat(code, token, name) {
  tabStorage.set(`seat.${code}`, token);
  deviceStorage.set(`seat.${code}`, JSON.stringify({ token, name }));
  deviceStorage.set("name", name);
}

/**
 * The last seat that this device held in a room, in any tab.
 * @param {string} code
 * @returns {{token: string, name: string} | null}
 */
export const savedSeat = (code) => JSON.parse(deviceStorage.get(`seat.${code}`) ?? "null");

/** @param {string} code */
export function forgetSeat(code) {
  if (savedSeat(code)?.token === tabStorage.get(`seat.${code}`)) deviceStorage.set(`seat.${code}`, null);
  tabStorage.set(`seat.${code}`, null);
}

/**
 * Seat everyone who shares this screen in a new room, start it, and go to the one-screen page.
 * @param {string} code
 * @param {string} host the host's token
 * @param {{name: string, token?: string}[]} people with their tokens from the last episode
 */
export async function startOnOneScreen(code, host, people) {
  const { season } = await api(`rooms/${code}`, host);
  const tokens = [];
  for (const { name, token } of people)
    tokens.push((await join(code, name, { champions_pass: season?.pass, last_token: token })).token);
  deviceStorage.set(`screen.${code}`, JSON.stringify(tokens));
  await api(`rooms/${code}/start`, host, {});
  await goTo(`solo?room=${code}#host=${encodeURIComponent(host)}`);
}
