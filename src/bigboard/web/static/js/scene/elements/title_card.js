// A game's title, how to play it, and an example that plays a step at a time.

import { h } from "../../ui/dom.js";
import { row } from "./stakes.js";

/** @import {TitleCard} from "../../types.js" */

/** @param {TitleCard} element */
export const titleCard = ({ title, lines, example }) =>
  h(
    "div.title-card",
    { "data-example": Boolean(example) },
    h("h2.display", {}, title),
    h(
      "ol",
      {},
      lines.map((line, n) => h("li", { "--n": n }, line)),
    ),
    example &&
      h(
        "div.example",
        { role: "group", "aria-label": "For example" },
        example.map((step, n) => h("div.step", { "--at": (n + 1) / (example.length + 2) }, row(step))),
      ),
  );
