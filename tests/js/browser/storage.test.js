import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceStorage, tabStorage } from "../../../src/bigboard/web/static/js/browser/storage.js";
import { setGlobal } from "../support/fakes.js";

test("values are stored under the studio's prefix, and null removes one", (t) => {
  const items = new Map();
  setGlobal(t, "localStorage", {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
  });
  deviceStorage.set("name", "Ann");
  assert.deepEqual([...items], [["bigboard.name", "Ann"]]);
  assert.equal(deviceStorage.get("name"), "Ann");
  deviceStorage.set("name", null);
  assert.equal(items.size, 0);
});

test("where storage is blocked, values are kept in memory", (t) => {
  setGlobal(t, "localStorage", null);
  setGlobal(t, "sessionStorage", null);
  tabStorage.set("seat.ABCD", "token");
  assert.equal(tabStorage.get("seat.ABCD"), "token");
  assert.equal(deviceStorage.get("seat.ABCD"), null);
});
