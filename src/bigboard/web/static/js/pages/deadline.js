// A time from a post, in the reader's own time zone. A forum cannot convert it.

import { h, render } from "../ui/dom.js";
import { parseTimestamp, splitDuration } from "../util/time.js";

/** @param {number} seconds */
const timeLeft = (seconds) =>
  Object.entries(splitDuration(seconds)).map(([unit, count]) =>
    h("span", {}, h("b", {}, count), ` ${count === 1 ? unit.slice(0, -1) : unit} `),
  );

/** @param {Date} due */
function draw(due) {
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

const due = parseTimestamp(new URLSearchParams(location.search).get("at") ?? "");
if (!due) {
  const advice = "This link has no time in it. Open it again from the post.";
  render(document.body, h("main", {}, h("h1", {}, "No deadline"), h("p.over", {}, advice)));
} else {
  draw(due);
  setInterval(() => draw(due), 1000);
}
