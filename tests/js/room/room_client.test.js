import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomClient } from "../../../src/bigboard/web/static/js/room/room_client.js";
import { dropped, fakeClock, fakeFetch, fakeSockets, ok, refused } from "../support/fakes.js";
import { prompt, seat, view } from "../support/views.js";

const ANN = { seat: "ann", host: null };
const TURN = { prompt: prompt(), asking: prompt(), waiting_for: [1] };
const BUZZER = { prompt: prompt({ buzzer: true }), waiting_for: [1, 2] };
const NEXT = view({ revision: 2 });

/** A client that has received its first view. */
function connected(t, { tokens = ANN, first = TURN, answers = [ok(NEXT)], movesFor } = {}) {
  const [pass, sockets, requests] = [fakeClock(t), fakeSockets(t), fakeFetch(t, ...answers)];
  const [errors, sequels] = [[], []];
  const room = new RoomClient("ABCD", tokens, {
    redraw() {},
    changed() {},
    failed: ({ message }) => errors.push(message),
    sequel: (code) => sequels.push(code),
    movesFor,
    isConsole: false,
  });
  room.feed.run();
  const [socket] = sockets;
  socket.open();
  socket.receive(view(first));
  return { room, socket, pass, requests, errors, sequels };
}

const summary = ({ url, headers, body }) => [url, headers.Authorization, JSON.parse(body)];

test("a double tap sends one reply, and the answer is the next view", async (t) => {
  const { room, requests } = connected(t);
  await Promise.all([room.reply("p1", "go"), room.reply("p1", "stop")]);
  assert.deepEqual(requests.map(summary), [
    ["api/rooms/ABCD/moves", "Bearer ann", { prompt: "p1", reply: "go" }],
  ]);
  assert.equal(room.view.revision, 2);
});

test("a refused reply shows why, and the prompt can be answered again", async (t) => {
  const { room, errors } = connected(t, { answers: [refused(422, "Pick 1 to 9.")] });
  await room.reply("p1", "0");
  assert.deepEqual([errors, room.answered], [["Pick 1 to 9."], ""]);
});

test("a reply that the network drops is sent again, and no error is shown", async (t) => {
  const { room, pass, errors } = connected(t, { answers: [dropped, ok(NEXT)] });
  room.reply("p1", "go");
  await pass(1000);
  assert.deepEqual([errors, room.view.revision], [[], 2]);
});

test("a buzz goes over the socket alone, if the prompt then closes", async (t) => {
  const { room, socket, pass, requests } = connected(t, { first: BUZZER });
  room.reply("p1", "buzz");
  assert.deepEqual(socket.sent.at(-1), { prompt: "p1", reply: "buzz" });
  socket.receive(NEXT);
  await pass(3000);
  assert.equal(requests.length, 0);
});

test("a buzz that has no effect is sent again over HTTP, where losing the race is no error", async (t) => {
  const { room, pass, requests, errors } = connected(t, {
    first: BUZZER,
    answers: [refused(409, "Too late.")],
  });
  room.reply("p1", "buzz");
  await pass(3000);
  assert.deepEqual([requests.length, errors], [1, []]);
});

test("any other reply that comes too late is an error", async (t) => {
  const { room, errors } = connected(t, { answers: [refused(409, "Too late.")] });
  await room.reply("p1", "go");
  assert.deepEqual(errors, ["Too late."]);
});

test("a shared screen shows the prompt of whoever is asked, and replies with their token", async (t) => {
  const tokens = {
    ...ANN,
    shared: new Map([
      [1, "ann"],
      [2, "bo"],
    ]),
  };
  const { room, requests } = connected(t, { tokens, first: { asking: prompt(), waiting_for: [2] } });
  assert.equal(room.view.prompt.id, "p1");
  await room.reply("p1", "go");
  assert.equal(requests[0].headers.Authorization, "Bearer bo");
});

test("the host enters moves for players with no phone first, or for the one preferred", async (t) => {
  const seats = [
    seat(1, "Ann"),
    seat(2, "Gran", { played_by: "host" }),
    seat(3, "Bot", { played_by: "bot" }),
  ];
  const first = { seats, asking: prompt(), waiting_for: [1, 2, 3] };
  const { room, requests } = connected(t, {
    tokens: { seat: null, host: "host" },
    first,
    movesFor: () => true,
  });
  assert.deepEqual(room.seatsAsked(room.view), [2, 1]);
  room.preferred = 1;
  await room.reply("p1", "go");
  assert.deepEqual(summary(requests[0]).slice(0, 2), [
    "api/rooms/ABCD/seats/1/moves?console=false",
    "Bearer host",
  ]);
});

test("the page goes to the next episode once, when it opens", (t) => {
  const { socket, sequels } = connected(t);
  for (const revision of [2, 3]) socket.receive(view({ revision, sequel: "WXYZ" }));
  assert.deepEqual(sequels, ["WXYZ"]);
});

test("a page that is opened on an old episode stays there", (t) => {
  assert.deepEqual(connected(t, { first: { sequel: "WXYZ" } }).sequels, []);
});
