// Requests to the studio. URLs are relative, so they work behind any proxy or path prefix.

import { randomId } from "../util/random_id.js";
import { sleep } from "../util/time.js";

const TIMEOUT_MS = 8000;
export const LONG_TIMEOUT_MS = 120000;
const RETRY_DELAYS_MS = [400, 800, 1600];
// No retry starts later than this, so an upload that has timed out is not sent three more times.
const RETRY_FOR_MS = 30000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the studio could not be reached
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * One attempt.
 * @template T
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} timeout
 * @param {(response: Response) => Promise<T>} read
 */
async function send(url, options, timeout, read) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  try {
    const response = await fetch(url, { ...options, cache: "no-store", signal: abort.signal });
    if (!response.ok) throw new ApiError(response.status, (await response.json()).detail);
    return await read(response);
  } catch (error) {
    // This includes an answer that is not the studio's, such as a proxy's error page.
    throw error instanceof ApiError ? error : new ApiError(0, "The studio cannot be reached. Try again.");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A request that changes something is retried if the network fails or the answer is 503. It may have taken
 * effect already, so every attempt carries the same Idempotency-Key, and the server acts on only one.
 * @template T
 * @param {string} path
 * @param {string | null | undefined} token
 * @param {{method: string, body?: object, timeout: number}} how
 * @param {(response: Response) => Promise<T>} read
 */
export async function request(path, token, { method, body, timeout }, read) {
  const isChange = method !== "GET";
  const options = {
    method,
    headers: {
      "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(isChange && { "Idempotency-Key": randomId() }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  };
  const attempt = () => send(`api/${path}`, options, timeout, read);
  const giveUpAt = Date.now() + RETRY_FOR_MS;
  for (const delay of isChange ? RETRY_DELAYS_MS : []) {
    try {
      return await attempt();
    } catch (error) {
      const { status } = /** @type {ApiError} */ (error);
      if ((status !== 0 && status !== 503) || Date.now() + delay > giveUpAt) throw error;
    }
    await sleep(delay);
  }
  return attempt();
}

/**
 * GET a path under api/, or POST to it if there is a body. A Blob is sent as it is, and anything else as JSON.
 * @param {string} path
 * @param {string | null} [token]
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export function api(path, token, body, method = body ? "POST" : "GET") {
  // A large pack or a solution takes a while, the first time that it is asked for.
  const timeout =
    body instanceof Blob || /^(packs|shelf|rooms$)|(review|report|missed|challenges)$/.test(path)
      ? LONG_TIMEOUT_MS
      : TIMEOUT_MS;
  return request(path, token, { method, body, timeout }, (response) => response.json());
}
