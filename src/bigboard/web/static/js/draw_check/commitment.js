// Finds the seed's commitment in pasted text.

/**
 * A line copied from a post may have words around the commitment, or breaks in it.
 * @param {string} pasted
 */
export const findCommitment = (pasted) =>
  (pasted.match(/\b[\da-f]{64}\b/i) ?? pasted.replace(/[\s\u200b]/g, "").match(/^[\da-f]{64}$/i))?.[0];
