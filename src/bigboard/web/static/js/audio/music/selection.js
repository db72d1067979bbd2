// Which piece of music a view calls for.

/** @import {View} from "../../types.js" */
/** @import {PieceName, Score} from "./notation.js" */

/** @type {PieceName[]} From the loosest to the tightest. */
export const BEDS = ["calm", "tense", "climax"];
export const LAST_SECONDS = 7;

/** Suspense, and the results that have their own fanfare. */
const SILENT_CUES = ["suspense", "win", "lose", "jackpot"];

/**
 * @param {View} view
 * @param {Score} score
 */
const namedFor = ({ scene: { backdrop } }, { scenes }) =>
  scenes?.[backdrop.title] ?? scenes?.[backdrop.layout];

/**
 * @param {View} view
 * @param {Score} score
 */
function isHighStakes({ scene }, { highStakes = Infinity }) {
  const { stakes } = scene.elements;
  return stakes?.kind === "moneyline" && stakes.amount >= highStakes;
}

/**
 * A clock that is short from the start, such as a buzzer's, is not running out.
 * @param {View} view
 * @param {number} elapsed
 */
const isRunningOut = ({ deadline }, elapsed) =>
  Boolean(deadline && deadline.seconds > 2 * LAST_SECONDS && deadline.left - elapsed <= LAST_SECONDS);

/**
 * @param {View} view
 * @param {Score} score the show's own
 * @param {number} elapsed seconds since the view came
 * @returns {PieceName | null} null for silence
 */
export function pieceFor(view, score, elapsed = 0) {
  const { backdrop, cue, elements } = view.scene;
  if (view.status === "finished") return "finale";
  if (view.paused || view.trouble) return null;
  if (view.status === "lobby") return "lobby";
  if (backdrop.layout === "curtain") return "finale";
  if (backdrop.layout === "title") return "theme";
  if (SILENT_CUES.includes(cue ?? "")) return null;
  // The question may be to name a tune.
  if (Object.values(elements).some((one) => one.kind === "question" && one.sound)) return null;

  const usual = namedFor(view, score) ?? "calm";
  if (!BEDS.includes(usual)) return usual;
  const tension =
    BEDS.indexOf(usual) + Number(isHighStakes(view, score)) + Number(isRunningOut(view, elapsed));
  const bed = BEDS[tension] ?? "climax";
  // Silence under every roll would chop the music up, so only the biggest get it.
  return bed === "climax" && cue === "roll" ? null : bed;
}

/**
 * The show whose score has the piece. A game that borrows a set borrows its beds, unless its own score names it.
 * @param {View} view
 * @param {Score} score
 * @param {PieceName} piece
 */
export const ownerOf = (view, score, piece) =>
  (BEDS.includes(piece) && !namedFor(view, score) && view.scene.backdrop.theme) || view.show;
