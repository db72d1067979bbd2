// On the host's console: a box for words of their own, which open the next post.

import { h, submitting } from "../ui/dom.js";
import { postCount } from "./posts.js";

/** @import {RoomClient} from "../room/room_client.js" */

/** @type {{post: number, paragraph: string}[]} */
const added = [];

/** @param {RoomClient} room */
export function paragraphPanel(room) {
  const post = postCount() + 1;
  const add = submitting(async (fields) => {
    const paragraph = fields.paragraph.trim();
    if (!paragraph || !(await room.asHost("paragraph", { paragraph }))) return;
    added.push({ post, paragraph });
    /** @type {HTMLFormElement} */ (document.querySelector(".own-paragraph form")).reset();
    room.redraw();
  });
  return h(
    "section.own-paragraph",
    {},
    h("h2", {}, "Your own words"),
    h(
      "form.fields",
      { onsubmit: add },
      h("textarea", {
        name: "paragraph",
        required: true,
        rows: 2,
        maxlength: 1000,
        placeholder: "A paragraph to open the next post",
        "aria-label": "A paragraph to open the next post",
      }),
      h("button.button", {}, "Add to the next post"),
      h(
        "div.added",
        { role: "status" },
        added
          .filter((one) => one.post === post)
          .map(({ paragraph }) => h("p", {}, `✓ Added to post ${post}: “${paragraph}”`)),
      ),
    ),
  );
}
