// What the API says about shows, their settings and their seasons.

/**
 * @typedef {boolean | string | number | number[] | string[]} Value
 * @typedef {{name: string, heading: string, description: string, default: Value, min: number | null,
 *   max: number | null, options?: (string | number)[],
 *   kind: "switch" | "text" | "share" | "whole" | "money" | "band" | "amounts" | "one-of" | "some-of"}} Setting
 */

/**
 * @typedef {{id: string, title: string, tagline: string, editions: string[], default_edition: string | null,
 *   has_seasons: boolean, asks_questions: boolean, switches: {name: string, label: string, on: boolean}[],
 *   dials: (Setting & {label: string})[], everyone_plays: boolean, has_coach: boolean, solo_games: string[],
 *   standing: Setting[], game_titles: Record<string, string>}} Show
 * @typedef {{name: string, rules: Record<string, Value>, problem?: string}} Preset
 */

/**
 * @typedef {object} Season
 * @property {string} name
 * @property {string} show
 * @property {string | null} edition
 * @property {number} played
 * @property {string | null} champion
 * @property {{name: string, episodes: number, wins: number, winnings: number}[]} standings
 * @property {{best_night: {name: string, winnings: number}, longest_reign: {name: string, wins: number}}} records
 */

export {};
