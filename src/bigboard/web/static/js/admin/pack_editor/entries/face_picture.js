// <bb-portrait>: a face's picture, given as `picture`, or fetched by `pack` and `ref`.
// It is painted on a canvas, since an <img> can neither send the studio key nor show a data: URL here.

import { h } from "../../../ui/dom.js";
import { editorApi } from "../editor_api.js";

/** @import {Entry} from "../editor_types.js" */

/** @param {Entry} entry */
export const facePicture = ({ fields, pack, ref }) =>
  h("bb-portrait", {
    ...(fields.picture ? { picture: fields.picture } : { pack, ref }),
    key: fields.picture ? fields.picture.length + fields.picture.slice(-40) : ref,
    role: "img",
    "aria-label": "The picture",
  });

let queue = Promise.resolve({ picture: "" });

/**
 * One at a time, or the last on a page of faces would time out.
 * @param {string} name
 * @param {string} ref
 */
async function fetchPicture(name, ref) {
  const next = () => editorApi("pack/picture", { name, ref });
  queue = queue.then(next, next);
  return (await queue).picture;
}

class FacePicture extends HTMLElement {
  async connectedCallback() {
    const [given, name, ref] = ["picture", "pack", "ref"].map((attribute) => this.getAttribute(attribute));
    if (this.firstChild || !(given || (name && ref))) return;
    try {
      const url = given ?? (await fetchPicture(name ?? "", ref ?? ""));
      const bytes = Uint8Array.from(atob(url.split(",")[1]), (letter) => letter.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      const canvas = /** @type {HTMLCanvasElement} */ (
        h("canvas", { width: bitmap.width, height: bitmap.height })
      );
      canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
      this.replaceChildren(canvas);
    } catch {
      this.replaceChildren(h("small", {}, "This picture cannot be drawn."));
    }
  }
}

customElements.define("bb-portrait", FacePicture);
