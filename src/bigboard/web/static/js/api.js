// Requests to the studio. URLs are relative, so they work behind any proxy or path prefix.

const PATIENCE_MS = 8000;

export class Refusal extends Error {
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
 * GET a path under api/, or POST to it if there is a body.
 * @param {string} path
 * @param {string | null} [token]
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(path, token, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(response.status, answer.detail);
    return answer;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, "The studio cannot be reached. Try again.");
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
