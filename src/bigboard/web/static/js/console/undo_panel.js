// The latest answers, moves and corrections, with buttons to overrule or undo them.

import { seatOf } from "../room/view_queries.js";
import { openForm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {Console, VerdictView, View} from "../types.js" */

/**
 * A click handler that acts at once or, if the server has a warning, asks first.
 * @param {string} action
 * @param {string} warning
 * @param {() => Promise<unknown>} send
 */
const confirmIfWarned = (action, warning, send) => () =>
  warning ? openForm(`${action}?`, `${action} anyway`, send, h("p", {}, warning)) : send();

/**
 * @param {View} view
 * @param {VerdictView} verdict
 * @param {RoomClient} room
 */
function verdictRow(view, { id, seat, given, right, answer, warning }, room) {
  const overrule = () => room.asHost("overrule", { verdict: id, right: !right });
  return h(
    "li",
    { key: id },
    h(
      "b.mark",
      { "data-right": right, role: "img", "aria-label": right ? "Right" : "Wrong" },
      right ? "✓" : "✕",
    ),
    h(
      "span",
      {},
      h("bdi", {}, seatOf(view, seat).name),
      given ? [": “", h("bdi", {}, given), "”"] : ", as you ruled",
      answer && h("small", {}, answer),
    ),
    h("button.button", { onclick: confirmIfWarned("Overrule", warning, overrule) }, "Overrule"),
  );
}

/**
 * @param {View} view
 * @param {Console} hostView
 * @param {RoomClient} room
 */
export function undoPanel(view, { verdicts, moves, corrections }, room) {
  /** @param {Console["moves"][number]} move */
  const undoable = ({ entry, what, warning }) =>
    h(
      "li",
      { key: entry },
      h("span", {}, what),
      h(
        "button.button",
        { onclick: confirmIfWarned("Undo", warning, () => room.asHost("undo", { entry })) },
        "Undo",
      ),
    );
  const rulings = verdicts.map((verdict) => verdictRow(view, verdict, room));
  return [
    rulings.length > 0 && h("section.verdicts", {}, h("h2", {}, "Answers"), h("ul", {}, rulings)),
    moves.length > 0 && h("section.moves", {}, h("h2", {}, "Last moves"), h("ul", {}, moves.map(undoable))),
    corrections.length > 0 &&
      h("section.corrections", {}, h("h2", {}, "Corrections"), h("ul", {}, corrections.map(undoable))),
  ];
}
