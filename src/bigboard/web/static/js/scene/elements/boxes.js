// A board of boxes. When the prompt picks from it, the boxes are the buttons.

import { seatOf } from "../../room/view_queries.js";
import { h } from "../../ui/dom.js";
import { nameplate } from "../../ui/nameplate.js";
import { VERDICT_SIGNS } from "../../util/format.js";
import { boardGrid } from "./arrangement.js";
import { drawFace, spokenFace } from "./item_faces.js";

/** @import {Context} from "./context.js" */
/** @import {Box, Boxes, Columns} from "../../types.js" */

/**
 * @param {Boxes} element
 * @param {Context} context
 */
export function boxes(element, context) {
  const { rows, columns, narrowColumns } = boardGrid(element.boxes.length, element.look);
  return h(
    "div.boxes",
    {
      "data-look": element.look,
      "--rows": rows,
      "--columns": columns,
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
 * @param {{look: string, focus: number | null}} board
 * @param {Context} context
 */
function box({ number, label, face, verdict, holder, dark }, board, { view, picker }) {
  const holderName = holder && seatOf(view, holder).name;
  const choose = picker.tap(String(number));
  const lettered = label !== String(number);
  const spoken = [
    `${board.look} ${number}`,
    lettered && label,
    holderName,
    face ? spokenFace(face) : dark && "gone",
  ];
  return h(
    "button.box",
    {
      key: number,
      onclick: choose,
      disabled: !choose,
      "data-hotkey": choose && number,
      "data-prompt": choose && view.prompt?.id,
      "data-open": Boolean(face),
      "data-dark": dark,
      "data-misfit": !picker.fits(String(number)),
      "aria-pressed": picker.combines && choose && String(picker.has(String(number))),
      "data-focus": number === board.focus,
      "data-verdict": verdict,
      "data-held": Boolean(holder),
      "--n": number,
    },
    h("span.visually-hidden", {}, spoken.filter(Boolean).join(", ")),
    h(
      "span",
      { "aria-hidden": "true" },
      h("span.inside", {}, face && drawFace(face, view.scene.take)),
      h("span.lid", {}, h("b", {}, label)),
      verdict && h("span.verdict", {}, VERDICT_SIGNS[verdict]),
      holderName && nameplate(holderName),
      lettered && choose && h("kbd", {}, number),
    ),
  );
}

/**
 * @param {Columns} element
 * @param {Context} context
 */
export const columns = (element, context) =>
  h(
    "div.columns",
    {},
    element.columns.map(({ boxes, prizes, hot, holder }) =>
      h(
        "div.column",
        {
          "data-hot": hot,
          "data-held": Boolean(holder),
          role: "group",
          "aria-label": hot ? "Hot column" : "Column",
        },
        h(
          "div.stack",
          {},
          boxes.map((one) => box(one, { look: "number", focus: null }, context)),
        ),
        h(
          "ul.prizes",
          { "--count": prizes.length },
          prizes.map((prize) => h("li", {}, drawFace(prize))),
        ),
        (holder || hot) && h("p.flag", {}, holder ? nameplate(seatOf(context.view, holder).name) : "Hot"),
      ),
    ),
  );
