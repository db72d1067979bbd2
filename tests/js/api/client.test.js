import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../../../src/bigboard/web/static/js/api/client.js";
import { dropped, fakeClock, fakeFetch, ok, refused, silent } from "../support/fakes.js";

const DONE = ok({ done: true });
const DISK_FULL = refused(503, "The disk is full.");
const UNREACHABLE = { status: 0, message: "The studio cannot be reached. Try again." };
const proxyPage = () => new Response("<h1>Bad Gateway</h1>", { status: 502 });
const cutShort = () => new Response('{"done": tr');

const keyOf = ({ headers }) => headers["Idempotency-Key"];
const move = () => api("rooms/ABCD/moves", "ann", { reply: "go" });

/** Make a call against these answers, and let time pass until it has ended. */
async function run(t, call, ...answers) {
  const [pass, requests] = [fakeClock(t), fakeFetch(t, ...answers)];
  let outcome;
  call().then(
    (value) => (outcome = value),
    ({ status, message }) => (outcome = { status, message }),
  );
  for (let seconds = 0; !outcome && seconds < 600; seconds++) await pass(1000);
  return { outcome, requests };
}

test("a body is posted as JSON to a relative URL, with the token", async (t) => {
  const { outcome, requests } = await run(t, move, DONE);
  const [{ url, method, headers, body }] = requests;
  assert.deepEqual([url, method, body], ["api/rooms/ABCD/moves", "POST", '{"reply":"go"}']);
  assert.deepEqual([headers.Authorization, headers["Content-Type"]], ["Bearer ann", "application/json"]);
  assert.deepEqual([outcome, requests.length], [{ done: true }, 1]);
});

test("every change has a fresh key, even if it is the same as the last", async (t) => {
  const requests = fakeFetch(t, DONE);
  for (const method of ["POST", "POST", "PUT", "PATCH"]) await api("pack", "key", {}, method);
  await api("pack", "key", undefined, "DELETE");
  await api("pictures", "key", new Blob(["picture"]));
  const keys = requests.map(keyOf);
  for (const key of keys) assert.match(key, /^[\da-f]{32}$/);
  assert.equal(new Set(keys).size, 6);
});

test("a read has no key, and is not retried", async (t) => {
  const { outcome, requests } = await run(t, () => api("shows"), dropped, DONE);
  assert.deepEqual([outcome, requests.map(keyOf)], [UNREACHABLE, [undefined]]);
});

for (const [name, failure] of Object.entries({
  "a network failure": dropped,
  "a timeout": silent,
  "an answer that is cut short": cutShort,
  "a proxy's error page": proxyPage,
  "a 503": DISK_FULL,
})) {
  test(`after ${name}, a change is sent again with the same key and body`, async (t) => {
    const { outcome, requests } = await run(t, move, failure, failure, DONE);
    assert.deepEqual(outcome, { done: true });
    const sent = requests.map((one) => [keyOf(one), one.body]);
    assert.deepEqual(sent, [sent[0], sent[0], sent[0]]);
  });
}

test("the waits double, and after three retries the last error is given", async (t) => {
  const { outcome, requests } = await run(t, move, dropped, DISK_FULL);
  assert.deepEqual(
    requests.map(({ at }) => at),
    [0, 400, 1200, 2800],
  );
  assert.deepEqual(outcome, { status: 503, message: "The disk is full." });
  assert.equal(new Set(requests.map(keyOf)).size, 1);
});

for (const status of [401, 409, 422, 429, 500]) {
  test(`a ${status} is not retried`, async (t) => {
    const { outcome, requests } = await run(t, move, refused(status, "No."), DONE);
    assert.deepEqual([outcome, requests.length], [{ status, message: "No." }, 1]);
  });
}

test("a file is sent as it is, given two minutes, and not sent again after that long", async (t) => {
  const file = new Blob(["questions"]);
  const { outcome, requests } = await run(t, () => api("imports", "key", file), silent, DONE);
  assert.deepEqual([outcome, requests.length, Date.now()], [UNREACHABLE, 1, 120000]);
  assert.equal(requests[0].body, file);
});
