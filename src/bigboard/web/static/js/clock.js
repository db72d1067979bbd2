// <bb-clock>: the time left to reply. It only shows the deadline; the studio keeps it.

import { h } from "./dom.js";

/** @import {View} from "./types.js" */

/** @param {View} view */
export const clock = (view) =>
  view.deadline &&
  h("bb-clock", { key: view.asking?.id, role: "timer", ...view.deadline, stopped: view.paused });

/** @param {number} seconds */
function spoken(seconds) {
  if (seconds > 5400) return `${Math.round(seconds / 3600)} h`;
  return seconds > 120 ? `${Math.round(seconds / 60)} min` : `${Math.ceil(seconds)}`;
}

class Clock extends HTMLElement {
  static observedAttributes = ["left", "stopped"];
  #readAt = 0;
  #timer = 0;

  attributeChangedCallback() {
    this.#readAt = performance.now();
  }

  connectedCallback() {
    this.#timer = setInterval(() => this.#draw(), 100);
    this.#draw();
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #draw() {
    const gone = this.hasAttribute("stopped") ? 0 : (performance.now() - this.#readAt) / 1000;
    const left = Math.max(0, Number(this.getAttribute("left")) - gone);
    const face = h(
      "span",
      { "--left": left / Number(this.getAttribute("seconds")), "data-short": left < 6 },
      spoken(left),
    );
    this.replaceChildren(face);
  }
}

customElements.define("bb-clock", Clock);
