// A board of boxes. When the prompt picks from it, the boxes are the buttons.

import { nameplate, seatOf } from "../cast.js";
import { h } from "../dom.js";
import { drawFace, spokenFace } from "./faces.js";

/** @import {Box, Boxes} from "../types.js" */
/** @import {Context} from "./index.js" */

/**
 * @param {Boxes} element
 * @param {Context} context
 */
export function boxes(element, context) {
  const count = element.boxes.length;
  const rows = count <= 9 ? 1 : count <= 24 ? 2 : 3;
  const narrowColumns = count <= 8 ? Math.min(count, 4) : count === 18 || count > 20 ? 6 : 5;
  return h(
    "div.boxes",
    {
      "data-look": element.look,
      "--rows": rows,
      "--columns": Math.ceil(count / rows),
      "--narrow-columns": narrowColumns,
    },
    h(
      "div.board",
      {},
      element.boxes.map((one) => box(one, element, context)),
    ),
  );
}

/**
 * @param {Box} box
 * @param {Boxes} board
 * @param {Context} context
 */
function box({ number, label, face, verdict, holder }, board, { view, pick }) {
  const holderName = holder && seatOf(view, holder).name;
  const choose = pick(String(number));
  const lettered = label !== String(number);
  const spoken = [`${board.look} ${number}`, lettered && label, holderName, face && spokenFace(face)];
  return h(
    "button.box",
    {
      key: number,
      onclick: choose,
      disabled: !choose,
      "data-hotkey": choose && number,
      "data-open": Boolean(face),
      "data-focus": number === board.focus,
      "data-verdict": verdict,
      "data-held": Boolean(holder),
      "--n": number,
    },
    h("span.for-ears", {}, spoken.filter(Boolean).join(", ")),
    h(
      "span",
      { "aria-hidden": "true" },
      h("span.inside", {}, face && drawFace(face)),
      h("span.lid", {}, h("b", {}, label)),
      verdict && h("span.verdict", {}, verdict === "good" ? "✓" : "✕"),
      holderName && nameplate(holderName),
      lettered && choose && h("kbd", {}, number),
    ),
  );
}
