// On the host's console: which posts have yet to reach the thread.

import { h } from "../ui/dom.js";
import { lastPostSent } from "./chat_channel.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {number} count how many posts there are
 */
export const uncopiedPosts = (view, count) =>
  Array.from({ length: count }, (_, n) => n + 1).filter(
    (post) => post > lastPostSent() && !view.console?.copied.includes(post),
  );

/**
 * Such as "1, 3 to 6".
 * @param {number[]} numbers in order
 */
function asRanges(numbers) {
  const ends = numbers.filter((one) => !numbers.includes(one + 1));
  return numbers
    .filter((one) => !numbers.includes(one - 1))
    .map((start, n) => (start === ends[n] ? start : `${start} to ${ends[n]}`))
    .join(", ");
}

/**
 * @param {number[]} uncopied
 * @param {number} shown the post that is on show
 * @param {RoomClient} room
 */
export function uncopiedNotice(uncopied, shown, room) {
  if (uncopied.every((post) => post === shown)) return null;
  return h(
    "div.uncopied.row",
    {},
    h(
      "p",
      { role: "status" },
      `Not yet copied: ${uncopied.length > 1 ? "posts" : "post"} ${asRanges(uncopied)}.`,
    ),
    h("button.button", { onclick: () => room.asHost("copied", { posts: uncopied }) }, "Mark all as done"),
  );
}
