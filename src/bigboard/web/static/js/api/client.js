// Requests to the studio. URLs are relative, so they work behind any proxy or path prefix.

const TIMEOUT_MS = 8000;
export const LONG_TIMEOUT_MS = 120000;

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
 * @template T
 * @param {string} path
 * @param {string | null | undefined} token
 * @param {{method: string, body?: object, patience: number}} how
 * @param {(response: Response) => Promise<T>} read
 */
export async function request(path, token, { method, body, patience }, read) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  try {
    const response = await fetch(`api/${path}`, {
      method,
      headers: { "Content-Type": type, ...(token && { Authorization: `Bearer ${token}` }) },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    if (!response.ok) throw new ApiError(response.status, (await response.json()).detail);
    return await read(response);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "The studio cannot be reached. Try again.");
  } finally {
    clearTimeout(timer);
  }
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
  const patience =
    body instanceof Blob || /^(packs|shelf|rooms$)|review$/.test(path) ? LONG_TIMEOUT_MS : TIMEOUT_MS;
  return request(path, token, { method, body, patience }, (response) => response.json());
}
