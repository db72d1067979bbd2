import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { readPiece } from "../../../../src/bigboard/web/static/js/audio/music/notation.js";

const SOURCE = new URL("../../../../src/bigboard/", import.meta.url);
const SCORES = readdirSync(SOURCE, { recursive: true }).filter((file) =>
  /(theme|plain).music\.js$/.test(file),
);

/** At 60 beats a minute, a beat is a second. */
function notes(section, swing) {
  const [part] = readPiece({ tempo: 60, swing, sections: [section] }).parts.values();
  return part.map(({ pitch, start, length }) => [pitch, start, length]);
}

test("a note is held across a bar line, and a rest is left empty", () => {
  assert.deepEqual(notes({ chords: "C | C", sax: "C4 . Bb4 - | - F#5 . ." }), [
    [60, 0, 1],
    [70, 2, 3],
    [78, 5, 1],
  ]);
});

test("figures follow the chords, and a short part repeats", () => {
  const pitches = (section) => notes(section).map(([pitch]) => pitch);
  assert.deepEqual(pitches({ chords: "Dm | F G", bass: "1 3 5 >" }), [38, 41, 45, 40, 41, 45, 50, 37]);
  assert.deepEqual(pitches({ chords: "Dm9", keys: "x" }).sort(), [57, 60, 64, 65]);
});

test("swing delays the second half of a beat", () => {
  assert.deepEqual(notes({ chords: "C", hat: "xx .. .. .." }, 0.75), [
    [0, 0, 0.75],
    [0, 0.75, 0.25],
  ]);
});

test("a mistake in a score is named", () => {
  for (const [section, words] of [
    [{ chords: "C | C", bass: "1 1 | 1" }, /Bar 2 of the bass has 1 steps, not 2/],
    [{ chords: "C | C | C", bass: "1 | 1" }, /2 bars do not fit into 3/],
    [{ chords: "Cm13", bass: "1" }, /"Cm13" is not a chord/],
    [{ chords: "C", bass: "H" }, /"H" is not a note/],
    [{ chords: "C", kick: "C4" }, /A drum cannot play/],
    [{ chords: "C", kazoo: "x" }, /no instrument called "kazoo"/],
  ])
    assert.throws(() => notes(section), words);
});

test("each show has a score, and there is a plain one", () => assert.equal(SCORES.length, 5));

for (const file of SCORES)
  test(`${file} has every piece, its bars add up, and its beds quicken`, async () => {
    const { pieces, scenes = {} } = (await import(new URL(file, SOURCE))).default;
    assert.deepEqual(Object.keys(pieces), ["theme", "lobby", "calm", "tense", "climax", "finale"]);
    for (const [name, piece] of Object.entries(pieces)) {
      const { seconds, parts } = readPiece(piece);
      assert.ok(seconds > 12 && seconds < 45, `${name} lasts ${seconds} seconds`);
      for (const [instrument, part] of parts) assert.ok(part.length, `${name}'s ${instrument} never plays`);
    }
    assert.ok(pieces.calm.tempo < pieces.tense.tempo && pieces.tense.tempo < pieces.climax.tempo);
    assert.ok(Object.values(scenes).every((name) => name in pieces));
  });
