// A person's face. The drawing has no mouth: the stylesheet gives it one, to suit the moment.

import { h } from "./dom.js";

// Steps of the golden angle keep any run of colours far apart.
const HUE_STEP = 137.5;

/** @param {number} number */
export const avatarUrl = (number) => new URL(`../../avatars/${number}.svg`, import.meta.url).href;

/** @param {{avatar: number, name: string}} person */
export const avatar = ({ avatar, name }) =>
  h("span.avatar", {
    "aria-hidden": "true",
    "--drawing": `url(${avatarUrl(avatar)})`,
    "--hue": (avatar * HUE_STEP) % 360,
    "data-initials": [...name].slice(0, 2).join(""),
  });
