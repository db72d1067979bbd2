// Money in the page's currency: as text, and as <bb-money>, which counts up to each new amount.

import { formatMoney } from "../util/format.js";
import { h, prefersReducedMotion } from "./dom.js";

const COUNT_MS = 900;

export const pageCurrency = () => document.documentElement.dataset.currency ?? "$";

/** @param {number} amount */
export const moneyText = (amount) => formatMoney(amount, pageCurrency());

/**
 * @param {number} amount
 * @param {number} [from] where to count from when it first appears
 */
export const moneyCounter = (amount, from) =>
  h("bb-money", { from, amount, role: "img", "aria-label": moneyText(amount) });

class MoneyCounter extends HTMLElement {
  static observedAttributes = ["amount"];
  /** @type {number | null} */
  #shown = null;
  #frame = 0;

  connectedCallback() {
    this.#count();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#count();
  }

  #count() {
    const target = Number(this.getAttribute("amount"));
    const start = this.#shown ?? Number(this.getAttribute("from") ?? target);
    const began = performance.now();
    const step = () => {
      const still = prefersReducedMotion() || document.hidden || start === target;
      const progress = still ? 1 : Math.min(1, (performance.now() - began) / COUNT_MS);
      this.#shown = Math.round(start + (target - start) * (1 - (1 - progress) ** 3));
      this.textContent = moneyText(this.#shown);
      if (progress < 1) this.#frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#frame);
    step();
  }
}

customElements.define("bb-money", MoneyCounter);
