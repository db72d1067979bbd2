// Guests call out from their phones, and the stage shows it for a moment.

import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { nameplate } from "../ui/nameplate.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {ReactionView, View} from "../types.js" */

const WORDS = { bravo: "Bravo!", laugh: "Ha!", gasp: "Ooh!", groan: "Oh no!" };
const MS_APART = 2100;
const MS_SHOWN = 2600;

let isCoolingDown = false;

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export function reactionButtons({ options, by_post, status }, room) {
  if (!options.reactions || by_post || status !== "playing") return null;
  const setCoolingDown = (/** @type {boolean} */ value) => {
    isCoolingDown = value;
    room.redraw();
  };
  const react = (/** @type {string} */ feeling) => () => {
    setCoolingDown(true);
    return room.send("reactions", { feeling })?.then(() => setTimeout(setCoolingDown, MS_APART, false));
  };
  return h(
    "div.reactions",
    { role: "group", "aria-label": "Call out" },
    Object.entries(WORDS).map(([feeling, words]) =>
      h("button.button", { onclick: react(feeling), disabled: isCoolingDown }, words),
    ),
  );
}

/**
 * @param {View} view
 * @param {View | null} before
 */
export function showReactions({ reactions }, before) {
  const seen = before?.reactions[before.reactions.length - 1]?.at ?? 0;
  if (before) reactions.filter(({ at }) => at > seen).forEach(float);
}

/** @param {ReactionView} reaction */
function float(reaction) {
  const bubble = h(
    "div.reaction",
    { "aria-hidden": "true", "data-feeling": reaction.feeling, "--x": (reaction.at * 618.034) % 1 },
    avatar(reaction),
    h("b", {}, WORDS[reaction.feeling]),
    nameplate(reaction.name),
  );
  // It is outside the body, which is drawn again with each view.
  document.documentElement.append(bubble);
  setTimeout(() => bubble.remove(), MS_SHOWN);
}
