// Everyone who is playing. Faces cross to the side that they chose, and win or lose together.

import { seatOf } from "../../room/view_queries.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { nameplate, widthOf } from "../../ui/nameplate.js";
import { formatGain, namesOf, VERDICT_SIGNS } from "../../util/format.js";
import { arrangeCrowd } from "./crowd_arrangement.js";

/** @import {Context} from "./context.js" */
/** @import {SidePlacement} from "./crowd_arrangement.js" */
/** @import {Crowd, SceneElement, Side, View} from "../../types.js" */

/**
 * @param {Crowd} element
 * @param {Context} context
 */
export function crowd({ sides }, { view, elements }) {
  const space = spaceBeside(elements);
  const { cell, placements } = arrangeCrowd(
    sides.map(({ members }) => members.length),
    space,
  );
  // One list, always in the same order, so that each face keeps its node and slides.
  const people = sides
    .flatMap(({ members, verdict }, side) =>
      members.map((member, n) => ({ ...member, ...placements[side].places[n], verdict })),
    )
    .sort((a, b) => a.seat - b.seat);
  return h(
    "div.crowd",
    { "data-shows": cell.shows, "--width": space.width, "--height": space.height },
    h(
      "ul.sides",
      {},
      sides.map((side, n) => drawSide(side, placements[n], view)),
    ),
    h(
      "div.people",
      { "aria-hidden": "true", "--cell": cell.width, "--face": cell.face },
      people.map(({ seat, note, gain, x, y, verdict }) =>
        h(
          "div.person",
          {
            key: seat,
            "--x": x,
            "--y": y,
            "data-verdict": verdict,
            "data-choosing": view.waiting_for.includes(seat),
            "data-away": seatOf(view, seat).away,
          },
          avatar(seatOf(view, seat)),
          nameplate(seatOf(view, seat).name),
          h("span.note", { "data-gain": Boolean(gain) }, gain ? formatGain(gain, view.currency) : note),
        ),
      ),
    ),
  );
}

/**
 * What the stage has left for the crowd, in rem. crowd_layout.css places the rest around it.
 * @param {Record<string, SceneElement>} elements
 */
function spaceBeside(elements) {
  if (Object.values(elements).some((one) => one.kind === "boxes" && one.look === "picture"))
    return { width: 50, height: 24 };
  const card = elements.question;
  if (card?.kind === "question") return { width: 76, height: card.picture || card.sound ? 11.4 : 19.6 };
  const hasAMiddle = Object.keys(elements).some((name) => name !== "stakes" && name !== "crowd");
  return { width: 76, height: hasAMiddle ? 11.4 : 24 };
}

/**
 * @param {Side} side
 * @param {SidePlacement} placement
 * @param {View} view
 */
function drawSide({ label, members, verdict }, { left, width }, view) {
  const [gain, ...others] = new Set(members.map(({ gain }) => gain));
  return h(
    "li.crowd-side",
    {
      key: label,
      "--left": left,
      "--letters": widthOf(label),
      "--width": width,
      "data-verdict": members.length > 0 && verdict,
      "data-plain": !label,
      "data-yours": members.some(({ seat }) => seat === view.you?.seat),
    },
    label &&
      h(
        "h3",
        {},
        h("b.count", {}, verdict && `${VERDICT_SIGNS[verdict]} `, members.length),
        h("span.label", {}, label),
        Boolean(gain) && !others.length && h("b.gain", {}, formatGain(gain ?? 0, view.currency)),
      ),
    h("p.names", {}, namesOf(members.map(({ seat }) => seatOf(view, seat).name))),
  );
}
