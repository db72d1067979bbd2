// A show's poster: as a picture, and as a button that chooses the show.

import { h } from "./dom.js";

/** @import {Show} from "../api/catalog_types.js" */
/** @import {Child} from "./dom.js" */

/** @param {string} show its id */
export const posterArt = (show) => h("img.poster-art", { src: `themes/${show}/poster.svg`, alt: "" });

/**
 * @param {Show} show
 * @param {boolean} isChosen
 * @param {() => unknown} onclick
 * @param {Child} [caption]
 */
export const posterButton = ({ id, title }, isChosen, onclick, caption) =>
  h(
    "button.poster.on-poster",
    { key: id, onclick, "aria-pressed": String(isChosen) },
    posterArt(id),
    h("strong.display", {}, title),
    caption,
  );
