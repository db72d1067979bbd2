// Lets the host choose which part of a picture to keep.

import { h, inputOf } from "../../../ui/dom.js";
import { FormDialog } from "../form_dialog.js";

const LONGEST_SIDE = 1600;
const SMALLEST = 0.1;

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.max(0, Math.min(value, most));

/**
 * @param {Blob} file
 * @param {boolean} isSquare
 * @param {(cropped: Blob) => unknown} use
 */
export async function openCrop(file, isSquare, use) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().catch(() => {
    throw new Error("This browser cannot show that picture, so it cannot crop it. Save it as JPEG or PNG.");
  });
  const [wide, tall] = [image.naturalWidth, image.naturalHeight];
  /** The size is a fraction of the picture. The position is a fraction of the space left over. */
  const crop = { width: 1, height: 1, across: 0.5, down: 0.5 };

  function area() {
    const side = crop.width * Math.min(wide, tall);
    const [width, height] = isSquare ? [side / wide, side / tall] : [crop.width, crop.height];
    return { width, height, left: crop.across * (1 - width), top: crop.down * (1 - height) };
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const frame = /** @type {HTMLElement} */ (event.currentTarget);
    frame.setPointerCapture(event.pointerId);
    frame.onpointermove = ({ clientX, clientY, buttons }) => {
      if (!buttons) return;
      const [box, { width, height }] = [frame.getBoundingClientRect(), area()];
      crop.across = within(((clientX - box.x) / box.width - width / 2) / (1 - width || 1), 1);
      crop.down = within(((clientY - box.y) / box.height - height / 2) / (1 - height || 1), 1);
      dialog.draw();
      for (const name of /** @type {const} */ (["across", "down"]))
        Object.assign(document.getElementsByName(name)[0], { value: crop[name] });
    };
  }

  /** @type {(name: keyof typeof crop, label: string, min?: number) => HTMLElement} */
  const slider = (name, label, min = 0) => {
    const oninput = (/** @type {Event} */ event) => {
      crop[name] = inputOf(event).valueAsNumber;
      dialog.draw();
    };
    const range = { type: "range", name, min, max: 1, step: 0.01, value: crop[name], oninput };
    return h("label.field", { key: name }, label, h("input", range));
  };

  async function submit() {
    const { left, top, width, height } = area();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width * wide, height * tall));
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: width * wide * scale, height: height * tall * scale });
    const from = /** @type {const} */ ([left * wide, top * tall, width * wide, height * tall]);
    canvas.getContext("2d")?.drawImage(image, ...from, 0, 0, canvas.width, canvas.height);
    await use(await new Promise((done) => canvas.toBlob((blob) => done(blob ?? file))));
    dialog.close();
  }

  const dialog = new FormDialog({
    title: () => "Crop the picture",
    submit,
    content: () => [
      h(
        "div.crop-frame",
        { onpointerdown: drag },
        h("img", { src: image.src, alt: "The whole picture", draggable: "false" }),
        h("i", Object.fromEntries(Object.entries(area()).map(([name, share]) => [`--${name}`, share]))),
      ),
      h(
        "div.crop-sliders",
        {},
        slider("width", isSquare ? "Size" : "Width", SMALLEST),
        !isSquare && slider("height", "Height", SMALLEST),
        slider("across", "Across"),
        slider("down", "Down"),
      ),
    ],
    buttons: () => [h("button.button.primary", {}, "Keep this part")],
  });
  dialog.open();
}
