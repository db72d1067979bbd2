import assert from "node:assert/strict";
import { test } from "node:test";
import { ViewFeed } from "../../../src/bigboard/web/static/js/room/view_feed.js";
import { dropped, fakeClock, fakeFetch, fakeSockets, ok, refused, silent } from "../support/fakes.js";

/** A running feed whose socket is open, and what it tells its page. */
function connected(t, ...answers) {
  const [pass, sockets, requests] = [fakeClock(t), fakeSockets(t), fakeFetch(t, ...answers)];
  const page = { revisions: [], online: null, closed: null };
  const on = {
    view: ({ revision }) => page.revisions.push(revision),
    online: (online) => Object.assign(page, { online }),
    closed: ({ status }) => Object.assign(page, { closed: status }),
  };
  const feed = new ViewFeed("ABCD", "token", on, false);
  feed.run();
  sockets[0].open();
  return { feed, page, pass, sockets, socket: sockets[0], requests };
}

test("the socket keeps the page's path prefix, and the token goes in its first message", (t) => {
  const { socket } = connected(t);
  assert.equal(socket.url, "wss://games.example/night/api/rooms/ABCD/live");
  assert.deepEqual(socket.sent, [{ token: "token", console: false }]);
});

test("repeated and older views are dropped", (t) => {
  const { socket, page } = connected(t);
  for (const revision of [3, 3, 2, 7]) socket.receive({ revision });
  assert.deepEqual(page.revisions, [3, 7]);
});

test("a view at the same revision is shown if the player's own call has changed", (t) => {
  const { feed, page } = connected(t);
  for (const called of [null, "win", "win"]) feed.offer({ revision: 3, you: { called } });
  assert.deepEqual(page.revisions, [3, 3]);
});

test("a view at the same revision is shown when trouble begins, changes and ends", (t) => {
  const { feed, socket } = connected(t);
  const shown = [];
  feed.on.view = ({ trouble }) => shown.push(trouble);
  for (const trouble of [null, "No link.", "No link.", "Disk full.", null, null])
    socket.receive({ revision: 3, trouble });
  socket.receive({ revision: 2, trouble: "Long ago." });
  assert.deepEqual(shown, [null, "No link.", "Disk full.", null]);
});

test("the view that ends trouble is shown, though a new owner's revision is lower", (t) => {
  const { socket, page } = connected(t);
  for (const view of [
    { revision: 9, trouble: "Replaced." },
    { revision: 5 },
    { revision: 4 },
    { revision: 6 },
  ])
    socket.receive(view);
  assert.deepEqual(page.revisions, [9, 5, 6]);
});

test("an echo is sent straight back, for the server to measure the lag", (t) => {
  const { socket } = connected(t);
  socket.receive({ echo: 42 });
  assert.deepEqual(socket.sent.at(-1), { echo: 42 });
});

test("a quiet socket is pinged", async (t) => {
  const { socket, pass } = connected(t);
  await pass(1500);
  assert.equal(socket.sent.length, 1);
  await pass(500);
  assert.deepEqual(socket.sent.slice(1), [{ ping: 0 }]);
});

test("the view is fetched only when a pong shows that the page is behind", async (t) => {
  const { socket, page, pass, requests } = connected(t, ok({ revision: 5 }));
  for (const message of [{ revision: 4 }, { pong: 4 }, { pong: 5 }]) socket.receive(message);
  await pass();
  assert.deepEqual([requests.length, page.revisions], [1, [4, 5]]);
});

test("a silent socket is given up for polling", async (t) => {
  const { feed, socket, page, pass, requests } = connected(t, ok({ revision: 5 }), silent);
  await pass(4500);
  assert.equal(requests.length, 0);
  await pass(500);
  assert.deepEqual(
    requests.map(({ url }) => url),
    ["api/rooms/ABCD", "api/rooms/ABCD?after=5"],
  );
  assert.deepEqual([socket.readyState, feed.send({}), page.revisions], [3, false, [5]]);
});

test("after half a minute of polling, a socket is tried again", async (t) => {
  const afterFiveSeconds = () => new Promise((done) => setTimeout(done, 5000)).then(ok({ revision: 5 }));
  const { socket, sockets, pass } = connected(t, afterFiveSeconds);
  socket.onclose();
  await pass(29000);
  assert.equal(sockets.length, 1);
  await pass(1000);
  assert.equal(sockets.length, 2);
});

for (const [random, wait] of [
  [0, 500],
  [0.9, 950],
]) {
  test(`with the server away, a random ${random} makes the page wait ${wait} ms to reconnect`, async (t) => {
    t.mock.method(Math, "random", () => random);
    const { socket, sockets, page, pass } = connected(t, dropped);
    socket.onclose();
    await pass(wait - 1);
    assert.deepEqual([page.online, sockets.length], [false, 1]);
    await pass(1);
    assert.equal(sockets.length, 2);
  });
}

test("a restarted server's lower revisions are accepted", async (t) => {
  const { socket, sockets, page, pass } = connected(t, dropped);
  socket.receive({ revision: 900 });
  socket.onclose();
  await pass(1000);
  sockets[1].open();
  sockets[1].receive({ revision: 2 });
  assert.deepEqual([page.revisions, page.online], [[900, 2], true]);
});

for (const status of [401, 404]) {
  test(`a ${status} ends the feed`, async (t) => {
    const { socket, sockets, page, pass } = connected(t, refused(status, "No."));
    socket.onclose();
    await pass(5000);
    assert.deepEqual([page.closed, sockets.length], [status, 1]);
  });
}
