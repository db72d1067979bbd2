// What a player's controls say while there is nothing to do.

import { seatOf, standingOf, whoseTurn } from "../room/view_queries.js";
import { formatGain } from "../util/format.js";

/** @import {View, You} from "../types.js" */

/**
 * @param {View} view
 * @param {You | null} you
 */
export function waitingMessage(view, you) {
  if (view.status === "finished")
    return you && view.season?.pass
      ? `You're the champion! Your pass is ${view.season.pass}`
      : "Thanks for playing!";
  if (you?.called)
    return `You called: ${view.scene.call?.guesses.find(({ id }) => id === you.called)?.label ?? you.called}`;
  if (you?.seat && view.everyone_plays && !view.scene.players.includes(you.seat))
    return "You're in from the next round";
  if (you?.chose) return `You chose: ${you.chose}`;
  if (view.asking)
    return view.asking.buzzer ? "Buzzers are open" : `Waiting for ${whoseTurn(view) || "the judges"}`;
  if (!you) return "Stand by…";
  if (you.seat && seatOf(view, you.seat).played_by === "bot") return "A bot is playing for you";
  if (you.seat && view.everyone_plays) return howYouDid(view, you.seat);
  if (you.scored !== null) return you.scored ? `You called it! +${you.scored}` : "Not this time";
  return you.seat && view.scene.players.includes(you.seat) ? "Stand by…" : "You're off stage";
}

/**
 * @param {View} view
 * @param {number} seat
 */
function howYouDid(view, seat) {
  const sides = Object.values(view.scene.elements).flatMap((one) => (one.kind === "crowd" ? one.sides : []));
  const { gain = 0 } = sides.flatMap(({ members }) => members).find((one) => one.seat === seat) ?? {};
  if (view.challenge) return gain ? formatGain(gain, view.currency) : "Stand by…";
  return `${gain ? `${formatGain(gain, view.currency)} · ` : ""}You're ${standingOf(view, seat)}`;
}
