// A QR code. Its link may hold a token, so it is posted to the studio, and never put in a URL.

import { api } from "../api/client.js";
import { h, render } from "./dom.js";

const BORDER = 3;

customElements.define(
  "qr-code",
  class extends HTMLElement {
    static observedAttributes = ["data-link"];

    async attributeChangedCallback() {
      // Each drawing of a page makes a copy, and only the one that is shown needs a picture.
      await Promise.resolve();
      const { link } = this.dataset;
      if (!this.isConnected) return;
      /** @type {{rows: string[]} | null} */
      const code = await api("qr", null, { link }).catch(() => null);
      if (!code || link !== this.dataset.link) return;
      const side = code.rows.length + 2 * BORDER;
      const squares = code.rows.flatMap((row, y) =>
        [...row].map((dark, x) => (dark === "1" ? `M${x + BORDER} ${y + BORDER}h1v1h-1z` : "")),
      );
      render(
        this,
        h(
          "svg",
          { viewBox: `0 0 ${side} ${side}`, "shape-rendering": "crispEdges", "aria-hidden": "true" },
          h("rect", { width: side, height: side, fill: "#fff" }),
          h("path", { d: squares.join(""), fill: "#000" }),
        ),
      );
    }
  },
);

/**
 * @param {string} look
 * @param {string} link
 * @param {string} label
 */
export const qrCode = (look, link, label) =>
  h(`qr-code.${look}`, { "data-link": link, role: "img", "aria-label": label });
