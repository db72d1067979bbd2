// A picture of the night to keep: the podium, painted in the show's colours.

import { seatOf } from "../room/view_queries.js";
import { rankStandings } from "../scene/elements/arrangement.js";
import { titleOf } from "../scene/elements/standings.js";
import { avatarUrl } from "../ui/avatar.js";
import { openTitledDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { moneyText } from "../ui/money.js";

/** @import {Standings, View} from "../types.js" */

const [WIDTH, HEIGHT, STEP, FLOOR, FACE] = [1600, 1000, 460, 860, 210];

/**
 * @param {Standings} standings
 * @param {View} view
 */
export async function openPicture(standings, view) {
  const canvas = await paint(standings, view);
  const src = URL.createObjectURL(await new Promise((done) => canvas.toBlob((png) => png && done(png))));
  const dialog = openTitledDialog(
    "Picture of the night",
    h("img.night-picture", { src, alt: `The podium of ${view.title}` }),
    h("p", {}, h("a.button.primary", { href: src, download: `${view.title}.png` }, "Save the picture")),
  );
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
}

/** @param {string} name */
const themed = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/**
 * @param {Standings} standings
 * @param {View} view
 */
async function paint(standings, view) {
  const podiums = standings.podiums.slice(0, standings.shown);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(words: string, x: number, y: number, font: string, colour: string, width: number) => void} */
  const write = (words, x, y, font, colour, width) =>
    Object.assign(context, { font, fillStyle: themed(colour), textAlign: "center" }).fillText(
      words,
      x,
      y,
      width,
    );
  const [display, label] = [themed("display"), themed("label")];

  const light = context.createRadialGradient(WIDTH / 2, 300, 0, WIDTH / 2, 300, WIDTH * 0.6);
  light.addColorStop(0, themed("raised"));
  light.addColorStop(1, themed("ground"));
  Object.assign(context, { fillStyle: light }).fillRect(0, 0, WIDTH, HEIGHT);
  write(view.title.toUpperCase(), WIDTH / 2, 125, `96px ${display}`, "gold", WIDTH - 100);

  const ranked = rankStandings(podiums, 3, 3, () => 0);
  const places = ranked.length === 2 ? [-0.5, 0.5] : [0, -1, 1];
  for (const [n, one] of ranked.entries()) {
    const person = seatOf(view, one.seat);
    const [x, top] = [WIDTH / 2 + places[n] * (STEP + 20), 335 + 65 * one.rank];
    Object.assign(context, { fillStyle: themed("deep") }).fillRect(x - STEP / 2, top, STEP, FLOOR - top);
    Object.assign(context, { fillStyle: themed("gold") }).fillRect(x - STEP / 2, top, STEP, 10);
    await paintFace(context, person.avatar, x, top - FACE - 6);
    write(`${titleOf(one) || one.rank}`.toUpperCase(), x, top + 70, `600 42px ${label}`, "gold", STEP - 40);
    write(person.name, x, top + 150, `600 68px ${label}`, "ink", STEP - 40);
    write(moneyText(one.amount), x, top + 235, `72px ${display}`, "gold", STEP - 40);
    write(one.note, x, top + 295, `32px ${label}`, "muted", STEP - 40);
  }

  const others = podiums
    .slice(3)
    .flatMap(({ seat }) => (seatOf(view, seat).bot ? [] : seatOf(view, seat).name));
  const names = others.length > 9 ? [...others.slice(0, 8), `${others.length - 8} more`] : others;
  write(names.join("  ·  "), WIDTH / 2, 922, `38px ${label}`, "ink", WIDTH - 100);
  write("Big Board  ·  Play money only", WIDTH / 2, 974, `26px ${label}`, "muted", WIDTH);
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} avatar
 * @param {number} middle
 * @param {number} top
 */
async function paintFace(context, avatar, middle, top) {
  const drawing = Object.assign(new Image(), { src: avatarUrl(avatar) });
  await drawing.decode();
  context.drawImage(drawing, middle - FACE / 2, top, FACE, FACE);
  context.beginPath();
  context.arc(middle, top + FACE * 0.64, FACE * 0.17, 0, Math.PI);
  Object.assign(context, { fillStyle: "#170638" }).fill();
}
