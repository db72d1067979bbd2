// The one live region through which a screen reader hears a show: each thing once, in order.

import { h } from "../ui/dom.js";

/** @import {Announcement} from "./announcements.js" */

const MAX_LINES = 12;

// Screen readers only announce changes to a region that already exists, so it lives outside the redrawn body.
const liveRegion = h("div.visually-hidden", {
  role: "log",
  "aria-live": "polite",
  "aria-label": "The show so far",
});
document.documentElement.append(liveRegion);

/** @type {string[]} */
let announcedKeys = [];

/**
 * Announce whatever has a key that the last call did not. So an open prompt is read once, and a repeated one again.
 * @param {Announcement[]} announcements
 */
export function announce(announcements) {
  const current = announcements.filter(([, words]) => words);
  const fresh = current.filter(([key]) => !announcedKeys.includes(key));
  announcedKeys = current.map(([key]) => key);
  liveRegion.append(...fresh.map(([, words]) => h("p", {}, words)));
  while (liveRegion.children.length > MAX_LINES) liveRegion.firstChild?.remove();
}
