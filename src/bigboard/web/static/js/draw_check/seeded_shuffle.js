// The hashing and shuffling of docs/reference/fair-draws.md, with Web Crypto. It must agree with the engine's.

const WORD_VALUES = 2 ** 32;

/** Browsers keep Web Crypto for HTTPS and for localhost. */
export const hasCryptography = () => Boolean(globalThis.crypto?.subtle);

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/**
 * In hexadecimal.
 * @param {BufferSource} bytes
 */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {BufferSource} secret */
async function hmacWith(secret) {
  // Web Crypto refuses an empty key. HMAC pads keys with zeros, so one zero is the same key.
  const bytes = secret.byteLength ? secret : new Uint8Array(1);
  const key = await crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return (/** @type {string} */ text) => crypto.subtle.sign("HMAC", key, utf8(text));
}

/**
 * An episode's way to shuffle.
 * @param {BufferSource} seed
 * @param {string[]} mix
 * @returns {Promise<(label: string, items: string[]) => Promise<string[]>>}
 */
export async function shuffler(seed, mix) {
  const hmac = await hmacWith(await (await hmacWith(seed))(mix.join("\n")));

  /**
   * @param {string} label
   * @returns {AsyncGenerator<number, never>}
   */
  async function* wordsOf(label) {
    for (let number = 0; ; number++) {
      const block = new DataView(await hmac(`${label}:${number}`));
      for (let at = 0; at < block.byteLength; at += 4) yield block.getUint32(at);
    }
  }

  return async (label, items) => {
    const [order, words] = [[...items], wordsOf(label)];
    for (let last = order.length - 1; last > 0; last--) {
      const other = await randomBelow(last + 1, words);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  };
}

/**
 * Words past the last whole multiple of `bound` are skipped, as they would bias the number.
 * @param {number} bound
 * @param {AsyncIterator<number, never>} words
 */
export async function randomBelow(bound, words) {
  for (;;) {
    const { value } = await words.next();
    if (value < WORD_VALUES - (WORD_VALUES % bound)) return value % bound;
  }
}
