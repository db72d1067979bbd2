// A person's name, as every screen draws it.

import { h } from "./dom.js";

const WIDE = /[MWmw@\p{Script=Han}\p{Extended_Pictographic}]/gu;

/**
 * In average letters.
 * @param {string} text
 */
export const widthOf = (text) => [...text].length + 0.6 * (text.match(WIDE)?.length ?? 0);

/**
 * A name that keeps its own writing direction, and tells the stylesheet how wide it is.
 * @param {string} name
 */
export const nameplate = (name) => h("bdi.name", { "--letters": widthOf(name) }, name);
