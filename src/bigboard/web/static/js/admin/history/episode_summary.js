// An episode, as the API lists it.

/**
 * @typedef {{name: string, bot: boolean, winnings: number, won: boolean, team: string[]}} Finisher
 * @typedef {{code: string, status: string, created_at: number, show: string, show_title: string,
 *   title: string, edition: string | null, one_screen: boolean, currency: string, season: string | null,
 *   number: number | null, names: string[], results: Finisher[], by_post: boolean, host_token: string,
 *   watch_token: string}} Episode
 */

export {};
