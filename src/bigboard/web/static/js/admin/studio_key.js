// The studio key, which the host's pages send with their requests.

import { deviceStorage } from "../browser/storage.js";
import { hashParams } from "../browser/url_params.js";
import { toast } from "../ui/toast.js";

export const studioKey = hashParams.get("key") ?? deviceStorage.get("key");
if (studioKey && !deviceStorage.get("key")) deviceStorage.set("key", studioKey);

/**
 * Without the key there is nothing to show, and the home page asks for it.
 * @param {Error & {status?: number}} error
 */
export function redirectIfUnauthorized(error) {
  if (error.status === 401) location.replace("./");
  return error;
}

/** @param {Error} error from a request that carried the key */
export const showError = (error) => toast(redirectIfUnauthorized(error));
