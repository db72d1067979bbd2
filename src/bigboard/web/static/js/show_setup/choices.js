// What the host has chosen on the home page. It lasts as long as the tab, through a change of show or of page.

import { tabStorage } from "../browser/storage.js";

const USUAL = {
  show: "",
  programme: "",
  edition: "",
  pace: "relaxed",
  skill: "regular",
  level: "family",
  season: "",
  hosting: "automatic",
  preset: "",
  coach: false,
  hide_code: false,
  teams: true,
  step_by_step: false,
  holds_answers: false,
  makes_up_names: false,
  time: "usual",
  /** @type {Record<string, boolean | string | number>} the settings that the home page offers */
  switches: {},
  /** @type {string[]} */
  packs: [],
  /** @type {Record<string, string>} what has been typed, by the name of its field */
  typed: {},
};

/** @typedef {typeof USUAL} Choices */

/** @returns {Choices} */
export const loadChoices = () => ({ ...USUAL, ...JSON.parse(tabStorage.get("choices") ?? "{}") });

/** @param {Choices} choices */
export const saveChoices = (choices) => tabStorage.set("choices", JSON.stringify(choices));
