// <bb-clock> and <bb-reading>. They only show the time that is left; the server enforces it.

import { formatTimeLeft, secondsLeft } from "../util/time.js";
import { h } from "./dom.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
export const clock = (view) =>
  view.deadline &&
  !view.trouble &&
  h("bb-clock", { key: view.asking?.id, role: "timer", ...view.deadline, stopped: view.paused });

/**
 * An element with `seconds`, `left` and `stopped` attributes, which is drawn again as time passes.
 * @param {string} tag
 * @param {(element: HTMLElement, left: number, share: number) => void} draw
 */
function defineCountdown(tag, draw) {
  class Countdown extends HTMLElement {
    static observedAttributes = ["left", "stopped"];
    #readAt = 0;
    #timer = 0;

    attributeChangedCallback() {
      this.#readAt = performance.now();
    }

    connectedCallback() {
      this.#timer = setInterval(() => this.#tick(), 80);
      this.#tick();
    }

    disconnectedCallback() {
      clearInterval(this.#timer);
    }

    #tick() {
      const elapsed = this.hasAttribute("stopped") ? 0 : performance.now() - this.#readAt;
      const left = secondsLeft(Number(this.getAttribute("left")), elapsed);
      draw(this, left, left / Number(this.getAttribute("seconds")));
    }
  }
  customElements.define(tag, Countdown);
}

defineCountdown("bb-clock", (clock, left, share) =>
  clock.replaceChildren(h("span", { "--left": share, "data-short": left < 6 }, formatTimeLeft(left))),
);

// How much of the question has been read is set on the root element, which a redraw leaves alone.
defineCountdown("bb-reading", (_, _left, share) =>
  document.documentElement.style.setProperty("--read", String(1 - share)),
);
