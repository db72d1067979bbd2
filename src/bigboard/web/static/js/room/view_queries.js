// Facts that are read off a view.

import { ordinal } from "../util/format.js";

/** @import {Standings, View} from "../types.js" */

const THE_HOUSE = { title: "The House", bot: false, away: false, played_by: "bot", team: [], avatar: 0 };

/**
 * A seat, named as the stage calls it.
 * @param {View} view
 * @param {number} number
 */
export function seatOf(view, number) {
  const found = view.seats.find(({ seat }) => seat === number) ?? THE_HOUSE;
  return { ...found, name: found.title };
}

/**
 * @param {View} view
 * @param {number | null | undefined} number
 */
export const teamTurnOf = (view, number) => view.team_turns.find(({ seat }) => seat === number);

/** @param {View} view */
export function whoseTurn(view) {
  const [first, ...others] = view.waiting_for;
  if (!first) return "";
  if (!others.length) return teamTurnOf(view, first)?.answerer ?? seatOf(view, first).name;
  return `${others.length + 1} ${view.everyone_plays ? "players" : "contestants"}`;
}

/**
 * @param {View} view
 * @param {number} seat
 */
export const bankOf = (view, seat) => view.winnings[view.seats.find((one) => one.seat === seat)?.name ?? ""];

/**
 * Such as "2nd of 8". Equal banks share a place.
 * @param {View} view
 * @param {number} seat
 */
export function standingOf(view, seat) {
  const { players } = view.scene;
  const place = 1 + players.filter((other) => bankOf(view, other) > bankOf(view, seat)).length;
  return `${ordinal(place)} of ${players.length}`;
}

/**
 * The closing standings that this screen may show. If the lower places are hidden: the top ones and the viewer's.
 * @template {{seat: number}} T
 * @param {T[]} podiums best first
 * @param {Standings} standings
 * @param {View} view
 */
export const visibleStandings = (podiums, { shown = Infinity }, view) =>
  podiums.filter(({ seat }, index) => index < shown || seat === view.you?.seat);

/** @param {View} view */
export const questionOf = ({ scene }) =>
  Object.values(scene.elements).find((element) => element.kind === "question");

/** @param {View} view */
export function spokenQuestion(view) {
  const card = questionOf(view);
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
