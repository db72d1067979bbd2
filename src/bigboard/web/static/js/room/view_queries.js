// Facts that are read off a view.

/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {number} number
 */
export const seatOf = (view, number) =>
  view.seats.find(({ seat }) => seat === number) ?? {
    seat: number,
    name: "The House",
    bot: false,
    away: false,
    played_by: "bot",
    team: [],
  };

/** @param {View} view */
export function whoseTurn(view) {
  const [first, ...others] = view.waiting_for;
  if (!first) return "";
  return others.length ? `${others.length + 1} contestants` : seatOf(view, first).name;
}

/** @param {View} view */
export function spokenQuestion({ scene }) {
  const card = Object.values(scene.elements).find((element) => element.kind === "question");
  const choices = card?.choices.includes("True") ? [] : (card?.choices ?? []);
  return card ? `${card.text.replace("___", "blank")} ${choices.join("? ")}` : "";
}

/**
 * Whether this view brings a prompt that the player must answer, and the last one did not have it.
 * @param {View} view
 * @param {View | null} before
 */
export const isNewTurn = ({ prompt }, before) =>
  Boolean(prompt && !prompt.optional && prompt.id !== before?.prompt?.id);
