// What an element needs in order to be drawn, besides its own data.

/** @import {Picker} from "../../controls/board_picker.js" */
/** @import {View} from "../../types.js" */

/** @typedef {{view: View, picker: Picker}} Context */

export {};
