// The headline across the screen, with confetti for a win.

import { seatOf } from "../room/view_queries.js";
import { h } from "../ui/dom.js";
import { moneyCounter } from "../ui/money.js";
import { nameplate } from "../ui/nameplate.js";

/** @import {View} from "../types.js" */

const CONFETTI = { win: 36, jackpot: 110 };

/** @param {View} view */
export function banner(view) {
  const { banner, cue, beat } = view.scene;
  if (!banner || !view.cue_seconds) return null;
  const pieces = cue === "win" || cue === "jackpot" ? CONFETTI[cue] : 0;
  return h(
    "div.banner",
    { key: beat, "data-cue": cue, "--cue": `${view.cue_seconds}s`, "aria-hidden": "true" },
    // Multiples of an irrational number scatter evenly, and the same way at every redraw.
    Array.from({ length: pieces }, (_, n) =>
      h("i", { "--x": (n * 0.618034) % 1, "--y": (n * 0.414214) % 1, "--n": n }),
    ),
    h(
      "div.band",
      {},
      h("strong.display", { "--letters": banner.headline.length }, banner.headline),
      banner.seat && nameplate(seatOf(view, banner.seat).name),
      banner.amount !== null && moneyCounter(banner.amount, 0),
    ),
  );
}
