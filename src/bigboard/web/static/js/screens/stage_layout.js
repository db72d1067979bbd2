// A show laid out across a television.

import { playerControls } from "../controls/player_controls.js";
import { banner } from "../scene/banner.js";
import { drawScene, hostLine } from "../scene/draw_scene.js";
import { audiencePanel, turnPanel } from "../scene/side_panels.js";
import { h } from "../ui/dom.js";
import { nextStepButtons } from "./advance_buttons.js";
import { toolbar } from "./toolbar.js";

/** @import {RoomClient} from "../room/room_client.js" */
/** @import {View} from "../types.js" */

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const stageHeader = (view, room) =>
  h(
    "header",
    {},
    h("h1.logo", {}, view.show_title),
    h("p.where", {}, segmentTitle(view)),
    toolbar(view, room),
    roomCodeBadge(view),
  );

/**
 * The title of this part of the show, unless the logo or a title card already shows it.
 * @param {View} view
 */
const segmentTitle = ({ scene: { backdrop }, show_title }) =>
  backdrop.layout !== "title" && backdrop.title !== show_title && backdrop.title;

/** @param {View} view */
export const roomCodeBadge = ({ code, options }) =>
  !options.hide_code && h("p.code", {}, h("span", {}, options.locked ? "Locked" : "Room"), h("b", {}, code));

/**
 * @param {View} view
 * @param {RoomClient} room
 */
export const stageLayout = (view, room) => [
  h(
    "div.frame",
    {},
    stageHeader(view, room),
    drawScene(view, room, turnPanel(view), audiencePanel(view)),
    h("footer", {}, hostLine(view), nextStepButtons(view, room)),
    playerControls(view, room),
  ),
  banner(view),
];
