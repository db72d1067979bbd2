// Finds a commitment or a fingerprint in pasted text.

/**
 * A line copied from a post may have words around the hash, or breaks in it.
 * @param {string} pasted
 */
export const findHash = (pasted) =>
  (pasted.match(/\b[\da-f]{64}\b/i) ?? pasted.replace(/[\s\u200b]/g, "").match(/^[\da-f]{64}$/i))?.[0];
