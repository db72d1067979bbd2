// Stand-ins for the clock, the network and sockets. Each is removed when its test ends.

const STEP_MS = 50;

export function setGlobal(t, name, value) {
  const before = Object.getOwnPropertyDescriptor(globalThis, name);
  Object.defineProperty(globalThis, name, { value, configurable: true });
  t.after(() => (before ? Object.defineProperty(globalThis, name, before) : delete globalThis[name]));
}

/** Returns a function that moves time on in small steps, and lets promises settle after each. */
export function fakeClock(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  return async (ms = 0) => {
    await new Promise(setImmediate);
    for (let passed = 0; passed < ms; passed += STEP_MS) {
      t.mock.timers.tick(Math.min(STEP_MS, ms - passed));
      await new Promise(setImmediate);
    }
  };
}

export const ok = (body) => () => Response.json(body);
export const refused = (status, detail) => () => Response.json({ detail }, { status });
export const dropped = () => Promise.reject(new TypeError("Failed to fetch"));
export const silent = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** Gives the answers in order, and the last for ever after. Returns the growing list of requests. */
export function fakeFetch(t, ...answers) {
  const requests = [];
  setGlobal(t, "fetch", async (url, options) => {
    requests.push({ url, at: Date.now(), ...options });
    return answers[Math.min(requests.length, answers.length) - 1](options);
  });
  return requests;
}

/** Returns the growing list of sockets that have been made. */
export function fakeSockets(t) {
  const sockets = [];
  class Socket {
    readyState = 0;
    sent = [];

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
    open() {
      this.readyState = 1;
      this.onopen();
    }
    receive(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
  }
  setGlobal(t, "WebSocket", Socket);
  setGlobal(t, "location", new URL("https://games.example/night/phone?room=ABCD"));
  return sockets;
}
