// A television with only a remote: it shows a number until a host enters it, and then becomes the stage.

import { api } from "../api/client.js";
import { h, render } from "../ui/dom.js";
import { randomId } from "../util/random_id.js";
import { sleep } from "../util/time.js";

const POLL_MS = 1500;
const secret = randomId();

/** @param {string | null} digits */
const draw = (digits) =>
  render(
    document.body,
    h(
      "main",
      {},
      h("h1.logo", {}, "Big Board"),
      h("p.digits", { role: "status" }, digits ? `${digits.slice(0, 3)} ${digits.slice(3)}` : "··· ···"),
      digits
        ? h("p", {}, "On the host's own device, choose ", h("b", {}, "Use a television"), " and enter this.")
        : h("p", {}, "Looking for the studio…"),
    ),
  );

for (;;) {
  const { pairing = null, code, host_token } = await api("pairings", null, { secret }).catch(() => ({}));
  if (code) location.assign(`stage?room=${code}#host=${host_token}`);
  else draw(pairing);
  await sleep(POLL_MS);
}
