// The pack editor's requests, which carry the studio key.

import { api } from "../../api/client.js";
import { sum } from "../../util/sum.js";
import { redirectIfUnauthorized, studioKey } from "../studio_key.js";

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export const editorApi = (path, query = {}, body = undefined, method = undefined) =>
  api(`${path}?${new URLSearchParams(query)}`, studioKey, body, method).catch((error) => {
    throw redirectIfUnauthorized(error);
  });

/** @param {Record<string, number>} counts */
export const total = (counts) => sum(Object.values(counts));
