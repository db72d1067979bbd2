// The shape of the browser code. A type that a comment imports counts as an import.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

const STATIC = new URL("../../src/bigboard/web/static/", import.meta.url);
const REFERENCE = /(?:from |import[ (]|href=|src=)"([^"]+\.(?:js|css))"/g;

// Lowest first. A folder may import only from the rows above its own.
const LAYERS = [
  ["types.js", "util", "browser"],
  ["api"],
  ["ui"],
  ["room"],
  ["coach", "audio", "screen_reader", "play_by_post", "show_setup", "draw_check", "challenge", "report"],
  ["controls", "replay"],
  ["scene"],
  ["screens", "admin"],
  ["console"],
  ["pages"],
];

const FILES = readdirSync(STATIC, { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /^(js|css)\/.*\.(js|css)$|\.html$/.test(file));

const IMPORTS = new Map(
  FILES.map((file) => [
    file,
    [...readFileSync(new URL(file, STATIC), "utf8").matchAll(REFERENCE)].map(([, path]) =>
      posix.join(posix.dirname(file), path.replace(/^static\//, "")),
    ),
  ]),
);

/** Every file that these import, directly or not. */
function importedBy(...files) {
  const found = new Set(files.flatMap((file) => IMPORTS.get(file)));
  for (const file of found) for (const next of IMPORTS.get(file) ?? []) found.add(next);
  return found;
}

test("the pages load every script and stylesheet, and none that is missing", () => {
  const pages = FILES.filter((file) => file.endsWith(".html"));
  assert.ok(pages.includes("home.html"));
  assert.deepEqual([...pages, ...importedBy(...pages)].sort(), FILES.toSorted());
});

test("there is no import circle", () => {
  assert.deepEqual(
    FILES.filter((file) => importedBy(file).has(file)),
    [],
  );
});

test("each folder imports only from lower layers", () => {
  const folderOf = (file) => file.split("/")[1];
  const layerOf = (file) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));
  for (const file of FILES.filter((one) => one.startsWith("js/"))) {
    assert.notEqual(layerOf(file), -1, `${file} needs a place in LAYERS`);
    for (const other of IMPORTS.get(file))
      assert.ok(
        folderOf(other) === folderOf(file) || layerOf(other) < layerOf(file),
        `${file} imports ${other}`,
      );
  }
});
