// What the parts of the pack editor pass around.

/**
 * @typedef {{name: string, credit: string, licence: string, counts: Record<string, number>, own?: boolean}} Pack
 * @typedef {Record<string, any>} Fields as in a pack's file
 * @typedef {{kind: string, fields: Fields, ref?: string, pack?: string}} Entry
 *
 * @typedef {object} Editor
 * @property {Pack[]} packs
 * @property {string[]} problems
 * @property {() => void} draw
 * @property {(name: string | null, news?: string) => Promise<void>} visit go to a pack, or with no name to the list
 * @property {(news?: string) => Promise<void>} refresh
 * @property {(file: File, isTyped?: boolean) => Promise<void>} importFile
 */

export {};
