// A person's face. Its colour comes from their number, and the stylesheet gives it its expression.

import { h } from "./dom.js";

// Steps of the golden angle keep any run of colours far apart.
const HUE_STEP = 137.5;

/**
 * @param {number} seat
 * @param {string} name
 */
export const avatar = (seat, name) =>
  h("span.avatar", {
    "aria-hidden": "true",
    "--hue": (seat * HUE_STEP) % 360,
    "data-initials": [...name].slice(0, 2).join(""),
  });
