// A time from a post, in the reader's own time zone. A forum cannot convert it.

import { h, render } from "../ui/dom.js";

const UNITS = { days: 86400, hours: 3600, minutes: 60, seconds: 1 };

const at = new URLSearchParams(location.search).get("at") ?? "";
const due = new Date(/^\d+(\.\d+)?$/.test(at) ? Number(at) * 1000 : Number.NaN);

/** @param {number} seconds */
function timeLeft(seconds) {
  let left = seconds;
  return Object.entries(UNITS).map(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return h("span", {}, h("b", {}, count), ` ${count === 1 ? unit.slice(0, -1) : unit} `);
  });
}

function draw() {
  const left = Math.ceil((due.getTime() - Date.now()) / 1000);
  const zone = new Intl.DateTimeFormat([], { timeZoneName: "long" })
    .formatToParts(due)
    .find(({ type }) => type === "timeZoneName");
  render(
    document.body,
    h(
      "main",
      {},
      h("h1", {}, "The deadline, in your time zone"),
      h(
        "time",
        { datetime: due.toISOString() },
        h("span.display", {}, due.toLocaleTimeString([], { timeStyle: "short" })),
        h("span.day", {}, due.toLocaleDateString([], { dateStyle: "full" })),
      ),
      h("p.zone", {}, zone?.value),
      left > 0
        ? h("p.left", { role: "timer" }, timeLeft(left), h("small", {}, "to go"))
        : h("p.over", { role: "status" }, "This time has passed. See the latest post for a new one."),
    ),
  );
}

if (Number.isNaN(due.getTime())) {
  const advice = "This link has no time in it. Open it again from the post.";
  render(document.body, h("main", {}, h("h1", {}, "No deadline"), h("p.over", {}, advice)));
} else {
  draw();
  setInterval(draw, 1000);
}
