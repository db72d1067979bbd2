// Named things on offer. When the prompt picks from them, they are the buttons.

import { h } from "../../ui/dom.js";
import { moneyText } from "../../ui/money.js";
import { drawFace } from "./item_faces.js";

/** @import {Context} from "./context.js" */
/** @import {Lots} from "../../types.js" */

/**
 * @param {Lots} element
 * @param {Context} context
 */
export const lots = ({ lots, look }, { view, picker }) =>
  h(
    "div.lots",
    { "data-look": look, "--count": lots.length },
    lots.map(({ id, title, amount = null, note, face, prize, status = "open", progress }) => {
      const choose = picker.tap(id);
      return h(
        "button.lot",
        {
          key: id,
          onclick: choose,
          disabled: !choose,
          "data-hotkey": choose && id,
          "data-prompt": choose && view.prompt?.id,
          "data-status": status,
          "aria-pressed": picker.combines && choose && String(picker.has(id)),
          "--progress": progress && progress[0] / progress[1],
        },
        face && h("span.emblem", {}, drawFace(face)),
        title && h("span.title", {}, title),
        progress &&
          h(
            "span.track",
            {
              role: "img",
              "aria-label": `${progress[0]} of ${progress[1]}`,
              "--done": progress[0],
              "--of": progress[1],
            },
            h("i"),
          ),
        prize && drawFace(prize),
        amount !== null && h("b.amount", {}, moneyText(amount)),
        note && h("small", {}, note),
        choose && h("kbd", {}, id),
      );
    }),
  );
