// What an element needs in order to be drawn, besides its own data.

/** @import {Picker} from "../../controls/board_picker.js" */
/** @import {SceneElement, View} from "../../types.js" */

/** @typedef {{view: View, elements: Record<string, SceneElement>, picker: Picker}} Context */

export {};
