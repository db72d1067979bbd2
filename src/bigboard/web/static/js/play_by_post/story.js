// On a private link: the story so far, with a mark where this device last left off.

import { api } from "../api/client.js";
import { deviceStorage } from "../browser/storage.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { sum } from "../util/sum.js";

/** @import {ApiError} from "../api/client.js" */
/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/** @typedef {{kind: string, lines: string[]}} Block */

/** @type {Block[]} */
let story = [];
/** @type {number | undefined} How many lines there were at the last visit. */
let linesSeen;

/** @param {Block[]} blocks */
const countLines = (blocks) => sum(blocks.map(({ lines }) => lines.length));

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export async function loadStory({ code, seq }, room) {
  const { token } = room.feed;
  const visited = `visited.${code}.${token?.slice(0, 4)}`;
  /** @type {(since: string | null) => Promise<Block[]>} */
  const news = async (since) =>
    (await api(`rooms/${code}/news${since ? `?since=${since}` : ""}`, token)).news;
  try {
    const [all, unseen] = await Promise.all([
      news("0"),
      linesSeen === undefined ? news(deviceStorage.get(visited)) : [],
    ]);
    if (seq !== room.view?.seq) return;
    linesSeen ??= Math.max(0, countLines(all) - countLines(unseen));
    const firstNew = Math.max(linesSeen, countLines(story));
    story = all;
    deviceStorage.set(visited, String(seq));
    room.redraw();
    scrollToLine(firstNew);
  } catch (error) {
    // A link that has been revoked gets a page of its own.
    if (/** @type {ApiError} */ (error).status !== 401) toast(/** @type {ApiError} */ (error));
  }
}

/** @param {number} line past the last, for the end */
function scrollToLine(line) {
  const box = document.querySelector(".story");
  const top = line === linesSeen ? box?.querySelector("h3") : box?.querySelectorAll("p")[line];
  box?.scrollTo(0, top?.offsetTop ?? box.scrollHeight);
}

export function storyPanel() {
  let count = 0;
  const blocks = story.flatMap(({ kind, lines }) => {
    const cut = (linesSeen ?? 0) - count;
    count += lines.length;
    const block = (/** @type {string[]} */ some) =>
      some.length > 0 &&
      h(
        `div.${kind}`,
        {},
        some.map((line) => h("p", {}, line)),
      );
    return cut >= 0 && cut < lines.length
      ? [block(lines.slice(0, cut)), h("h3", {}, "New since your last visit"), block(lines.slice(cut))]
      : [block(lines)];
  });
  return h(
    "section.news",
    { "aria-label": "The story so far" },
    h("h2", {}, "The story so far"),
    h("div.story", { tabindex: 0 }, story.length ? blocks : "Nothing has happened yet."),
  );
}
