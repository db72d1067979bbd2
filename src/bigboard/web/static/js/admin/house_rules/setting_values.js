// Names a setting, and scales its amounts.

/** @import {Setting} from "../../api/catalog_types.js" */

/** @param {string} name */
export const labelOf = (name) =>
  name[0].toUpperCase() + name.slice(1).replaceAll("_", " ").replace(/\bx\b/, "X");

/** @param {Setting} setting */
export const isMoney = ({ kind }) => ["money", "band", "amounts"].includes(kind);

/**
 * The default times `factor`, rounded, and capped at its maximum. Only 0 scales to 0.
 * @param {Setting} setting
 * @param {number} factor
 */
export function scaled({ default: usual, max }, factor) {
  const scale = (/** @type {number} */ amount) =>
    amount && Math.min(max ?? Infinity, Math.max(1, Math.round(amount * factor)));
  return Array.isArray(usual) ? usual.map(Number).map(scale) : scale(Number(usual));
}
