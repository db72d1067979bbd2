// Saves an API response as a file.

import { LONG_TIMEOUT_MS, request } from "./client.js";

/**
 * Save what a route answers as a file. A plain link cannot carry a token.
 * @param {string} name
 * @param {string} path
 * @param {string | null} token
 * @param {object} [body]
 */
export async function download(name, path, token, body) {
  const how = { method: body ? "POST" : "GET", body, timeout: LONG_TIMEOUT_MS };
  const href = URL.createObjectURL(await request(path, token, how, (response) => response.blob()));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONG_TIMEOUT_MS);
}
