// When to remind those who have not replied, before their time runs out.

import { seatOf } from "./view_queries.js";

/** @import {View} from "../types.js" */

const MOST_NAMED = 3;
const LONGEST_WARNING = 10;
const SHORTEST_LIMIT = 10;

/**
 * The seconds until a reminder is due, or null if there is to be none.
 * @param {View} view
 */
export function reminderDue({ deadline, asking, paused, trouble, by_post }) {
  if (!deadline || asking?.buzzer || paused || trouble || by_post || deadline.seconds < SHORTEST_LIMIT)
    return null;
  return Math.max(0, deadline.left - Math.min(LONGEST_WARNING, deadline.seconds * 0.4));
}

/**
 * The people who have yet to reply, if they are few enough to name.
 * @param {View} view
 */
export function latePlayers(view) {
  const awaited = view.waiting_for.map((seat) => seatOf(view, seat));
  const people = awaited.filter(
    ({ played_by, away }) => played_by === "phone" && !(away && view.everyone_plays),
  );
  return people.length > MOST_NAMED ? [] : people;
}

/** Rings once for each prompt that is still open when its reminder is due. */
export class Reminder {
  #timer = 0;
  /** The last prompt for which it rang. */
  rangFor = "";

  /**
   * @param {View} view
   * @param {() => void} ring
   */
  follow(view, ring) {
    clearTimeout(this.#timer);
    const [id, due] = [view.asking?.id, reminderDue(view)];
    if (!id || id === this.rangFor || due === null) return;
    this.#timer = setTimeout(() => {
      this.rangFor = id;
      ring();
    }, due * 1000);
  }
}
