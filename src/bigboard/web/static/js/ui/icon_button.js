// Round buttons with an icon and a keyboard shortcut.

import { h } from "./dom.js";

const SPEAKER = "M4 9v6h4l5 4V5L8 9Z";

/** Paths in a box of 24 by 24. */
const ICONS = {
  audible: `${SPEAKER}m12.5-.5a5 5 0 0 1 0 7M19 6a8.5 8.5 0 0 1 0 12`,
  muted: `${SPEAKER}m12.5.5 5 5m0-5-5 5`,
  rules: "M8.5 9a3.5 3.5 0 1 1 5.2 3.1C12.5 12.8 12 13.5 12 15m0 3.5v.1",
  time: "M12 7v5l3 2M20.5 12a8.5 8.5 0 1 1-5-7.7M19.5 3v5M17 5.5h5",
  menu: "M5 7h14M5 12h14M5 17h14",
  play: "M8 5v14l11-7Z",
  pause: "M9 5v14m6-14v14",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  previous: "M6 5v14M19 5 9 12l10 7Z",
  next: "M18 5v14M5 5l10 7-10 7Z",
};

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };

/**
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} onclick
 */
export const iconButton = (icon, label, key, onclick) =>
  h(
    "button.tool",
    { key, onclick, "aria-label": label, title: `${label} (${KEY_NAMES[key] ?? key})`, "data-hotkey": key },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[icon] })),
  );
