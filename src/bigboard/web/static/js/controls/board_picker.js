// Replying by tapping the board. An option such as "4+5" takes several taps, and then a confirmation.

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Option, PromptView, View} from "../types.js" */

/**
 * @typedef {object} Picker
 * @property {string | null} on the element that is being picked from
 * @property {boolean} combines
 * @property {(part: string) => (() => void) | null} tap what a tap on this part would do, if anything
 * @property {(part: string) => boolean} has
 * @property {(part: string) => boolean} fits whether this part goes with those tapped so far
 * @property {Option | undefined} chosen the option that the taps so far add up to
 */

/** @type {Picker} */
export const NO_PICKER = {
  on: null,
  combines: false,
  tap: () => null,
  has: () => false,
  fits: () => true,
  chosen: undefined,
};

let tapped = { turn: "", parts: /** @type {string[]} */ ([]) };

/**
 * @param {View} view
 * @param {RoomClient} room
 * @returns {Picker}
 */
export function pickerFor({ prompt }, room) {
  if (!(prompt && "on" in prompt && prompt.on) || room.answered === prompt.id) return NO_PICKER;
  const { id, on, options } = prompt;
  if (prompt.kind === "choice" && !options.some(({ preview }) => preview)) {
    const tap = (/** @type {string} */ part) =>
      options.some((one) => one.id === part) ? () => room.reply(id, part) : null;
    return { ...NO_PICKER, on, tap };
  }
  const isSeveral = prompt.kind === "several";
  const ways = isSeveral ? [options.map((one) => one.id)] : options.map((one) => one.id.split("+"));
  const turn = `${id} ${room.firstAsked}`;
  if (tapped.turn !== turn) tapped = { turn, parts: ways.length === 1 && !isSeveral ? ways[0] : [] };
  const { parts } = tapped;
  const possible = (/** @type {string[]} */ some) =>
    ways.some((way) => some.every((part) => way.includes(part)));
  return {
    on,
    combines: true,
    has: (part) => parts.includes(part),
    fits: (part) => possible([...parts, part]),
    chosen: isSeveral
      ? together(prompt, parts)
      : options.find(
          (_, n) => ways[n].length === parts.length && parts.every((one) => ways[n].includes(one)),
        ),
    tap(part) {
      if (!possible([part])) return null;
      return () => {
        // A number that does not go with those already tapped starts afresh.
        const more = possible([...parts, part]) ? [...parts, part] : [part];
        tapped.parts = parts.includes(part) ? parts.filter((one) => one !== part) : more;
        room.redraw();
      };
    },
  };
}

/**
 * @param {Extract<PromptView, {kind: "several"}>} prompt
 * @param {string[]} ids
 * @returns {Option | undefined}
 */
const together = ({ least }, ids) =>
  ids.length < least
    ? undefined
    : { id: ids.join("+"), label: `Take these ${ids.length}`, risk: "", preview: null };
