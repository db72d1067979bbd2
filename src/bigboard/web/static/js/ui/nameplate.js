// A person's name, as every screen draws it.

import { h } from "./dom.js";

const WIDE = /[MWmw@\p{Script=Han}\p{Extended_Pictographic}]/gu;

/**
 * A name that keeps its own writing direction, and tells the stylesheet how wide it is, in average letters.
 * @param {string} name
 */
export const nameplate = (name) =>
  h("bdi.name", { "--letters": [...name].length + 0.6 * (name.match(WIDE)?.length ?? 0) }, name);
