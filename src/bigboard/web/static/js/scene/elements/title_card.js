// A game's title, and how to play it.

import { h } from "../../ui/dom.js";

/** @import {TitleCard} from "../../types.js" */

/** @param {TitleCard} element */
export const titleCard = ({ title, lines }) =>
  h(
    "div.title-card",
    {},
    h("h2.display", {}, title),
    h(
      "ol",
      {},
      lines.map((line, n) => h("li", { "--n": n }, line)),
    ),
  );
