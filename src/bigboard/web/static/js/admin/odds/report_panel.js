// The latest odds report: its progress, the finished page, or why there is none.

import { h } from "../../ui/dom.js";

/**
 * @typedef {{id: string, name: string, state: "working" | "ready" | "stopped" | "failed", share: number,
 *   doing: string, problem: string}} Job
 */

/**
 * @param {Job | null} job
 * @param {() => unknown} stop
 */
export function reportPanel(job, stop) {
  const { state, doing, problem, share = 0 } = job ?? {};
  const news = {
    working: doing ? `Working out: ${doing}` : "Warming up…",
    ready: "The odds are in.",
    stopped: "Stopped.",
    failed: problem,
  };
  const href = `api/lab/${job?.id}/report`;
  return h(
    "section.outcome",
    { "aria-label": "The report", "data-state": state ?? "none" },
    h(
      "div.actions",
      {},
      h("p.news", { role: "status" }, state && news[state]),
      state === "working" && [
        h("progress", { value: share, "aria-label": "Work done" }),
        h("button.button", { onclick: stop }, "Stop"),
      ],
      state === "ready" && [
        h("a.button", { key: "open", href, target: "_blank" }, "Open to print"),
        h("a.button.primary", { key: "save", href, download: `${job?.name}-odds.html` }, "Download"),
      ],
    ),
    state === "ready" && h("odds-report", { key: job?.id, src: href }),
  );
}

// A frame as tall as the report in it, so that there is only one thing to scroll.
customElements.define(
  "odds-report",
  class extends HTMLElement {
    connectedCallback() {
      const frame = /** @type {HTMLIFrameElement} */ (
        h("iframe", { title: "The odds report", src: this.getAttribute("src") })
      );
      frame.onload = () => {
        const page = frame.contentDocument?.documentElement;
        if (!page) return;
        const fit = () => frame.style.setProperty("height", `${page.offsetHeight + 1}px`);
        new ResizeObserver(() => requestAnimationFrame(fit)).observe(page);
      };
      this.replaceChildren(frame);
    }
  },
);
